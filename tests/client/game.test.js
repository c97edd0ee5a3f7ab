import assert from "node:assert/strict";
import test from "node:test";
import { attack, keepWalking, say, step, targetNext, walkTo } from "../../web/src/game/actions.js";
import { Close, Direction, EventKind, RefusalReason } from "../../web/src/net/protocol.js";
import { CROSSBOW, SLIME, SWORD, WELCOME, YOU, stepOf } from "./fixtures.js";
import { startGame } from "./rigs.js";

test("Tab goes round the living monsters, those in sight first", async (t) => {
  const { game, hear } = await startGame(t, { terrain: { walls: ["5,6"] } });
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

/** Runs frames with a server that answers at once, and gives the tiles walked as "x,y". */
async function walkOn({ game, hear, takeSent }) {
  const tiles = [];
  for (let nowMs = performance.now(), ack = 0, frame = 0; frame < 200; frame++, nowMs += 100) {
    keepWalking(game, nowMs);
    for (const [kind, direction] of takeSent()) {
      assert.equal(kind, "step");
      await hear({ ack: ++ack, moments: [{ steps: [stepOf(YOU, direction)] }] });
      tiles.push(Object.values(game.stage.scene.own.walker.end).join());
    }
  }
  return tiles;
}

test("a click moves the player before the server answers, and a key ends the walk", async (t) => {
  const { game, takeSent } = await startGame(t);
  walkTo(game, { x: 9, y: 5 });
  assert.deepEqual(game.stage.scene.own.walker.end, { x: 6, y: 5 });
  step(game, Direction.UP, performance.now() + 200);
  keepWalking(game, performance.now() + 1000);
  assert.deepEqual(takeSent(), [
    ["step", Direction.RIGHT],
    ["step", Direction.UP],
  ]);
});

for (const [story, terrain, goal, expected] of [
  ["goes round a wall and a portal", { walls: ["6,5", "5,4"], portals: ["6,6"] }, [7, 5], "5,6 5,7 6,7 7,7 7,6 7,5"],
  ["on a portal enters it", { portals: ["7,5"] }, [7, 5], "6,5 7,5"],
  ["on a wall leads up to it", { walls: ["8,5"] }, [8, 5], "6,5 7,5"],
  ["beyond the map leads to its edge", {}, [-9, 5], "4,5 3,5 2,5 1,5 0,5"],
]) {
  test(`a click ${story}`, async (t) => {
    const world = await startGame(t, { terrain });
    walkTo(world.game, { x: goal[0], y: goal[1] });
    assert.equal((await walkOn(world)).join(" "), expected);
  });
}

test("a goal too far to plan is left to the server, and marked until the walk is over", async (t) => {
  const { game, takeSent } = await startGame(t);
  const { scene } = game.stage;
  walkTo(game, { x: 99, y: 99 });
  assert.deepEqual(takeSent(), [["walk_to", { x: 99, y: 99 }]]);
  assert.deepEqual(scene.destination.tile, { x: 99, y: 99 });
  scene.advance(performance.now() + 1000);
  assert.equal(scene.destination, undefined);
});

for (const [reach, weapon, y] of [
  ["out of reach leaves the next step to the server to show", SWORD, 5],
  ["within reach does not hold up the next step", CROSSBOW, 4],
]) {
  test(`an attack on a monster ${reach}`, async (t) => {
    const { game, hear } = await startGame(t);
    await hear({ profiles: [{ ...WELCOME.profiles[0], worn: [weapon] }] });
    attack(game);
    step(game, Direction.UP, performance.now());
    assert.equal(game.stage.scene.own.walker.end.y, y);
  });
}

test("a monster that evades is remembered, with the reason in words, until a blow lands", async (t) => {
  const { game, hear } = await startGame(t);
  attack(game);
  await hear({ refusals: [{ sequence: 1, reason: RefusalReason.EVADED }] });
  assert.match(game.notice.text, /cannot get at you.*going home/);
  assert.equal(game.evasion.id, SLIME);
  await hear({ moments: [{ events: [{ kind: EventKind.HIT, actor: YOU, target: SLIME, health: 9 }] }] });
  assert.equal(game.evasion, undefined);
});

test("a refused whisper stays out of the box, and comes back only with its address", async (t) => {
  const { game, hear, takeSent } = await startGame(t);
  game.chat.whisperTo("Old Tom");
  say(game, "my secret");
  await hear({ refusals: [{ sequence: 1, reason: RefusalReason.PLAYER_OFFLINE }] });
  game.chat.select("all");
  assert.equal(game.chat.draft, "");
  say(game, game.chat.tabs.all.lines[0].unsent);
  const [first, second] = takeSent();
  assert.deepEqual(second, first);
});

test("a refusal is worded where the player is looking, and a step's not at all", async (t) => {
  const { game, hear } = await startGame(t);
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
  walkTo(game, { x: 99, y: 99 });
  await hear({ refusals: [{ sequence: 3, reason: RefusalReason.NO_PATH }] });
  assert.equal(game.notice.text, "There is no way there");
});

test("a welcome drops pending steps, and loads content only if its address has changed", async (t) => {
  const { game, hear, loads } = await startGame(t);
  step(game, Direction.UP, 0);
  await hear(WELCOME);
  assert.deepEqual([game.stage.scene.prediction.pending, game.stage.scene.own.walker.end], [[], { x: 5, y: 5 }]);
  await hear({ ...WELCOME, welcome: { ...WELCOME.welcome, map_url: "/redrawn" } });
  assert.deepEqual(loads, ["/map", "/redrawn"]);
});

test("it tries again ever more slowly, up to a limit, until the server is back", async (t) => {
  const { game, drop, skip, hear } = await startGame(t);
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
  const { game, skip, hear, takeSent, sockets } = await startGame(t);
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

test("a zone that stops answering is noticed, though pings are answered, until it answers", async (t) => {
  const { game, skip, hear } = await startGame(t);
  say(game, "hello");
  while (!game.link.isStalled) skip();
  await hear({ pong: 1 });
  await hear({ refusals: [{ sequence: 9, reason: RefusalReason.NOT_IN_WORLD }, { reason: RefusalReason.PAUSED }] });
  assert.deepEqual([game.link.status, game.link.isStalled], ["online", true]);
  await hear({ ack: 1 });
  for (let beat = 0; beat < 3; beat++) skip();
  assert.deepEqual([game.link.isStalled, game.chat.tabs.all.lines], [false, []]);
});

test("what was said to a zone that never answered is handed back, once", async (t) => {
  const { game, skip, hear } = await startGame(t);
  for (const text of ["heard", "lost", "refused"]) {
    say(game, text);
    if (text === "heard") await hear({ ack: 1 });
  }
  await hear({ refusals: [{ sequence: 3, reason: RefusalReason.NOT_IN_WORLD }] });
  while (!game.link.isStalled) skip();
  await hear(WELCOME);
  const handedBack = game.chat.tabs.all.lines.map(({ unsent }) => unsent.split(" ").at(-1));
  assert.deepEqual([handedBack, game.link.isStalled], [["refused", "lost"], false]);
});

test("it does not fight another tab for the character", async (t) => {
  const { game, drop, isIdle } = await startGame(t);
  await drop(Close.CLOSE_REPLACED);
  assert.deepEqual([game.link.status, isIdle()], ["replaced", true]);
});

test("a refused upgrade with no session ends the tries", async (t) => {
  const { game, drop, skip, isIdle } = await startGame(t, { loggedOut: true });
  await drop(1006);
  skip();
  await drop(1006);
  assert.deepEqual([game.link.status, isIdle()], ["loggedOut", true]);
});
