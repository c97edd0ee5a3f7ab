/** @file A zone of the largest size, in the forms that Tiled saves. Its tiles are drawn by lot, so they pack badly. */

import { closeSync, copyFileSync, openSync, writeSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { mapOf, writeArena } from "../../support/arena.js";
import { seededRandom } from "../../support/random.js";

export const SIDE = 4096;
const TILED_CHUNK = 16;
const TILESET = { name: "outdoors", tilewidth: 16, tileheight: 16, tilecount: 840, columns: 24 };
const IMAGE = new URL("../../../data/sprites/tiles/outdoors.png", import.meta.url);
/** Down the diagonal. To the right of each is a portal to the next. */
export const STOPS = Array.from({ length: 8 }, (_, n) => ({ x: 250 + 500 * n, y: 250 + 500 * n }));

export const FORMATS = Object.fromEntries(
  ["tmx", "tmj"].flatMap((syntax) =>
    ["csv", "zlib"].flatMap((encoding) => [
      [`${syntax}-${encoding}`, { syntax, encoding, infinite: false }],
      [`${syntax}-${encoding}-infinite`, { syntax, encoding, infinite: true }],
    ]),
  ),
);

/** The same number under `bound` for all of a square of that side. */
const byPatch = (x, y, side, bound) =>
  (Math.imul(Math.imul(x / side, 0x9e3779b1) ^ Math.imul(y / side, 0x85ebca77), 0xc2b2ae3d) >>> 12) % bound;
const isByAStop = (x, y) => Math.abs(x - y) < 3;

/** Ground of 64 kinds to a region, details on 30% of it, roofs over 5%, and 15% walls: blocks, and lone tiles. */
const LAYERS = {
  ground: (x, y, random) => 1 + 64 * byPatch(x, y, 50, 13) + random(64),
  details: (x, y, random) => (random(10) < 3 ? 600 + random(200) : 0),
  roofs: (x, y, random) => (byPatch(x, y, 6, 20) ? 0 : 500 + random(16)),
  collision: (x, y, random) => Number((!byPatch(x, y, 5, 10) || !random(18)) && !isByAStop(x, y)),
};

/** The layer's squares that are not empty, each with its tiles' ids. */
function* piecesOf(name, side) {
  const random = seededRandom(0x7115);
  for (let y = 0; y < SIDE; y += side) {
    for (let x = 0; x < SIDE; x += side) {
      const ids = new Uint32Array(side * side);
      for (let at = 0; at < ids.length; at++)
        ids[at] = LAYERS[name](x + (at % side), y + Math.floor(at / side), random);
      if (ids.some(Boolean)) yield { x, y, side, ids };
    }
  }
}

const base64Of = ({ ids }) => deflateSync(ids).toString("base64");
const csvOf = ({ ids, side }, comma, indent) =>
  Array.from({ length: side }, (_, y) => ids.subarray(y * side, (y + 1) * side).join(comma)).join(`,\n${indent}`);
const attributes = (values) => Object.entries(values).reduce((all, [key, value]) => `${all} ${key}="${value}"`, "");

function* tmxOf({ tilewidth, tileheight, orientation, layers: [{ objects }] }, { encoding, infinite }) {
  const size = { width: SIDE, height: SIDE };
  yield `<?xml version="1.0" encoding="UTF-8"?>\n`;
  yield `<map${attributes({ orientation, ...size, tilewidth, tileheight, infinite: Number(infinite) })}>\n`;
  yield ` <tileset firstgid="1"${attributes(TILESET)}><image source="outdoors.png"/></tileset>\n`;
  for (const name of Object.keys(LAYERS)) {
    yield ` <layer${attributes({ name, ...size })}>\n`;
    yield `  <data encoding=${encoding === "csv" ? '"csv"' : '"base64" compression="zlib"'}>`;
    for (const piece of piecesOf(name, infinite ? TILED_CHUNK : SIDE)) {
      const text = `\n${encoding === "csv" ? csvOf(piece, ",", "") : `   ${base64Of(piece)}`}\n`;
      const place = attributes({ x: piece.x, y: piece.y, width: piece.side, height: piece.side });
      yield infinite ? `\n   <chunk${place}>${text}</chunk>` : text;
    }
    yield "</data>\n </layer>\n";
  }
  yield ` <objectgroup name="objects">\n`;
  for (const { properties, ...object } of objects) {
    const lines = properties.map((property) => `<property${attributes(property)}/>`);
    yield `  <object${attributes(object)}><properties>${lines.join("")}</properties></object>\n`;
  }
  yield " </objectgroup>\n</map>\n";
}

function* tmjOf({ layers: [objects], ...header }, { encoding, infinite }) {
  const fields = (values) => JSON.stringify(values).slice(1, -1);
  const indent = " ".repeat(infinite ? 17 : 9);
  const dataOf = (piece) =>
    encoding === "csv" ? `[${csvOf(piece, ", ", `${indent}   `)}]` : `"${base64Of(piece).replaceAll("/", "\\/")}"`;
  const tilesets = [{ firstgid: 1, ...TILESET, image: "outdoors.png" }];
  yield `{ ${fields({ ...header, infinite, tilesets })},\n "layers":[\n`;
  for (const name of Object.keys(LAYERS)) {
    const packing = encoding === "zlib" && { encoding: "base64", compression: "zlib" };
    yield `{ ${fields({ type: "tilelayer", name, width: SIDE, height: SIDE, ...packing })},\n`;
    let before = `"chunks":[`;
    for (const { x, y, ...piece } of piecesOf(name, infinite ? TILED_CHUNK : SIDE)) {
      const lines = [
        `"data":${dataOf(piece)},`,
        `"height":${piece.side},`,
        `"width":${piece.side},`,
        `"x":${x},`,
        `"y":${y}`,
      ];
      yield infinite ? [before, "{", ...lines, "}"].join(`\n${indent}`) : lines[0].slice(0, -1);
      before = ",";
    }
    yield `${infinite ? "]" : ""}},\n`;
  }
  yield `${JSON.stringify(objects)}]}\n`;
}

/** Returns `serve`'s options, of which the last is the pack's folder. */
export function writeContinent(format) {
  const { syntax } = FORMATS[format];
  const objects = STOPS.flatMap(({ x, y }, n) => [
    { x, y, type: "spawn", name: `stop${n}`, properties: { safe: true } },
    { x: x + 1, y, type: "portal", properties: { zone: "yard", spawn: `stop${(n + 1) % STOPS.length}` } },
  ]);
  const args = writeArena({}, { "zones.json": { yard: { name: "Continent", map: `continent.${syntax}` } } });
  copyFileSync(IMAGE, join(args.at(-1), "outdoors.png"));
  const file = openSync(join(args.at(-1), `continent.${syntax}`), "w");
  for (const text of { tmx: tmxOf, tmj: tmjOf }[syntax](mapOf(SIDE, SIDE, objects), FORMATS[format]))
    writeSync(file, text);
  closeSync(file);
  return args;
}
