/** @file Waits for what sends no event, such as a row in the database or a line in the log. */

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";

const PATIENCE_MS = 30_000;
const POLL_MS = 20;

/** Resolves with the first true answer of `probe`. `describe` words the failure. */
export async function eventually(probe, describe = () => `gave up waiting until ${probe}`) {
  for (const endMs = Date.now() + PATIENCE_MS; Date.now() < endMs; await setTimeout(POLL_MS)) {
    const answer = await probe();
    if (answer) return answer;
  }
  assert.fail(describe());
}

export const logged = (daemon, pattern) =>
  eventually(
    () => pattern.exec(daemon.output()),
    () => `${pattern} is not in:\n${daemon.output()}`,
  );
