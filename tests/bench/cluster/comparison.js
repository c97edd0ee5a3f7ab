/** @file Sets each cluster's figures beside the single daemon's. A miss is reported, and fails nothing. */

import { round } from "../driving.js";

const CPU_TIMES_MAX = 1.3;
const ADDED_P99_MS = 5;
const DELAYS = { echo: "echo", "others' steps": "others", confirmation: "confirm" };

const verdict = (isMet) => (isMet ? "met" : "missed");

function printRows(heading, entries) {
  if (!entries.length) return;
  console.log(heading);
  console.table(Object.fromEntries(entries));
}

function cpuRow({ players, cpuMsPerSecond, totalCpuMsPerSecond: total }, single) {
  const shares = Object.entries({ ...cpuMsPerSecond, total }).filter(([role]) => role !== "daemon");
  const row = { players, ...Object.fromEntries(shares.map(([role, ms]) => [role, round(ms / (players || 1), 4)])) };
  if (!single) return row;
  const times = total / single.totalCpuMsPerSecond;
  const target = players && { [`at most ${CPU_TIMES_MAX}`]: verdict(times <= CPU_TIMES_MAX) };
  return { ...row, "times the single's": round(times, 2), ...target };
}

function delayRow(result, single, key) {
  const [p50, p99] = [`${key}P50Ms`, `${key}P99Ms`];
  const row = { samples: result[`${key}Samples`], p50: result[p50], p99: result[p99] };
  if (!single) return row;
  const added = (figure) => round(result[figure] - single[figure]);
  const target = { [`under ${ADDED_P99_MS}`]: verdict(added(p99) < ADDED_P99_MS) };
  return { ...row, "added at p50": added(p50), "added at p99": added(p99), ...target };
}

/** The titles are a case and a layout, as in "roam, tls". */
export function printComparison(results) {
  const runs = Object.entries(results).map(([title, result]) => {
    const single = result.layout !== "single" && results[title.replace(result.layout, "single")];
    return { title, result, single };
  });
  const cpuRows = (isWanted) =>
    runs.filter(({ result }) => isWanted(result)).map(({ title, result, single }) => [title, cpuRow(result, single)]);
  printRows(
    "CPU ms per player-second",
    cpuRows(({ players }) => players),
  );
  printRows(
    "CPU ms a second, with nobody playing",
    cpuRows(({ players }) => !players),
  );
  for (const [name, key] of Object.entries(DELAYS)) {
    const timed = runs.filter(({ result }) => result[`${key}Samples`]);
    printRows(
      `Delay of ${name}, ms`,
      timed.map(({ title, result, single }) => [title, delayRow(result, single, key)]),
    );
  }
}
