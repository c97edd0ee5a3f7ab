/** @file The shipped dungeon that takes two, on the real daemon. */

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { healthOf } from "../../web/src/net/model.js";
import { PartState, RefusalReason } from "../../web/src/net/protocol.js";
import { Bot } from "../support/bot.js";
import { formParty } from "../support/company.js";
import { startDaemon } from "../support/daemon.js";
import { sql } from "../support/database.js";
import { seedVisitors } from "../support/staff.js";

const DOOR = [18, 32];
const PORCH = { lever: [20, 59], door: [17, 57] };
const MOAT = { near: [11, 51], far: [23, 43], gate: [17, 47], stairs: [8, 40] };
const GALLERY = { foot: [17, 40], lever: [19, 28], firstRow: [17, 37], lastRow: [17, 31] };
const GUARDROOM = { west: [10, 20], east: [24, 20], door: [17, 15] };

/** Strong enough that the guards are soon dealt with. */
const CHARACTER = {
  zone: "core:cave",
  x: 18,
  y: 34,
  experience: 17000,
  worn: [{ slot: 1, item: "core:glimmer_blade", count: 1 }],
};

const partAt = (bot, [x, y]) => [...bot.model.entities.values()].find((it) => it.part && it.x === x && it.y === y);
const turns = (bot, place, state) => bot.until(() => partAt(bot, place)?.state === state);

async function pull(bot, place) {
  assert.equal(await bot.do({ interact: partAt(bot, place).id }), undefined);
  await turns(bot, place, PartState.ON);
}

async function beatGuard(bot) {
  const { id } = await bot.until(() => bot.sees("skeleton_guard"));
  const isAlive = (it) => it.npc && healthOf(bot.model, bot.catalogue, it);
  for (let guard = bot.model.entities.get(id); guard; guard = [...bot.model.entities.values()].find(isAlive)) {
    await bot.do({ attack: guard.id });
    await bot.until(() => !isAlive(guard));
  }
}

async function takeShare(bot) {
  await bot.walkTo(17, 9);
  const { turn } = await bot.talkTo("vault_coffer");
  await bot.confirm({ choose: { turn, choice: 0 } });
  assert.deepEqual([bot.count("sisters_keys"), bot.count("gold")], [1, 250]);
  assert.deepEqual((await bot.talkTo("vault_coffer")).choices, []);
}

describe("the sisters' vault", { concurrency: true }, () => {
  let daemon;
  before(async () => (daemon = await startDaemon()));
  after(() => daemon.stop());

  /** Resolves with their bots, once they are inside and have opened the first door. */
  async function enter(...names) {
    const accounts = names.map((name) => ({ name, character: CHARACTER }));
    const visitors = seedVisitors(daemon, accounts);
    sql(daemon, "UPDATE account SET folded_shape = lower(name)");
    for (const visitor of visitors) visitor.bot = await Bot.enter(daemon, visitor.cookieHeader());
    if (visitors.length > 1) await formParty(...visitors);
    const bots = visitors.map(({ bot }) => bot);
    await Promise.all(bots.map((bot) => bot.takePortal(...DOOR)));
    assert.equal(partAt(bots[0], PORCH.door).state, PartState.OFF);
    await pull(bots[0], PORCH.lever);
    return bots;
  }

  test("is solved by two", async () => {
    const [ada, bea] = await enter("Ada", "Bea");
    await Promise.all([ada.walkTo(...MOAT.near), bea.walkTo(17, 48)]);
    await turns(bea, MOAT.gate, PartState.ON);
    await bea.walkTo(...MOAT.far);
    await ada.walkTo(17, 46);
    await Promise.all([ada.walkTo(...GALLERY.foot), bea.walkTo(...GALLERY.foot)]);
    assert.equal(partAt(ada, MOAT.gate).state, PartState.OFF);

    // One braves the spikes, and stops them for the other.
    await turns(ada, GALLERY.firstRow, PartState.WARNING);
    await pull(ada, GALLERY.lever);
    await Promise.all([ada.walkTo(...GUARDROOM.west), bea.walkTo(...GUARDROOM.east)]);
    assert.equal(partAt(bea, GALLERY.lastRow).state, PartState.OFF);
    assert.equal(partAt(ada, GUARDROOM.door).state, PartState.OFF);

    await Promise.all([ada, bea].map(beatGuard));
    await turns(ada, GUARDROOM.door, PartState.ON);
    await Promise.all([ada, bea].map(takeShare));
  });

  test("cannot be crossed by one", async () => {
    const [cat] = await enter("Cat");
    await cat.walkTo(...MOAT.near);
    await turns(cat, MOAT.gate, PartState.ON);
    assert.equal(await cat.do({ walk_to: { x: MOAT.far[0], y: MOAT.far[1] } }), undefined);
    await cat.until(() => cat.refusals.some(({ reason }) => reason === RefusalReason.NO_PATH));
    await cat.walkTo(17, 48);
    await turns(cat, MOAT.gate, PartState.OFF);
    assert.equal(await cat.do({ step: 3 }), "BLOCKED");
    assert.equal(await cat.do({ respawn: {} }), "NOT_DEAD");
  });

  test("has stairs for one whose partner leaves", async () => {
    const [dot, eve] = await enter("Dot", "Eve");
    await Promise.all([dot.walkTo(...MOAT.near), eve.walkTo(17, 48)]);
    await turns(eve, MOAT.gate, PartState.ON);
    await eve.walkTo(17, 45);
    dot.leave();
    await turns(eve, MOAT.gate, PartState.OFF);
    await eve.takePortal(...MOAT.stairs);
    assert.equal(eve.zone, "core:cave");
  });
});
