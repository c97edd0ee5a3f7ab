import assert from "node:assert/strict";
import test from "node:test";
import { stanceOf } from "../../web/src/view/stance.js";

const own = { place: { x: 0, y: 0 }, health: 9 };
const monsterAt = (x, y) => ({ place: { x, y }, health: 9, kind: { hostile: true } });
const stancesAmong = (...monsters) => [own, ...monsters].map((actor) => stanceOf(actor, own, [own, ...monsters]));
const sidesAmong = (...monsters) => stancesAmong(...monsters).map(({ side }) => side);

test("in a close fight, the one further south is tagged under its feet", () => {
  assert.deepEqual(sidesAmong(monsterAt(0, 1)), ["over", "under"]);
  assert.deepEqual(sidesAmong(monsterAt(0, -1)), ["under", "over"]);
  assert.deepEqual(sidesAmong(monsterAt(0, -1), monsterAt(0, 1)), ["none", "over", "under"]);
  assert.deepEqual(sidesAmong(monsterAt(0, 3)), ["over", "over"]);
});

test("side by side, their words spread away from each other", () => {
  for (const x of [-1, 1]) {
    const [ours, its] = stancesAmong(monsterAt(x, 0));
    assert.deepEqual([ours.lean, its.lean, ours.side, its.side], [-x, x, "over", "over"]);
  }
});

test("the player keeps their name beside a monster, unless hemmed in from above and below", () => {
  const namedAmong = (...monsters) => stancesAmong(...monsters).map(({ isNamed }) => isNamed);
  assert.deepEqual(namedAmong(monsterAt(1, 0)), [true, false]);
  assert.deepEqual(namedAmong(monsterAt(0, -1), monsterAt(0, 3)), [true, false, true]);
  assert.deepEqual(namedAmong(monsterAt(0, -1), monsterAt(0, 1)), [false, false, false]);
});

test("any player in front of a boss is tagged under their feet, and not on its face", () => {
  const boss = monsterAt(9, 9);
  const sideAt = (x, y) => stanceOf({ place: { x, y }, health: 9 }, own, [own, boss], boss).side;
  assert.deepEqual([sideAt(8, 9), sideAt(10, 11), sideAt(9, 8), sideAt(9, 12)], ["under", "under", "over", "over"]);
});
