/** @file What the drivers share: pacing their players, and measuring a server's process. */

import { readFileSync, readdirSync } from "node:fs";

export const SERVER_CPU = process.env.SERVER_CPU ?? "0";
export const DRIVER_CPU = process.env.DRIVER_CPU ?? "1";
const JIFFY_MS = 10;

export const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);
export const round = (value, digits = 1) => Number(value.toFixed(digits));

/** Running totals for a process and this driver. A driver adds `bytes` and `frames`, for each player. */
export function sampleProcess(pid) {
  const stat = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  const threads = readdirSync(`/proc/${pid}/task`).map((thread) =>
    readFileSync(`/proc/${pid}/task/${thread}/schedstat`, "utf8").split(" "),
  );
  const driver = process.cpuUsage();
  return {
    time: performance.now(),
    userMs: stat[11] * JIFFY_MS,
    systemMs: stat[12] * JIFFY_MS,
    driverMs: (driver.user + driver.system) / 1000,
    runMs: sum(threads, ([runNs]) => runNs / 1e6), // finer than jiffies, but without the threads that have ended
    waitMs: sum(threads, ([, waitNs]) => waitNs / 1e6),
    rssKb: Number(/VmRSS:\s+(\d+)/.exec(status)[1]),
    peakRssKb: Number(/VmHWM:\s+(\d+)/.exec(status)[1]),
  };
}

/** The milliseconds for which a process's threads have run, by their names. */
export function sampleThreads(pid) {
  const totals = {};
  for (const thread of readdirSync(`/proc/${pid}/task`)) {
    const read = (file) => readFileSync(`/proc/${pid}/task/${thread}/${file}`, "utf8");
    const name = read("comm").trim();
    totals[name] = (totals[name] ?? 0) + parseInt(read("schedstat")) / 1e6;
  }
  return totals;
}

/** A process's resident memory in KiB. The anonymous part includes whatever has been swapped out. */
export function sampleMemory(pid) {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  const kib = (field) => Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)[1]);
  return { residentKib: kib("VmRSS"), anonymousKib: kib("RssAnon") + kib("VmSwap") };
}

/** The time between two samples. */
export class Span {
  constructor(before, after) {
    Object.assign(this, { before, after });
  }

  perSecond(key) {
    return ((this.after[key] - this.before[key]) * 1000) / (this.after.time - this.before.time);
  }

  /** Sums up those of the `{ sentAt, ms }` that began within it. */
  latency(timings) {
    const sorted = timings
      .filter(({ sentAt }) => sentAt >= this.before.time && sentAt < this.after.time)
      .map(({ ms }) => ms)
      .sort((a, b) => a - b);
    const percentile = (share) => round(sorted[Math.floor(sorted.length * share)] ?? NaN);
    return { p50: percentile(0.5), p99: percentile(0.99), samples: sorted.length };
  }

  /** The figures that every driver prints. */
  costs(players) {
    const serverMs = this.perSecond("userMs") + this.perSecond("systemMs");
    return {
      players,
      node: process.version,
      cpuMsPerPlayerSecond: round(serverMs / players, 3),
      serverCpuPercent: round(serverMs / 10),
      serverSystemPercent: round(this.perSecond("systemMs") / 10),
      rssMib: round(this.after.rssKb / 1024),
      bytesDownPerPlayerSecond: round(this.perSecond("bytes"), 0),
      framesPerPlayerSecond: round(this.perSecond("frames")),
      driverCpuPercent: round(this.perSecond("driverMs") / 10),
      serverWaitPercent: round(this.perSecond("waitMs") / 10), // runnable but not running: high on a busy machine
    };
  }
}

/** The worst of the times that the zones log as they stop. */
export async function stopAndReadTicks(daemon, players) {
  for (const { connection } of players) connection.close();
  await daemon.stop();
  const zones = [...daemon.output().matchAll(/median (\d+) us, p99 (\d+) us, longest (\d+) us/g)];
  const worstMs = (group) => round(Math.max(...zones.map((zone) => zone[group])) / 1000, 2);
  return { tickP50Ms: worstMs(1), tickP99Ms: worstMs(2), tickLongestMs: worstMs(3) };
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Awaits `join` for each player, `atOnce` at a time. */
export async function joinAll(players, atOnce, join) {
  const waiting = players.values();
  const joinWaiting = async () => {
    for (const player of waiting) await join(player);
  };
  await Promise.all(Array.from({ length: atOnce }, joinWaiting));
}

/** Gives each player a turn every `periodMs`, evenly spread, whether or not the server keeps up. */
export function takeTurns(players, periodMs, act) {
  const start = performance.now();
  let turn = 0;
  return setInterval(() => {
    for (const due = ((performance.now() - start) / periodMs) * players.length; turn < due; turn++) {
      act(players[turn % players.length]);
    }
  }, 1);
}

/** Prints a row for each result, under these `columns`. */
export function printTable(results, columns) {
  const row = (result) => Object.fromEntries(Object.entries(columns).map(([column, key]) => [column, result[key]]));
  console.table(Object.fromEntries(Object.entries(results).map(([title, result]) => [title, row(result)])));
}
