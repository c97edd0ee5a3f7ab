// @ts-check
/** @file Reads a picture's pixels, and finds where anything is drawn. */

import { createCanvas } from "./canvas.js";

/** @import { Rect } from "./rect.js" */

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
