/** @file How large an uploaded sprite stands, and which of its frames is shown. */

import assert from "node:assert/strict";
import test from "node:test";
import { Actor } from "../../web/src/game/actor.js";
import { Direction } from "../../web/src/net/protocol.js";
import { actOf } from "../../web/src/wardrobe/acting.js";
import { FAIR, LEEWAY, ROWS, STANDING, STRIDE_MS, columnAt, geometryOf } from "../../web/src/wardrobe/geometry.js";
import { openestPatch } from "../../web/src/wardrobe/ground.js";
import { extentOf } from "../../web/src/wardrobe/sheet.js";
import { TITLE_MAX, titleOf } from "../../web/src/wardrobe/source.js";

const [SOLID, FAINT] = [0xff000000, 0x08000000];

/** The geometry of a sheet whose every frame has a block of `sizeAt(column)`, centred and on the ground. */
function geometryOfBlocks(size, sizeAt, { columns = 5, elsewhere = 0 } = {}) {
  const across = size * columns;
  const pixels = new Uint32Array(across * size * ROWS).map((_, index) => {
    const [width, height] = sizeAt(Math.floor((index % across) / size));
    const [x, y] = [index % size, Math.floor(index / across) % size];
    return Math.abs(2 * x + 1 - size) < width && y >= size - height ? SOLID : elsewhere;
  });
  return geometryOf(pixels, across);
}

function standingActor(facing) {
  const place = { x: 0, y: 0, striding: false };
  return new Actor(1, undefined, { end: place, facing, placeAt: () => place }, 10);
}

test("a figure stands as tall as the game's people, whatever the size of its frames and of the screen", () => {
  for (const size of [12, 16, 32, 48, 64, 128]) {
    for (const height of [size / 2, size - 2, size]) {
      const sheet = geometryOfBlocks(size, () => [4, height]);
      for (const artPixel of [2, 3, 4, 6, 9]) {
        const share = extentOf(sheet, artPixel).height / artPixel / FAIR.height;
        assert.ok(Math.abs(share - 1) <= LEEWAY + 0.02, `${height} in ${size} at ${artPixel} is ${share} of fair`);
      }
    }
  }
});

test("art that is drawn at about the game's own size keeps the game's own pixels", () => {
  const sheet = geometryOfBlocks(32, () => [16, 20]);
  assert.deepEqual(sheet, { size: 32, columns: 5, bounds: { x: 8, y: 12, width: 16, height: 20 }, scale: 1 });
  assert.equal(extentOf(sheet, 8).zoom, 8);
});

test("nobody is a wall, nor stands small and walks as a giant, nor is shrunk by pixels that cannot be seen", () => {
  assert.equal(geometryOfBlocks(128, () => [128, 20]).scale * 128, FAIR.widthMax);
  assert.equal(geometryOfBlocks(100, (column) => (column === 3 ? [40, 100] : [10, 25])).scale * 100, FAIR.height);
  assert.equal(geometryOfBlocks(128, () => [16, 25], { elsewhere: FAINT }).scale, 1);
  assert.ok(Number.isFinite(geometryOfBlocks(12, () => [0, 0]).scale));
});

test("a walk of four frames and a walk of eight take as long, and never show the standing frame", () => {
  const walkOf = (columns) => Array.from({ length: 9 }, (_, beat) => columnAt({ columns }, (beat * STRIDE_MS) / 8));
  assert.deepEqual(walkOf(5), [1, 1, 2, 2, 3, 3, 4, 4, 1]);
  assert.deepEqual(walkOf(9), [1, 2, 3, 4, 5, 6, 7, 8, 1]);
});

test("a sprite draws back, lunges with its weapon, and then stands again", () => {
  const actor = standingActor(Direction.LEFT);
  actor.pose = { name: "swing", startMs: 0 };
  const [windUp, blow, after] = [0, 100, 1000].map((nowMs) => actOf({ columns: 5 }, actor, nowMs));
  assert.ok(windUp.wields && windUp.shift.x > 0);
  assert.ok(blow.wields && blow.shift.x < 0 && blow.column !== STANDING);
  assert.ok(!after.wields && !after.shift.x && !after.turn && after.column === STANDING);
});

test("a sprite recoils from a blow, and lies where it dies", () => {
  const actor = standingActor(Direction.DOWN);
  actor.strike(5, 0);
  assert.ok(actOf({ columns: 9 }, actor, 50).shift.y < 0);
  actor.strike(0, 1000);
  const { fallen, turn } = actOf({ columns: 9 }, actor, 60_000);
  assert.deepEqual([fallen, Math.abs(turn)], [1, Math.PI / 2]);
});

test("a sheet is tried on where the player stands, or on the nearest ground that is open", () => {
  assert.deepEqual(openestPatch({ isBlocked: () => false }, { x: 10, y: 10 }), { x: 8, y: 9 });
  assert.deepEqual(openestPatch({ isBlocked: (x) => x < 10 }, { x: 10, y: 10 }), { x: 10, y: 9 });
});

test("a file's name gives a title that the server will take", () => {
  assert.equal(titleOf("$dark_soldier v1.2.png"), "dark soldier v1.2");
  assert.equal(titleOf("two\nlines.gif"), "two lines");
  assert.equal(titleOf(".png"), "Untitled");
  assert.equal(titleOf(`${"🐔".repeat(99)}.png`), "🐔".repeat(TITLE_MAX));
});
