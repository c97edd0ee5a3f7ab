// @ts-check
/** @file Which part of the map is on the screen. Points are in the page's pixels, from the canvas's top left. */

import { scaled } from "../../../map/rect.js";

/** @import { Rect } from "../../../map/rect.js" */
/** @import { Tile } from "../../../net/grid.js" */
/** @import { Json } from "../model/document.js" */

const ZOOMS = [0.125, 0.25, 0.5, 1, 2, 3, 4, 6];
const USUAL_CELL = 32;

export class Camera {
  width = 0;
  height = 0;
  /** The map's pixel that is at the middle. */
  x = 0;
  y = 0;
  #head;

  /** @param {() => Json} head The map's. */
  constructor(head) {
    this.#head = head;
    this.zoom = ZOOMS.findLast((zoom) => zoom * head().tilewidth <= USUAL_CELL) ?? ZOOMS[0];
    this.lookAt({ x: head().width >> 1, y: head().height >> 1 });
  }

  /** @param {Tile} cell */
  lookAt({ x, y }) {
    const { tilewidth, tileheight } = this.#head();
    [this.x, this.y] = [(x + 0.5) * tilewidth, (y + 0.5) * tileheight];
  }

  /** Where the map's top left is. */
  get origin() {
    return { x: Math.round(this.width / 2 - this.x * this.zoom), y: Math.round(this.height / 2 - this.y * this.zoom) };
  }

  /** What can be seen, in the map's pixels. */
  get view() {
    const { origin, zoom } = this;
    return { x: -origin.x / zoom, y: -origin.y / zoom, width: this.width / zoom, height: this.height / zoom };
  }

  get middle() {
    return this.within(this.cellAt({ x: this.width / 2, y: this.height / 2 }));
  }

  /** @param {Tile} point The cell may be off the map. */
  cellAt({ x, y }) {
    const [{ tilewidth, tileheight }, { origin, zoom }] = [this.#head(), this];
    return { x: Math.floor((x - origin.x) / zoom / tilewidth), y: Math.floor((y - origin.y) / zoom / tileheight) };
  }

  /** @param {Tile} cell The nearest that is on the map. */
  within({ x, y }) {
    const { width, height } = this.#head();
    return { x: Math.max(0, Math.min(width - 1, x)), y: Math.max(0, Math.min(height - 1, y)) };
  }

  /** @param {Rect} pixels Of the map. */
  toScreen({ x, y, width, height }) {
    const { origin, zoom } = this;
    return { x: origin.x + x * zoom, y: origin.y + y * zoom, width: width * zoom, height: height * zoom };
  }

  /** @param {Tile & Partial<Rect>} cells One, or a rectangle of them. */
  boxOf({ x, y, width = 1, height = 1 }) {
    return this.toScreen(scaled({ x, y, width, height }, this.#head().tilewidth, this.#head().tileheight));
  }

  /** @type {(across: number, down: number) => void} The map always reaches the middle. */
  pan(across, down) {
    const { width, height, tilewidth, tileheight } = this.#head();
    this.x = Math.max(0, Math.min(width * tilewidth, this.x + across / this.zoom));
    this.y = Math.max(0, Math.min(height * tileheight, this.y + down / this.zoom));
  }

  /** @type {(steps: number, point?: Tile) => void} What is at the point stays there. */
  zoomBy(steps, point = { x: this.width / 2, y: this.height / 2 }) {
    const [across, down] = [point.x - this.width / 2, point.y - this.height / 2];
    [this.x, this.y] = [this.x + across / this.zoom, this.y + down / this.zoom];
    this.zoom = ZOOMS[ZOOMS.indexOf(this.zoom) + steps] ?? this.zoom;
    this.pan(-across, -down);
  }

  /** @param {Tile} cell Moves no more than it must for that to be seen. */
  reveal(cell) {
    const { x, y, width, height } = this.boxOf(cell);
    /** @type {(from: number, size: number, room: number) => number} */
    const beyond = (from, size, room) => Math.min(0, from - size) + Math.max(0, from + 2 * size - room);
    this.pan(beyond(x, width, this.width), beyond(y, height, this.height));
  }
}
