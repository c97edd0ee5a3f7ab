/** @file The shipped maps and tilesets, as the map editor's tests use them. */

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { cellsIn, erase, paint, regionAt, trail } from "../../web/src/builder/map/model/brushes.js";
import { readMap, writeMap } from "../../web/src/builder/map/model/document.js";
import { edited } from "../../web/src/builder/map/model/edit.js";
import { coatsOf, groundReader } from "../../web/src/builder/map/model/grounds.js";
import { layerNamed } from "../../web/src/builder/map/model/layers.js";
import { link } from "../../web/src/builder/map/model/links.js";
import { moveObjects, removeObjects } from "../../web/src/builder/map/model/objects.js";
import { Shelf } from "../../web/src/builder/map/model/shelf.js";
import { newMap, resized } from "../../web/src/builder/map/model/zones.js";
import { pick } from "../support/random.js";

const data = (path) => new URL(`../../data/${path}`, import.meta.url);
const readJson = (path) => JSON.parse(readFileSync(data(path), "utf8"));

export const ZONES = readdirSync(data("maps")).map((file) => file.replace(".tmj", ""));

export const shelf = new Shelf(async (path) => readJson(path.replace("core/", "")));
for (const file of readdirSync(data("sprites/tiles")))
  if (file.endsWith(".tsj")) await shelf.load(`core/sprites/tiles/${file}`);

export function documentOf(zone) {
  const map = readJson(`maps/${zone}.tmj`);
  return { ...map, tilesets: map.tilesets.map((set) => ({ ...set, source: set.source.replace("..", "../../core") })) };
}

export const shipped = (zone) => readMap(documentOf(zone), shelf);

/** A document with its tiles unpacked, since two may pack the same tiles differently. */
export const unpacked = (document) =>
  JSON.parse(JSON.stringify(document), (key, value) =>
    key === "data" ? inflateSync(Buffer.from(value, "base64")).toString("hex") : value,
  );

export const contentsOf = async (map) => unpacked(await writeMap(map));

const all = (list) => shelf.tilesets.flatMap((tileset) => tileset[list]);
export const ground = (name, theme = "outdoors") => ({
  kind: "ground",
  ground: all("grounds").find((one) => one.name === name && one.tileset.name === theme),
});
export const prop = (name) => ({ kind: "prop", prop: all("props").find((one) => one.name === name) });
export const part = (name) => ({ kind: "marker", type: "part", name });

export const field = (width = 16, height = 12) => newMap(shelf, { width, height }, ground("grass"));

export const painted = (map, brush, x, y, width = 1, height = 1) =>
  edited(map, (edit) => paint(edit, brush, cellsIn({ x, y, width, height })));

export const groundAt = (map, x, y) => groundReader(map)(x, y)?.name;

export function wallAt(map, x, y) {
  if (layerNamed(map, "collision")?.cells.at(x, y)) return "wall";
  return layerNamed(map, "collision low")?.cells.at(x, y) ? "low" : "open";
}

/** Wherever two tiles of a ground meet, and neither is buried under another ground, they agree on their corners. */
export function assertGroundsJoin(map, message) {
  const coats = coatsOf(map);
  coats.forEach(({ cells, ground }, index) => {
    const maskAt = (x, y, coat = coats[index]) => coat.ground.masks.get(coat.cells.at(x, y)) ?? 0;
    const isSeen = (x, y) => cells.holds(x, y) && !coats.slice(index + 1).some((above) => maskAt(x, y, above) === 15);
    for (let y = 0; y < cells.height; y++) {
      for (let x = 0; x < cells.width; x++) {
        if (!isSeen(x, y)) continue;
        const seam =
          (isSeen(x + 1, y) && (maskAt(x, y) & 10) >> 1 !== (maskAt(x + 1, y) & 5)) ||
          (isSeen(x, y + 1) && maskAt(x, y) >> 2 !== (maskAt(x, y + 1) & 3));
        if (seam) assert.fail(`${message}: a seam in ${ground.name} at ${x},${y}`);
      }
    }
  });
}

/** Any of the things that a builder does. `area` keeps it to a part of the map, and leaves the size alone. */
export function randomEdit(random, map, area) {
  const { x, y, width, height } = area ?? { x: 0, y: 0, ...map.head };
  const cell = () => ({ x: x + random(width), y: y + random(height) });
  const start = cell();
  const cells = !area && random(8) === 0 ? regionAt(map, start) : [start, ...trail(start, cell())];
  const objects = area ? [] : [...map.objects.values()];
  const some = () => [...new Set([pick(random, objects), pick(random, objects)])].filter(Boolean);
  if (!area && random(15) === 0)
    return resized(map, { width: 8 + random(30), height: 8 + random(30) }, { x: random(3) / 2, y: random(3) / 2 });
  const changes = [
    (edit) =>
      paint(
        edit,
        {
          kind: "ground",
          ground: pick(
            random,
            all("grounds").filter(({ topOf }) => !topOf),
          ),
        },
        cells,
      ),
    (edit) => paint(edit, ground(pick(random, ["water", "deeps", "cliff", "cobbles", "grass"])), cells),
    (edit) => paint(edit, prop(pick(random, ["oak", "fence"])), cells),
    (edit) => paint(edit, part(pick(random, ["core:plate", "core:gate"])), cells.slice(0, 3)),
    (edit) => erase(edit, cells),
    (edit) => moveObjects(edit, some(), { x: random(5) - 2, y: random(5) - 2 }),
    (edit) => removeObjects(edit, some()),
    (edit) => link(edit, [objects.slice(-2).map(({ id }) => id)]),
  ];
  return edited(map, pick(random, changes));
}
