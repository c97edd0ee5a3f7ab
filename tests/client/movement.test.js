import assert from "node:assert/strict";
import test from "node:test";
import { Playback } from "../../web/src/game/playback.js";
import { STEP_MS } from "../../web/src/net/grid.js";
import { Direction, EventKind } from "../../web/src/net/protocol.js";
import { HASTE, REPEL, SHOOT, SLIME, SLOW, YOU, seeded, stepOf } from "./fixtures.js";
import { startScene } from "./rigs.js";

const { DOWN, LEFT, RIGHT, UP } = Direction;
const FRAME_MS = 10;

/** Plays frames, delivering `mail` ({ atMs, update }, in order), and gives the speed in each as a share of a walk's. */
function speedsOf(game, mail, untilMs, onFrame = () => {}, id = YOU) {
  const speeds = [];
  for (let nowMs = 0, [last] = game.placeAt(0, id); nowMs < untilMs; nowMs += FRAME_MS) {
    while (mail[0]?.atMs <= nowMs) game.hear(mail.shift().update, nowMs);
    onFrame(nowMs);
    const [x] = game.placeAt(nowMs, id);
    speeds.push(((x - last) * STEP_MS) / FRAME_MS);
    last = x;
  }
  const isMoving = (speed) => speed !== 0;
  return speeds.slice(speeds.findIndex(isMoving) + 1, speeds.findLastIndex(isMoving));
}

test("a step shows at once, and the next must wait its turn", () => {
  const game = startScene();
  assert.equal(game.step(RIGHT, 1000), "taken");
  assert.deepEqual(game.placeAt(1100), [5.5, 5]);
  assert.equal(game.step(RIGHT, 1199), "early");
  assert.equal(game.step(RIGHT, 1200), "taken");
});

test("a wall turns the player, and costs neither a command nor time", () => {
  const game = startScene({ walls: ["5,4"] });
  assert.equal(game.step(UP, 0), "blocked");
  assert.equal(game.scene.own.facing, UP);
  assert.equal(game.scene.prediction.pending.length, 0);
  assert.equal(game.step(LEFT, 1), "taken");
});

test("a refused step is walked back", () => {
  const game = startScene();
  game.step(RIGHT, 0);
  game.hear({ ack: 1 }, 100);
  assert.deepEqual(game.placeAt(200), [6, 5]);
  assert.deepEqual(game.placeAt(400), [5, 5]);
});

test("a step of the server's own that crosses a predicted one is added to it", () => {
  const game = startScene();
  game.step(RIGHT, 0);
  game.hear({ moments: [{ tick: 1, steps: [stepOf(YOU, DOWN)] }] }, 50);
  game.hear({ ack: 1, moments: [{ tick: 5, steps: [stepOf(YOU, RIGHT)] }] }, 250);
  assert.deepEqual(game.placeAt(1000), [6, 6]);
});

test("a key that interrupts the server's walking turns the player once", () => {
  const game = startScene();
  const serverStep = (atMs, direction, ack) => ({
    atMs,
    update: { ack, moments: [{ tick: atMs / 50, steps: [stepOf(YOU, direction)] }] },
  });
  const mail = [0, 200, 400, 600].map((atMs) => serverStep(atMs, RIGHT));
  let ack = 0;
  const speeds = speedsOf(game, mail, 3000, (nowMs) => {
    if (nowMs >= 450 && ack < 4 && game.step(LEFT, nowMs) === "taken") mail.push(serverStep(nowMs + 200, LEFT, ++ack));
  });
  const headings = speeds.map(Math.sign).filter((heading, n, all) => heading && heading !== all[n - 1]);
  assert.deepEqual(headings, [1, -1]);
  assert.deepEqual(game.placeAt(3000), [5, 5]);
});

test("nothing is predicted beyond a portal, unless it turns out to lead nowhere", () => {
  const game = startScene({ portals: ["6,5"] });
  game.step(RIGHT, 0);
  assert.equal(game.step(RIGHT, 1000), "early");
  assert.equal(game.step(RIGHT, 2000), "taken");
});

test("a silent server stops the walk within a few tiles", () => {
  const game = startScene();
  for (let nowMs = 0; nowMs < 10_000; nowMs += STEP_MS) game.step(RIGHT, nowMs);
  assert.deepEqual(game.placeAt(10_000), [11, 5]);
});

