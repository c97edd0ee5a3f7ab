/** @file What tests need to find, and to wait for, servers on loopback. */

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:net";
import { networkInterfaces } from "node:os";
import { setTimeout as pause } from "node:timers/promises";

/** Not localhost, which browsers trust with what they withhold from other plain HTTP. */
export const HOST = "tilehold.test";
export const PATIENCE_MS = 30_000;
const POLL_MS = 40;

export const ADDRESSES = Object.values(networkInterfaces()).flat();
export const HAS_IPV6 = ADDRESSES.some(({ address }) => address === "::1");

/** A port that nothing on loopback is listening to. */
export async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Resolves with the first true answer of `probe`. */
export async function until(what, probe) {
  for (const endMs = Date.now() + PATIENCE_MS; Date.now() < endMs; await pause(POLL_MS)) {
    const answer = await probe();
    if (answer) return answer;
  }
  assert.fail(`gave up waiting until ${what}`);
}
