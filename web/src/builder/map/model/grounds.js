// @ts-check
/**
 * @file Paints the shipped kinds of ground. The first of a tileset's lies on the grid, under everything. Each other has
 * a layer that is half a tile up and left, so that a tile's corners are the middles of four cells.
 */

import { between, grown, intersection } from "../../../map/rect.js";
import { choiceAt } from "./cells.js";
import { aboveFloors, layerOf } from "./layers.js";
import { FULL } from "./shelf.js";

/** @import { Rect } from "../../../map/rect.js" */
/** @import { Tile } from "../../../net/grid.js" */
/** @import { Cells } from "./cells.js" */
/** @import { Layer, MapState } from "./document.js" */
/** @import { Edit } from "./edit.js" */
/** @import { Ground } from "./shelf.js" */
/** @typedef {{ id: number, cells: Cells, ground: Ground }} Coat A layer of one ground. */

/** @param {Ground} ground */
export const baseOf = (ground) => ground.tileset.grounds[0];

/** @param {Ground} ground A cliff's top is only a part of the cliff. */
const wholeOf = (ground) => ground.tileset.grounds.find(({ name }) => name === ground.topOf) ?? ground;

/** @param {Ground} ground */
const uppermostOf = (ground) => ground.tileset.grounds.find(({ topOf }) => topOf === ground.name) ?? ground;

/** @type {(map: MapState, layer: Layer) => boolean} */
const isShifted = ({ head }, { json }) => json.offsetx === -head.tilewidth / 2 && json.offsety === -head.tileheight / 2;

/** @type {(map: MapState) => Coat[]} From the lowest up. */
export const coatsOf = (map) =>
  map.layers.flatMap((layer) => {
    const { id, cells } = layer;
    const sampled = cells && isShifted(map, layer) ? map.shelf.grounds.get(cells.sample()) : undefined;
    // Two grounds may share a tile.
    const ground = sampled?.tileset.grounds.find(({ name }) => name === layer.json.name) ?? sampled;
    return cells && ground ? { id, cells, ground } : [];
  });

/** @param {MapState} map */
export const baseLayerOf = (map) =>
  map.layers.find(
    (layer) =>
      layer.json.visible !== false && !isShifted(map, layer) && map.shelf.grounds.has(layer.cells?.sample() ?? 0),
  );

/** @type {(map: MapState) => (x: number, y: number) => Ground | undefined} Tells the uppermost ground of a cell. */
export function groundReader(map) {
  const coats = coatsOf(map)
    .map(({ cells, ground }) => ({ cells, masks: ground.masks, ground: wholeOf(ground) }))
    .reverse();
  const base = baseLayerOf(map)?.cells;
  return (x, y) => {
    // A cell is the bottom right corner of its own tile.
    for (const { cells, masks, ground } of coats) if ((masks.get(cells.at(x, y)) ?? 0) & 8) return ground;
    const lowest = map.shelf.grounds.get(base?.at(x, y) ?? 0);
    return lowest && baseOf(lowest);
  };
}

/** @type {(ground: Ground, uppermost: Ground | undefined) => boolean} */
const liesAt = (ground, uppermost) =>
  ground === uppermost ||
  (ground.tileset === uppermost?.tileset && (ground.topOf === uppermost.name || uppermost.under.includes(ground.name)));

/**
 * Gives each ground a layer, in its tileset's order, and above those of other tilesets.
 * @type {(edit: Edit, grounds: Ground[]) => Coat[]}
 */
function ensureCoats(edit, grounds) {
  const coats = coatsOf(edit);
  const indexOf = (/** @type {{ id: number }} */ { id }) => edit.layers.findIndex((layer) => layer.id === id);
  for (const ground of grounds) {
    if (coats.some((coat) => coat.ground === ground)) continue;
    const { name, tileset } = ground;
    const later = tileset.grounds.slice(tileset.grounds.indexOf(ground));
    const json = { type: "tilelayer", name, offsetx: -edit.head.tilewidth / 2, offsety: -edit.head.tileheight / 2 };
    const isEmptied = (/** @type {Layer} */ one) =>
      one.json.name === name && isShifted(edit, one) && !one.cells?.sample();
    edit.layers = edit.layers.filter((layer) => !isEmptied(layer) || coats.some(({ id }) => id === layer.id));
    const next = coats.find((coat) => later.includes(coat.ground));
    const last = coats.at(-1) ?? baseLayerOf(edit);
    const index = next ? indexOf(next) : last ? indexOf(last) + 1 : aboveFloors(edit);
    const id = edit.addLayer(json, index, `${tileset.name}/${name}`);
    coats.push({ id, cells: edit.cellsOf(id), ground });
    coats.sort((a, b) => indexOf(a) - indexOf(b));
  }
  return coats.map((coat) => ({ ...coat, cells: edit.cellsOf(coat.id) }));
}

