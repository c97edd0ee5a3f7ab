import assert from "node:assert/strict";
import test from "node:test";
import { berthOf } from "../../web/src/view/bubbles.js";

const BUBBLE = { width: 240, height: 60 };
const PHONE = { width: 390, frames: [{ left: 0, right: 390, top: 0, bottom: 130 }], windows: [] };

test("a bubble keeps out from under a window beside its speaker", () => {
  const screen = { width: 1280, frames: [], windows: [{ left: 650, right: 960, top: 170, bottom: 610 }] };
  assert.deepEqual(berthOf({ x: 600, top: 250, bottom: 340 }, BUBBLE, screen), { x: 406, y: 190, side: "over" });
  assert.deepEqual(berthOf({ x: 600, top: 150, bottom: 240 }, BUBBLE, screen), { x: 480, y: 90, side: "over" });
});

test("with no room over its speaker, a bubble hangs under them, but never under a sheet", () => {
  const speaker = { x: 200, top: 120, bottom: 210 };
  assert.deepEqual(berthOf(speaker, BUBBLE, PHONE), { x: 80, y: 210, side: "under" });
  const windows = [{ left: 0, right: 390, top: 190, bottom: 844 }];
  assert.deepEqual(berthOf(speaker, BUBBLE, { ...PHONE, windows }), { x: 80, y: 60, side: "squeezed" });
});

test("a bubble makes way for others, unless that takes it under a frame or far from its speaker", () => {
  const at = (top, left = 100) => ({ left, right: left + 240, top, bottom: top + 60 });
  const yOf = (top, ...taken) => berthOf({ x: 200, top, bottom: top + 90 }, BUBBLE, PHONE, taken).y;
  assert.equal(yOf(500, at(440, 330)), 440);
  assert.equal(yOf(500, at(440)), 374);
  assert.equal(yOf(500, at(374), at(440)), 308);
  assert.equal(yOf(500, at(308), at(374), at(440)), 440);
  assert.equal(yOf(200, at(140)), 140);
  assert.equal(yOf(120, at(210)), 276);
});
