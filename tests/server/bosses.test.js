/** @file A boss's fight, as its players hear of it. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { healthOf, maxHealthOf } from "../../web/src/net/model.js";
import { Channel, EventKind, markedTileOf } from "../../web/src/net/protocol.js";
import { drawArena, readFixture } from "../support/arena.js";
import { Bot, daemonFor, sessionFor } from "../support/bot.js";

test("one who joins or reconnects during a wind-up sees its marks, and the boss as it now is", async (t) => {
  const [skills, monsters] = ["skills.json", "monsters.json"].map(readFixture);
  skills.wail.marks.warning_ms = 10000;
  monsters.king.phases[0].below = 99;
  monsters.king.skills = [];
  const files = { "skills.json": skills, "monsters.json": monsters };
  const daemon = await daemonFor(t, { args: drawArena({ yard: ["@k#.", "..#."] }, files) });
  const [ada, bo] = await Promise.all(["Ada", "Bo"].map((name) => Bot.register(daemon, name)));
  const newcomer = await sessionFor(daemon, "Cy");
  const cut = { use_skill: { skill: ada.number("skills", "cut"), target: ada.sees("king").id } };
  for (const bot of [ada, bo]) assert.equal(await bot.do(cut), undefined);

  const { marks } = await ada.until(() => ada.events.find(({ kind }) => kind === EventKind.MARKED));
  assert.deepEqual(marks.tiles.map(markedTileOf).map(Object.values).join(" "), "0,0 1,0 0,1 1,1");
  assert.equal(marks.remaining_ms, 10000);
  const lines = ada.chat.filter(({ channel }) => channel === Channel.NPC).map(({ from, text }) => `${from}: ${text}`);
  assert.deepEqual(lines, ["King: Kneel.", "King: Guards!"]);

  const knownTo = ({ model, catalogue }, king) => ({
    tiles: king.marks.tiles,
    phase: king.phase,
    health: [healthOf(model, catalogue, king), maxHealthOf(model, catalogue, king)],
  });
  await ada.until(() => ada.sees("king").max_health);
  const known = knownTo(ada, ada.sees("king"));
  assert.deepEqual([known.phase, known.health[1]], [1, 150]);
  for (const bot of await Promise.all([bo.cookie, newcomer].map((cookie) => Bot.enter(daemon, cookie)))) {
    assert.deepEqual(knownTo(bot, bot.sees("king")), known);
    assert.ok(bot.sees("king").marks.remaining_ms <= marks.remaining_ms);
    assert.ok(bot.sees("packrat"));
  }
});
