/** @file How marked attacks and bosses are acted out. */

import assert from "node:assert/strict";
import test from "node:test";
import { Marks } from "../../web/src/game/marks.js";
import { Scene } from "../../web/src/game/scene.js";
import { maxHealthOf } from "../../web/src/net/model.js";
import { Channel, Direction, EventKind } from "../../web/src/net/protocol.js";
import { CATALOGUE, KING, QUAKE, RUSH, SLIME, WELCOME, YOU, stepOf, terrainOf } from "./fixtures.js";
import { startGame, startScene } from "./rigs.js";

const BOSS = 9;
const marks = { skill: RUSH, remaining_ms: 1000, tiles: [5, 6, 7].map((x) => (5 << 12) | x) };
const marked = { kind: EventKind.MARKED, actor: SLIME, target: YOU, marks };

/** Each moment comes at its tick, and is shown 80 ms later. The scene is left at the last. */
function sceneAfter(...moments) {
  const rig = startScene();
  for (const moment of moments) rig.hear({ moments: [moment] }, moment.tick * 50);
  rig.scene.advance(moments.at(-1).tick * 50 + 80);
  return rig;
}

test("marks fill over their warning, while their monster holds its wind-up towards the target", () => {
  const slime = sceneAfter({ tick: 0, events: [marked] }).scene.actors.get(SLIME);
  assert.deepEqual(
    [80, 580, 1080, 1280].map((nowMs) => slime.windUp.filled(nowMs)),
    [0, 0.5, 1, 1],
  );
  assert.deepEqual(
    slime.windUp.tiles,
    [5, 6, 7].map((x) => ({ x, y: 5 })),
  );
  assert.deepEqual([slime.facing, slime.column(100), slime.column(900)], [Direction.LEFT, 3, 3]);
});

test("the player is in danger until their step off the marks, without waiting for the server", () => {
  const { scene, step } = sceneAfter({ tick: 0, events: [marked] });
  assert.equal(scene.isInDanger, true);
  step(Direction.UP, 100);
  assert.equal(scene.isInDanger, false);
});

test("what is lobbed comes down on the middle of its circle as the blow lands", () => {
  const skill = { projectile: "/keg.png", marks: { shape: "circle", warning_ms: 1000 } };
  const flights = new Marks({ ...marks, skill: 0 }, { skills: [skill], effects: [] }, 0).flights({ x: 0, y: 0 });
  assert.deepEqual(
    flights.map(({ to, endMs }) => [to, endMs]),
    [[{ x: 6, y: 5 }, 1200]],
  );
});

test("a scene that is made during a wind-up, as after loading, shows it as far on as it is", () => {
  const { model } = sceneAfter({ tick: 2, events: [marked] });
  assert.equal(new Scene(model, CATALOGUE, terrainOf()).actors.get(SLIME).windUp.filled(600), 0.5);
});

test("a charge bursts its marks, hurts at once, and outruns any walk", () => {
  const events = [
    { kind: EventKind.LANDED, actor: SLIME, skill: RUSH },
    { kind: EventKind.HIT, actor: SLIME, target: YOU, skill: RUSH, amount: 9, health: 51 },
  ];
  const steps = Array(5).fill(stepOf(SLIME, Direction.LEFT));
  const { scene, model, placeAt } = sceneAfter({ tick: 0, events: [marked] }, { tick: 24, steps, events });
  const slime = scene.actors.get(SLIME);
  assert.deepEqual([slime.windUp, model.entities.get(SLIME).marks], [undefined, undefined]);
  assert.deepEqual([slime.marks.burst(1280), scene.own.health], [0, 51]);
  assert.deepEqual(placeAt(1280 + 300, SLIME), [3, 5]);
});

test("an attack that is broken off leaves neither marks nor its name", () => {
  const { scene } = sceneAfter(
    { tick: 0, events: [marked] },
    { tick: 4, events: [{ kind: EventKind.UNMARKED, actor: SLIME }] },
  );
  assert.deepEqual([scene.actors.get(SLIME).marks, scene.flourishes.all], [undefined, []]);
});

const shownOver = ({ scene }, id) =>
  scene.flourishes.all.filter(({ actor }) => actor.id === id).map(({ kind }) => kind);

test("a marked attack is seen to miss a player who stood on its marks, and was not hit", () => {
  const landed = { kind: EventKind.LANDED, actor: SLIME, skill: RUSH };
  const hit = { kind: EventKind.HIT, actor: SLIME, target: YOU, skill: RUSH, amount: 9, health: 51 };
  const elsewhere = { ...marked, marks: { ...marks, tiles: [(9 << 12) | 9] } };
  const misses = (windUp, ...events) =>
    shownOver(sceneAfter({ tick: 0, events: [windUp] }, { tick: 24, events }), YOU).includes("missed");
  assert.deepEqual(
    [misses(marked, landed), misses(marked, landed, hit), misses(elsewhere, landed)],
    [true, false, false],
  );
});

test("a player who must take cover is told so over their own head, until the attack lands or is broken off", () => {
  const quake = { tick: 0, events: [{ ...marked, marks: { ...marks, skill: QUAKE } }] };
  const after = (kind) =>
    shownOver(sceneAfter(quake, { tick: 4, events: [{ kind, actor: SLIME, skill: QUAKE }] }), YOU);
  assert.deepEqual(shownOver(sceneAfter(quake), YOU), ["takeCover"]);
  assert.deepEqual([after(EventKind.LANDED), after(EventKind.UNMARKED)], [["missed"], []]);
});

test("a boss has the pace of its phase and the health that it has grown to, until it gives up", () => {
  const arrival = { tick: 0, arrivals: [{ id: BOSS, x: 9, y: 9, npc: KING, phase: 1, max_health: 150, wounds: 100 }] };
  const events = [
    { kind: EventKind.GAVE_UP, actor: BOSS },
    { kind: EventKind.SCALED, target: BOSS, health: 33, amount: 100 },
  ];
  const figuresOf = ({ scene, model }) => {
    const [actor, entity] = [scene.actors.get(BOSS), model.entities.get(BOSS)];
    return [actor.usualStepMs, actor.health, actor.maxHealth, entity.phase, maxHealthOf(model, CATALOGUE, entity)];
  };
  assert.deepEqual(figuresOf(sceneAfter(arrival)), [200, 50, 150, 1, 150]);
  assert.deepEqual(figuresOf(sceneAfter(arrival, { tick: 1, events })), [400, 33, 100, 0, 100]);
});

test("a boss's words are kept off its marks, but for its last", async (t) => {
  const { game, hear } = await startGame(t);
  const boss = { id: BOSS, x: 9, y: 9, npc: KING };
  await hear({ ...WELCOME, moments: [...WELCOME.moments, { arrivals: [boss] }] });
  const said = (text) => [{ channel: Channel.NPC, from: "King", speaker: BOSS, text }];
  await hear({ chat: said("Kneel.") });
  await hear({ moments: [{ events: [{ kind: EventKind.HIT, actor: YOU, target: BOSS }] }], chat: said("Oh.") });
  const bubbles = game.stage.scene.flourishes.all.filter(({ kind }) => kind === "bubble");
  assert.deepEqual([game.taunt.text, bubbles.map(({ text }) => text)], ["Kneel.", ["Oh."]]);
});
