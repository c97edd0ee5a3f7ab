// @ts-check
/** @file Canvases that are not on the page. */

/**
 * Returns the context of a new one, with smoothing off.
 * @param {number} width
 * @param {number} height
 * @param {CanvasRenderingContext2DSettings} [settings]
 */
export function createCanvas(width, height, settings) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", settings));
  context.imageSmoothingEnabled = false;
  return context;
}

/**
 * Gives back its memory now. Safari limits what canvases hold between them, and is slow to collect them.
 * @param {CanvasRenderingContext2D} context
 */
export function freeCanvas({ canvas }) {
  canvas.width = canvas.height = 0;
}

/**
 * Draws a canvas over a rectangle, with its edges on whole device pixels, so that neighbours meet at any zoom.
 * @param {CanvasRenderingContext2D} context
 * @param {DOMMatrix} transform The context's.
 * @param {HTMLCanvasElement} canvas
 * @param {import("./rect.js").Rect} rect
 */
export function drawSnapped(context, { a, d, e, f }, canvas, { x, y, width, height }) {
  const [left, right] = [x, x + width].map((edge) => (Math.round(edge * a + e) - e) / a);
  const [top, bottom] = [y, y + height].map((edge) => (Math.round(edge * d + f) - f) / d);
  context.drawImage(canvas, left, top, right - left, bottom - top);
}
