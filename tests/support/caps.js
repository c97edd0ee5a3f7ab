/** @file Caps on what the daemon may take, so that a limit that fails ends a test and not the machine. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

/**
 * Options for `startDaemon` or `runTilehold`, under which the process is ended once it passes `memoryMib` of resident
 * memory or `cpuS` of processor time. `files` is its limit on open files.
 */
export function capped({ memoryMib = 256, cpuS = 60, files } = {}) {
  // AddressSanitizer reserves terabytes of addresses, so it must be the one to watch memory.
  const sanitizer = [process.env.ASAN_OPTIONS, `hard_rss_limit_mb=${memoryMib}`, "quarantine_size_mb=8"];
  return {
    under: ["prlimit", `--cpu=${cpuS}`, ...(files ? [`--nofile=${files}`] : [])],
    env: { ASAN_OPTIONS: sanitizer.filter(Boolean).join(":") },
  };
}

/** The sanitizer looks only ten times a second. This misses no peak. */
export function assertPeakMemory(daemon, memoryMib = 256) {
  const peakKib = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${daemon.pid}/status`, "utf8"))[1];
  assert.ok(peakKib < memoryMib * 1024, `the daemon took ${peakKib} KiB`);
}
