// @ts-check
/** @file What a builder paints with, and what painting, erasing and picking do. */

import { between } from "../../../map/rect.js";
import { baseOf, boundsOf, groundReader, isGroundLayer, setGrounds } from "./grounds.js";
import { aboveFloors, detailsLayer, isSolid, layerNamed, layerOf } from "./layers.js";
import { classOf, namer } from "./links.js";
import { addMarker, areaOf, objectsAt, objectsIn, removeObjects } from "./objects.js";
import { placeProps, propOf, reblock } from "./props.js";
import { paintTerrain } from "./terrain.js";
import { setWalls } from "./walls.js";

/** @import { Rect } from "../../../map/rect.js" */
/** @import { Tile } from "../../../net/grid.js" */
/** @import { Layer, MapState } from "./document.js" */
/** @import { Edit } from "./edit.js" */
/** @import { Ground, Prop, Terrain } from "./shelf.js" */

/**
 * @typedef {{ kind: "ground", ground: Ground }
 *   | { kind: "terrain", terrain: Terrain, colour: number }
 *   | { kind: "tile", tile: number }
 *   | { kind: "prop", prop: Prop }
 *   | { kind: "wall", blocks: string | undefined }
 *   | { kind: "marker", type: string, name: string, spreads?: boolean }} Brush With `spreads`, one may cover an area.
 *
 * @typedef {object} Aim
 * @property {number} [layer] The one that the builder has chosen. Without it, each brush finds its own.
 * @property {Set<number>} [hidden] Layers.
 * @property {boolean} [isArea] The cells are one shape, rather than a trail.
 */

export const OBJECTS_A_STROKE_MAX = 10_000;

/** @type {(a: Tile, b: Tile) => Rect} */
export const spanning = (a, b) =>
  between(Math.min(a.x, b.x), Math.min(a.y, b.y), Math.max(a.x, b.x) + 1, Math.max(a.y, b.y) + 1);

/** @type {(rect: Rect) => Tile[]} */
export const cellsIn = ({ x, y, width, height }) =>
  Array.from({ length: width * height }, (_, at) => ({ x: x + (at % width), y: y + Math.floor(at / width) }));

/** @type {(from: Tile, to: Tile) => Tile[]} The cells after `from`, each beside the last, so a wall has no gaps. */
export function trail(from, to) {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const cells = [];
  for (let [dx, dy] = [0, 0]; dx < across || dy < down;) {
    if ((dx + 0.5) * down < (dy + 0.5) * across) dx++;
    else dy++;
    cells.push({ x: from.x + dx * Math.sign(to.x - from.x), y: from.y + dy * Math.sign(to.y - from.y) });
  }
  return cells;
}

/** @type {(map: MapState, aim: Aim, type: string) => number | undefined} */
const chosen = (map, { layer }, type) => (layerOf(map, layer ?? 0)?.json.type === type ? layer : undefined);

/** @type {(map: MapState, cell: Tile, aim: Aim) => Layer | undefined} The one chosen, or the uppermost with a tile there. */
const tileLayerAt = (map, { x, y }, aim) =>
  layerOf(map, chosen(map, aim, "tilelayer") ?? 0) ??
  map.layers.findLast((layer) => isSolid(layer) && !aim.hidden?.has(layer.id) && layer.cells?.at(x, y));

/** @type {(map: MapState, terrain: Terrain) => Layer | undefined} The uppermost that has any of it. */
const layerWith = ({ layers }, terrain) =>
  layers.findLast(({ cells }) =>
    cells?.blocks.some((block) => block.some((tile) => tile > 0 && terrain.sides.has(tile))),
  );

/** @type {(edit: Edit, changes: (Tile & { ground: Ground | undefined })[]) => void} With their walls, and without flowers. */
function layGrounds(edit, changes) {
  const groundAt = groundReader(edit);
  const fresh = changes.filter(({ x, y, ground }) => groundAt(x, y) !== ground);
  if (!fresh.length) return;
  setGrounds(edit, fresh);
  const details = layerNamed(edit, "details");
  const cells = details && edit.cellsOf(details.id);
  for (const { x, y } of fresh) cells?.set(x, y, 0);
  reblock(edit, fresh);
}

