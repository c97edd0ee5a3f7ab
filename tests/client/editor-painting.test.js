/** @file The map editor's documents, grounds, terrain sets, props and zones. */

import assert from "node:assert/strict";
import test from "node:test";
import { brushAt, cellsIn, erase, paint, regionAt, trail } from "../../web/src/builder/map/model/brushes.js";
import { readMap, writeMap } from "../../web/src/builder/map/model/document.js";
import { edited } from "../../web/src/builder/map/model/edit.js";
import { coatsOf, groundReader, setGrounds } from "../../web/src/builder/map/model/grounds.js";
import { isDrawn, isOver, layerNamed } from "../../web/src/builder/map/model/layers.js";
import { link, linksOf } from "../../web/src/builder/map/model/links.js";
import { addMarker, areaOf, moveObjects, objectsAt } from "../../web/src/builder/map/model/objects.js";
import { AROUND } from "../../web/src/builder/map/model/terrain.js";
import { isFairSize, newMap, resized } from "../../web/src/builder/map/model/zones.js";
import { limit, limits } from "../support/limits.js";
import { seededRandom } from "../support/random.js";
import * as atelier from "./atelier.js";

const { ZONES, assertGroundsJoin, contentsOf, documentOf, field, ground, groundAt, painted, prop } = atelier;
const { randomEdit, shelf, shipped, unpacked, wallAt } = atelier;

test("every shipped map is written back as it was read", async () => {
  for (const zone of ZONES) assert.deepEqual(await contentsOf(await shipped(zone)), unpacked(documentOf(zone)), zone);
});

test("groups, flips, an embedded tileset and keys that the editor does not know all survive an edit", async () => {
  const document = documentOf("cellar");
  const [floors, ...rest] = document.layers;
  const picture = { id: 91, type: "imagelayer", name: "sky", image: "sky.png", parallaxx: 0.5 };
  document.layers = [{ id: 90, type: "group", name: "below", novel: [1], layers: [floors, picture] }, ...rest];
  document.tilesets.push({
    firstgid: 5000,
    name: "own",
    image: "own.png",
    tilecount: 4,
    tilewidth: 16,
    tileheight: 16,
  });
  rest.at(-1).objects.push({ id: 86_000, gid: 0xa0000000 + 5002, x: 3.5, y: 9, rotation: 30, novel: true });
  Object.assign(document, { novel: "kept", nextlayerid: 92, nextobjectid: 86_001 });

  const map = await readMap(document, shelf);
  assert.deepEqual(await contentsOf(map), unpacked(document));
  const written = await writeMap(painted(map, ground("water"), 3, 3));
  assert.deepEqual([written.novel, written.layers[0].novel, written.layers[0].layers.at(-1)], ["kept", [1], picture]);
  assert.deepEqual(written.tilesets.at(-1), { firstgid: 5004, source: "../../core/sprites/tiles/outdoors.tsj" });
});

test("laying a shipped map's ground again changes nothing, so the editor joins edges as the generator does", async () => {
  for (const zone of ["village", "forest", "coast", "marsh", "peak", "cave"]) {
    const map = await shipped(zone);
    const at = groundReader(map);
    const cells = cellsIn({ x: 0, y: 0, ...map.head }).map(({ x, y }) => ({ x, y, ground: at(x, y) }));
    assert.ok(edited(map, (edit) => setGrounds(edit, cells)) === map, zone);
  }
});

test("a ground brings its layers in order, and its walls; painting over it takes them away", () => {
  let map = painted(painted(field(), ground("deeps"), 1, 1, 2, 2), ground("cliff"), 6, 1, 2, 4);
  map = painted(map, ground("cobbles"), 10, 1);
  const names = coatsOf(map).map((coat) => coat.ground.name);
  assert.deepEqual(names, ["shade", "dirt", "cobbles", "water", "deeps", "cliff", "clifftop"]);
  const row = (of, read) => [1, 3, 6, 10].map((x) => read(of, x, 1));
  assert.deepEqual(row(map, groundAt), ["deeps", "grass", "cliff", "cobbles"]);
  assert.deepEqual(row(map, wallAt), ["low", "open", "wall", "open"]);
  map = painted(map, ground("sand"), 0, 1, 12, 1);
  assert.deepEqual(row(map, groundAt), ["sand", "sand", "sand", "sand"]);
  assert.deepEqual(row(map, wallAt), ["open", "open", "open", "open"]);
});

test("whatever is done to a map, its grounds join, and it is read back the same", async () => {
  for (let seed = 1; seed <= 8; seed++) {
    const random = seededRandom(seed * 7919);
    let map = seed % 4 ? field(20, 20) : await shipped(seed === 4 ? "village" : "inn");
    for (let step = 0; step < 25; step++)
      assertGroundsJoin((map = randomEdit(random, map)), `seed ${seed}, step ${step}`);
    assert.deepEqual(
      await contentsOf(await readMap(await writeMap(map), shelf)),
      await contentsOf(map),
      `seed ${seed}`,
    );
  }
});

