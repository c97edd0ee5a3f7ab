// @ts-check
/** @file Where two maps differ, in a builder's terms: their settings, each layer's tiles, and their objects. */

import { unlikeRows, wordsFor } from "../copies/comparison.js";
import { buildCall } from "../draft.js";
import { readMap, without } from "../map/model/document.js";
import { boundsOf } from "../map/model/grounds.js";
import { classOf } from "../map/model/links.js";
import { areaOf } from "../map/model/objects.js";
import { propOf } from "../map/model/props.js";
import { Shelf } from "../map/model/shelf.js";
import { bareOf } from "../names.js";
import { spelledOut } from "../spelling.js";
import { t } from "../words.js";

/** @import { Tile } from "../../net/grid.js" */
/** @import { Row } from "../copies/comparison.js" */
/** @import { Json, MapObject, MapState } from "../map/model/document.js" */
/** @typedef {(one: MapState, other: MapState) => [heading: string, line: string][]} Own What one has that the other lacks. */

const BOOKKEEPING = ["nextlayerid", "nextobjectid", "version", "tiledversion"];

/** @type {Own} Layers are matched by name, since a file may have no ids. */
const ownTiles = (one, other) =>
  one.layers.flatMap(({ json: { name }, cells }) => {
    const namesakes = other.layers.filter(({ json }) => json.name === name);
    /** @type {Tile[]} */
    const own = [];
    cells?.eachTile((x, y, tile) => namesakes.some((layer) => layer.cells?.at(x, y) === tile) || own.push({ x, y }));
    if (!own.length) return [];
    const { x, y, width, height } = boundsOf(own);
    const [from, to] = [`${x}, ${y}`, `${x + width - 1}, ${y + height - 1}`];
    return [[name, t("outdated.tiles", { count: own.length, from, to })]];
  });

/** @type {(map: MapState, object: MapObject) => [heading: string, line: string]} */
function described(map, object) {
  const { x, y, width, height } = areaOf(map, object);
  const properties = (object.properties ?? []).map(({ name, value }) => `${name}: ${wordsFor(value)}`).sort();
  const name = spelledOut(bareOf(object.name || propOf(map, object)?.name || classOf(object)));
  const place = width * height > 1 ? `${x}, ${y} (${width} × ${height})` : `${x}, ${y}`;
  return [name || t("editor.object"), [place, ...properties].join("; ")];
}

/** @type {Own} */
function ownObjects(one, other) {
  const [these, those] = [one, other].map((map) => [...map.objects.values()].map((object) => described(map, object)));
  const shared = new Set(those.map(String));
  return these.filter((object) => !shared.has(String(object)));
}

/** @type {(own: Own, maps: MapState[]) => Row[]} */
function rowsOf(own, [mine, theirs]) {
  /** @type {Map<string, string[][]>} */
  const lines = new Map();
  [own(mine, theirs), own(theirs, mine)].forEach((found, side) => {
    for (const [heading, line] of found) {
      const sides = lines.get(heading) ?? [[], []];
      sides[side].push(line);
      lines.set(heading, sides);
    }
  });
  return [...lines].map(([heading, sides]) => ({
    path: [heading],
    heading,
    sides: sides.map((side) => wordsFor(side.length ? side : undefined)),
  }));
}

/** @type {(mine: Json | null, theirs: Json | null) => Promise<Row[]>} */
export async function unlikeRowsOfMaps(mine, theirs) {
  // A tileset only names the scenery here, so one that has gone must not stand in the way of a choice.
  const shelf = new Shelf((path) => buildCall("tileset", undefined, { path }).catch(() => ({})));
  const maps = await Promise.all([mine, theirs].map((document) => readMap(document ?? {}, shelf)));
  const [ours, others] = maps.map(({ head }) => without(head, ...BOOKKEEPING));
  return [...unlikeRows(ours, others), ...rowsOf(ownTiles, maps), ...rowsOf(ownObjects, maps)];
}
