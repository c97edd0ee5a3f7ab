/** @file Makes maps, packs and PNGs of any extent, and has the daemon read them under caps. */

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { PNG } from "pngjs";
import crc from "pngjs/lib/crc.js";
import { TINY, copyOf, set, write } from "../cli/packs.js";
import { capped } from "./caps.js";
import { runTilehold, scratchFolder } from "./daemon.js";
import { limit } from "./limits.js";

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const byName = (count, value) => Object.fromEntries(times(count, (index) => [`n${index}`, value]));

/** A tile is one pixel. */
export const xmlMap = (inside = "", { width = 1, height = 1, tile = 1 } = {}) =>
  `<map orientation="orthogonal" width="${width}" height="${height}" tilewidth="${tile}" tileheight="1">${inside}</map>`;
export const jsonMap = (fields) =>
  JSON.stringify({ orientation: "orthogonal", width: 1, height: 1, tilewidth: 1, tileheight: 1, ...fields });
export const xmlTileset = (inside = "") =>
  `<tileset firstgid="1" tilewidth="1" tileheight="1"><image source="tile.png"/>${inside}</tileset>`;
export const xmlLayer = (ids, attributes = "") =>
  `<layer ${attributes}><data encoding="base64" compression="zlib">${deflateSync(Uint32Array.from(ids)).toString("base64")}</data></layer>`;
export const xmlObjects = (objects) => `<objectgroup>${objects}</objectgroup>`;
export const SPAWN = '<object type="spawn"/>';

/** Pads the inside of an XML file's root, or the end of a JSON file, to that size. */
export const padded = (text, size) => text.replace(/(<\/\w+>)?$/, (end) => " ".repeat(size - text.length) + end);

function chunk(type, data) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeInt32BE(crc.crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** A black PNG of one bit a pixel. `surplus` bytes follow its rows. */
export function blackPng(width, height, { surplus = 0, interlace = 0 } = {}) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, interlace]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const rows = deflateSync(Buffer.alloc((1 + Math.ceil(width / 8)) * height + surplus), { level: 1 });
  const all = [
    ["IHDR", header],
    ["IDAT", rows],
    ["IEND", Buffer.alloc(0)],
  ];
  const signature = PNG.sync.write(new PNG({ width: 1, height: 1 })).subarray(0, 8);
  return Buffer.concat([signature, ...all.map(([type, data]) => chunk(type, data))]);
}

/** The arguments that read a map, with these other files beside it. */
export function asMap(map, files = {}) {
  const folder = scratchFolder();
  for (const [name, bytes] of Object.entries({ map, ...files })) writeFileSync(join(folder, name), bytes);
  return ["map", "info", join(folder, "map")];
}

/** The arguments that check a copy of the tiny pack, after those edits. */
export const asPack = (...edits) => ["check", copyOf(TINY, ...edits)];

export const asIcon = (bytes) => asPack(write("icon", bytes), set("items.json", "bow.icon", "icon"));

/** An edit that leaves the pack with `count` zones, all of that map. */
export const zonesOf =
  (map, count = 1) =>
  (pack) => {
    const zone = { name: "Zone", map: "map" };
    write("map", map)(pack);
    write("zones.json", JSON.stringify({ yard: zone, ...byName(count - 1, zone) }))(pack);
  };

function errorsOf(args, caps) {
  const { status, signal, stderr } = runTilehold(args, {
    ...capped({ cpuS: 10, ...caps }),
    maxBuffer: 1 << 26,
    timeout: 600_000,
  });
  const errors = stderr.split("\n").filter((line) => line.startsWith("error: "));
  assert.deepEqual({ status, signal }, { status: errors.length ? 1 : 0, signal: null }, stderr.slice(0, 1000));
  return errors;
}

export const assertAccepted = (args, caps) => assert.equal(errorsOf(args, caps)[0], undefined);

/** Returns all the errors. */
export function assertRefused(args, cause, caps) {
  const errors = errorsOf(args, caps);
  assert.match(errors[0] ?? "it was accepted", cause);
  return errors;
}

/** Each row has a name from docs/limits.md, what makes the arguments for an amount, the error past it, and any caps. */
export function testLimits(rows) {
  for (const [name, make, cause, caps] of rows)
    test(`${name}: the limit is accepted, and more is refused`, () => {
      assertAccepted(make(limit(name)), caps);
      assertRefused(make(limit(name) + 1), cause, caps);
    });
}
