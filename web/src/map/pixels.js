// @ts-check
/** @file Reads a picture's pixels, and finds where anything is drawn and in what colour. */

import { createCanvas, freeCanvas } from "./canvas.js";

/** @import { Rect } from "./rect.js" */

/** Colours that agree in these bits count as one. */
const ALIKE = 0xf0f0f0f0;
/** Of each row and column, one pixel in this many is counted. It is odd, or it would see half of a dither. */
const SAMPLING = 3;

/** @type {(picture: CanvasImageSource, part: Rect) => Uint32Array} */
export function pixelsOf(picture, { x, y, width, height }) {
  const context = createCanvas(width, height, { willReadFrequently: true });
  context.drawImage(picture, -x, -y);
  return new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
}

/** @type {(pixels: Uint32Array, width: number) => Rect} It always takes in the middle column. */
export function boundsOf(pixels, width) {
  const height = pixels.length / width;
  let [left, top, right, bottom] = [Math.floor(width / 2), height, Math.ceil(width / 2), 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!pixels[y * width + x]) continue;
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + 1);
      bottom = y + 1;
    }
  }
  return { x: left, y: top, width: right - left, height: Math.max(0, bottom - top) };
}

/** @param {CanvasRenderingContext2D} context Its canvas is freed. */
export function takePixels(context) {
  const image = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  freeCanvas(context);
  return image;
}

/** @type {(image: ImageData, part: Rect) => Uint8Array} Red, green, blue and alpha. Empty pixels do not count. */
export function commonestColour({ data, width }, part) {
  const pixels = new Uint32Array(data.buffer);
  /** @type {Map<number, number>} */
  const counts = new Map();
  let [best, bestCount] = [0, 0];
  for (let y = part.y + 1; y < part.y + part.height; y += SAMPLING) {
    for (let x = part.x + 1; x < part.x + part.width; x += SAMPLING) {
      const pixel = pixels[y * width + x];
      const count = (counts.get(pixel & ALIKE) ?? 0) + 1;
      counts.set(pixel & ALIKE, count);
      if (pixel && count > bestCount) [best, bestCount] = [pixel, count];
    }
  }
  return new Uint8Array(Uint32Array.of(best).buffer);
}
