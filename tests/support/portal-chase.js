/** @file The scenario that the server and threads suites both run, each under its sanitizers. */

import assert from "node:assert/strict";
import { Channel, EventKind } from "../../web/src/net/protocol.js";
import { drawArena } from "./arena.js";
import { Bot, daemonFor } from "./bot.js";
import { query, seedAccounts } from "./database.js";

const RUNNERS = 50;
const PASSES = 20;

export async function chaseThroughPortals(t) {
  const rows = (portal) => [`${portal}@.w`, "..w."];
  const daemon = await daemonFor(t, { args: drawArena({ yard: rows("F"), forest: rows("Y") }) });
  const accounts = Array.from({ length: RUNNERS }, (_, i) => ({ name: `Runner${i}` }));
  const runners = await Promise.all(seedAccounts(daemon, accounts).map((cookie) => Bot.enter(daemon, cookie)));

  await Promise.all(
    runners.map(async (runner) => {
      for (let pass = 0; pass < PASSES; pass++) {
        const from = runner.zone;
        await runner.do({ say: { channel: Channel.WORLD, text: "run!" } });
        runner.connection.send({ walk_to: { x: 0, y: 0 } });
        await runner.until(() => runner.zone !== from);
      }
    }),
  );
  assert.ok(runners.some((runner) => runner.events.some(({ kind }) => kind === EventKind.NOTICED)));
  for (const runner of runners)
    await runner.until(() => [...runner.model.entities.values()].filter(({ npc }) => !npc).length === RUNNERS);
  assert.deepEqual(query(daemon, "SELECT owner, count(*) AS held FROM character GROUP BY owner"), [
    { owner: "arena:yard", held: RUNNERS },
  ]);
}
