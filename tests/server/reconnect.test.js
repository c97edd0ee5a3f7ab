import assert from "node:assert/strict";
import { once } from "node:events";
import { after, before, describe, test } from "node:test";
import { Close, Direction } from "../../web/src/net/protocol.js";
import { drawArena } from "../support/arena.js";
import { Bot, sessionFor } from "../support/bot.js";
import { runTilehold, startDaemon } from "../support/daemon.js";
import { query, seedAccounts } from "../support/database.js";
import { PASSWORD, createVisitor, succeeds } from "../support/http.js";
import { limit } from "../support/limits.js";

const post = (daemon, path, fields, cookie = "") => succeeds(createVisitor(daemon).post(path, fields, { cookie }));

const count = (bot, name) =>
  [...bot.model.entities.values()].filter(({ id, npc }) => !npc && bot.model.profiles.get(id).name === name).length;

describe("sockets and sessions", { concurrency: true }, () => {
  let daemon, watcher;
  before(async () => {
    daemon = await startDaemon({ args: drawArena({ yard: ["@d..", "...."] }) });
    watcher = await Bot.register(daemon, "Watcher");
  });
  after(() => daemon.stop());

  test("a new socket takes over the live character from an open one", async () => {
    const first = await Bot.register(daemon, "Twice");
    await first.walkTo(2, 1);
    const second = await Bot.enter(daemon, await sessionFor(daemon, "Twice", { path: "/api/login" }));
    assert.equal(await first.closed(), Close.CLOSE_REPLACED);
    assert.deepEqual([second.model.you, second.tile], [first.model.you, [2, 1]]);
    assert.equal(await second.do({ step: Direction.RIGHT }), undefined);
  });

  test("a new socket takes over from one that has gone silent", async () => {
    const silent = await Bot.register(daemon, "Silent");
    silent.connection.socket.pause();
    const second = await Bot.enter(daemon, silent.cookie);
    assert.equal(await second.do({ stop: {} }), undefined);
    silent.connection.socket.terminate();
  });

  test("of many sockets that log in together, one plays the one character", async () => {
    const cookie = await sessionFor(daemon, "Many");
    const bots = Array.from({ length: 8 }, () => new Bot(daemon, cookie));
    await new Promise((resolve) => {
      let open = bots.length;
      for (const bot of bots) bot.connection.socket.on("close", () => --open === 1 && resolve());
    });
    const survivor = bots.find((bot) => bot.closedWith === undefined);
    await survivor.until(() => survivor.model.holdings);
    await survivor.walkTo(3, 1);
    await watcher.until(() => watcher.sees("Many")?.x === 3);
    assert.equal(count(watcher, "Many"), 1);
  });

  test("a crowd that is too large to enter at once all gets in", async () => {
    const names = Array.from({ length: 60 }, (_, i) => ({ name: `Crowd ${i}` }));
    const crowd = await Promise.all(seedAccounts(daemon, names).map((cookie) => Bot.enter(daemon, cookie)));
    assert.equal(new Set(crowd.map(({ model }) => model.you)).size, names.length);
    for (const bot of crowd) bot.leave();
  });

  test("sockets dropped while logging in leave nobody standing", async () => {
    const cookie = await sessionFor(daemon, "Flicker");
    for (let i = 0; i < 10; i++) {
      const { socket } = new Bot(daemon, cookie).connection;
      await new Promise((resolve) => socket.on(i % 2 ? "message" : "open", resolve));
      socket.terminate();
    }
    await watcher.do({ stop: {} });
    await watcher.until(() => !watcher.sees("Flicker"));
    assert.ok((await Bot.enter(daemon, cookie)).self);
  });

  test("a character in combat stays for a time after its socket has gone", async () => {
    const fighter = await Bot.register(daemon, "Fighter");
    await fighter.do({ attack: fighter.sees("dummy").id });
    // Combat starts with the first blow, which may be a few steps away.
    await fighter.until(() => fighter.events.some(({ actor, amount }) => actor === fighter.model.you && amount));
    await watcher.until(() => watcher.sees("Fighter"));
    const leftAt = performance.now();
    fighter.leave();
    await watcher.until(() => !watcher.sees("Fighter"));
    assert.ok(performance.now() - leftAt > limit("Time in the world without a socket") - 100);
  });

  test("logging out closes that session's socket and no other", async () => {
    const bot = await Bot.register(daemon, "Leaver");
    await post(daemon, "/api/logout", {}, await sessionFor(daemon, "Leaver", { path: "/api/login" }));
    assert.equal(await bot.do({ stop: {} }), undefined);
    await post(daemon, "/api/logout", {}, bot.cookie);
    assert.equal(await bot.closed(), Close.CLOSE_SESSION_ENDED);
  });

  test("a reset closes the account's socket, but changing the password spares one's own", async () => {
    const bot = await Bot.register(daemon, "Forgetful");
    const change = { password: PASSWORD, new_password: "another long phrase" };
    await post(daemon, "/api/account/password", change, bot.cookie);
    assert.equal(await bot.do({ stop: {} }), undefined);

    const [, token] = /#(\S+)/.exec(
      runTilehold(["account", "reset-link", "Forgetful", "--state", daemon.state]).stdout,
    );
    await post(daemon, "/api/reset", { token, new_password: PASSWORD });
    assert.equal(await bot.closed(), Close.CLOSE_SESSION_ENDED);
  });

  test("deleting an account takes its character out of the world and the database", async () => {
    const bot = await Bot.register(daemon, "Goner");
    const [{ id }] = query(daemon, "SELECT id FROM account WHERE name = 'Goner'");
    await watcher.until(() => watcher.sees("Goner"));
    await post(daemon, "/api/account/delete", { password: PASSWORD }, bot.cookie);
    assert.equal(await bot.closed(), Close.CLOSE_SESSION_ENDED);
    await watcher.until(() => !watcher.sees("Goner"));
    assert.deepEqual(query(daemon, `SELECT 1 FROM character WHERE account = ${id}`), []);
  });

  test("a socket ends with its session", async () => {
    const cookie = await sessionFor(daemon, "Expiring");
    query(
      daemon,
      `UPDATE session SET expires_ms = ${Date.now() + 4000} WHERE account = (SELECT id FROM account WHERE name = 'Expiring')`,
    );
    assert.equal(await new Bot(daemon, cookie).closed(), Close.CLOSE_SESSION_ENDED);
  });
});

test("the daemon stops cleanly while a crowd waits to enter", async () => {
  const daemon = await startDaemon({ args: drawArena({ yard: ["@."] }) });
  const cookies = seedAccounts(daemon, Array(200).fill({ name: "Latecomer" }));
  const crowd = cookies.map((cookie) => new Bot(daemon, cookie));
  await Promise.any(crowd.map(({ connection }) => once(connection.socket, "open")));
  await daemon.stop();
  await Promise.all(crowd.map((bot) => bot.closed()));
});
