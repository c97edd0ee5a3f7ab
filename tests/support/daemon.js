/** @file Runs the real daemon, and its subcommands, for a test. */

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const BINARY =
  process.env.TEST_BINARY ?? fileURLToPath(new URL("../../build/asan/bin/tilehold", import.meta.url));
/** Other people's test files, if `scripts/test --samples` named them. */
export const SAMPLES = process.env.TEST_SAMPLES;

const running = new Set();
const folders = [];
process.on("exit", () => {
  for (const child of running) child.kill("SIGKILL");
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** Has a child killed when the tests end, if it has not ended by then. */
export function endWithTests(child) {
  running.add(child);
  return child.on("close", () => running.delete(child));
}

/** A folder that is removed when the tests end. */
export function scratchFolder() {
  folders.push(mkdtempSync(join(tmpdir(), "tilehold-")));
  return folders.at(-1);
}

/** Runs a subcommand to its end, and returns `{ status, stdout, stderr }`. */
export function runTilehold(args, { env, under = [], binary = BINARY, ...options } = {}) {
  const [command, ...rest] = [...under, binary, ...args];
  const result = spawnSync(command, rest, { encoding: "utf8", env: { ...process.env, ...env }, ...options });
  assert.doesNotMatch(result.stderr, /Sanitizer|runtime error/);
  return result;
}

/**
 * Starts `tilehold serve` on a free port of loopback, and resolves once it has printed its address.
 * `under` is a command that runs it, such as taskset.
 */
export async function startDaemon({
  args = [],
  env = {},
  state = scratchFolder(),
  host = "127.0.0.1",
  port = 0,
  under = [],
  binary = BINARY,
} = {}) {
  const [command, ...before] = [...under, binary];
  const child = spawn(command, [...before, "serve", "--listen", `${host}:${port}`, "--state", state, ...args], {
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  let output = "";
  const closed = once(endWithTests(child), "close");
  const url = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => {
        output += text;
        const address = /running at (http:\/\/(127\.0\.0\.1|\[::1\]):\d+)/.exec(text);
        if (address) resolve(address[1]);
      });
    }
    closed.then(() => reject(new Error(`the daemon did not start:\n${output}`)));
  });

  return {
    url,
    port: Number(new URL(url).port),
    state,
    pid: child.pid,
    output: () => output,
    /** The sanitizers make any leak or race a failure here. */
    async stop(expectedStatus = 0, signal = "SIGTERM") {
      child.kill(signal);
      const [status] = await closed;
      assert.equal(status, expectedStatus, output);
    },
    async kill() {
      child.kill("SIGKILL");
      await closed;
    },
    /** After `stop` or `kill`: the same settings, state and port. */
    startAgain: () => startDaemon({ args, env, state, host, binary, port: Number(new URL(url).port) }),
  };
}
