// @ts-check
/** @file Reads and writes a map's plain JSON document. What the editor does not understand is carried along as it is. */

import { Cells } from "./cells.js";
import { ID_COUNT, UNFLIPPED, flippedLike, idOf, slotOf, tileOf } from "./shelf.js";

/** @import { Shelf } from "./shelf.js" */
/** @typedef {Record<string, any>} Json */

/**
 * @typedef {object} Layer
 * @property {number} id
 * @property {number} parent Its group's id, or 0.
 * @property {Json} json Without its tiles, objects or layers.
 * @property {Cells} [cells]
 *
 * @typedef {Json & import("./properties.js").Holder & { id: number, layer: number, x: number, y: number }} MapObject
 *   Tiled's, with the id of its layer. Its `gid` is a tile of the shelf's.
 *
 * @typedef {object} MapState A map at one moment. It never changes: an `Edit` makes the next, which shares the rest.
 * @property {Shelf} shelf
 * @property {Json} head The document without its layers and tilesets.
 * @property {{ slot: number, firstgid: number, entry: Json }[]} listed The document's tilesets.
 * @property {Layer[]} layers In drawing order, with each group before its members.
 * @property {Map<number, MapObject>} objects
 */

const BYTES_A_TILE = 4;
const LETTERS_A_CALL = 8192;

/** @type {(bytes: Uint8Array<ArrayBuffer>, stream: GenericTransformStream) => Promise<ArrayBuffer>} */
const piped = (bytes, stream) => new Response(new Blob([bytes]).stream().pipeThrough(stream)).arrayBuffer();

/** @param {string} text */
export function fromBase64(text) {
  const letters = atob(text);
  return new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at));
}

/** @param {Uint8Array} bytes */
function toBase64(bytes) {
  let letters = "";
  for (let at = 0; at < bytes.length; at += LETTERS_A_CALL)
    letters += String.fromCharCode(...bytes.subarray(at, at + LETTERS_A_CALL));
  return btoa(letters);
}

/** @type {(head: Json, data: string, toTile: (gid: number) => number) => Promise<Cells>} */
async function readCells({ width, height }, data, toTile) {
  const view = new DataView(await piped(fromBase64(data), new DecompressionStream("deflate")));
  const cells = new Cells(width, height);
  for (let at = 0; at < width * height; at++) {
    const gid = view.getUint32(at * BYTES_A_TILE, true);
    if (gid) cells.set(at % width, Math.floor(at / width), toTile(gid));
  }
  return cells;
}

/** @type {(cells: Cells, toGid: (tile: number) => number) => Promise<string>} */
async function writeCells(cells, toGid) {
  const view = new DataView(new ArrayBuffer(cells.width * cells.height * BYTES_A_TILE));
  cells.eachTile((x, y, tile) => view.setUint32((y * cells.width + x) * BYTES_A_TILE, toGid(tile), true));
  return toBase64(new Uint8Array(await piped(new Uint8Array(view.buffer), new CompressionStream("deflate"))));
}

/** @type {(things: Json[]) => (id: number | undefined) => number} Old maps have no ids, and edited ones may repeat them. */
function uniqueIds(things) {
  const taken = new Set();
  let last = things.reduce((most, { id = 0 }) => Math.max(most, id), 0);
  return (id) => (id && !taken.has(id) ? (taken.add(id), id) : ++last);
}

/** @type {(layers: Json[]) => Json[]} */
const flattened = (layers) => layers.flatMap((layer) => [layer, ...flattened(layer.layers ?? [])]);

/** @type {(document: Json, shelf: Shelf) => Promise<MapState>} */
export async function readMap(document, shelf) {
  const { tilesets = [], layers: tree = [], ...head } = document;
  /** @type {(entry: Json) => Promise<MapState["listed"][number]>} */
  const list = async ({ firstgid, ...entry }) => ({ slot: (await shelf.loadEntry(entry)).slot, firstgid, entry });
  const listed = (await Promise.all(tilesets.map(list))).sort((a, b) => a.firstgid - b.firstgid);
  /** @param {number} gid */
  function toTile(gid) {
    const { slot = 0, firstgid = 0 } = listed.findLast((set) => set.firstgid <= (gid & UNFLIPPED)) ?? {};
    const id = (gid & UNFLIPPED) - firstgid;
    if (id >= ID_COUNT) throw new RangeError(`Tile ${id} of a tileset is past the ${ID_COUNT} that the editor holds`);
    return flippedLike(tileOf(slot, id), gid);
  }

  const all = flattened(tree);
  const [layerId, objectId] = [all, all.flatMap((layer) => layer.objects ?? [])].map(uniqueIds);
  const ids = new Map(all.map((layer) => [layer, layerId(layer.id)]));
  const parents = new Map(all.flatMap((group) => (group.layers ?? []).map((/** @type {Json} */ one) => [one, group])));
  /** @type {MapState["objects"]} */
  const objects = new Map();
  /** @type {(layer: Json) => Promise<Layer>} */
  async function readLayer(layer) {
    const id = ids.get(layer) ?? 0;
    for (const object of layer.objects ?? []) {
      const read = { x: 0, y: 0, ...object, ...(object.gid && { gid: toTile(object.gid) }), id: objectId(object.id) };
      objects.set(read.id, { ...read, layer: id });
    }
    const cells = layer.type === "tilelayer" ? await readCells(head, layer.data, toTile) : undefined;
    const json = without(layer, "id", "data", "objects", "layers", ...(cells ? CELLS_KEYS : []));
    return { id, parent: ids.get(parents.get(layer)) ?? 0, json, cells };
  }
  return { shelf, head, listed, objects, layers: await Promise.all(all.map(readLayer)) };
}

