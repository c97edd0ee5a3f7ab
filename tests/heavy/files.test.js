/** @file The limits on maps and packs that take seconds, or hundreds of megabytes, to reach. */

import assert from "node:assert/strict";
import { truncateSync } from "node:fs";
import { test } from "node:test";
import { set, write } from "../cli/packs.js";
import {
  SPAWN,
  asMap,
  asPack,
  assertRefused,
  blackPng,
  jsonMap,
  padded,
  testLimits,
  times,
  xmlLayer,
  xmlMap,
  xmlObjects,
  xmlTileset,
  zonesOf,
} from "../support/extents.js";
import { limit } from "../support/limits.js";

const ROOMY = { memoryMib: 1024, cpuS: 120 };
const SIDE = limit("A map's side");
const LARGEST = { width: SIDE, height: SIDE };

/** Pieces of at most `most`, which add up to `total`. */
const split = (total, most) => times(Math.ceil(total / most), (index) => Math.min(most, total - index * most));

/** It is longer than a string can be. */
function withFileSize(size) {
  const bytes = Buffer.alloc(size, " ");
  bytes.write(xmlMap().replace("</map>", ""));
  bytes.write("</map>", size - "</map>".length);
  return asMap(bytes);
}

function withCells(count) {
  const [width, height] = [4000, 3750];
  const image = (cells) =>
    `<imagelayer><image source="a.png" width="${Math.min(cells, width)}" height="${Math.ceil(cells / width)}"/></imagelayer>`;
  return asMap(
    xmlMap(
      split(count, width * height)
        .map(image)
        .join(""),
      { width, height },
    ),
  );
}

/** Two tiles by turns pack to a byte each. */
function withPackedBytes(size) {
  const layer = xmlLayer(new Uint32Array(SIDE * SIDE).map((_, index) => 1 + (index & 1)));
  return asMap(xmlMap(xmlTileset() + layer.repeat(Math.ceil(size / SIDE ** 2)), LARGEST));
}

function withFrames(count) {
  const lengths = split(count, 1024);
  const tiles = lengths.map(
    (length, id) => `<tile id="${id}"><animation>${'<frame tileid="0"/>'.repeat(length)}</animation></tile>`,
  );
  return asMap(
    xmlMap(xmlTileset(tiles.join("")) + xmlLayer(lengths.map((_, id) => id + 1)), { width: lengths.length }),
  );
}

const countValues = (json) => json.match(/[,[{]/g).length;
const withValues = (count) => asMap(jsonMap({ a: Array(count - countValues(jsonMap({ a: [] })) + 1).fill(0) }));

const withImages = (size) =>
  asPack(
    ...split(size - blackPng(12, 4).length, limit("An image's file")).flatMap((bytes, index) => [
      write(`n${index}`, `GIF8${index}`.padEnd(bytes)),
      set("items.json", `n${index}`, { name: "Thing", icon: `n${index}` }),
    ]),
    write("sheet.png", blackPng(12, 4)),
    write("tile.png", blackPng(12, 4)), // The same bytes count once.
    zonesOf(xmlMap(xmlObjects(SPAWN))),
  );

function withZoneTiles(count) {
  const [whole, rest] = [Math.floor(count / SIDE ** 2), count % SIDE ** 2];
  const more = [
    write("rest", xmlMap(xmlObjects(SPAWN), { width: rest })),
    set("zones.json", "rest", { name: "Rest", map: "rest" }),
  ];
  return asPack(zonesOf(xmlMap(xmlObjects(SPAWN), LARGEST), whole), ...(rest ? more : []));
}

testLimits([
  ["A map's file", withFileSize, /is larger than/, { cpuS: 120 }],
  ["Text of a map", (size) => asMap(padded(jsonMap({}), size)), /bytes of text beside its tiles/, ROOMY],
  ["Cells of a map", withCells, /more than \d+ cells/, { cpuS: 120 }],
  ["Packed tiles of a map", withPackedBytes, /bytes of packed tiles/, ROOMY],
  ["Frames of a map's tiles", withFrames, /more than \d+ frames/, ROOMY],
  ["Objects of a map", (count) => asMap(xmlMap(xmlObjects("<object/>".repeat(count)))), /more than \d+ objects/],
  ["Other values of a map", withValues, /more than \d+ values/, ROOMY],
  ["All images together", withImages, /takes all the images together past/, ROOMY],
  ["Tiles of all zones", withZoneTiles, /takes all the zones together past/, { memoryMib: 2048, cpuS: 120 }],
]);

test("objects that lie on walls are searched only so far", () => {
  const side = 1024;
  const wall = `<object type="collision" x="1" width="${side}" height="${side}"/>`;
  const cook = `<object type="npc" name="cook" x="1" width="${side}" height="${side}"/>`;
  const errorsWith = (count) => {
    const map = xmlMap(xmlObjects(SPAWN + wall + cook.repeat(count)), { width: side + 1, height: side });
    return assertRefused(asPack(zonesOf(map)), /is in a wall/, ROOMY).join();
  };
  const most = limit("Tiles searched to place a zone's objects") / side ** 2;
  assert.doesNotMatch(errorsWith(most - 1), /cover more than/);
  assert.match(errorsWith(most), /cover more than \d+ tiles of wall/);
});

test("PNGs that are each within the limit are counted together", () => {
  const each = limit("Pixels of a pack's PNG");
  const png = blackPng(1e4, each / 1e4);
  const icons = times(limit("Pixels of all PNGs") / each, (index) => [
    write(`n${index}`, png),
    set("items.json", `n${index}`, { name: "Thing", icon: `n${index}` }),
  ]);
  assertRefused(asPack(...icons.flat()), /takes all the PNGs together past/, ROOMY);
});

test("a JSON file of the largest size that is no map is refused without being held", () => {
  const args = asMap("{");
  truncateSync(args.at(-1), limit("A map's file"));
  assertRefused(args, /bytes of text beside its tiles/, { memoryMib: 512 });
});

test("a tile with countless properties is not searched for ever", () => {
  const tile = `<tile id="0"><properties>${'<property name="a" value=""/>'.repeat(200000)}</properties></tile>`;
  const flips = xmlLayer(times(8, (flip) => flip * 2 ** 29 + 1));
  assertRefused(asMap(xmlMap(xmlTileset(tile) + flips.repeat(1000), { width: 8 })), /more than \d+ cells/, {
    memoryMib: 512,
  });
});
