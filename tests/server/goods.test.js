import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { Direction, Pocket, TradeStage } from "../../web/src/net/protocol.js";
import { drawArena } from "../support/arena.js";
import { Bot, daemonFor } from "../support/bot.js";
import { startDaemon } from "../support/daemon.js";
import { blockWrites, query } from "../support/database.js";

const ZONES = { yard: ["C@.b", "...."], cave: ["Y.@."] };
const args = drawArena(ZONES);

const one = (bot, name) => ({ item: bot.item(name), count: 1 });

async function openTrade(ada, bo) {
  await ada.until(() => ada.model.entities.has(bo.model.you));
  await ada.do({ invite: bo.model.you });
  await bo.do({ invite: ada.model.you });
  await ada.until(() => ada.model.trade?.stage === TradeStage.OPEN);
}

/** Resolves when the exchange has happened, which is before it is on disk. */
async function giveBow(ada, bo) {
  await openTrade(ada, bo);
  await ada.do({ offer: { amounts: [one(ada, "bow")] } });
  const { version } = ada.model.trade;
  assert.equal(await ada.do({ accept: version }), undefined);
  assert.equal(await bo.do({ accept: version }), undefined);
}

describe("goods", { concurrency: true }, () => {
  test("two sockets that both drop the bow drop one bow", async (t) => {
    const daemon = await daemonFor(t, { args });
    const [ada, bo] = [await Bot.register(daemon, "Ada"), await Bot.register(daemon, "Bo")];
    const drop = { drop: one(ada, "bow") };
    const twin = new Bot(daemon, ada.cookie);
    ada.connection.send(drop);
    await twin.until(() => twin.model.holdings);
    await twin.do(drop);
    await bo.until(() => bo.seesDrop("bow"));
    await daemon.stop();
    assert.deepEqual(query(daemon, "SELECT item, count FROM ledger WHERE cause = 'drop'"), [
      { item: "arena:bow", count: 1 },
    ]);
  });

  test("what is given away behind a slow writer is not told early, and does not come back", async (t) => {
    const daemon = await daemonFor(t, { args });
    const [ada, bo] = [await Bot.register(daemon, "Ada"), await Bot.register(daemon, "Bo")];
    const unblock = await blockWrites(daemon);
    await giveBow(ada, bo);
    ada.leave();
    await bo.until(() => !bo.sees("Ada"));
    const entering = Bot.enter(daemon, ada.cookie);
    await bo.until(() => bo.model.vitals.paused);
    assert.equal(bo.count("bow"), 1);

    await unblock();
    assert.equal((await entering).count("bow"), 0);
    await bo.until(() => bo.count("bow") === 2);
  });

  test("a deposit that was confirmed is there once after kill -9", async (t) => {
    const daemon = await startDaemon({ args });
    const ada = await Bot.register(daemon, "Ada");
    await ada.do({ interact: ada.sees("banker").id });
    await ada.until(() => ada.model.vitals.visiting);
    await ada.confirm({ move: { goods: one(ada, "bow"), pocket: Pocket.BANK } });
    await daemon.kill();
    const back = await Bot.enter(await daemonFor(t, { args, state: daemon.state }), ada.cookie);
    assert.deepEqual([back.count("bow"), back.count("bow", Pocket.BANK)], [0, 1]);
  });

  test("a receipt is not lost in a portal", async (t) => {
    const ada = await Bot.register(await daemonFor(t, { args }), "Ada");
    ada.connection.send({ drop: one(ada, "gold") });
    ada.connection.send({ step: Direction.LEFT });
    await ada.until(() => ada.zone === "arena:cave");
    assert.equal(ada.receipts.at(-1).count, -1);
  });

  test("a new socket ends the trade of the one that it replaces", async (t) => {
    const daemon = await daemonFor(t, { args });
    const [ada, bo] = [await Bot.register(daemon, "Ada"), await Bot.register(daemon, "Bo")];
    await openTrade(ada, bo);
    const again = await Bot.enter(daemon, ada.cookie);
    await bo.until(() => !bo.model.trade);
    assert.equal(again.model.trade, undefined);
  });

  test("an item is inert while its definition is gone, and works when that returns", async (t) => {
    const first = await startDaemon({ args });
    const { cookie } = await Bot.register(first, "Ada");
    await first.stop();

    const without = drawArena(ZONES);
    const edit = (name, change) => {
      const path = join(without.at(-1), name);
      const json = JSON.parse(readFileSync(path, "utf8"));
      change(json);
      writeFileSync(path, JSON.stringify(json));
    };
    edit("items.json", (items) => delete items.bow);
    edit("pack.json", ({ start }) => delete start.items.bow);
    const second = await startDaemon({ args: without, state: first.state });
    const bereft = await Bot.enter(second, cookie);
    const bow = bereft.model.holdings.stacks.find(({ key }) => key === "arena:bow");
    assert.equal(await bereft.do({ drop: bow }), "INERT");
    await bereft.confirm({ move: { goods: bow, slot: 9 } });
    await second.stop();

    const ada = await Bot.enter(await daemonFor(t, { args, state: first.state }), cookie);
    await ada.confirm({ move: { goods: { ...one(ada, "bow"), slot: 9 }, pocket: Pocket.WORN } });
    assert.equal(ada.count("bow", Pocket.WORN), 1);
  });
});
