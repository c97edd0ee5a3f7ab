// @ts-check
/**
 * @file The tilesets that the editor knows. A map numbers its tiles by the order of its own tilesets, which two builders
 * may extend differently. So in the editor a tile is its flips, its tileset's slot on this shelf, and its id there.
 */

import { pathFromBuilt, stackPathOf } from "../../names.js";
import { propertyOf } from "./properties.js";

/**
 * @typedef {object} Tileset
 * @property {number} slot
 * @property {string} name
 * @property {boolean} [hasNamesake] Another on the shelf has its name, as a pack's copy does.
 * @property {Record<string, any>} entry What a map's list has for it, besides `firstgid`.
 * @property {Record<string, any>} json Its images are stack paths.
 * @property {Map<number, Record<string, any>>} tiles What it says of single tiles, by id.
 * @property {Ground[]} grounds In drawing order.
 * @property {Terrain[]} terrains Its other terrain sets.
 * @property {Prop[]} props
 *
 * @typedef {object} Ground A terrain set that has a layer to itself: see docs/editor.md.
 * @property {string} name
 * @property {Tileset} tileset
 * @property {number[][]} byMask Its tiles, by the corners that they cover: 1 top left, 2 top right, 4 and 8 below them.
 * @property {Map<number, number>} masks
 * @property {string[]} under The grounds that lie under it.
 * @property {string | undefined} blocks
 * @property {string | undefined} topOf It covers that ground, wherever `height` more cells of that lie below.
 * @property {number} height
 *
 * @typedef {object} Terrain
 * @property {string} name
 * @property {Tileset} tileset
 * @property {"corner" | "edge" | "mixed"} type
 * @property {{ name: string, tile: number }[]} colours Numbered from 1.
 * @property {Map<number, number[]>} sides Each tile's colours, clockwise from its top edge.
 *
 * @typedef {object} Prop Something that stands on the map, such as a tree.
 * @property {string} name
 * @property {Tileset} tileset
 * @property {number[]} tiles Its looks.
 * @property {string[]} foot Rows of the cells under it: X is a wall, and o a low one.
 * @property {number} lift
 * @property {number[]} byJoins If it joins its like, a tile for each mask of them: 1 west, 2 east, 4 north, 8 south.
 */

const ID_BITS = 17;
export const ID_COUNT = 1 << ID_BITS;
export const UNFLIPPED = 0x0fffffff;
export const FULL = 15;

/** @type {(slot: number, id: number) => number} */
export const tileOf = (slot, id) => slot * ID_COUNT + id;
/** @param {number} tile */
export const slotOf = (tile) => (tile & UNFLIPPED) >>> ID_BITS;
/** @param {number} tile */
export const idOf = (tile) => tile & (ID_COUNT - 1);
/** @type {(tile: number, flipped: number) => number} */
export const flippedLike = (tile, flipped) => (tile | (flipped & ~UNFLIPPED)) >>> 0;

export const MAPS_FOLDER = "built/maps";

/** @type {(tileset: Tileset, set: Record<string, any>) => Ground} */
function groundOf(tileset, set) {
  /** @type {Ground} */
  const ground = {
    name: set.name,
    tileset,
    byMask: Array.from({ length: FULL + 1 }, () => []),
    masks: new Map(),
    under: propertyOf(set, "under")?.split(",") ?? [],
    blocks: propertyOf(set, "blocks"),
    topOf: propertyOf(set, "top_of"),
    height: propertyOf(set, "height") ?? 0,
  };
  for (const { tileid, wangid } of set.wangtiles) {
    const mask = [7, 1, 5, 3].reduce((sum, side, bit) => sum | (Math.sign(wangid[side]) << bit), 0);
    ground.byMask[mask].push(tileOf(tileset.slot, tileid));
    ground.masks.set(tileOf(tileset.slot, tileid), mask);
  }
  return ground;
}

/** @type {(tileset: Tileset, set: Record<string, any>) => Terrain} */
function terrainOf(tileset, { name, type = "mixed", colors = [], wangtiles = [] }) {
  /** @type {Terrain["sides"]} */
  const sides = new Map();
  for (const { tileid, wangid } of wangtiles)
    if (Math.max(...wangid) <= colors.length) sides.set(tileOf(tileset.slot, tileid), wangid);
  /** @param {number} colour */
  const fullest = (colour) => {
    const share = (/** @type {number[]} */ colours) => colours.filter((one) => one === colour).length;
    return [...sides].sort(([, a], [, b]) => share(b) - share(a))[0]?.[0] ?? 0;
  };
  /** @type {(colour: { name: string }, index: number) => Terrain["colours"][number]} */
  const colourOf = (colour, index) => ({ name: colour.name || name, tile: fullest(index + 1) });
  return { name, tileset, type, sides, colours: colors.map(colourOf) };
}

