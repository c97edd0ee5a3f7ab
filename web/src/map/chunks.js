// @ts-check
/** @file The chunks of a map that are held: fetches the near ones, nearest first, and drops the far ones. */

import { allPixels } from "./manifest.js";
import { Squares, grown, overlaps } from "./rect.js";

/** @import { Downloader } from "./download.js" */
/** @import { Manifest } from "./manifest.js" */
/** @import { Rect } from "./rect.js" */

/**
 * @typedef {object} Chunk
 * @property {Rect} rect
 * @property {Uint16Array[]} planes The cells' flags, then each tile layer's numbers.
 * @property {import("./thing.js").Thing[]} [things] For whoever finds them to keep here.
 */

/** Tiles round the view that are fetched, which is what the minimap shows. */
export const NEAR_TILES = 32;
/** Further, so that pacing to and fro fetches nothing twice. */
const FAR_TILES = 64;

/**
 * @param {Uint8Array} bytes Runs of varints: a number doubled, plus 1 if a count follows.
 * @param {number} cellCount Of each plane.
 */
function unpack(bytes, cellCount) {
  let at = 0;
  const readVarint = () => {
    let number = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = bytes[at++];
      number |= (byte & 0x7f) << shift;
      if (!(byte & 0x80)) return number;
    }
  };
  const planes = [];
  while (at < bytes.length) {
    const plane = new Uint16Array(cellCount);
    for (let cell = 0; cell < cellCount;) {
      const token = readVarint();
      const count = token & 1 ? readVarint() : 1;
      plane.fill(token >> 1, cell, (cell += count));
    }
    planes.push(plane);
  }
  return planes;
}

export class Chunks {
  /** @type {Map<number, Chunk>} */
  held = new Map();
  /** @type {Map<number, AbortController>} Those that are held or on their way. */
  #wanted = new Map();
  #manifest;
  #downloader;
  #onArrival;
  #squares;

  /**
   * @param {Manifest} manifest
   * @param {Downloader} downloader
   * @param {() => void} onArrival
   */
  constructor(manifest, downloader, onArrival) {
    const { tileWidth, tileHeight, chunkSide } = (this.#manifest = manifest);
    this.#downloader = downloader;
    this.#onArrival = onArrival;
    this.#squares = new Squares(allPixels(manifest), chunkSide * tileWidth, chunkSide * tileHeight);
  }

  /**
   * Undefined outside the map, and where nothing is held.
   * @param {number} plane
   * @param {number} x
   * @param {number} y
   */
  numberAt(plane, x, y) {
    const { width, height, chunkSide } = this.#manifest;
    if (x < 0 || y < 0 || x >= width || y >= height) return undefined;
    const chunk = this.held.get(this.#squares.numberOf(Math.floor(x / chunkSide), Math.floor(y / chunkSide)));
    return chunk?.planes[plane][(y % chunkSide) * chunkSide + (x % chunkSide)];
  }

  /** @param {Rect} rect */
  under(rect) {
    return this.#squares.under(rect).flatMap((number) => this.held.get(number) ?? []);
  }

  /** @param {Rect} rect */
  cover(rect) {
    return this.#squares.under(rect).every((number) => this.held.has(number));
  }

  /**
   * @param {Rect} view
   * @param {Rect} needed To draw the view. It is less than FAR_TILES larger.
   */
  keepNear(view, needed) {
    const { tileWidth, tileHeight } = this.#manifest;
    const kept = grown(view, FAR_TILES * tileWidth, FAR_TILES * tileHeight);
    for (const number of this.#wanted.keys()) if (!overlaps(kept, this.#squares.rectOf(number))) this.#drop(number);
    for (const rect of [needed, grown(view, NEAR_TILES * tileWidth, NEAR_TILES * tileHeight)])
      for (const number of this.#squares.under(rect)) if (!this.#wanted.has(number)) this.#fetch(number);
  }

  clear() {
    for (const number of this.#wanted.keys()) this.#drop(number);
  }

  /** @param {number} number */
  #drop(number) {
    this.#wanted.get(number)?.abort();
    this.#wanted.delete(number);
    this.held.delete(number);
  }

  /** @param {number} number */
  async #fetch(number) {
    const controller = new AbortController();
    this.#wanted.set(number, controller);
    const { chunks, chunkSide } = this.#manifest;
    // A server that no longer has this map sends its players another.
    const bytes = await this.#downloader.fetch(chunks + number, controller.signal).catch(() => null);
    if (!bytes || controller.signal.aborted) return;
    this.held.set(number, { rect: this.#squares.rectOf(number), planes: unpack(bytes, chunkSide ** 2) });
    this.#onArrival();
  }
}
