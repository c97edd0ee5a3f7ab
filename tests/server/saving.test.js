import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Close, Direction, RefusalReason, Pocket } from "../../web/src/net/protocol.js";
import { drawArena } from "../support/arena.js";
import { Bot, daemonFor } from "../support/bot.js";
import { startDaemon } from "../support/daemon.js";
import { blockWrites, query, savedCharacter, seedAccounts, sql } from "../support/database.js";
import { limit } from "../support/limits.js";

const args = drawArena({ yard: ["F@r..", "....d"], forest: ["Y.@.."] });

async function restart(t, daemon, bot) {
  const again = await daemonFor(t, { args, state: daemon.state });
  return Bot.enter(again, bot.cookie);
}

describe("saving", { concurrency: true }, () => {
  test("SIGTERM saves everyone as they are, and tells them to come back", async (t) => {
    const daemon = await startDaemon({ args });
    const [ada, bo] = [await Bot.register(daemon, "Ada"), await Bot.register(daemon, "Bo")];
    await bo.takePortal(0, 0);
    await ada.walkTo(3, 1);
    const smite = ada.number("skills", "smite");
    await ada.do({ use_skill: { skill: smite, target: ada.sees("dummy").id } });
    await ada.do({ move: { goods: { item: ada.item("bow"), count: 1 }, pocket: Pocket.WORN } });
    await daemon.stop();
    assert.equal(await ada.closed(), Close.CLOSE_RESTARTING);
    assert.equal(savedCharacter(daemon, "Bo").zone, "arena:forest");

    const back = await restart(t, daemon, ada);
    assert.deepEqual(back.tile, [3, 1]);
    assert.deepEqual(back.model.profiles.get(back.model.you).worn, [back.item("bow")]);
    assert.ok(back.model.readyAtMs.has(smite));
  });

  test("experience that a player has seen survives kill -9", async (t) => {
    const daemon = await startDaemon({ args });
    const ada = await Bot.register(daemon, "Ada");
    ada.connection.send({ attack: ada.sees("rat").id });
    await ada.until(() => ada.model.holdings.experience === 10);
    await daemon.kill();
    assert.equal((await restart(t, daemon, ada)).model.holdings.experience, 10);
    assert.deepEqual(query(daemon, "PRAGMA integrity_check"), [{ integrity_check: "ok" }]);
  });

  test("a place is saved within seconds, with no logout", async (t) => {
    const daemon = await daemonFor(t, { args });
    const ada = await Bot.register(daemon, "Ada");
    await ada.walkTo(0, 1);
    // Nothing tells a client of this save, so look for it.
    for (let looks = 0; savedCharacter(daemon, "Ada").x !== 0; looks++) {
      assert.ok(looks < 60);
      await sleep(500);
    }
  });

  test("while the database is locked nothing is confirmed, and walking goes on", async (t) => {
    const daemon = await daemonFor(t, { args });
    const ada = await Bot.register(daemon, "Ada");
    const unblock = await blockWrites(daemon);
    await ada.do({ attack: ada.sees("rat").id });
    await ada.until(() => ada.model.vitals.paused);
    assert.equal(ada.model.holdings.experience, 0);
    assert.equal(await ada.do({ attack: ada.sees("dummy").id }), "PAUSED");
    assert.equal(await ada.do({ step: Direction.DOWN }), undefined);

    await unblock();
    await ada.until(() => ada.model.holdings.experience === 10 && !ada.model.vitals.paused);
  });

  test("logging out and straight in, behind a slow writer, brings back nothing older", async (t) => {
    const daemon = await daemonFor(t, { args });
    const [ada, bo] = [await Bot.register(daemon, "Ada"), await Bot.register(daemon, "Bo")];
    const unblock = await blockWrites(daemon);
    await ada.walkTo(2, 1);
    ada.leave();
    await bo.until(() => !bo.sees("Ada"));
    const entering = Bot.enter(daemon, ada.cookie);
    await bo.until(() => bo.model.vitals.paused);
    await unblock();
    assert.deepEqual((await entering).tile, [2, 1]);
  });

  test("a new socket reaches its live character while the database is locked", async (t) => {
    const daemon = await daemonFor(t, { args });
    const first = await Bot.register(daemon, "Ada");
    const unblock = await blockWrites(daemon);
    const second = new Bot(daemon, first.cookie);
    await second.until(() => second.self);
    assert.equal(await second.do({ step: Direction.DOWN }), undefined);
    await unblock();
  });

  test("a player held at a portal by the database is told so, and answered", async (t) => {
    const daemon = await daemonFor(t, { args });
    const ada = await Bot.register(daemon, "Ada");
    const unblock = await blockWrites(daemon);
    await ada.do({ step: Direction.LEFT });
    assert.equal(await ada.do({ say: { text: "hello?" } }), "NOT_IN_WORLD");
    await ada.until(() => ada.refusals.some(({ reason }) => reason === RefusalReason.PAUSED));
    await unblock();
    await ada.until(() => ada.zone === "arena:forest");
  });

  test("one who logs in while the database is locked is told why they wait", async (t) => {
    const daemon = await daemonFor(t, { args });
    const [cookie] = seedAccounts(daemon, [{ name: "Ada" }]);
    const unblock = await blockWrites(daemon);
    const ada = new Bot(daemon, cookie);
    await ada.until(() => ada.refusals.some(({ reason }) => reason === RefusalReason.PAUSED));
    await unblock();
    await ada.until(() => ada.model.holdings);
  });

  test("a damaged character is left untouched, and its player is told", async (t) => {
    const daemon = await daemonFor(t, { args });
    const [cookie] = seedAccounts(daemon, [{ name: "Ada", character: { zone: "arena:yard" } }]);
    sql(daemon, "UPDATE character SET state = x'ffff'");
    assert.equal(await new Bot(daemon, cookie).closed(), Close.CLOSE_DAMAGED);
    await daemon.stop();
    assert.deepEqual(query(daemon, "SELECT owner, hex(state) AS state FROM character"), [
      { owner: null, state: "FFFF" },
    ]);
  });

  test("a shutdown that cannot save ends with an error", async () => {
    const daemon = await startDaemon({ args });
    await Bot.register(daemon, "Ada");
    const unblock = await blockWrites(daemon);
    const startedAt = performance.now();
    await daemon.stop(1);
    assert.ok(performance.now() - startedAt > limit("Time to save at shutdown"));
    await unblock();
    assert.match(daemon.output(), /arena:yard could not save/);
  });

  test("a character whose zone has gone from the pack wakes in its safe zone", async (t) => {
    const daemon = await startDaemon({ args });
    const ada = await Bot.register(daemon, "Ada");
    await ada.takePortal(0, 0);
    await daemon.kill();
    const smaller = await daemonFor(t, { args: drawArena({ yard: ["...@"] }), state: daemon.state });
    const back = await Bot.enter(smaller, ada.cookie);
    assert.deepEqual([back.zone, back.tile], ["arena:yard", [3, 0]]);
  });
});