/** @param {Tileset} tileset */
function propsOf(tileset) {
  /** @type {Map<string, Prop>} */
  const props = new Map();
  for (const [id, about] of tileset.tiles) {
    const [name, foot, lift = 0, joins] = ["name", "foot", "lift", "joins"].map((key) => propertyOf(about, key));
    if (!name || !foot) continue;
    /** @type {Prop} */
    const prop = props.get(name) ?? { name, tileset, tiles: [], foot: foot.split(" "), lift, byJoins: [] };
    props.set(name, prop);
    prop.tiles.push(tileOf(tileset.slot, id));
    for (const mask of joins?.split(",") ?? []) prop.byJoins[Number(mask)] = tileOf(tileset.slot, id);
  }
  return [...props.values()];
}

export class Shelf {
  /** @type {Tileset[]} By slot. The first is left empty, so that no tile is 0. */
  tilesets = new Array(1);
  /** @type {Map<number, Ground>} By tile, as are the next two. */
  grounds = new Map();
  /** @type {Map<number, Terrain>} */
  terrains = new Map();
  /** @type {Map<number, Prop>} */
  props = new Map();
  /** @type {Map<string, Promise<Tileset>>} */
  #asked = new Map();
  #fetch;

  /** @param {(path: string) => Promise<Record<string, any>>} fetch Gives the tileset at a stack path. */
  constructor(fetch) {
    this.#fetch = fetch;
  }

  /** @param {string} path A stack path. */
  load(path) {
    const source = `../${pathFromBuilt(path)}`;
    return this.#once(path, async () => this.#add({ source }, await this.#fetch(path)));
  }

  /** @param {Record<string, any>} entry Of a map's list, without `firstgid`. */
  loadEntry(entry) {
    if (entry.source) return this.load(stackPathOf(entry.source, MAPS_FOLDER));
    /** @param {Record<string, any>} holder */
    const placed = (holder) => (holder.image ? { ...holder, image: stackPathOf(holder.image, MAPS_FOLDER) } : holder);
    const json = { ...placed(entry), tiles: entry.tiles?.map(placed) };
    return this.#once(JSON.stringify(entry), async () => this.#add(entry, json));
  }

  /** @param {number} tile */
  about(tile) {
    return this.tilesets[slotOf(tile)]?.tiles.get(idOf(tile));
  }

  /** @type {(key: string, make: () => Promise<Tileset>) => Promise<Tileset>} */
  #once(key, make) {
    const asked = this.#asked.get(key) ?? make();
    this.#asked.set(key, asked);
    asked.catch(() => this.#asked.delete(key));
    return asked;
  }

  /** @type {(entry: Tileset["entry"], json: Tileset["json"]) => Tileset} */
  #add(entry, json) {
    const tiles = new Map(json.tiles?.map((/** @type {{ id: number }} */ tile) => [tile.id, tile]));
    const slot = this.tilesets.length;
    /** @type {Tileset} */
    const tileset = { slot, name: json.name ?? "", entry, json, tiles, grounds: [], terrains: [], props: [] };
    for (const set of json.wangsets ?? []) {
      if (propertyOf(set, "ground")) tileset.grounds.push(groundOf(tileset, set));
      else tileset.terrains.push(terrainOf(tileset, set));
    }
    tileset.props = propsOf(tileset);
    for (const ground of tileset.grounds) for (const tile of ground.masks.keys()) this.grounds.set(tile, ground);
    for (const terrain of tileset.terrains) for (const tile of terrain.sides.keys()) this.terrains.set(tile, terrain);
    for (const prop of tileset.props) for (const tile of prop.tiles) this.props.set(tile, prop);
    const namesake = this.tilesets.find((other) => other?.name === tileset.name);
    if (namesake) namesake.hasNamesake = tileset.hasNamesake = true;
    this.tilesets.push(tileset);
    return tileset;
  }
}
