/**
 * @file Sets each cluster's figures beside the single daemon's of the same round, and gives the median of the rounds.
 * A miss is reported, and fails nothing.
 */

import { round } from "../driving.js";

const CPU_TIMES_MAX = 1.3;
const ADDED_P99_MS = 5;
const DELAYS = { echo: "echo", "others' steps": "others", confirmation: "confirm" };

const verdict = (isMet) => (isMet ? "met" : "missed");

/** A figure of each round, summed up. */
function across(rounds, figure, digits = 1) {
  const sorted = rounds.map(figure).sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return {
    median: round((sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2, digits),
    range: `${round(sorted[0], digits)} to ${round(sorted.at(-1), digits)}`,
  };
}

function cpuRow(rounds) {
  const [{ players, cpuMsPerSecond, single }] = rounds;
  const share = (ms) => across(rounds, (run) => ms(run) / (players || 1), 4).median;
  const roles = Object.keys(cpuMsPerSecond).filter((role) => role !== "daemon");
  const row = {
    players,
    "load level": Math.max(...rounds.flatMap((run) => run.loadLevels)),
    total: share((run) => run.totalCpuMsPerSecond),
    ...Object.fromEntries(roles.map((role) => [role, share((run) => run.cpuMsPerSecond[role])])),
  };
  if (!single || !players) return row;
  const { median, range } = across(rounds, (run) => run.totalCpuMsPerSecond / run.single.totalCpuMsPerSecond, 2);
  return {
    ...row,
    "times the single's": median,
    range,
    [`at most ${CPU_TIMES_MAX}`]: verdict(median <= CPU_TIMES_MAX),
  };
}

function delayRow(rounds, key) {
  const [samples, p50, p99] = ["Samples", "P50Ms", "P99Ms"].map((figure) => key + figure);
  const own = (figure) => across(rounds, (run) => run[figure]).median;
  const row = { samples: own(samples), p50: own(p50), p99: own(p99) };
  if (!rounds[0].single) return row;
  const added = (figure) => across(rounds, (run) => run[figure] - run.single[figure]);
  const { median, range } = added(p99);
  const target = { [`under ${ADDED_P99_MS}`]: verdict(median < ADDED_P99_MS) };
  return { ...row, "added at p50": added(p50).median, "added at p99": median, range, ...target };
}

/** The titles are as in "roam, tls, round 2". */
function gatherRounds(results) {
  const rows = {};
  for (const [title, result] of Object.entries(results)) {
    const single = result.layout !== "single" && results[title.replace(result.layout, "single")];
    (rows[title.replace(/, round \d+$/, "")] ??= []).push({ ...result, single });
  }
  return Object.entries(rows);
}

export function printComparison(results) {
  const print = (heading, isWanted, toRow) => {
    const wanted = gatherRounds(results).filter(([, [first]]) => isWanted(first));
    if (!wanted.length) return;
    console.log(heading);
    console.table(Object.fromEntries(wanted.map(([title, rounds]) => [title, toRow(rounds)])));
  };
  print("CPU ms per player-second", ({ players }) => players, cpuRow);
  print("CPU ms a second, with nobody playing", ({ players }) => !players, cpuRow);
  for (const [name, key] of Object.entries(DELAYS))
    print(
      `Delay of ${name}, ms`,
      (run) => run[`${key}Samples`],
      (rounds) => delayRow(rounds, key),
    );
}
