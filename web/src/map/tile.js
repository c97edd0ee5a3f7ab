// @ts-check
/** @file A tile with its flips and frames, and how Tiled fits one into a box. */

import { boundsOf, pixelsOf } from "./pixels.js";

/** @import { Colour, Manifest } from "./manifest.js" */
/** @import { Rect } from "./rect.js" */
/** @import { Sheet } from "./sheets.js" */

/** @typedef {Rect & { sheet: Sheet, endMs: number, bounds?: Rect }} Frame `bounds` holds what is drawn in it. */

const DIAGONAL = 1;
const VERTICAL = 2;
const HORIZONTAL = 4;
/** Measuring a larger picture would hold up a frame. */
const TRIMMED_MAX_PIXELS = 512 ** 2;

/** @param {Frame} frame */
const drawnPartOf = (frame) => (frame.bounds ??= boundsOf(pixelsOf(frame.sheet.image, frame), frame.width));

/**
 * Over half of a tree's or a fence's frame is empty, and without a GPU an empty pixel costs as much to draw as any other.
 * @type {(context: CanvasRenderingContext2D, source: CanvasImageSource, frame: Frame, corner: { x: number, y: number }) => void}
 */
function drawTrimmed(context, source, frame, corner) {
  const { x, y, width, height } = drawnPartOf(frame);
  context.drawImage(source, frame.x + x, frame.y + y, width, height, corner.x + x, corner.y + y, width, height);
}

export class Tile {
  /**
   * @param {number} flips
   * @param {Frame[]} frames At least one.
   * @param {Manifest} manifest
   */
  constructor(flips, frames, manifest) {
    this.flips = flips;
    this.frames = frames;
    this.periodMs = frames.length > 1 ? frames[frames.length - 1].endMs : 0;

    const { fitsGrid } = frames[0].sheet.entry;
    const width = fitsGrid ? manifest.tileWidth : frames[0].width;
    const height = fitsGrid ? manifest.tileHeight : frames[0].height;
    /** Where it is drawn in a tile layer, from the bottom left of its cell. */
    this.inCell = this.fitted({ x: 0, y: -height, width, height });
    this.isTall = this.inCell.height > manifest.tileHeight;
  }

  /**
   * Where its picture lies when it is given that box.
   * @param {Rect} box
   * @returns {Rect}
   */
  fitted(box) {
    const frame = this.frames[0];
    const { offset = [0, 0], keepsAspect } = frame.sheet.entry;
    let [scaleX, scaleY] = [box.width / frame.width, box.height / frame.height];
    if (keepsAspect) scaleX = scaleY = Math.min(scaleX, scaleY);
    let [width, height] = [frame.width * scaleX, frame.height * scaleY];
    let shift = 0;
    if (this.flips & DIAGONAL) {
      [width, height] = [height, width];
      shift = (box.height - box.width) / 2; // which keeps the bottom left corner in place
    }
    const x = box.x + (box.width - width) / 2 + offset[0] * scaleX + shift;
    const y = box.y + (box.height - height) / 2 + offset[1] * scaleY + shift;
    return { x, y, width, height };
  }

  /**
   * What its first frame draws in a rectangle of its own size; the whole of that if it is turned, or is very large.
   * @param {Rect} rect
   * @returns {Rect}
   */
  trimmed(rect) {
    if (this.flips & ~HORIZONTAL || rect.width * rect.height > TRIMMED_MAX_PIXELS) return rect;
    const { x, y, width, height } = drawnPartOf(this.frames[0]);
    return { x: rect.x + (this.flips ? rect.width - x - width : x), y: rect.y + y, width, height };
  }

  /** @param {number} nowMs */
  frameAt(nowMs) {
    if (!this.periodMs) return this.frames[0];
    const ms = nowMs % this.periodMs;
    return this.frames.find((frame) => ms < frame.endMs) ?? this.frames[0];
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Rect} rect From `fitted`.
   * @param {Colour} tint
   * @param {number} nowMs
   * @returns {void}
   */
  draw(context, rect, tint, nowMs) {
    if (!this.flips) return this.#drawUnflipped(context, rect, tint, nowMs);
    const across = this.flips & HORIZONTAL ? -1 : 1;
    const down = this.flips & VERTICAL ? -1 : 1;
    let { width, height } = rect;
    context.save();
    context.transform(across, 0, 0, down, rect.x + width / 2, rect.y + height / 2);
    if (this.flips & DIAGONAL) {
      context.transform(0, 1, 1, 0, 0, 0);
      [width, height] = [height, width];
    }
    this.#drawUnflipped(context, { x: -width / 2, y: -height / 2, width, height }, tint, nowMs);
    context.restore();
  }

  /** @type {Tile["draw"]} */
  #drawUnflipped(context, { x, y, width, height }, tint, nowMs) {
    const frame = this.frameAt(nowMs);
    const source = frame.sheet.tinted(tint);
    const isScaled = width !== frame.width || height !== frame.height;
    if (this.isTall && !isScaled && width * height <= TRIMMED_MAX_PIXELS) drawTrimmed(context, source, frame, { x, y });
    else context.drawImage(source, frame.x, frame.y, frame.width, frame.height, x, y, width, height);
  }
}

/**
 * The tiles by number. One that has no image is null.
 * @param {Manifest} manifest
 * @param {(Sheet | null)[]} sheets
 */
export function makeTiles(manifest, sheets) {
  return manifest.tiles.map((entry) => {
    if (!entry) return null;
    const frames = [];
    for (let at = 1, endMs = 0; at < entry.length; at += 3) {
      const sheet = sheets[entry[at]];
      if (sheet) frames.push({ sheet, ...sheet.rectOf(entry[at + 1]), endMs: (endMs += entry[at + 2]) });
    }
    return frames.length ? new Tile(entry[0], frames, manifest) : null;
  });
}