/** What is written afresh with a layer's tiles. */
const CELLS_KEYS = ["width", "height", "encoding", "compression"];

/** @type {(json: Json, ...keys: string[]) => Json} */
export const without = (json, ...keys) =>
  Object.fromEntries(Object.entries(json).filter(([key]) => !keys.includes(key)));

/** @type {WeakMap<Cells, { reach: number[], numbering?: string, data?: Promise<string> }>} Most layers are as last saved. */
const written = new WeakMap();

/** @type {(reach: number[], tile: number) => void} Keeps, by slot, one more than the highest id in use. */
const reachTo = (reach, tile) => void (reach[slotOf(tile)] = Math.max(reach[slotOf(tile)] ?? 0, idOf(tile) + 1));

/** @param {Cells} cells */
function writtenOf(cells) {
  let known = written.get(cells);
  if (!known) {
    const { reach } = (known = { reach: [] });
    cells.eachTile((x, y, tile) => reachTo(reach, tile));
    written.set(cells, known);
  }
  return known;
}

/** @type {(map: MapState) => MapState["listed"]} The document's tilesets, then any others that are now in use. */
export function tilesetsOf({ shelf, listed, layers, objects }) {
  /** @type {number[]} */
  const reach = [];
  for (const { gid } of objects.values()) if (gid) reachTo(reach, gid);
  for (const { cells } of layers)
    if (cells) writtenOf(cells).reach.forEach((n, slot) => reachTo(reach, tileOf(slot, n - 1)));
  const added = shelf.tilesets.filter(({ slot }) => reach[slot] && !listed.some((set) => set.slot === slot));
  let free = 1;
  return [...listed, ...added.map(({ slot, entry }) => ({ slot, entry, firstgid: 0 }))].map((set) => {
    const firstgid = Math.max(set.firstgid, free);
    free = firstgid + Math.max(shelf.tilesets[set.slot].json.tilecount ?? 0, reach[set.slot] ?? 1);
    return { ...set, firstgid };
  });
}

/** @type {(map: MapState) => Promise<Json>} */
export async function writeMap(map) {
  const { head, layers } = map;
  const tilesets = tilesetsOf(map);
  const firstGids = new Map(tilesets.map(({ slot, firstgid }) => [slot, firstgid]));
  const numbering = [...firstGids].join();
  /** @param {number} tile */
  const toGid = (tile) => flippedLike((firstGids.get(slotOf(tile)) ?? 0) + idOf(tile), tile);

  /** @type {Map<number, Json[]>} */
  const objects = new Map(layers.map(({ id }) => [id, []]));
  let nextobjectid = head.nextobjectid ?? 1;
  for (const { layer, ...object } of map.objects.values()) {
    objects.get(layer)?.push(object.gid ? { ...object, gid: toGid(object.gid) } : object);
    nextobjectid = Math.max(nextobjectid, object.id + 1);
  }

  /** @type {(layer: Layer) => Promise<Json>} */
  async function writeLayer({ id, json, cells }) {
    if (json.type === "group") return { id, ...json, layers: await membersOf(id) };
    if (json.type === "objectgroup") return { id, ...json, objects: objects.get(id) };
    if (!cells) return { id, ...json };
    const known = writtenOf(cells);
    if (known.numbering !== numbering) Object.assign(known, { numbering, data: writeCells(cells, toGid) });
    const { width, height } = cells;
    return { id, ...json, width, height, encoding: "base64", compression: "zlib", data: await known.data };
  }
  /** @param {number} group */
  const membersOf = (group) => Promise.all(layers.filter(({ parent }) => parent === group).map(writeLayer));

  return {
    ...head,
    nextobjectid,
    nextlayerid: Math.max(head.nextlayerid ?? 1, ...layers.map(({ id }) => id + 1)),
    tilesets: tilesets.map(({ firstgid, entry }) => ({ firstgid, ...entry })),
    layers: await membersOf(0),
  };
}
