/** @file What `check` says of parts and links. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { mapOf } from "../support/arena.js";
import { limit } from "../support/limits.js";
import { ARENA, check, inRepository, packOf } from "./packs.js";

const PARTS = inRepository("tests/fixtures/parts");
const TILE = 16;
const MANIFEST = { name: "maze", depends: ["arena", "parts"] };

const part = (name, x, y, properties, [width, height] = [1, 1]) => ({
  ...{ type: "part", name: `parts:${name}`, x, y, properties },
  ...{ width: width * TILE, height: height * TILE },
});
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** The arena's own warnings are left out. Objects count from 2, after the spawn. */
function checkFiles(files) {
  const { ok, lines } = check(ARENA, PARTS, packOf(MANIFEST, files));
  const ours = lines.filter((line) => !line.startsWith(".."));
  return { ok, lines: ours.map((line) => line.replaceAll(/(maze.tmj: )?layer "objects", | "parts:\w+"/g, "")) };
}

function checkMap(objects, { side = 8, edit = () => {}, files } = {}) {
  const map = mapOf(side, side, [{ type: "spawn", x: 0, y: 0 }, ...objects]);
  edit(map.layers[0].objects);
  return checkFiles({ "zones.json": { maze: { name: "Maze", map: "maze.tmj" } }, "maze.tmj": map, ...files });
}

const linkTo = (name, value) => ({ name, type: "object", value });

test("links are aliases in any case and spacing, or Tiled's references to objects", () => {
  const objects = [
    part("plate", 1, 0, { Links: " Mill/Gate ,\r\nlamp, " }),
    part("gate", 2, 0, { alias: "MILL/gate " }),
    part("lamp", 3, 0, { alias: "lamp" }),
    part("lever", 4, 0),
    part("lamp", 5, 0),
  ];
  const edit = (all) => all[4].properties.push(linkTo("link to lamp", 6), linkTo("link2", 0));
  assert.deepEqual(checkMap(objects, { edit }), { ok: true, lines: [] });
});

test("a link that leads nowhere is an error, with a guess", () => {
  const objects = [
    part("plate", 1, 0, { links: "mill/gaet" }),
    part("gate", 2, 0, { alias: "mill/gate", links: "mill/gate" }),
    part("lamp", 3, 0, { alias: "Mill/Gate" }),
    part("lever", 4, 0, { alias: "the lever" }),
  ];
  const edit = (all) => all[4].properties.push(linkTo("link", 99), linkTo("link2", 1));
  assert.deepEqual(checkMap(objects, { edit }).lines.slice(0, 6), [
    'object 4: the alias "mill/gate" is taken, by object 3',
    'object 5: an alias must be 1 to 48 letters, digits, _ and /, not "the lever"',
    'object 2: nothing in this zone has the alias "mill/gaet"; did you mean "mill/gate"?',
    "object 3: links to itself, which only logic can",
    'object 5: "link" links to object 99, which has gone',
    "object 5: links to object 1, which is of a class that takes no signals",
  ]);
});

test("what can do nothing is a warning", () => {
  const objects = [
    part("plate", 1, 0, { alias: "p", count: "2" }),
    part("lever", 2, 0, { links: "p, p" }),
    part("lever", 3, 0),
    part("gate", 4, 0),
  ];
  assert.deepEqual(checkMap(objects), {
    ok: true,
    lines: [
      'object 2: "count" has no meaning on a part of the kind "plate"',
      "object 3: links to object 2, which ignores signals unless it has a script",
      "object 3: links twice to object 2",
      "object 4: has no links, so it does nothing",
      "object 5: nothing links to it, so it never changes",
    ],
  });
});