/** A map with a terrain set that has a tile for each list of colours that `allows` lets through. */
async function mapWithSet(type, colours, allows) {
  const sides = AROUND.map((_, side) => side).filter(
    (side) => type === "mixed" || side % 2 === Number(type === "corner"),
  );
  const wangids = sides.reduce(
    (lists, side) =>
      lists.flatMap((list) => colours.map((colour) => list.map((old, at) => (at === side ? colour : old)))),
    [AROUND.map(() => 0)],
  );
  const wangtiles = wangids
    .filter((id) => id.some(Boolean) && allows(id))
    .map((wangid, tileid) => ({ tileid, wangid }));
  const set = { name: type, type, colors: colours.filter(Boolean).map((n) => ({ name: `c${n}` })), wangtiles };
  const { terrains } = await shelf.loadEntry({ name: type, tilecount: wangtiles.length, wangsets: [set] });
  const floor = colours[0] ? { kind: "terrain", terrain: terrains[0], colour: 1 } : undefined;
  return { terrain: terrains[0], map: newMap(shelf, { width: 14, height: 14 }, floor) };
}

const SETS = {
  "corners over nothing": ["corner", [0, 1], () => true],
  "corners of three colours, of which the first and last never meet": [
    "corner",
    [1, 2, 3],
    (id) => !(id.includes(1) && id.includes(3)),
  ],
  edges: ["edge", [0, 1], () => true],
  "the 47 mixed tiles of a blob": [
    "mixed",
    [0, 1],
    (id) => [1, 3, 5, 7].every((at) => !id[at] || (id[at - 1] && id[(at + 1) % 8])),
  ],
  "mixed tiles of two colours": ["mixed", [1, 2], () => true],
};

for (const [name, [type, colours, allows]] of Object.entries(SETS)) {
  test(`a terrain set always joins: ${name}`, async () => {
    for (let seed = 1; seed <= 4; seed++) {
      const random = seededRandom(seed * 104_729);
      const { map: blank, terrain } = await mapWithSet(type, colours, allows);
      let map = blank;
      for (let step = 0; step < 20; step++) {
        const start = { x: random(14), y: random(14) };
        const cells = [start, ...(random(3) ? trail(start, { x: random(14), y: random(14) }) : [])];
        const colour = colours[random(colours.length)];
        map = edited(map, (edit) =>
          colour ? paint(edit, { kind: "terrain", terrain, colour }, cells) : erase(edit, cells),
        );
        const sidesAt = (x, y) => terrain.sides.get(layerNamed(map, type)?.cells.at(x, y)) ?? AROUND.map(() => 0);
        const where = `seed ${seed}, step ${step}`;
        if (colour) for (const { x, y } of cells) assert.ok(sidesAt(x, y).includes(colour), where);
        for (const { x, y } of cellsIn({ x: 0, y: 0, width: 13, height: 13 })) {
          const [here, right, below] = [sidesAt(x, y), sidesAt(x + 1, y), sidesAt(x, y + 1)];
          assert.deepEqual([here[1], here[2], here[3]], [right[7], right[6], right[5]], where);
          assert.deepEqual([here[3], here[4], here[5]], [below[1], below[0], below[7]], where);
        }
      }
    }
  });
}

test("a tree brings its wall, takes it along, and leaves the water's when it is erased", () => {
  let map = painted(painted(field(), ground("water"), 5, 2), prop("oak"), 2, 2);
  assert.equal(wallAt(map, 2, 2), "wall");
  assert.equal(painted(map, prop("oak"), 2, 2), map, "there is no room for a second");
  map = edited(map, (edit) => moveObjects(edit, objectsAt(map, { x: 2, y: 2 }), { x: 3, y: 0 }));
  assert.deepEqual([wallAt(map, 2, 2), wallAt(map, 5, 2)], ["open", "wall"]);
  map = edited(map, (edit) => erase(edit, [{ x: 5, y: 2 }]));
  assert.deepEqual([groundAt(map, 5, 2), wallAt(map, 5, 2)], ["water", "low"]);
  map = edited(map, (edit) => erase(edit, [{ x: 5, y: 2 }]));
  assert.deepEqual([groundAt(map, 5, 2), wallAt(map, 5, 2)], ["grass", "open"]);
});

test("a fence joins its neighbours, and parts from them", () => {
  const { byJoins } = prop("fence").prop;
  const joinsAt = (map, x) => byJoins.indexOf(objectsAt(map, { x, y: 1 })[0].gid);
  const map = painted(field(), prop("fence"), 1, 1, 3, 1);
  assert.deepEqual([joinsAt(map, 1), joinsAt(map, 2), joinsAt(map, 3)], [2, 3, 1]);
  const cut = edited(map, (edit) => erase(edit, [{ x: 3, y: 1 }]));
  assert.equal(joinsAt(cut, 2), 1);
});

