// @ts-check
/** @file The map in small: pieces of it are painted whole, and each tile becomes one pixel of its commonest colour. */

import { createCanvas, drawSnapped, freeCanvas } from "./canvas.js";
import { allTiles } from "./manifest.js";
import { Squares, scaled } from "./rect.js";

/** @import { Chunks } from "./chunks.js" */
/** @import { Manifest } from "./manifest.js" */
/** @import { Rect } from "./rect.js" */
/** @import { Scene } from "./scene.js" */

const PIECE_TILES = 16;
/** Pixels to a tile's side. */
const PAINTED_PIXELS = 16;
/** Colours that agree in these bits count as one. */
const ALIKE = 0xf0f0f0f0;
/** So that walls show against floors of the same stone: how they are dimmed, and the least light that a floor has. */
const WALL_SHADE = 0.75;
const FLOOR_LIGHT_MIN = 140;
/** After the first picture, so that walking into new country holds up no frame. */
const NEW_PIECES_MAX = 2;

/**
 * @param {ImageData} painted
 * @param {number} x A tile of it.
 * @param {number} y
 * @returns {Uint8Array} Red, green, blue and alpha.
 */
function commonestColour({ data, width }, x, y) {
  const pixels = new Uint32Array(data.buffer);
  /** @type {Map<number, number>} */
  const counts = new Map();
  let [best, bestCount] = [0, 0];
  for (let row = y * PAINTED_PIXELS; row < (y + 1) * PAINTED_PIXELS; row++) {
    for (let column = x * PAINTED_PIXELS; column < (x + 1) * PAINTED_PIXELS; column++) {
      const pixel = pixels[row * width + column];
      const count = (counts.get(pixel & ALIKE) ?? 0) + 1;
      counts.set(pixel & ALIKE, count);
      if (count > bestCount) [best, bestCount] = [pixel, count];
    }
  }
  return new Uint8Array(Uint32Array.of(best).buffer);
}

export class Minimap {
  /** @type {Map<number, CanvasRenderingContext2D>} */
  #pieces = new Map();
  #manifest;
  #scene;
  #chunks;
  #isBlocked;
  #squares;

  /**
   * @param {Manifest} manifest
   * @param {Scene} scene
   * @param {Chunks} chunks
   * @param {(x: number, y: number) => boolean} isBlocked
   */
  constructor(manifest, scene, chunks, isBlocked) {
    this.#isBlocked = isBlocked;
    this.#manifest = manifest;
    this.#scene = scene;
    this.#chunks = chunks;
    this.#squares = new Squares(allTiles(manifest), PIECE_TILES, PIECE_TILES);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Rect} tiles
   */
  draw(context, tiles) {
    const transform = context.getTransform();
    let allowed = this.#pieces.size ? NEW_PIECES_MAX : Infinity;
    for (const number of this.#squares.under(tiles)) {
      const rect = this.#squares.rectOf(number);
      if (!this.#pieces.has(number) && this.#isHeld(rect) && allowed-- > 0) this.#pieces.set(number, this.#paint(rect));
      const piece = this.#pieces.get(number);
      if (piece) drawSnapped(context, transform, piece.canvas, rect);
    }
    this.prune();
  }

  /** @param {Rect} tiles On a new canvas, as they would look with nobody there. */
  paintStill(tiles) {
    const { tileWidth, tileHeight } = this.#manifest;
    const rect = scaled(tiles, tileWidth, tileHeight);
    const context = createCanvas(tiles.width * PAINTED_PIXELS, tiles.height * PAINTED_PIXELS);
    context.scale(PAINTED_PIXELS / tileWidth, PAINTED_PIXELS / tileHeight);
    context.translate(-rect.x, -rect.y);
    this.#scene.paint({ context, nowMs: 0 }, rect, false);
    for (const thing of this.#scene.tallThings(rect)) thing.draw(context, 0);
    this.#scene.paint({ context, nowMs: 0 }, rect, true);
    return context;
  }

  /** Drops the pieces whose chunks have gone. */
  prune() {
    for (const [number, piece] of this.#pieces) {
      if (this.#isHeld(this.#squares.rectOf(number))) continue;
      freeCanvas(piece);
      this.#pieces.delete(number);
    }
  }

  /** @param {Rect} tiles A piece, which is within one chunk. */
  #isHeld({ x, y }) {
    return this.#chunks.numberAt(0, x, y) !== undefined;
  }

  /** @param {Rect} tiles */
  #paint(tiles) {
    const { width, height } = tiles;
    const context = this.paintStill(tiles);
    const painted = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
    freeCanvas(context);

    const small = new ImageData(width, height);
    for (let at = 0; at < width * height; at++) {
      const [x, y] = [at % width, Math.floor(at / width)];
      const [red, green, blue, alpha] = commonestColour(painted, x, y);
      const lift = Math.max(1, FLOOR_LIGHT_MIN / Math.max(1, red, green, blue));
      const gain = this.#isBlocked(tiles.x + x, tiles.y + y) ? WALL_SHADE : lift;
      small.data.set([red * gain, green * gain, blue * gain, alpha], at * 4);
    }
    const piece = createCanvas(width, height);
    piece.putImageData(small, 0, 0);
    return piece;
  }
}
