/** @file What tests need to find, and to wait for, servers on loopback. */

import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";
import { networkInterfaces } from "node:os";
import { setTimeout as pause } from "node:timers/promises";

/** Not localhost, which browsers trust with what they withhold from other plain HTTP. */
export const HOST = "tilehold.test";
export const PATIENCE_MS = 30_000;
const POLL_MS = 40;
/** Below those that the kernel hands out, which any socket might take before a server has started. */
const SPARE_PORTS = [11_000, 20_000];

export const ADDRESSES = Object.values(networkInterfaces()).flat();
export const HAS_IPV6 = ADDRESSES.some(({ address }) => address === "::1");

/** Resolves with null if the address is taken. */
function listenAt(...address) {
  const server = createServer().listen(...address);
  return once(server.unref(), "listening").then(
    () => server,
    (error) => (error.code === "EADDRINUSE" ? null : Promise.reject(error)),
  );
}

/** A port that nothing on loopback is listening to. An abstract socket keeps other tests off it until this process ends. */
export async function freePort() {
  for (;;) {
    const port = randomInt(...SPARE_PORTS);
    const server = (await listenAt(`\0tilehold-test-port-${port}`)) && (await listenAt(port, "127.0.0.1"));
    if (!server) continue;
    await once(server.close(), "close");
    return port;
  }
}

/** Resolves with the first true answer of `probe`. */
export async function until(what, probe) {
  for (const endMs = Date.now() + PATIENCE_MS; Date.now() < endMs; await pause(POLL_MS)) {
    const answer = await probe();
    if (answer) return answer;
  }
  assert.fail(`gave up waiting until ${what}`);
}