for (const seed of [1, 2, 3]) {
  test(`a held key walks at one speed through 200 to 400 ms of latency (seed ${seed})`, () => {
    const [game, random, mail] = [startScene(), seeded(seed), []];
    let ack = 0;
    const speeds = speedsOf(game, mail, 7000, (nowMs) => {
      if (nowMs >= 6000 || game.step(RIGHT, nowMs) !== "taken") return;
      const update = { ack: ++ack, moments: [{ tick: ack * 4, steps: [stepOf(YOU, RIGHT)] }] };
      mail.push({ atMs: nowMs + 200 + random() * 200, update });
    });
    assert.deepEqual(game.placeAt(7000), [35, 5]);
    for (const speed of speeds) assert.ok(Math.abs(speed - 1) < 1e-6, `speed ${speed}`);
  });

  test(`the server's steps play without a halt though each comes up to 70 ms late (seed ${seed})`, () => {
    const [game, random] = [startScene(), seeded(seed)];
    const mail = Array.from({ length: 30 }, (_, step) => ({
      atMs: 200 + step * STEP_MS + random() * 70,
      update: { moments: [{ tick: (16_340 + step * 4) % 16_384, steps: [stepOf(YOU, RIGHT)] }] },
    }));
    for (const speed of speedsOf(game, mail, 7000)) assert.ok(speed > 0.95 && speed < 1.1, `speed ${speed}`);
    assert.deepEqual(game.placeAt(7000), [35, 5]);
  });

  test(`another player keeps walking when the server starts to hold what is watched for 200 ms (seed ${seed})`, () => {
    const [game, random, mail, other] = [startScene(), seeded(seed), [], 99];
    game.hear({ moments: [{ arrivals: [{ id: other, x: 0, y: 9 }] }] }, -1000);
    game.placeAt(-500);
    const strainTick = 40;
    for (let tick = 0, moments = []; tick < 240; tick++) {
      moments.push({ tick: 20 + tick, steps: tick % 4 === seed ? [stepOf(other, RIGHT)] : [] });
      const answersACommand = random() < 0.1;
      if (!answersACommand && moments.length < (tick < strainTick ? 2 : 4)) continue;
      mail.push({ atMs: tick * 50 + random() * 40, update: { moments: moments.splice(0) } });
    }
    const speeds = speedsOf(game, mail, 13_000, undefined, other);
    const lostMs = speeds.reduce((sum, speed) => sum + Math.max(0, 0.95 - speed) * FRAME_MS, 0);
    assert.ok(lostMs <= 140, `it lost ${lostMs} ms, which is more than the longer hold explains`);
    for (const speed of speeds.slice(400)) assert.ok(speed > 0.95 && speed < 1.1, `speed ${speed}`);
  });
}

test("after a stall, playback catches up and its delay shrinks again", () => {
  const playback = new Playback();
  playback.schedule(0, 0);
  for (let tick = 1; tick <= 40; tick++) assert.ok(playback.schedule(tick, 2000) <= 2250);
  let delayMs;
  for (let tick = 41; tick < 200; tick++) delayMs = playback.schedule(tick, tick * 50) - tick * 50;
  assert.equal(delayMs, 80);
});

test("a monster walks at its own pace", () => {
  const game = startScene();
  game.hear({ moments: [{ steps: [stepOf(SLIME, LEFT)] }] }, 0);
  assert.deepEqual(game.placeAt(80 + 200, SLIME), [7.5, 5]);
});

test("the slowest and the fastest of a monster's effects set its pace", () => {
  const game = startScene();
  const events = [SLOW, HASTE].map((effect) => ({ kind: EventKind.AFFECTED, target: SLIME, effect }));
  game.hear({ moments: [{ events, steps: [stepOf(SLIME, LEFT)] }] }, 0);
  assert.deepEqual(game.placeAt(80 + 320, SLIME), [7.5, 5]);
});

test("a stunned player takes no step, and a slowed one takes them slowly", () => {
  const game = startScene();
  game.hear({ vitals: { step_ms: 0 } }, 0);
  assert.equal(game.step(RIGHT, 500), "early");
  game.hear({ vitals: { step_ms: 400 } }, 1000);
  assert.equal(game.step(RIGHT, 1000), "taken");
  assert.deepEqual(game.placeAt(1200), [5.5, 5]);
  assert.deepEqual([game.step(RIGHT, 1399), game.step(RIGHT, 1400)], ["early", "taken"]);
});

test("steps that cross the news of a slowing are waited out, so that the server is never owed time", () => {
  const game = startScene();
  for (const nowMs of [0, 200, 400]) game.step(RIGHT, nowMs);
  game.hear({ ack: 1, moments: [{ steps: [stepOf(YOU, RIGHT)] }], vitals: { step_ms: 500 } }, 450);
  assert.deepEqual([game.step(RIGHT, 1199), game.step(RIGHT, 1200)], ["early", "taken"]);
});

test("a knockback waits for the bolt, is quick, and does not turn its victim", () => {
  const game = startScene();
  const events = [{ kind: EventKind.HIT, actor: YOU, target: SLIME, skill: REPEL, amount: 4, health: 11 }];
  game.hear({ moments: [{ steps: Array(3).fill(stepOf(SLIME, RIGHT)), events }] }, 0);
  const slime = game.scene.actors.get(SLIME);
  assert.deepEqual([game.placeAt(200, SLIME), slime.health], [[8, 5], 15]);
  assert.deepEqual([game.placeAt(450, SLIME), slime.health], [[11, 5], 11]);
  assert.equal(slime.facing, DOWN);
});

test("news of health is not overtaken by a bolt still in the air", () => {
  const game = startScene();
  const shot = { kind: EventKind.HIT, actor: YOU, target: SLIME, skill: SHOOT, health: 9 };
  game.hear({ moments: [{ events: [shot, { kind: EventKind.HEALED, target: SLIME, health: 20 }] }] }, 0);
  game.scene.advance(1000);
  assert.equal(game.scene.actors.get(SLIME).health, 20);
});

test("ten minutes with no frame drawn pile nothing up, and the next frame is current", () => {
  const game = startScene();
  const events = [{ kind: EventKind.HIT, actor: YOU, target: SLIME, skill: SHOOT, amount: 1, health: 9 }];
  for (let tick = 0; tick < 12_000; tick += 8) {
    const moment = { tick, departures: [100 + tick], arrivals: [{ id: 108 + tick }], steps: [stepOf(SLIME, DOWN)] };
    game.hear({ moments: [{ ...moment, events }] }, tick * 50);
    assert.ok(
      game.scene.timeline.length < 200 && game.scene.flourishes.all.length <= 200 && game.scene.actors.size < 6,
    );
  }
  assert.deepEqual(game.placeAt(600_500, SLIME), [8, 1505]);
});