test("a part in the wrong place is one error, and the links to it are not blamed", () => {
  const objects = [
    part("gate", 0, 0, { alias: "a" }),
    part("gate", 2, 0, { alias: "b" }, [1, 2]),
    part("plate", 2, 1, { alias: "c" }),
    { type: "monster", name: "arena:rat", x: 2, y: 0 },
    { type: "collision", x: 5, y: 5 },
    part("trap", 4, 5, { alias: "d" }, [3, 1]),
    part("spawner", 6, 0, { alias: "e" }),
    part("spawner", 7, 0, { alias: "f", monster: "arena:king" }),
    part("lever", 1, 3, { links: "a, b, d, e, f" }),
    part("lamp", -5, 0),
    part("not", -5, 1, { alias: "margin" }),
  ];
  assert.deepEqual(checkMap(objects).lines, [
    "object 2: covers a spawn, so players would arrive in a gate",
    "object 4: shares a tile with a plate, a gate or a spawner, at 2,1",
    'object 5 "arena:rat": is on a gate, which could shut on its home',
    "object 7: covers a wall, at 5,5",
    'object 8: a spawner needs the property "monster"',
    'object 9: "arena:king" is a boss, so it cannot be spawned',
    "object 11: is off the map",
  ]);
});

test("an added object's alias is its pack's own, and it can link to the map's", () => {
  const added = (name, x, properties) => ({ class: "part", name: `parts:${name}`, x, y: 2, properties });
  const maze = [added("gate", 1, { alias: "gate" }), added("lever", 2, { links: "gate, lamp" })];
  const objects = [part("gate", 2, 0, { alias: "gate" }), part("lamp", 3, 0, { alias: "lamp" })];
  assert.deepEqual(checkMap(objects, { files: { "placements.json": { maze } } }), { ok: true, lines: [] });
});

test("a definition has only the keys of its kind", () => {
  const parts = {
    pit: { name: "Pit", kind: "trap" },
    glow: { name: "Glow", kind: "lamp", see_through: true, loop: 2 },
  };
  assert.deepEqual(checkFiles({ "parts.json": parts }).lines, [
    'parts.json: pit: a trap needs the key "skill"',
    'parts.json: pit: a trap needs the key "damage"',
    "parts.json: glow.see_through: has no meaning on this kind of part",
    'parts.json: glow.loop: has no meaning without "image"',
  ]);
});

const SIDE = limit("A part's side");
const named = (index) => ({ alias: `p${index}` });
/** Squares of the largest size and then single tiles, each in a square of its own, that cover so many tiles. */
function covering(name, tiles) {
  const squares = Math.floor(tiles / SIDE ** 2);
  const at = (square, tile) => [
    1 + (square % 8) * SIDE + (tile % SIDE),
    (square >> 3) * SIDE + Math.floor(tile / SIDE),
  ];
  return [
    ...many(squares, (square) => part(name, ...at(square, 0), named(square), [SIDE, SIDE])),
    ...many(tiles % SIDE ** 2, (tile) => part(name, ...at(squares, tile), named(squares + tile))),
  ];
}
function linking(links) {
  const targets = many(500, (index) => part("or", 0, 0, named(index)));
  const list = (count) => many(count, (index) => `p${index}`).join();
  return [
    ...targets,
    ...many(Math.ceil(links / 500), (n) =>
      part("not", 0, 0, { alias: `n${n}`, links: list(Math.min(500, links - n * 500)) }),
    ),
  ];
}

for (const [most, make, cause] of [
  [SIDE, (side) => [part("gate", 1, 0, named(0), [side, 1])], /tiles wide or tall/],
  [limit("Gate tiles of a map"), (tiles) => covering("gate", tiles), /takes the map's gates past/],
  [limit("Tiles of a map's parts"), (tiles) => covering("trap", tiles), /parts cover more than/],
  [
    limit("Parts and linked objects of a map"),
    (count) => many(count, (n) => part("or", 0, 0, named(n))),
    /linked objects/,
  ],
  [limit("Links of a map"), linking, /links$/],
  [
    limit("A spawner's count"),
    (count) => [part("spawner", 1, 0, { ...named(0), monster: "arena:rat", count })],
    /"count" must/,
  ],
]) {
  test(`${most} is allowed, and one more is not: ${cause.source}`, () => {
    const side = 8 * SIDE + 1;
    assert.deepEqual(checkMap(make(most), { side }), { ok: true, lines: [] });
    const { ok, lines } = checkMap(make(most + 1), { side });
    assert.deepEqual([ok, lines.length], [false, 1]);
    assert.match(lines[0], cause);
  });
}
