// @ts-check
/** @file The map in small: pieces of it are painted whole, then halved until each pixel is an average. */

import { createCanvas, drawSnapped, freeCanvas } from "./canvas.js";
import { allTiles } from "./manifest.js";
import { Squares, scaled } from "./rect.js";

/** @import { Chunks } from "./chunks.js" */
/** @import { Manifest } from "./manifest.js" */
/** @import { Rect } from "./rect.js" */
/** @import { Scene } from "./scene.js" */

const PIECE_TILES = 16;
/** Pixels to a tile's side, as painted and as kept. */
const PAINTED_PIXELS = 16;
const KEPT_PIXELS = 2;
/** After the first picture, so that walking into new country holds up no frame. */
const NEW_PIECES_MAX = 2;

/** @param {CanvasRenderingContext2D} large */
function halved(large) {
  const small = createCanvas(large.canvas.width / 2, large.canvas.height / 2);
  small.imageSmoothingEnabled = true;
  small.drawImage(large.canvas, 0, 0, small.canvas.width, small.canvas.height);
  freeCanvas(large);
  return small;
}

export class Minimap {
  /** @type {Map<number, CanvasRenderingContext2D>} */
  #pieces = new Map();
  #manifest;
  #scene;
  #chunks;
  #squares;

  /**
   * @param {Manifest} manifest
   * @param {Scene} scene
   * @param {Chunks} chunks
   */
  constructor(manifest, scene, chunks) {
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
    const { tileWidth, tileHeight } = this.#manifest;
    const rect = scaled(tiles, tileWidth, tileHeight);
    let context = createCanvas(width * PAINTED_PIXELS, height * PAINTED_PIXELS);
    context.scale(PAINTED_PIXELS / tileWidth, PAINTED_PIXELS / tileHeight);
    context.translate(-rect.x, -rect.y);
    this.#scene.paint({ context, nowMs: 0 }, rect, false);
    for (const thing of this.#scene.tallThings(rect)) thing.draw(context, 0);
    this.#scene.paint({ context, nowMs: 0 }, rect, true);
    while (context.canvas.width > width * KEPT_PIXELS) context = halved(context);
    return context;
  }
}
