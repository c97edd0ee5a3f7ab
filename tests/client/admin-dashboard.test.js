/** @file The arithmetic of the dashboard's charts and map. */

import assert from "node:assert/strict";
import test from "node:test";
import { VIEW_SIDE_MAX, frame, placeNames } from "../../web/src/admin/dashboard/framing.js";
import * as scales from "../../web/src/admin/dashboard/scales.js";

const at = (...seconds) => seconds.map((second) => ({ time_ms: second * 1000 }));
const SCREEN = { width: 400, height: 300 };

test("a linear axis has a few round ticks, and reaches the highest value", () => {
  assert.deepEqual(scales.linearAxis(0).ticks, [0, 1]);
  assert.deepEqual(scales.linearAxis(14).ticks, [0, 5, 10, 15]);
  assert.deepEqual(scales.linearAxis(2001).ticks, [0, 1000, 2000, 3000]);
  for (let highest = 1; highest < 5000; highest++) {
    const { ticks, fractionOf } = scales.linearAxis(highest);
    assert.ok(ticks.length <= 5 && fractionOf(highest) <= 1 && fractionOf(highest) > 0.5, String(highest));
  }
});

test("a logarithmic axis has room for nothing at all", () => {
  const { ticks, fractionOf } = scales.logAxis(1, 50);
  assert.deepEqual(ticks, [1, 10, 100]);
  assert.deepEqual([0, 1, 10, 100].map(fractionOf), [0, 0, 0.5, 1]);
});

test("a time axis ticks at round times, as often as there is room for", () => {
  assert.deepEqual(scales.timeAxis(310_000, 300_000, 5).ticks, [60_000, 120_000, 180_000, 240_000, 300_000]);
  assert.deepEqual(scales.timeAxis(310_000, 300_000, 3).ticks, [120_000, 240_000]);
});

test("fresh samples join those held, without repeats, and the old ones go", () => {
  assert.deepEqual(scales.mergeSamples(at(1, 2, 3), at(3, 4), 4000), at(1, 2, 3, 4));
  assert.deepEqual(scales.mergeSamples(at(1, 2, 3), [], scales.HISTORY_MS + 2000), at(3));
});

test("a line breaks where the server was silent", () => {
  const path = scales.pathThrough(at(1, 2, 60, 61), ({ time_ms }) => [time_ms / 1000, 0]);
  assert.equal(path, "M1.0,0.0L2.0,0.0M60.0,0.0L61.0,0.0");
  assert.equal(scales.nearestTo(at(1, 2, 60, 61), 40_000), 2);
});

test("a small zone is shown whole, and a closer view stops at its edge", () => {
  const zone = { width: 600, height: 600 };
  const whole = frame(zone, SCREEN, { x: 0, y: 0, zoom: 0 });
  assert.deepEqual([whole.view, whole.isWhole], [{ x: -100, y: 0, width: 800, height: 600 }, true]);
  const close = frame(zone, SCREEN, { x: 599, y: 0, zoom: 1 });
  assert.deepEqual([close.view, close.isWhole], [{ x: 200, y: 0, width: 400, height: 300 }, false]);
});

test("only a bounded part of a huge zone is ever shown", () => {
  const side = 4096 * 32;
  for (const [width, height] of [
    [side, side],
    [side, 320],
    [320, side],
  ]) {
    const { view, isWhole } = frame({ width, height }, SCREEN, { x: side, y: side, zoom: 0 });
    assert.ok(Math.min(view.width, width) <= VIEW_SIDE_MAX && Math.min(view.height, height) <= VIEW_SIDE_MAX);
    assert.equal(isWhole, false);
  }
});

test("names on the map never cover each other", () => {
  const dots = [0, 5, 10, 200].map((x) => ({ x, y: 50, name: "Wren" }));
  assert.deepEqual(placeNames(dots), ["above", "below", "crowded", "above"]);
});
