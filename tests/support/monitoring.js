/** @file Watches a daemon as systemd and Prometheus do, and meddles with its clocks. */

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "./daemon.js";
import { createVisitor } from "./http.js";

export const METRICS_TOKEN = "an-unguessable-token";

/** A notify socket that lasts as long as the test. `notices` gathers the lines that come. */
export async function superviseFor(t) {
  const path = join(scratchFolder(), "notify");
  const child = spawn("/usr/bin/python3", [fileURLToPath(new URL("notify_socket.py", import.meta.url)), path]);
  t.after(() => child.stdin.end());
  const lines = createInterface({ input: child.stdout });
  await once(lines, "line");
  const notices = [];
  lines.on("line", (line) => notices.push(line));
  return {
    env: { NOTIFY_SOCKET: path, WATCHDOG_USEC: "1000000" },
    notices,
    count: (start) => notices.filter((notice) => notice.startsWith(start)).length,
  };
}

export const scrape = (daemon) => createVisitor(daemon).get("/metrics", { authorization: `Bearer ${METRICS_TOKEN}` });

/** The values, by name and labels. */
export async function metricsOf(daemon) {
  const samples = String((await scrape(daemon)).bytes).matchAll(/^([^#].*) (\S+)$/gm);
  return Object.fromEntries(Array.from(samples, ([, name, value]) => [name, Number(value)]));
}

export function promtool(args, input) {
  const { status, stdout, stderr, error } = spawnSync("promtool", args, { input, encoding: "utf8" });
  assert.equal(status, 0, error ?? stdout + stderr);
}

/**
 * A daemon's clock, moved by libfaketime. With `steadyToo`, a move is as if that long had really passed,
 * but libfaketime then breaks timed waits, so zones do not tick.
 */
export class Clock {
  #path = join(scratchFolder(), "offset");

  constructor({ steadyToo = false } = {}) {
    const triplet = execFileSync("cc", ["-print-multiarch"], { encoding: "utf8" }).trim();
    this.env = {
      LD_PRELOAD: `/usr/lib/${triplet}/faketime/libfaketimeMT.so.1`,
      FAKETIME_TIMESTAMP_FILE: this.#path,
      FAKETIME_NO_CACHE: "1",
      FAKETIME_DONT_FAKE_MONOTONIC: steadyToo ? "0" : "1",
      FAKETIME_FORCE_MONOTONIC_FIX: "0",
      NO_FAKE_STAT: "1",
      // To give memory back, the allocator would read the clock, which here allocates.
      ASAN_OPTIONS: `${process.env.ASAN_OPTIONS ?? ""}:verify_asan_link_order=0:allocator_release_to_os_interval_ms=-1`,
    };
    this.set("+0");
  }

  /** To an offset from the true time, such as "-3d". */
  set(offset) {
    writeFileSync(`${this.#path}.next`, offset);
    renameSync(`${this.#path}.next`, this.#path);
  }
}
