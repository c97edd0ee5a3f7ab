// @ts-check
/** @file The map in small: pieces of it are painted whole, and each tile becomes one pixel of its commonest colour. */

import { createCanvas, drawSnapped, freeCanvas } from "./canvas.js";
import { allTiles } from "./manifest.js";
import { commonestColour, takePixels } from "./pixels.js";
import { Squares, scaled } from "./rect.js";
import { STILL_PIXELS } from "./stills.js";

/** @import { Chunks } from "./chunks.js" */
/** @import { Manifest } from "./manifest.js" */
/** @import { Rect } from "./rect.js" */
/** @import { Stills } from "./stills.js" */

const PIECE_TILES = 16;
/** So that walls show against floors of the same stone: how they are dimmed, and the least light that a floor has. */
const WALL_SHADE = 0.75;
const FLOOR_LIGHT_MIN = 140;
/** In one drawing, so that arriving, or walking into new country, holds up no frame. */
const NEW_PIECES_MAX = 2;

export class Minimap {
  /** @type {Map<number, CanvasRenderingContext2D>} */
  #pieces = new Map();
  #stills;
  #chunks;
  #squares;

  /**
   * @param {Manifest} manifest
   * @param {Stills} stills
   * @param {Chunks} chunks
   */
  constructor(manifest, stills, chunks) {
    this.#stills = stills;
    this.#chunks = chunks;
    this.#squares = new Squares(allTiles(manifest), PIECE_TILES, PIECE_TILES);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Rect} tiles
   */
  draw(context, tiles) {
    const transform = context.getTransform();
    let allowed = NEW_PIECES_MAX;
    for (const number of this.#squares.under(tiles)) {
      const rect = this.#squares.rectOf(number);
      if (!this.#pieces.has(number) && this.#isHeld(rect) && allowed-- > 0) this.#pieces.set(number, this.#paint(rect));
      const piece = this.#pieces.get(number);
      if (piece) drawSnapped(context, transform, piece.canvas, rect);
    }
    this.drop((rect) => !this.#isHeld(rect));
  }

  /** @param {(tiles: Rect) => boolean} [isStale] Drops those pieces, or all. */
  drop(isStale = () => true) {
    for (const [number, piece] of this.#pieces) {
      if (!isStale(this.#squares.rectOf(number))) continue;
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
    const painted = takePixels(this.#stills.paint(tiles));
    const small = new ImageData(width, height);
    for (let at = 0; at < width * height; at++) {
      const [x, y] = [at % width, Math.floor(at / width)];
      const [red, green, blue, alpha] = commonestColour(
        painted,
        scaled({ x, y, width: 1, height: 1 }, STILL_PIXELS, STILL_PIXELS),
      );
      const lift = Math.max(1, FLOOR_LIGHT_MIN / Math.max(1, red, green, blue));
      const gain = this.#stills.looksOpen(tiles.x + x, tiles.y + y) ? lift : WALL_SHADE;
      small.data.set([red * gain, green * gain, blue * gain, alpha], at * 4);
    }
    const piece = createCanvas(width, height);
    piece.putImageData(small, 0, 0);
    return piece;
  }
}
