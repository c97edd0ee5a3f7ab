import assert from "node:assert/strict";
import test from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { PbfReader } from "pbf";
import { say, step, targetNext, useSkill, walkTo } from "../../web/src/game/actions.js";
import { Game } from "../../web/src/game/game.js";
import { Close, Direction, RefusalReason, readCommand } from "../../web/src/net/protocol.js";
import { CATALOGUE, REPEL, SLIME, WELCOME, encodeUpdate, terrainOf } from "./fixtures.js";

/** A game that has been welcomed, on sockets and a clock that the test works by hand. */
async function setUp(t, { terrain, loggedOut = false } = {}) {
  const timers = new Map();
  let [nowMs, timerCount] = [0, 0];
  t.mock.method(
    globalThis,
    "setTimeout",
    (run, ms) => (timers.set(++timerCount, { run, dueMs: nowMs + ms }), timerCount),
  );
  t.mock.method(globalThis, "clearTimeout", (timer) => timers.delete(timer));

  const [sockets, sent, loads] = [[], [], []];
  const send = (bytes) => sent.push(readCommand(new PbfReader(bytes)));
  const game = new Game({
    openSocket: () => sockets[sockets.push({ OPEN: 1, readyState: 1, send, close() {} }) - 1],
    isLoggedOut: async () => loggedOut,
    loadContent: async (model) => (
      loads.push(model.welcome.map_url),
      { catalogue: CATALOGUE, map: terrainOf(terrain) }
    ),
  });
  const world = {
    game,
    sockets,
    loads,
    takeSent: () => sent.splice(0).map((command) => [command.kind, command[command.kind]]),
    hear(update) {
      sockets.at(-1).onopen();
      sockets.at(-1).onmessage({ data: encodeUpdate(update) });
      return settle();
    },
    drop: (code) => (sockets.at(-1).onclose({ code }), settle()),
    /** Runs the next timer, and gives the time that it took to come. */
    skip() {
      const [[timer, { run, dueMs }]] = [...timers].sort((a, b) => a[1].dueMs - b[1].dueMs);
      const waitedMs = dueMs - nowMs;
      nowMs = dueMs;
      timers.delete(timer);
      run();
      return waitedMs;
    },
    isIdle: () => timers.size === 0,
  };
  game.link.open();
  await world.hear(WELCOME);
  return world;
}

test("a skill picks the nearest monster and the weapon that it needs, even in mid-swap", async (t) => {
  const { game, takeSent } = await setUp(t);
  useSkill(game, 2);
  assert.deepEqual(takeSent(), [
    ["equip", 1],
    ["use_skill", { skill: REPEL, target: SLIME }],
  ]);
  useSkill(game, 0);
  assert.deepEqual(takeSent(), [
    ["equip", 0],
    ["attack", SLIME],
  ]);
});

test("Tab goes round the living monsters, those in sight first", async (t) => {
  const { game, hear } = await setUp(t, { terrain: { walls: ["5,6"] } });
  const arrivals = [
    { id: 3, x: 5, y: 7, npc: 1 },
    { id: 4, x: 4, y: 5, npc: 1, wounds: 20 },
  ];
  await hear({ moments: [{ arrivals }] });
  assert.deepEqual(
    [1, 2, 3].map(() => (targetNext(game), game.target)),
    [SLIME, 3, SLIME],
  );
});

test("a click beyond the map walks to its edge, which is marked until the walk is over", async (t) => {
  const { game, takeSent } = await setUp(t);
  const { scene } = game.stage;
  walkTo(game, { x: -2, y: 500 });
  assert.deepEqual(takeSent(), [["walk_to", { x: 0, y: 99 }]]);
  assert.deepEqual(scene.destination.tile, { x: 0, y: 99 });
  scene.advance(performance.now() + 1000);
  assert.equal(scene.destination, undefined);
});

test("a refusal is worded where the player is looking, and a step's not at all", async (t) => {
  const { game, hear } = await setUp(t);
  step(game, Direction.UP, 0);
  say(game, "hello");
  await hear({
    refusals: [
      { sequence: 1, reason: RefusalReason.BLOCKED },
      { sequence: 2, reason: RefusalReason.CHAT_TOO_FAST, detail: 1420 },
    ],
  });
  assert.equal(game.notice, undefined);
  assert.match(game.chat.tabs.all.lines[0].text, /too fast: wait 1\.5 s/);
  walkTo(game, { x: 9, y: 9 });
  await hear({ refusals: [{ sequence: 3, reason: RefusalReason.NO_PATH }] });
  assert.equal(game.notice.text, "There is no way there");
});

test("a welcome drops pending steps, and loads content only if its address has changed", async (t) => {
  const { game, hear, loads } = await setUp(t);
  step(game, Direction.UP, 0);
  await hear(WELCOME);
  assert.deepEqual([game.stage.scene.prediction.pending, game.stage.scene.own.walker.end], [[], { x: 5, y: 5 }]);
  await hear({ ...WELCOME, welcome: { ...WELCOME.welcome, map_url: "/redrawn" } });
  assert.deepEqual(loads, ["/map", "/redrawn"]);
});

test("it tries again ever more slowly, up to a limit, until the server is back", async (t) => {
  const { game, drop, skip, hear } = await setUp(t);
  await drop(Close.CLOSE_RESTARTING);
  const pauses = [];
  for (let attempt = 0; attempt < 10; attempt++) {
    pauses.push(skip());
    await drop(1006);
  }
  assert.equal(game.link.status, "restarting");
  assert.ok(pauses[0] <= 300 && pauses[9] >= 4000 && pauses[9] <= 8000, String(pauses));
  skip();
  await hear(WELCOME);
  assert.equal(game.link.status, "online");
});

test("a socket that answers pings is kept, and a silent one is replaced", async (t) => {
  const { game, skip, hear, takeSent, sockets } = await setUp(t);
  for (let beat = 0; beat < 10; beat++) {
    skip();
    await hear({ pong: takeSent()[0][1] });
  }
  assert.equal(game.link.status, "online");
  let silentMs = 0;
  while (sockets.length === 1) silentMs += skip();
  assert.equal(game.link.status, "lost");
  assert.ok(silentMs < 11_000);
});

test("it does not fight another tab for the character", async (t) => {
  const { game, drop, isIdle } = await setUp(t);
  await drop(Close.CLOSE_REPLACED);
  assert.deepEqual([game.link.status, isIdle()], ["replaced", true]);
});

test("a refused upgrade with no session ends the tries", async (t) => {
  const { game, drop, skip, isIdle } = await setUp(t, { loggedOut: true });
  await drop(1006);
  skip();
  await drop(1006);
  assert.deepEqual([game.link.status, isIdle()], ["loggedOut", true]);
});
