/** Each bad message gets a refusal or a close, and a bystander plays on. */

import assert from "node:assert/strict";
import { once } from "node:events";
import { after, afterEach, before, test } from "node:test";
import { Close, Direction, RefusalReason, encodeCommand } from "../../web/src/net/protocol.js";
import { drawArena } from "../support/arena.js";
import { Bot, openSocket } from "../support/bot.js";
import { startDaemon } from "../support/daemon.js";
import { seedAccounts } from "../support/database.js";
import { limit } from "../support/limits.js";

let daemon, cookies, bystander;
const enter = () => Bot.enter(daemon, cookies.pop());

before(async () => {
  daemon = await startDaemon({ args: drawArena({ yard: ["..@...d"] }) });
  cookies = seedAccounts(
    daemon,
    Array.from({ length: 100 }, (_, i) => ({ name: `Bot${i}` })),
  );
  bystander = await enter();
});
afterEach(async () => assert.equal(await bystander.do({ stop: {} }), undefined));
after(() => daemon.stop());

const CLOSES = {
  "bytes that are no command": [Close.CLOSE_MALFORMED, (socket) => socket.send(Buffer.of(0xff, 0xff, 0xff))],
  "a text message": [Close.CLOSE_MALFORMED, (socket) => socket.send("hello")],
  "a message one byte too large": [
    Close.CLOSE_TOO_LARGE,
    (socket) => socket.send(Buffer.alloc(limit("A message") + 1)),
  ],
  "endless fragments": [
    Close.CLOSE_TOO_LARGE,
    (socket) => Array.from({ length: 30 }, () => socket.send(Buffer.alloc(100), { fin: false })),
  ],
  "a flood of pongs": [Close.CLOSE_TOO_FAST, (socket) => Array.from({ length: 1000 }, () => socket.pong("x"))],
  "a flood of pings": [
    Close.CLOSE_TOO_FAST,
    (socket) => Array.from({ length: 4000 }, () => socket.ping(Buffer.alloc(125))),
  ],
  "a flood": [
    Close.CLOSE_TOO_FAST,
    (socket) => Array.from({ length: 1000 }, () => socket.send(encodeCommand({ stop: {} }))),
  ],
};
for (const [name, [code, misbehave]] of Object.entries(CLOSES)) {
  test(`${name} closes the socket`, async () => {
    const bot = await enter();
    misbehave(bot.connection.socket);
    assert.equal(await bot.closed(), code);
  });
}

test("a message of 64 MiB is cut off", async () => {
  const bot = await enter();
  bot.connection.socket.send(Buffer.alloc(64 << 20));
  assert.ok([Close.CLOSE_TOO_LARGE, 1006].includes(await bot.closed()));
});

test("a command in fragments, of the largest size and round a ping, is understood", async () => {
  const bot = await enter();
  const bytes = encodeCommand({ sequence: 1, say: { text: "x".repeat(2040) } });
  assert.equal(bytes.length, limit("A message"));
  bot.connection.socket.send(bytes.subarray(0, 1), { fin: false });
  bot.connection.socket.ping("between");
  bot.connection.socket.send(bytes.subarray(1), { mask: false });
  await bot.until(() => bot.refusals[0]?.reason === RefusalReason.TEXT_TOO_LONG);
});

test("numbers out of range are refused", async () => {
  const bot = await enter();
  const most = 2 ** 32 - 1;
  for (const [command, reason] of [
    [{}, "UNKNOWN_COMMAND"],
    [{ step: 4 }, "UNKNOWN_COMMAND"],
    [{ step: -1 }, "UNKNOWN_COMMAND"],
    [{ walk_to: { x: most, y: 2 ** 31 } }, "NO_PATH"],
    [{ attack: most }, "NO_TARGET"],
    [{ attack: bot.model.you }, "NOT_AN_ENEMY"],
    [{ use_skill: { skill: most, target: 1 } }, "UNKNOWN_SKILL"],
    [{ move: {} }, "UNKNOWN_COMMAND"],
    [{ move: { goods: { pocket: 3 } } }, "UNKNOWN_COMMAND"],
    [{ move: { goods: { item: -1, count: 1 }, slot: most } }, "UNKNOWN_COMMAND"],
    [{ use: { item: 2 ** 31 - 1, slot: most } }, "NOT_OWNED"],
    [{ drop: { item: -1, count: most } }, "BAD_COUNT"],
    [{ craft: { recipe: most, count: 1 } }, "UNKNOWN_RECIPE"],
    [{ set_bar: { shortcuts: [{ kind: 1, id: most }] } }, "UNKNOWN_COMMAND"],
    [{ invite: most }, "NO_TARGET"],
    [{ interact: most }, "NO_TARGET"],
    [{ say: { channel: -1, text: "hi" } }, "UNKNOWN_COMMAND"],
  ]) {
    assert.equal(await bot.do(command), reason, JSON.stringify(command));
  }
});

test("steps sent in a rush are refused past the slack, and each is answered", async () => {
  const bot = await enter();
  const steps = Array.from({ length: 100 }, (_, i) => bot.do({ step: i % 2 ? Direction.LEFT : Direction.RIGHT }));
  const startedAt = performance.now();
  const taken = (await Promise.all(steps)).filter((refusal) => !refusal).length;
  assert.ok(taken >= 4 && taken <= 5 + (performance.now() - startedAt) / 200, `${taken} steps`);
});

test("fields that we do not know are passed over, however they are spelt", async () => {
  const bot = await enter();
  for (const bytes of [
    [0x80, 0, 0],
    [0x4a, 3, 0x80, 0, 0],
    [0xf8, 0x7f, 1],
  ])
    bot.connection.socket.send(Buffer.from(bytes));
  assert.equal(await bot.do({ stop: {} }), undefined);
});

test("seeded random bytes harm nothing", async () => {
  let state = 1;
  const random = (bound) => (state = (state * 48271) % 2147483647) % bound;
  for (let round = 0; round < 20; round++) {
    const bot = await enter();
    const commands = [{ say: { text: "hello", to: "Bot1", channel: 3 } }, { use_skill: { skill: 1, target: 1 } }];
    for (let i = 0; i < 20; i++) {
      const bytes = Buffer.from(encodeCommand({ sequence: 1, ...commands[i % 2] }));
      bytes[bytes.length - 1 - random(Math.min(bytes.length, i + 1))] = random(256);
      bot.connection.socket.send(bytes);
    }
    bot.connection.send({ ping: 77777 });
    await bot.until(() => bot.closedWith === Close.CLOSE_MALFORMED || bot.updates.some(({ pong }) => pong === 77777));
    bot.leave();
  }
});

test("an upgrade needs a session and our own Origin, and is limited for each account", async () => {
  const statusOf = async (socket) => {
    socket.on("error", () => {});
    const [response] = await Promise.race([
      once(socket, "upgrade"),
      once(socket, "unexpected-response").then((pair) => pair.slice(1)),
    ]);
    socket.terminate();
    return response.statusCode;
  };
  const cookie = cookies.pop();
  assert.equal(await statusOf(openSocket(daemon, "tilehold_session=nonsense")), 401);
  assert.equal(await statusOf(openSocket(daemon, cookie, { origin: "http://elsewhere.test" })), 403);
  let opened = 0;
  while ((await statusOf(openSocket(daemon, cookie, { origin: daemon.url }))) === 101) assert.ok(++opened < 100);
  assert.ok(opened >= 30);
});
