// @ts-check
/** @file Makes a map's next state. */

import { Cells } from "./cells.js";

/** @import { Json, Layer, MapObject, MapState } from "./document.js" */

/** Ids that the editor gives out lie in this range, far from those that Tiled counts up from 1. */
const [IDS_FROM, IDS_SPAN] = [1e6, 1e9];

/** Each page counts from a place of its own, so that what two builders add at once gets different ids. */
let lastObjectId = 0;

/** @param {string} text */
const hashOf = (text) =>
  [...text].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 0x01000193), 7) >>> 0;

/** It can be read as the state that it has reached so far. */
export class Edit {
  #start;
  /** @type {Map<Cells, Layer>} Each copy that it may write to, and the layer as that was. */
  #copies = new Map();

  /** @param {MapState} map */
  constructor(map) {
    this.#start = map;
    this.shelf = map.shelf;
    this.head = map.head;
    this.listed = map.listed;
    this.layers = map.layers;
    this.objects = map.objects;
  }

  /** @param {number} id Of a tile layer, whose cells are given to be written to. */
  cellsOf(id) {
    const layer = /** @type {Layer & { cells: Cells }} */ (this.layers.find((one) => one.id === id));
    if (this.#copies.has(layer.cells)) return layer.cells;
    const cells = layer.cells.copy();
    this.#copies.set(cells, layer);
    this.layers = this.layers.map((one) => (one === layer ? { ...layer, cells } : one));
    return cells;
  }

  /**
   * Its id follows from `key`, so when two builders each come to need the same layer, it is one layer.
   * @param {Json} json With a type and a name.
   * @param {number} index Where it goes. It joins the group of the layer that is there now.
   */
  addLayer(json, index, key = json.name) {
    let id = IDS_FROM + (hashOf(key) % IDS_SPAN);
    while (this.layers.some((layer) => layer.id === id)) id++;
    const cells = json.type === "tilelayer" ? new Cells(this.head.width, this.head.height) : undefined;
    const layer = { id, parent: this.layers[index]?.parent ?? 0, cells };
    const added = { ...layer, json: { x: 0, y: 0, opacity: 1, visible: true, ...json } };
    this.layers = [...this.layers.slice(0, index), added, ...this.layers.slice(index)];
    return id;
  }

  /** @param {Json & { layer: number, x: number, y: number }} object */
  add(object) {
    lastObjectId ||= IDS_FROM + Math.floor(Math.random() * IDS_SPAN);
    while (this.objects.has(++lastObjectId));
    return this.put({ id: lastObjectId, visible: true, ...object });
  }

  /** @param {MapObject} object */
  put(object) {
    if (this.objects.get(object.id) !== object) this.#ownObjects().set(object.id, object);
    return object;
  }

  /** @param {number} id */
  remove(id) {
    if (this.objects.has(id)) this.#ownObjects().delete(id);
  }

  #ownObjects() {
    if (this.objects === this.#start.objects) this.objects = new Map(this.objects);
    return this.objects;
  }

  /** @returns {MapState} The very state that it began with, if nothing has changed. */
  finish() {
    const { shelf, head, listed, objects } = this;
    const start = this.#start;
    const layers = this.layers.map(
      (layer) => (layer.cells?.isChanged === false && this.#copies.get(layer.cells)) || layer,
    );
    const isAlike = layers.length === start.layers.length && layers.every((layer, at) => layer === start.layers[at]);
    if (isAlike && head === start.head && objects === start.objects) return start;
    return { shelf, head, listed, objects, layers: isAlike ? start.layers : layers };
  }
}

/** @type {(map: MapState, change: (edit: Edit) => unknown) => MapState} */
export function edited(map, change) {
  const edit = new Edit(map);
  change(edit);
  return edit.finish();
}
