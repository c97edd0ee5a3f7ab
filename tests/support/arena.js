/** @file Worlds drawn in text, as packs with the definitions of tests/fixtures/arena. */

import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "./daemon.js";

const FIXTURE = fileURLToPath(new URL("../fixtures/arena", import.meta.url));
const TILE = 16;
const PLACED = { monster: "monsters.json", npc: "npcs.json", resource: "resources.json", station: "stations.json" };

/** One of the fixture's files. Like any pack, it may leave one out. */
export const readFixture = (name) =>
  existsSync(join(FIXTURE, name)) ? JSON.parse(readFileSync(join(FIXTURE, name), "utf8")) : {};
const property = (name, value) => ({ name, value, type: typeof value === "boolean" ? "bool" : "string" });

/** A Tiled map of objects alone, each `{ x, y, type, name, properties }` on one tile. */
export const mapOf = (width, height, objects) => ({
  type: "map",
  orientation: "orthogonal",
  width,
  height,
  tilewidth: TILE,
  tileheight: TILE,
  tilesets: [],
  layers: [
    {
      type: "objectgroup",
      name: "objects",
      objects: objects.map(({ x, y, properties = {}, ...rest }, index) => ({
        id: index + 1,
        x: x * TILE,
        y: y * TILE,
        width: TILE,
        height: TILE,
        properties: Object.entries(properties).map(([name, value]) => property(name, value)),
        ...rest,
      })),
    },
  ],
});

/** Writes the fixture with these maps and further files, as bytes or JSON, and returns `serve`'s options for it. */
export function writeArena(maps, files = {}) {
  const folder = scratchFolder();
  cpSync(FIXTURE, folder, { recursive: true });
  const zones = {};
  for (const [name, map] of Object.entries(maps)) {
    zones[name] = { name, map: `${name}.tmj` };
    writeFileSync(join(folder, `${name}.tmj`), JSON.stringify(map));
  }
  for (const [name, value] of Object.entries({ "zones.json": zones, ...files })) {
    writeFileSync(join(folder, name), Buffer.isBuffer(value) ? value : JSON.stringify(value));
  }
  return ["--no-shipped-pack", "--pack", folder];
}

/**
 * Each zone is rows of `#` wall, `@` the spawn, the first letter of the key of a monster, NPC, resource
 * or station, and the capital of a zone's name for a portal to it. The zone `yard` is the start, and safe.
 * `files` take the place of the fixture's.
 */
export function drawArena(zones, files = {}) {
  const legend = { "#": { type: "collision" } };
  for (const [type, file] of Object.entries(PLACED)) {
    for (const name of Object.keys(files[file] ?? readFixture(file))) legend[name[0]] = { type, name };
  }
  for (const zone of Object.keys(zones)) legend[zone[0].toUpperCase()] = { type: "portal", properties: { zone } };

  const draw = (name, rows) => {
    const signs = { ...legend, "@": { type: "spawn", properties: { safe: name === "yard" } } };
    const objects = rows.flatMap((row, y) =>
      [...row].flatMap((sign, x) => (signs[sign] ? { x, y, ...signs[sign] } : [])),
    );
    return [name, mapOf(rows[0].length, rows.length, objects)];
  };
  return writeArena(Object.fromEntries(Object.entries(zones).map(([name, rows]) => draw(name, rows))), files);
}
