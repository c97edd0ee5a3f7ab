// @ts-check
/** @file The layers under, or over, the characters, cached as square canvases: one for each phase of their animations. */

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
 * @property {Map<string, CanvasRenderingContext2D>} stills By phase. There is none if nothing is there.
 * @property {string} phase The one last shown.
 * @property {Map<Tile, { shown: Frame, rects: Rect[] }>} animations
 */

const SIDE_TILES = 16;
const SIDE_MAX_PIXELS = 512;
/** With more changes than this in a patch, painting round them all at once is quicker. */
const SEPARATE_CHANGES_MAX = 24;
/** A patch with more phases than this paints one over another. */
const STILLS_MAX = 8;

/** @type {(animations: Patch["animations"]) => string} */
const phaseOf = (animations) => Array.from(animations.values(), ({ shown }) => shown.endMs).join();

/** @type {(rect: Rect, original?: CanvasRenderingContext2D) => CanvasRenderingContext2D} */
function createStill({ x, y, width, height }, original) {
  const context = createCanvas(width, height);
  if (original) context.drawImage(original.canvas, 0, 0);
  context.translate(-x, -y);
  return context;
}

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
      const still = patch && this.#stillOf(patch, nowMs);
      if (still) drawSnapped(context, transform, still.canvas, patch.rect);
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
    this.#held.get(number)?.stills.forEach(freeCanvas);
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
    const context = createStill(rect);
    /** @type {Patch["animations"]} */
    const animations = new Map();
    let isEmpty = true;
    /** @type {(picture: Rect, tile?: Tile) => void} */
    const onDraw = (picture, tile) => {
      isEmpty = false;
      if (!tile?.periodMs) return;
      if (!animations.has(tile)) animations.set(tile, { shown: tile.frameAt(nowMs), rects: [] });
      animations.get(tile)?.rects.push(squaresUnder(picture, 1, 1));
    };
    this.#scene.paint({ context, nowMs, onDraw }, rect, this.#over);
    /** @type {Patch} */
    const patch = { rect, stills: new Map(), phase: phaseOf(animations), animations };
    if (isEmpty) freeCanvas(context);
    else patch.stills.set(patch.phase, context);
    this.#held.set(number, patch);
    return patch;
  }

  /**
   * A phase that has no still yet gets the last one's, with its changes painted on.
   * @param {Patch} patch
   * @param {number} nowMs
   */
  #stillOf(patch, nowMs) {
    const { rect, stills, phase: lastPhase, animations } = patch;
    const last = stills.get(lastPhase);
    const changes = [];
    for (const [tile, animation] of animations) {
      const frame = tile.frameAt(nowMs);
      if (frame !== animation.shown) changes.push(...animation.rects);
      animation.shown = frame;
    }
    if (!last || !changes.length) return last;
    patch.phase = phaseOf(animations);
    if (!stills.has(patch.phase)) {
      const isFull = stills.size === STILLS_MAX;
      const context = isFull ? last : createStill(rect, last);
      if (isFull) stills.delete(lastPhase);
      this.#repaint(context, changes, nowMs);
      stills.set(patch.phase, context);
    }
    return stills.get(patch.phase);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Rect[]} changes
   * @param {number} nowMs
   */
  #repaint(context, changes, nowMs) {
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
