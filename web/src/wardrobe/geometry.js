// @ts-check
/** @file Where the frames of a stored sheet lie, and how large its figure stands. docs/sprites.md has the layout. */

/** @import { Rect } from "../map/rect.js" */

/**
 * @typedef {object} Geometry
 * @property {number} size The side of a frame.
 * @property {number} columns
 * @property {Rect} bounds The part of a frame that holds the figure in every frame. It is centred, and reaches the feet.
 * @property {number} scale The game's own pixels to one of the sheet's.
 */

export const ROWS = 4;
export const STANDING = 0;
/** Two steps, however many frames they are drawn in. */
export const STRIDE_MS = 600;
/** In the game's own pixels. Its people stand 20 to 26 high, by their hair and hats. */
export const FAIR = { height: 23, widthMax: 28 };
/** How much larger or smaller a figure may be drawn, for the sake of even pixels. */
export const LEEWAY = 0.14;
/** What is fainter cannot be seen, such as the traces that an eraser leaves. */
const ALPHA_MIN = 24;

/** @param {number} scale The nearest whole one, if that is near enough. */
export const evenScale = (scale) => (Math.abs(Math.round(scale) / scale - 1) <= LEEWAY ? Math.round(scale) : scale);

/** @param {{ width: number, height: number }} figure */
export const fairScale = ({ width, height }) => evenScale(Math.min(FAIR.height / height, FAIR.widthMax / width));

/** @type {(pixels: Uint32Array, width: number, size: number) => Rect} */
function boundsOf(pixels, width, size) {
  let [margin, top] = [size, size];
  for (let index = 0; index < pixels.length; index++) {
    if (pixels[index] >>> 24 < ALPHA_MIN) continue;
    const x = index % size;
    margin = Math.min(margin, x, size - 1 - x);
    top = Math.min(top, Math.floor(index / width) % size);
  }
  if (top === size) [margin, top] = [0, 0];
  return { x: margin, y: top, width: size - 2 * margin, height: size - top };
}

/**
 * Every frame counts, so that a figure cannot stand small and walk as a giant.
 * @param {Uint32Array} pixels Of an ImageData.
 * @param {number} width
 * @returns {Geometry}
 */
export function geometryOf(pixels, width) {
  const size = pixels.length / width / ROWS;
  const bounds = boundsOf(pixels, width, size);
  return { size, columns: width / size, bounds, scale: fairScale(bounds) };
}

/** @type {(sheet: Pick<Geometry, "columns">, elapsedMs: number, strideMs?: number) => number} */
export const columnAt = ({ columns }, elapsedMs, strideMs = STRIDE_MS) =>
  1 + Math.floor(((elapsedMs % strideMs) / strideMs) * (columns - 1));
