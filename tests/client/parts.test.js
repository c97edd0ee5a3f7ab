/** @file Parts as the client shows them, and gates in its prediction, paths and sight. */

import assert from "node:assert/strict";
import test from "node:test";
import { sightIsClear } from "../../web/src/game/sight.js";
import { handiest } from "../../web/src/game/targets.js";
import { findWay } from "../../web/src/game/way.js";
import { Direction, PartState } from "../../web/src/net/protocol.js";
import { partCaption } from "../../web/src/view/captions.js";
import { CATALOGUE } from "./fixtures.js";
import { startScene } from "./rigs.js";

const { OFF, ON, WARNING } = PartState;
const kindOf = (name, kind, more) => ({
  name,
  kind,
  image: "/part.png",
  frames: 6,
  loop: 1,
  see_through: false,
  ...more,
});
const parts = [
  kindOf("Door", "gate"),
  kindOf("Bars", "gate", { see_through: true }),
  kindOf("Lever", "lever"),
  kindOf("Lamp", "lamp", { loop: 4 }),
  kindOf("Trap", "trap"),
];
const [DOOR, BARS, LEVER, LAMP, TRAP] = [1, 2, 3, 4, 5];
const ID = 20;
const [HERE, BEYOND] = [5, 7].map((x) => ({ x, y: 5 }));

/** A scene, with a way to put a part on the tile to the player's right. */
function sceneWithParts() {
  const rig = startScene(undefined, { ...CATALOGUE, parts });
  const show = (part, state, nowMs = 0) => {
    rig.hear({ moments: [{ tick: nowMs / 50, arrivals: [{ id: ID, x: 6, y: 5, part, state }] }] }, nowMs);
    rig.scene.advance(nowMs + 500);
    return rig.scene.props.get(ID);
  };
  return { ...rig, show };
}

test("a shut gate stops steps, ways and sight, and bars let sight through", () => {
  const { scene, show, step } = sceneWithParts();
  const survey = () => [findWay(scene.ground, HERE, BEYOND).steps, sightIsClear(scene.ground, HERE, BEYOND)];
  show(DOOR, OFF);
  assert.deepEqual([...survey(), step(Direction.RIGHT, 500)], [4, false, "blocked"]);
  show(BARS, OFF, 1000);
  assert.deepEqual(survey(), [4, true]);
  show(DOOR, ON, 2000);
  assert.deepEqual([...survey(), step(Direction.RIGHT, 2500)], [2, true, "taken"]);
});

test("a step that a gate shuts on is taken back as soon as the news comes", () => {
  const { scene, show, step, hear } = sceneWithParts();
  show(DOOR, ON);
  step(Direction.RIGHT, 500);
  hear({ moments: [{ arrivals: [{ id: ID, x: 6, y: 5, part: DOOR, state: OFF }] }] }, 550);
  assert.deepEqual(scene.own.walker.end, HERE);
});

test("a gate that has left the view is taken to be as it was", () => {
  const { scene, show, hear } = sceneWithParts();
  show(DOOR, OFF);
  hear({ moments: [{ departures: [ID] }] }, 1000);
  assert.ok(scene.ground.isBlocked(6, 5));
});

test("a part plays its frames on and back, unless it comes into view that way", () => {
  const { show } = sceneWithParts();
  const framesOf = (part) => [...new Set(Array.from({ length: 100 }, (_, n) => part.frameAt(part.changedMs + n * 10)))];
  assert.equal(show(DOOR, ON).frameAt(0), 5);
  const shut = show(DOOR, OFF, 1000);
  assert.deepEqual(
    [framesOf(shut), shut.frameAt(shut.changedMs, true), shut.isFlat(2000)],
    [[4, 3, 2, 1, 0], 0, false],
  );
  assert.deepEqual(framesOf(show(LAMP, ON, 2000)).sort(), [1, 2, 3, 4, 5]);
  assert.deepEqual(framesOf(show(TRAP, WARNING, 3000)), [1]);
});

test("only a lever is reached by the key, and each state has words", () => {
  const { model, scene, show } = sceneWithParts();
  const words = (part) => partCaption(part).map(({ text }) => text);
  assert.deepEqual(words(show(TRAP, WARNING)), ["Trap", "About to strike"]);
  assert.equal(handiest(model, { scene, catalogue: CATALOGUE }, 500), undefined);
  assert.deepEqual(words(show(LEVER, ON, 1000)), ["Lever", "On"]);
  assert.equal(handiest(model, { scene, catalogue: CATALOGUE }, 1500).verb, "pull");
});