/** @type {(cells: Tile[]) => Tile[]} A trail's ends and turns. */
const stopsOf = (cells) =>
  cells.filter(
    ({ x, y }, at) => cells[at - 1]?.x + cells[at + 1]?.x !== 2 * x || cells[at - 1].y + cells[at + 1].y !== 2 * y,
  );

/** @type {(edit: Edit, brush: Brush & { kind: "marker" }, cells: Tile[], aim: Aim) => void} */
function placeMarkers(edit, { type, name, spreads }, cells, aim) {
  const layer = chosen(edit, aim, "objectgroup");
  const alike = [...edit.objects.values()].filter((object) => classOf(object) === type);
  const marker = { type, name: name || namer(alike.map((object) => object.name))(type) };
  const { width, tilewidth, tileheight } = edit.head;
  const [first] = cells;
  if (type === "route") {
    const polyline = stopsOf(cells).map(({ x, y }) => ({
      x: (x - first.x) * tilewidth,
      y: (y - first.y) * tileheight,
    }));
    const start = { x: first.x + 0.5, y: first.y + 0.5, width: 0, height: 0 };
    if (polyline.length > 1) addMarker(edit, { ...marker, polyline }, start, layer);
  } else if (type === "spawn" || (spreads && (aim.isArea || !name))) {
    addMarker(edit, marker, boundsOf(type === "spawn" ? cells.slice(-1) : cells), layer);
  } else {
    const areas = alike.map((object) => areaOf(edit, object)).filter((area) => area.width * area.height === 1);
    const taken = new Set(areas.map(({ x, y }) => y * width + x));
    for (const { x, y } of cells) {
      if (!taken.has(y * width + x)) addMarker(edit, marker, { x, y, width: 1, height: 1 }, layer);
      taken.add(y * width + x);
    }
  }
}

/** @type {(brush: Brush, cells: Tile[], aim: Aim) => boolean} */
export const isTooMany = (brush, cells, { isArea }) =>
  cells.length > OBJECTS_A_STROKE_MAX &&
  (brush.kind === "prop" || (brush.kind === "marker" && !(brush.spreads && isArea)));

/** @type {(edit: Edit, brush: Brush, cells: Tile[], aim?: Aim) => void} The cells are on the map. */
export function paint(edit, brush, cells, aim = {}) {
  if (!cells.length || isTooMany(brush, cells, aim)) return;
  const layer = chosen(edit, aim, "tilelayer");
  switch (brush.kind) {
    case "ground":
      return layGrounds(
        edit,
        cells.map(({ x, y }) => ({ x, y, ground: brush.ground })),
      );
    case "wall":
      return setWalls(
        edit,
        cells.map(({ x, y }) => ({ x, y, blocks: brush.blocks })),
      );
    case "prop":
      return placeProps(edit, brush.prop, cells, chosen(edit, aim, "objectgroup"));
    case "marker":
      return placeMarkers(edit, brush, cells, aim);
    case "terrain": {
      const { terrain, colour } = brush;
      const own = () => edit.addLayer({ type: "tilelayer", name: terrain.name }, aboveFloors(edit));
      return paintTerrain(edit, layer ?? layerWith(edit, terrain)?.id ?? own(), terrain, colour, cells);
    }
    case "tile": {
      const tiles = edit.cellsOf(layer ?? detailsLayer(edit));
      for (const { x, y } of cells) tiles.set(x, y, brush.tile);
    }
  }
}

/** @param {import("./document.js").MapObject} object Whether it lies over ground that is painted without regard to it. */
const isRegion = (object) => ["area", "route"].includes(classOf(object));

/** @type {(edit: Edit, cells: Tile[], aim: Aim) => boolean} Whether there were any. */
function eraseObjects(edit, cells, { layer, hidden }) {
  const keys = new Set(cells.map(({ x, y }) => y * edit.head.width + x));
  const objects = objectsIn(edit, boundsOf(cells), hidden).filter((object) => {
    const isTouched = cellsIn(areaOf(edit, object)).some(({ x, y }) => keys.has(y * edit.head.width + x));
    return isTouched && (layer ? object.layer === layer : !isRegion(object));
  });
  removeObjects(edit, objects);
  return objects.length > 0;
}