test("picking gives what would paint the like, and filling stops at other ground", () => {
  const map = painted(painted(field(), ground("water"), 4, 0, 1, 12), prop("well"), 6, 2);
  assert.deepEqual(brushAt(map, { x: 4, y: 4 }).ground.name, "water");
  assert.deepEqual(brushAt(map, { x: 5, y: 4 }).ground.name, "grass");
  assert.deepEqual(brushAt(map, { x: 7, y: 2 }).prop.name, "well");
  assert.equal(regionAt(map, { x: 0, y: 0 }).length, 4 * 12);
});

test("a resize keeps its anchor still, drops what falls outside, and lays ground in what is new", () => {
  const map = painted(painted(field(), ground("water"), 14, 10, 2, 2), prop("oak"), 1, 1);
  const larger = resized(map, { width: 20, height: 16 }, { x: 0.5, y: 0.5 });
  assert.deepEqual(
    [groundAt(larger, 17, 13), groundAt(larger, 18, 13), groundAt(larger, 0, 0)],
    ["water", "grass", "grass"],
  );
  assert.deepEqual([wallAt(larger, 3, 3), objectsAt(larger, { x: 3, y: 3 }).length], ["wall", 1]);
  const smaller = resized(map, { width: 10, height: 8 }, { x: 1, y: 1 });
  const left = [...smaller.objects.values()].map((object) => [object.name, areaOf(smaller, object).x]);
  assert.deepEqual([left, groundAt(smaller, 9, 7)], [[["start", 2]], "water"]);
});

test("a resize keeps logic that lay off the map already, and the links to it", () => {
  const map = edited(field(), (edit) => {
    const [plate, delay] = [3, -2].map((x) => addMarker(edit, { type: "part" }, { x, y: 1, width: 1, height: 1 }));
    link(edit, [[plate.id, delay.id]]);
  });
  for (const width of [20, 10]) assert.equal(linksOf(resized(map, { width, height: 12 }, { x: 0, y: 0 })).length, 1);
});

test("an object that was drawn by hand covers the cells that it does in the game", () => {
  const map = field();
  const areaAt = (x, y, width, height) => Object.values(areaOf(map, { type: "part", x, y, width, height }));
  assert.deepEqual(areaAt(30.5, 14.6, 18, 18), [2, 1, 1, 1]);
  assert.deepEqual(areaAt(28, 16, 24, 16), [1, 1, 3, 1]);
  assert.deepEqual(areaAt(31, 32, 1, 0), [1, 2, 1, 1]);
});

test("where players see the collision layer, new walls are marked in one that they do not", () => {
  const rocky = edited(field(), (edit) =>
    edit
      .cellsOf(edit.addLayer({ type: "tilelayer", name: "collision" }, 1))
      .set(0, 0, ground("cliff").ground.byMask[15][0]),
  );
  const marksAt = (map, x, y) =>
    map.layers
      .filter(({ json, cells }) => /collision/.test(json.name) && cells.at(x, y))
      .map((layer) => isDrawn(map, layer));
  for (const brush of [prop("oak"), ground("cliff"), { kind: "wall", blocks: "wall" }]) {
    const map = painted(rocky, brush, 4, 4);
    assert.deepEqual([marksAt(map, 0, 0), marksAt(map, 4, 4)], [[true], [false]]);
    const opened = painted(map, { kind: "wall" }, 0, 0, 5, 5);
    assert.deepEqual([marksAt(opened, 0, 0), marksAt(opened, 4, 4)], [[], []]);
  }
});

test("a zone's sides, and the objects of one stroke, have limits", () => {
  const [least, most] = limits("A side of a zone made in the editor");
  const sides = [least - 1, least, most, most + 1, 10.5];
  assert.deepEqual(
    sides.map((width) => isFairSize({ width, height: 10 })),
    [false, true, true, false, false],
  );
  const map = field(101, 101);
  const cells = cellsIn({ x: 0, y: 0, width: 101, height: 101 });
  const planted = (count) => edited(map, (edit) => paint(edit, prop("oak"), cells.slice(0, count))).objects.size - 1;
  const count = limit("Objects placed by one stroke");
  assert.deepEqual([planted(count), planted(count + 1)], [count, 0]);
});

test("layers draw over the characters by the game's rule", () => {
  const isNamedOver = (name) => isOver({ layers: [] }, { json: { name }, parent: 0 });
  assert.ok(["Over1", "Above Player", "house-over-player", "over dusk"].every(isNamedOver));
  assert.ok(!["overworld", "grass over dirt"].some(isNamedOver));
});
