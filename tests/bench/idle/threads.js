/** @file What the scheduler has counted for a daemon's threads. */

import { readFileSync, readdirSync } from "node:fs";
import { sum } from "../driving.js";

function readThread(folder) {
  const [cpuNs, , wakeUps] = readFileSync(`${folder}/schedstat`, "utf8").split(" ").map(Number);
  // A zone's thread is named by its key.
  return { isZone: readFileSync(`${folder}/comm`, "utf8").startsWith("arena:"), cpuUs: cpuNs / 1000, wakeUps };
}

/** Running totals. A wake-up is any time that a thread was given a core. */
export function sampleThreads(pid) {
  const all = readdirSync(`/proc/${pid}/task`).map((id) => readThread(`/proc/${pid}/task/${id}`));
  const zones = all.filter(({ isZone }) => isZone);
  return {
    threads: zones.length,
    zonesCpuUs: sum(zones, ({ cpuUs }) => cpuUs),
    zonesWakeUps: sum(zones, ({ wakeUps }) => wakeUps),
    daemonCpuUs: sum(all, ({ cpuUs }) => cpuUs),
    daemonWakeUps: sum(all, ({ wakeUps }) => wakeUps),
  };
}