/**
 * Takes off the uppermost kind of thing in the first cell: objects, or else the tiles of one layer. Ground goes back to
 * the plainest. An area or a route goes only when its layer is chosen, since it is easily brushed by mistake.
 * @type {(edit: Edit, cells: Tile[], aim?: Aim) => void}
 */
export function erase(edit, cells, aim = {}) {
  if (!cells.length) return;
  if (chosen(edit, aim, "objectgroup")) return void eraseObjects(edit, cells, aim);
  const layer = tileLayerAt(edit, cells[0], aim);
  const first = brushAt(edit, cells[0], aim);
  const startsBare = !first || (first.kind === "ground" && first.ground === baseOf(first.ground));
  const isOfObjects = !aim.layer && (startsBare || objectsAt(edit, cells[0], aim.hidden).some((one) => !isRegion(one)));
  if ((isOfObjects && eraseObjects(edit, cells, aim)) || !layer?.cells) return;
  const terrain = edit.shelf.terrains.get(layer.cells.at(cells[0].x, cells[0].y));
  if (!aim.layer && isGroundLayer(edit, layer.id)) {
    const groundAt = groundReader(edit);
    const grounds = cells.map(({ x, y }) => ({ x, y, ground: groundAt(x, y) }));
    return layGrounds(
      edit,
      grounds.map((cell) => ({ ...cell, ground: cell.ground && baseOf(cell.ground) })),
    );
  }
  if (terrain) paintTerrain(edit, layer.id, terrain, 0, cells);
  const tiles = edit.cellsOf(layer.id);
  for (const { x, y } of cells) if (!terrain?.sides.get(tiles.at(x, y))?.includes(0)) tiles.set(x, y, 0);
}

/** @type {(map: MapState, start: Tile, aim?: Aim) => Tile[]} The cells that are like that one, and joined to it. */
export function regionAt(map, start, aim = {}) {
  const { width, height } = map.head;
  const groundAt = groundReader(map);
  const cells = tileLayerAt(map, start, aim)?.cells;
  /** @type {(x: number, y: number) => unknown} Tiles that differ only in their looks are alike. */
  function tileAt(x, y) {
    const tile = cells?.at(x, y) ?? 0;
    return map.shelf.terrains.get(tile)?.sides.get(tile)?.join() ?? tile;
  }
  const kindAt = !chosen(map, aim, "tilelayer") && groundAt(start.x, start.y) ? groundAt : tileAt;
  const kind = kindAt(start.x, start.y);
  const isSeen = new Uint8Array(width * height);
  /** @type {Tile[]} */
  const region = [];
  /** @type {(x: number, y: number) => void} */
  function reach(x, y) {
    if (x < 0 || y < 0 || x >= width || y >= height || isSeen[y * width + x]) return;
    isSeen[y * width + x] = 1;
    if (kindAt(x, y) === kind) region.push({ x, y });
  }
  reach(start.x, start.y);
  for (const { x, y } of region) for (const step of [-1, 1]) (reach(x + step, y), reach(x, y + step));
  return region;
}

/** @type {(map: MapState, cell: Tile, aim?: Aim) => Brush | undefined} What would paint the like of what is there. */
export function brushAt(map, cell, aim = {}) {
  for (const object of chosen(map, aim, "tilelayer") ? [] : objectsAt(map, cell, aim.hidden)) {
    const [prop, type] = [propOf(map, object), classOf(object)];
    if (prop) return { kind: "prop", prop };
    if (type && !isRegion(object)) return { kind: "marker", type, name: object.name ?? "" };
    if (object.gid) return { kind: "tile", tile: object.gid };
  }
  const layer = tileLayerAt(map, cell, aim);
  const ground = !aim.layer && layer && isGroundLayer(map, layer.id) && groundReader(map)(cell.x, cell.y);
  if (ground) return { kind: "ground", ground };
  const tile = layer?.cells?.at(cell.x, cell.y) ?? 0;
  const terrain = map.shelf.terrains.get(tile);
  if (terrain && !aim.layer) return { kind: "terrain", terrain, colour: Math.max(...(terrain.sides.get(tile) ?? [])) };
  return tile ? { kind: "tile", tile } : undefined;
}
