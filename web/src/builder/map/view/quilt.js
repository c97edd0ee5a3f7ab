// @ts-check
/** @file The map's picture, kept in squares. After an edit, only the squares that it touched are painted again. */

import { createCanvas, drawSnapped, freeCanvas } from "../../../map/canvas.js";
import { Squares, grown, overlaps } from "../../../map/rect.js";
import { offsetOf } from "../model/layers.js";
import { extentOf } from "../model/objects.js";
import { Painter, isPainted } from "./painter.js";

/** @import { Rect } from "../../../map/rect.js" */
/** @import { MapObject, MapState } from "../model/document.js" */
/** @import { Art } from "./art.js" */

const SIDE = 256;
/** What is left of a frame's time after this is for the pointer. The other squares wait for the next. */
const PAINTING_MS = 10;
/** For a tileset's offset. */
const OBJECT_MARGIN = 32;

/** @param {MapState} map */
export const pixelsOf = ({ head }) => ({
  x: 0,
  y: 0,
  width: head.width * head.tilewidth,
  height: head.height * head.tileheight,
});

export class Quilt {
  /** @type {Map<number, { context: CanvasRenderingContext2D, isStale: boolean }>} */
  #held = new Map();
  /** @type {Map<number, Set<MapObject>>} By square. */
  #objects = new Map();
  #scratch = createCanvas(SIDE, SIDE);
  #hidden = "";
  #painter;
  #squares;
  /** @type {MapState} As it was last drawn. */
  #map;

  /**
   * It serves for as long as the map keeps its size.
   * @param {Art} art
   * @param {MapState} map
   */
  constructor(art, map) {
    const { width, height } = pixelsOf(map);
    const whole = (/** @type {number} */ side) => Math.ceil(side / SIDE) * SIDE;
    this.#squares = new Squares({ x: 0, y: 0, width: whole(width), height: whole(height) }, SIDE, SIDE);
    this.#painter = new Painter(art, { tileWidth: map.head.tilewidth, tileHeight: map.head.tileheight });
    this.#map = { ...map, layers: [], objects: new Map() };
  }

  /** @param {MapState} map */
  suits({ head }) {
    return ["width", "height", "tilewidth", "tileheight"].every((key) => head[key] === this.#map.head[key]);
  }

  /** For when an image has come. */
  catchUp() {
    if (this.#painter.catchUp() || this.#map.layers.some(({ json }) => json.image)) this.#spoilAll();
  }

  #spoilAll() {
    for (const square of this.#held.values()) square.isStale = true;
  }

  /** @param {Rect} rect */
  #spoil(rect) {
    for (const number of this.#held.size ? this.#squares.under(rect) : []) {
      const square = this.#held.get(number);
      if (square) square.isStale = true;
    }
  }

  /** @param {MapState} map */
  #followLayers(map) {
    const old = new Map(this.#map.layers.map((layer) => [layer.id, layer]));
    const { tilewidth, tileheight } = map.head;
    for (const layer of map.layers) {
      const was = old.get(layer.id);
      if (was && was.json !== layer.json && JSON.stringify(was.json) !== JSON.stringify(layer.json)) this.#spoilAll();
      old.delete(layer.id);
      const [left, top] = offsetOf(map, layer);
      /** @type {(x: number, y: number, tile: number) => void} */
      const touch = (x, y, tile) => {
        const box = this.#painter.meet(tile)?.inCell;
        if (box) this.#spoil({ ...box, x: left + x * tilewidth + box.x, y: top + (y + 1) * tileheight + box.y });
      };
      layer.cells?.eachDifference(
        was?.cells,
        (x, y, tile) => (touch(x, y, tile), touch(x, y, was?.cells?.at(x, y) ?? 0)),
      );
    }
    if (old.size) this.#spoilAll();
  }

  /** @param {MapState} map */
  #followObjects(map) {
    /** @type {(of: MapState, other: MapState, deed: "add" | "delete") => void} */
    const compare = (of, other, deed) => {
      for (const object of of.objects.values()) {
        if (other.objects.get(object.id) === object || !isPainted(object)) continue;
        this.#painter.meet(object.gid);
        const rect = grown(extentOf(of, object), OBJECT_MARGIN, OBJECT_MARGIN);
        this.#spoil(rect);
        for (const number of this.#squares.under(rect)) {
          if (!this.#objects.has(number)) this.#objects.set(number, new Set());
          this.#objects.get(number)?.[deed](object);
        }
      }
    };
    compare(this.#map, map, "delete");
    compare(map, this.#map, "add");
  }

  /**
   * @param {CanvasRenderingContext2D} context Aimed at the map's pixels.
   * @param {MapState} map
   * @param {Set<number>} hidden Layers.
   * @param {Rect} view
   * @returns {boolean} Whether all of it is up to date.
   */
  draw(context, map, hidden, view) {
    if (map.layers !== this.#map.layers) this.#followLayers(map);
    if (map.objects !== this.#map.objects) this.#followObjects(map);
    if (this.#hidden !== [...hidden].join()) this.#spoilAll();
    [this.#map, this.#hidden] = [map, [...hidden].join()];

    const transform = context.getTransform();
    const side = Math.ceil(SIDE * Math.min(1, transform.a));
    const endMs = performance.now() + PAINTING_MS;
    const paint = this.#painter.of(map, hidden);
    let isWhole = true;
    for (const number of this.#squares.under(view)) {
      let square = this.#held.get(number);
      const rect = this.#squares.rectOf(number);
      if (!square || square.isStale || square.context.canvas.width !== side) {
        if (performance.now() < endMs) square = this.#paint(number, side, paint);
        else isWhole = false;
      }
      if (square) drawSnapped(context, transform, square.context.canvas, rect);
    }
    const kept = grown(view, 2 * SIDE, 2 * SIDE);
    for (const number of this.#held.keys()) if (!overlaps(this.#squares.rectOf(number), kept)) this.#drop(number);
    return isWhole;
  }

  /**
   * @param {number} number
   * @param {number} side From afar, it is kept small.
   * @param {ReturnType<Painter["of"]>} paint
   */
  #paint(number, side, paint) {
    const rect = this.#squares.rectOf(number);
    if (this.#held.get(number)?.context.canvas.width !== side) this.#drop(number);
    const square = { context: this.#held.get(number)?.context ?? createCanvas(side, side), isStale: false };
    const full = side === SIDE ? square.context : this.#scratch;
    full.setTransform(1, 0, 0, 1, -rect.x, -rect.y);
    full.clearRect(rect.x, rect.y, SIDE, SIDE);
    paint(full, rect, [...(this.#objects.get(number) ?? [])]);
    if (side !== SIDE) {
      square.context.imageSmoothingEnabled = true;
      square.context.clearRect(0, 0, side, side);
      square.context.drawImage(full.canvas, 0, 0, side, side);
    }
    this.#held.set(number, square);
    return square;
  }

  /** @param {number} number */
  #drop(number) {
    const square = this.#held.get(number);
    if (square) freeCanvas(square.context);
    this.#held.delete(number);
  }
}
