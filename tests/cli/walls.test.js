/** @file What makes a wall, and what makes a collision layer a mask, as `tilehold map info` tells. */

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { PNG } from "pngjs";
import { runTilehold, scratchFolder } from "../support/daemon.js";

const SIDE = 8;
const TILE = 32;

/** Each tile's pixels, in the order of their ids. */
const PICTURES = {
  brick: (x, y) => (x % 8 && y % 4 ? [150, 60, 40, 255] : [90, 90, 90, 255]),
  flat: () => [255, 0, 0, 255],
  bush: (x, y) => (y < 8 ? [0, 0, 0, 0] : [0, 100 + x, 0, 255]),
  translucent: (x) => [255, x, 0, 128],
  cross: (x, y) => (x === y || x + y === TILE ? [255, 0, 0, 255] : [x, y, 0, 0]),
  classed: (x) => [x, 0, 0, 255],
};
const idOf = (name) => Object.keys(PICTURES).indexOf(name) + 1;

/** Three tiles by two, with a margin and spacing of 1. */
function drawSheet() {
  const sheet = new PNG({ width: 3 * (TILE + 1) + 1, height: 2 * (TILE + 1) + 1 });
  sheet.data.fill(255);
  Object.values(PICTURES).forEach((colourAt, index) => {
    const [left, top] = [index % 3, Math.floor(index / 3)].map((n) => 1 + n * (TILE + 1));
    for (let y = 0; y < TILE; y++)
      for (let x = 0; x < TILE; x++) sheet.data.set(colourAt(x, y), 4 * ((top + y) * sheet.width + left + x));
  });
  return PNG.sync.write(sheet);
}

const says = (name, value) => ({ properties: [{ name, type: "bool", value }] });
const group = (name, layer, more) => ({ type: "group", name, layers: [layer], ...more });
const objects = (name, object, more) => ({ type: "objectgroup", name, objects: [object], ...more });
const box = (x, y, width, height, more) => ({ x, y, width, height, ...more });
const points = (...numbers) => numbers.flatMap((x, i) => (i % 2 ? [] : { x, y: numbers[i + 1] }));
/** Has one tile. */
const tiles = (name, more, tile = "brick") => ({
  type: "tilelayer",
  name,
  data: [idOf(tile), ...Array(SIDE * SIDE - 1).fill(0)],
  ...more,
});

function info(layer, image = "sheet.png") {
  const cwd = scratchFolder();
  const size = { tilewidth: TILE, tileheight: TILE };
  const classed = [{ id: idOf("classed") - 1, type: "Collision" }];
  const tilesets = [{ firstgid: 1, name: "town", image, margin: 1, spacing: 1, tiles: classed, ...size }];
  const map = { orientation: "orthogonal", width: SIDE, height: SIDE, tilesets, layers: [tiles("Ground"), layer] };
  writeFileSync(join(cwd, "map.tmj"), JSON.stringify({ ...map, ...size }));
  writeFileSync(join(cwd, "sheet.png"), drawSheet());
  const { status, stdout, stderr } = runTilehold(["map", "info", "map.tmj"], { cwd });
  assert.equal(status, 0, stderr);
  return { blocked: JSON.parse(stdout).blocked, stderr };
}

describe("slivers are not walls, but thin things are:", () => {
  const SHAPES = [
    ["a rectangle drawn by hand", box(62.5, 30.5, 35, 99), 3],
    ["the same, turned", box(161.5, 30.5, 35, 99, { rotation: 90 }), 3],
    ["a rectangle well into its neighbours", box(54, 32, 52, 96), 9],
    ["a thin wall beside a grid line", box(64, 32, 2, 96), 3],
    ["a thin wall astride one", box(63, 32, 2, 96), 3],
    ["a thin wall that overshoots", box(70, 30.5, 1, 99), 3],
    ["a pebble in a corner", box(64, 64, 2, 2), 1],
    ["a circle drawn by hand", box(62.5, 62.5, 35, 35, { ellipse: true }), 1],
    ["an L drawn by hand", { polygon: points(31, 31, 65, 31, 65, 95, 65, 95, 129, 95, 129, 129, 31, 129) }, 5],
    ["the same, the other way round", { polygon: points(31, 129, 129, 129, 129, 95, 65, 95, 65, 31, 31, 31) }, 5],
    ["a thin L", { polygon: points(32, 32, 34, 32, 34, 126, 128, 126, 128, 128, 32, 128) }, 5],
    ["a line round a room, up to a door", { polyline: points(65, 48, 48, 48, 48, 112, 112, 112, 112, 48, 95, 48) }, 7],
    ["a line round a room, on the grid", { polyline: points(32, 32, 128, 32, 128, 128, 32, 128, 32, 32) }, 8],
  ];
  for (const [name, shape, blocked] of SHAPES)
    test(name, () => assert.equal(info(objects("Collisions", shape)).blocked, blocked));
});

describe("walls are marked", () => {
  const cell = (more) => box(32, 32, 32, 32, more);
  const MARKS = [
    ["by any class on a collision layer", objects("Collisions", cell({ type: "wall" })), 1],
    ...["spawn", "Portal", "monster", "npc"].map((type) => [`not by ${type}`, objects("Collision", cell({ type })), 0]),
    ["by a tile layer's property", tiles("Walls", says("collides", true)), 1],
    ["by an object layer's property", objects("Walls", cell({ type: "wall" }), says("Collision", true)), 1],
    ["by a group's property", group("Town", tiles("Walls"), says("collides", true)), 1],
    ["by an object's property", objects("Things", cell(says("collides", true))), 1],
    ["by a layer's class", tiles("Walls", { class: "collision" }), 1],
    ["by a tile's class", tiles("Walls", {}, "classed"), 1],
    ["not against a layer's property", tiles("Collision", says("collides", false)), 0],
    ["not against an object's property", objects("Collision", cell(says("collides", false))), 0],
    ["not against a name in a group", group("Collisions", tiles("no collision")), 0],
    ...["Volcano collision", "CannonCollision", "wallcollisions"].map((name) => [`by ${name}`, tiles(name), 1]),
    ...["Decor (no collision)", "NonCollision", "no_collisions", "NOCOLLISION", "collision-free"].map((name) => [
      `not by ${name}`,
      tiles(name),
      0,
    ]),
  ];
  for (const [name, layer, blocked] of MARKS) test(name, () => assert.equal(info(layer).blocked, blocked));
});

describe("a warning tells of each layer hidden by a guess:", () => {
  const LAYERS = [
    ...["flat", "translucent", "cross"].map((tile) => [`a ${tile} tile`, tiles("Collision", {}, tile), true]),
    ...["brick", "bush"].map((tile) => [`not a ${tile}`, tiles("Collision", {}, tile), false]),
    ["a translucent layer", tiles("Collision", { opacity: 0.5 }), true],
    ["not translucent water", tiles("Water", { opacity: 0.5, ...says("collides", true) }), false],
    ["not a stated mask", tiles("Collision", says("mask", true), "flat"), false],
    ["not a hidden layer", tiles("Collision", { visible: false }, "flat"), false],
    ["not a tile whose image is missing", tiles("Collision", {}, "flat"), false, "gone.png"],
  ];
  for (const [name, layer, warns, image] of LAYERS)
    test(name, () => {
      const { blocked, stderr } = info(layer, image);
      assert.equal(blocked, 1);
      assert.match(stderr, warns ? /^warning: map.tmj: layer "Collision": .*not drawn.*property "mask".*\n$/ : /^$/);
    });
});
