// @ts-check
/** @file The layers under, or over, the characters, cached as square canvases. Only animations are painted twice. */

import { createCanvas, drawSnapped, freeCanvas } from "./canvas.js";
import { allPixels } from "./manifest.js";
import { Squares, grown, overlaps, scaled, squaresUnder, union } from "./rect.js";

/** @import { Chunks } from "./chunks.js" */
/** @import { Manifest } from "./manifest.js" */
/** @import { Rect } from "./rect.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Frame, Tile } from "./tile.js" */

/**
 * @typedef {object} Patch
 * @property {Rect} rect
 * @property {CanvasRenderingContext2D | null} context Null if nothing is there.
 * @property {Map<Tile, { shown: Frame, rects: Rect[] }>} animations
 */

const SIDE_TILES = 16;
const SIDE_MAX_PIXELS = 512;
/** With more changes than this in a patch, painting round them all at once is quicker. */
const SEPARATE_CHANGES_MAX = 24;

export class Patches {
  /** @type {Map<number, Patch>} */
  #held = new Map();
  #scene;
  #chunks;
  #over;
  #squares;

  /**
   * @param {Manifest} manifest
   * @param {Scene} scene
   * @param {Chunks} chunks
   * @param {boolean} over
   */
  constructor(manifest, scene, chunks, over) {
    const { tileWidth, tileHeight } = manifest;
    this.#scene = scene;
    this.#chunks = chunks;
    this.#over = over;
    const [across, down] = [tileWidth, tileHeight].map((side) => Math.min(SIDE_TILES * side, SIDE_MAX_PIXELS));
    // Tiles at the edge may stick out of the map.
    this.#squares = new Squares(squaresUnder(scene.withReach(allPixels(manifest)), 1, 1), across, down);
  }

  /**
   * The patches that a view needs, taken together.
   * @param {Rect} view
   */
  extentOf(view) {
    const { across, down } = this.#squares;
    return scaled(squaresUnder(view, across, down), across, down);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Rect} view
   * @param {number} nowMs
   */
  draw(context, view, nowMs) {
    const transform = context.getTransform();
    for (const number of this.#squares.under(view)) {
      const patch = this.#held.get(number) ?? this.#make(number, nowMs);
      if (!patch?.context) continue;
      this.#animate(patch, patch.context, nowMs);
      drawSnapped(context, transform, patch.context.canvas, patch.rect);
    }

    // One a frame, ahead of need, so that a whole row of them never holds up a step.
    const { across, down } = this.#squares;
    this.#squares.under(grown(view, across / 2, down / 2)).some((at) => !this.#held.has(at) && this.#make(at, nowMs));
    const kept = grown(view, across, down);
    for (const [number, { rect }] of this.#held) if (!overlaps(rect, kept)) this.#drop(number);
  }

  clear() {
    for (const number of this.#held.keys()) this.#drop(number);
  }

  /** @param {number} number */
  #drop(number) {
    const context = this.#held.get(number)?.context;
    if (context) freeCanvas(context);
    this.#held.delete(number);
  }

  /**
   * Null until its chunks have come.
   * @param {number} number
   * @param {number} nowMs
   */
  #make(number, nowMs) {
    const rect = this.#squares.rectOf(number);
    if (!this.#chunks.cover(this.#scene.withReach(rect))) return null;
    const context = createCanvas(rect.width, rect.height);
    context.translate(-rect.x, -rect.y);
    /** @type {Patch} */
    const patch = { rect, context: null, animations: new Map() };
    /** @type {(picture: Rect, tile?: Tile) => void} */
    const onDraw = (picture, tile) => {
      patch.context = context;
      if (!tile?.periodMs) return;
      if (!patch.animations.has(tile)) patch.animations.set(tile, { shown: tile.frameAt(nowMs), rects: [] });
      patch.animations.get(tile)?.rects.push(squaresUnder(picture, 1, 1));
    };
    this.#scene.paint({ context, nowMs, onDraw }, rect, this.#over);
    if (!patch.context) freeCanvas(context);
    this.#held.set(number, patch);
    return patch;
  }

  /**
   * @param {Patch} patch
   * @param {CanvasRenderingContext2D} context
   * @param {number} nowMs
   */
  #animate(patch, context, nowMs) {
    const changes = [];
    for (const [tile, animation] of patch.animations) {
      const frame = tile.frameAt(nowMs);
      if (frame !== animation.shown) changes.push(...animation.rects);
      animation.shown = frame;
    }
    for (const rect of changes.length > SEPARATE_CHANGES_MAX ? [changes.reduce(union)] : changes) {
      context.save();
      context.beginPath();
      context.rect(rect.x, rect.y, rect.width, rect.height);
      context.clip();
      context.clearRect(rect.x, rect.y, rect.width, rect.height);
      this.#scene.paint({ context, nowMs }, rect, this.#over);
      context.restore();
    }
  }
}
