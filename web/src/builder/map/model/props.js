// @ts-check
/** @file Trees, houses and fences: tile objects that bring their walls with them, and may join their like. */

import { choiceAt } from "./cells.js";
import { groundReader } from "./grounds.js";
import { layerNamed, objectLayer } from "./layers.js";
import { UNFLIPPED } from "./shelf.js";
import { setWalls } from "./walls.js";

/** @import { Tile } from "../../../net/grid.js" */
/** @import { MapObject, MapState } from "./document.js" */
/** @import { Edit } from "./edit.js" */
/** @import { Prop } from "./shelf.js" */
/** @typedef {Tile & { prop: Prop, object: MapObject, blocks: string | undefined }} Footing A cell that a prop stands on. */

/** @type {Record<string, string>} */
const BLOCKS = { X: "wall", o: "low" };
const BESIDE = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

/** @type {(map: MapState, object: MapObject) => Prop | undefined} */
export const propOf = ({ shelf }, { gid = 0 }) => shelf.props.get(gid & UNFLIPPED);

/** @type {(prop: Prop, cell: Tile) => (Tile & { blocks: string | undefined })[]} From its lower left cell. */
export const footAt = ({ foot }, { x, y }) =>
  foot.flatMap((row, down) =>
    [...row].map((letter, across) => ({ x: x + across, y: y + 1 - foot.length + down, blocks: BLOCKS[letter] })),
  );

/** @type {WeakMap<MapObject, Footing[]>} */
const footings = new WeakMap();

/** @type {(map: MapState, object: MapObject) => Footing[]} */
export function footingOf(map, object) {
  let footing = footings.get(object);
  if (footing) return footing;
  const prop = propOf(map, object);
  if (!prop) return [];
  const x = Math.round((object.x + object.width / 2) / map.head.tilewidth - prop.foot[0].length / 2);
  const y = Math.round((object.y + prop.lift) / map.head.tileheight) - 1;
  footings.set(object, (footing = footAt(prop, { x, y }).map((cell) => ({ ...cell, prop, object }))));
  return footing;
}

/** @type {WeakMap<MapState["objects"], Map<number, Footing>>} Only of finished states, which never change. */
const indexes = new WeakMap();

/** @type {(map: MapState) => (x: number, y: number) => Footing | undefined} */
export function footingReader(map) {
  const { width } = map.head;
  const index = indexes.get(map.objects) ?? new Map();
  if (!index.size)
    for (const object of map.objects.values())
      for (const cell of footingOf(map, object)) {
        const key = cell.y * width + cell.x;
        if (cell.x >= 0 && cell.x < width && (cell.blocks || !index.has(key))) index.set(key, cell);
      }
  if (!("finish" in map)) indexes.set(map.objects, index);
  return (x, y) => (x >= 0 && x < width ? index.get(y * width + x) : undefined);
}

/** @type {(map: MapState, prop: Prop, cell: Tile) => { gid: number, x: number, y: number, width: number, height: number }} */
export function standing({ head }, prop, { x, y }) {
  const { tilewidth: width, tileheight: height } = prop.tileset.json;
  const middle = (x + prop.foot[0].length / 2) * head.tilewidth;
  const gid = prop.byJoins[0] ?? choiceAt(prop.tiles, x, y);
  return { gid, x: middle - width / 2, y: (y + 1) * head.tileheight - prop.lift, width, height };
}

/**
 * Works out the walls of some cells afresh, from what stands there or else from the ground.
 * @param {Edit} edit
 * @param {Tile[]} cells
 */
export function reblock(edit, cells, footingAt = footingReader(edit)) {
  const groundAt = groundReader(edit);
  const [walls, details] = ["walls", "details"].map((name) => layerNamed(edit, name)?.cells);
  /** @param {Tile} cell */
  function blocksOf({ x, y }) {
    const footing = footingAt(x, y);
    // A gap in a solid thing is its doorway.
    if (footing?.blocks || footing?.prop.foot.some((row) => row.includes("X"))) return footing.blocks;
    const ground = groundAt(x, y);
    if (!ground) return walls?.at(x, y) ? "wall" : undefined;
    return ground.blocks === "low" && details?.at(x, y) ? undefined : ground.blocks; // A bridge.
  }
  setWalls(
    edit,
    cells.map((cell) => ({ x: cell.x, y: cell.y, blocks: blocksOf(cell) })),
  );
}

/** @type {(edit: Edit, cells: Tile[]) => void} Puts right the walls and joins where props have come or gone. */
export function settleProps(edit, cells) {
  if (!cells.length) return;
  const footingAt = footingReader(edit);
  reblock(edit, cells, footingAt);
  for (const cell of cells) {
    for (const [x, y] of [[0, 0], ...BESIDE].map(([dx, dy]) => [cell.x + dx, cell.y + dy])) {
      const { prop, object } = footingAt(x, y) ?? {};
      if (!prop?.byJoins.length || !object) continue;
      const mask = BESIDE.reduce(
        (sum, [dx, dy], bit) => sum | (Number(footingAt(x + dx, y + dy)?.prop === prop) << bit),
        0,
      );
      const gid = prop.byJoins[mask] ?? object.gid;
      if (gid !== edit.objects.get(object.id)?.gid) edit.put({ ...object, gid });
    }
  }
}

/** @type {(edit: Edit, cells: Tile[]) => void} The shipped maps' shadows are painted, so they go when their casters do. */
export function sweepShadows(edit, cells) {
  const layer = cells.length && layerNamed(edit, "shadows");
  if (!layer) return;
  const [shadows, footingAt] = [edit.cellsOf(layer.id), footingReader(edit)];
  /** @type {(cell: Tile) => Tile[]} */
  const near = ({ x, y }) => [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => ({ x: x + dx, y: y + dy })));
  for (const cell of cells.flatMap(near))
    if (!near(cell).some(({ x, y }) => footingAt(x, y))) shadows.set(cell.x, cell.y, 0);
}

/** @type {(edit: Edit, prop: Prop, cells: Tile[], layer?: number) => void} Wherever it has room. */
export function placeProps(edit, prop, cells, layer) {
  const { width, height } = edit.head;
  const footingAt = footingReader(edit);
  /** @type {Map<number, Tile>} */
  const taken = new Map();
  /** @param {Tile} cell */
  const isFree = ({ x, y }) => x < width && y >= 0 && y < height && !footingAt(x, y) && !taken.has(y * width + x);
  for (const cell of cells) {
    const foot = footAt(prop, cell);
    if (!foot.every(isFree)) continue;
    layer ??= objectLayer(edit, "scenery");
    edit.add({ layer, ...standing(edit, prop, cell) });
    for (const one of foot) taken.set(one.y * width + one.x, one);
  }
  settleProps(edit, [...taken.values()]);
}