/** @type {(cells: Tile[]) => Rect} */
export function boundsOf(cells) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of cells) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + 1);
    bottom = Math.max(bottom, y + 1);
  }
  return between(left, top, right, bottom);
}

/**
 * The shifted layers leave a strip bare along the right and lower edges, so there the lowest shows the uppermost ground.
 * @type {(edit: Edit, changes: (Tile & { ground: Ground | undefined })[]) => void}
 */
function layBase(edit, changes) {
  const { width, height } = edit.head;
  const layer = baseLayerOf(edit);
  let cells = layer && edit.cellsOf(layer.id);
  /** @param {Ground} ground */
  function addLayer({ name }) {
    const lowest = edit.layers.findIndex((one) => one.cells && isShifted(edit, one));
    return edit.cellsOf(edit.addLayer({ type: "tilelayer", name }, lowest < 0 ? aboveFloors(edit) : lowest));
  }
  for (const { x, y, ground } of changes) {
    const tile = cells?.at(x, y) ?? 0;
    const had = edit.shelf.grounds.get(tile);
    const isOwn = x === width - 1 || y === height - 1 || (ground && ground === baseOf(ground));
    const shown = isOwn ? ground && uppermostOf(ground) : had && baseOf(had);
    if (!shown || shown.masks.has(tile)) continue;
    (cells ??= addLayer(baseOf(shown))).set(x, y, choiceAt(shown.byMask[FULL], x, y));
  }
}

/**
 * Sets the ground of some cells, and joins the edges round them.
 * @param {Edit} edit
 * @param {(Tile & { ground: Ground | undefined })[]} changes
 * @param {ReturnType<typeof groundReader>} [groundAt] Of the other cells.
 */
export function setGrounds(edit, changes, groundAt = groundReader(edit)) {
  if (!changes.length) return;
  const { width, height } = edit.head;
  const painted = [...new Set(changes.map(({ ground }) => ground))];
  const needed = painted.flatMap(
    (ground) => ground?.tileset.grounds.slice(1).filter((one) => liesAt(one, ground)) ?? [],
  );
  const tallest = Math.max(0, ...[...needed, ...coatsOf(edit).map((coat) => coat.ground)].map((one) => one.height));

  // All is read before anything is written.
  const area = intersection(grown(boundsOf(changes), 1, tallest + 1), { x: 0, y: 0, width, height });
  const clamp = (/** @type {number} */ at, /** @type {number} */ size) => Math.max(0, Math.min(size - 1, at));
  /** @type {(x: number, y: number) => number} */
  const indexOf = (x, y) => clamp(y - area.y, area.height) * area.width + clamp(x - area.x, area.width);
  const grounds = Array.from({ length: area.width * area.height }, (_, at) =>
    groundAt(area.x + (at % area.width), area.y + Math.floor(at / area.width)),
  );
  const isStale = new Uint8Array(grounds.length);
  for (const { x, y, ground } of changes) {
    grounds[indexOf(x, y)] = ground;
    for (let dy = -tallest; dy <= 1; dy++) isStale[indexOf(x, y + dy)] = isStale[indexOf(x + 1, y + dy)] = 1;
  }

  layBase(edit, changes);
  const isBuried = new Uint8Array(grounds.length);
  for (const { cells, ground } of ensureCoats(edit, needed).reverse()) {
    const lies = Uint8Array.from(grounds, (uppermost) => Number(liesAt(ground, uppermost)));
    /** @type {(x: number, y: number) => number} */
    const covers = (x, y) => {
      for (let dy = 0; dy <= ground.height; dy++) if (!lies[indexOf(x, y + dy)]) return 0;
      return 1;
    };
    isStale.forEach((stale, at) => {
      if (!stale) return;
      const [x, y] = [area.x + (at % area.width), area.y + Math.floor(at / area.width)];
      const mask = covers(x - 1, y - 1) | (covers(x, y - 1) << 1) | (covers(x - 1, y) << 2) | (covers(x, y) << 3);
      const shown = isBuried[at] ? 0 : mask;
      if ((ground.masks.get(cells.at(x, y)) ?? 0) !== shown) cells.set(x, y, choiceAt(ground.byMask[shown], x, y) ?? 0);
      if (mask === FULL) isBuried[at] = 1;
    });
  }
}

/** @type {(map: MapState, id: number) => boolean} */
export const isGroundLayer = (map, id) =>
  coatsOf(map).some((coat) => coat.id === id) || baseLayerOf(map) === layerOf(map, id);
