import assert from "node:assert/strict";
import { once } from "node:events";
import { describe, test } from "node:test";
import { Channel, Close } from "../../web/src/net/protocol.js";
import { drawArena } from "../support/arena.js";
import { Bot, daemonFor, openSocket } from "../support/bot.js";
import { seedAccounts } from "../support/database.js";

const TALKERS = 80;

/** Stops one client from reading, and has the others say more than its buffers hold. */
async function stallOne(t) {
  const daemon = await daemonFor(t, { args: drawArena({ yard: ["@..."] }) });
  const accounts = Array.from({ length: TALKERS + 1 }, (_, i) => ({ name: `Bot${i}` }));
  const [stalled, ...talkers] = await Promise.all(
    seedAccounts(daemon, accounts).map((cookie) => Bot.enter(daemon, cookie)),
  );
  stalled.connection.socket.pause();
  // In turn, so that those who do read are never sent much at once.
  for (const talker of talkers) {
    const say = { say: { channel: Channel.NEARBY, text: "🐗".repeat(240) } };
    for (let i = 0; i < 6; i++) talker.connection.send(say);
    await talker.do(say);
    if (talker !== talkers[0]) talker.leave();
  }
  return { stalled, talker: talkers[0] };
}

describe("a quiet client", { concurrency: true }, () => {
  test("that stops reading gets a fresh view when it reads again", async (t) => {
    const { stalled, talker } = await stallOne(t);
    await talker.walkTo(3, 0);
    stalled.connection.socket.resume();
    await stalled.until(() => stalled.updates.filter(({ welcome }) => welcome).length === 2);
    assert.equal(stalled.sees("Bot1").x, 3);
    assert.equal(talker.updates.filter(({ welcome }) => welcome).length, 1);
  });

  test("stays for as long as it answers pings, and no longer", async (t) => {
    const daemon = await daemonFor(t, { args: drawArena({ yard: ["@"] }) });
    const cookies = seedAccounts(daemon, [{ name: "Still" }, { name: "Deaf" }]);
    const still = await Bot.enter(daemon, cookies[0]);
    const [code] = await once(openSocket(daemon, cookies[1], { autoPong: false }), "close");
    assert.equal(code, Close.CLOSE_STALLED);
    assert.equal(await still.do({ stop: {} }), undefined);
  });

  test("that never reads again is dropped", async (t) => {
    const { stalled, talker } = await stallOne(t);
    await talker.until(() => !talker.sees("Bot0"));
    assert.equal(talker.chat.length, TALKERS * 7);
    stalled.connection.socket.terminate();
  });
});
