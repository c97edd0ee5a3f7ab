// @ts-check
/** @file Small shapes in whole pixels, and the glow of what is struck or pointed at. */

import { PALETTE } from "../palette.js";
import { createContext } from "./pictures.js";

export const HOVER_GLOW = 0.25;

/**
 * Fills an ellipse about the origin, or only a rim of it.
 * @type {(context: CanvasRenderingContext2D, radiusX: number, radiusY: number, rim?: number) => void}
 */
export function fillEllipse(context, radiusX, radiusY, rim = Infinity) {
  /** @type {(y: number, a: number, b: number) => number} */
  const halfWidth = (y, a, b) => (Math.abs(y) < b ? Math.round(a * Math.sqrt(1 - (y / b) ** 2)) : 0);
  for (let y = -radiusY; y < radiusY; y++) {
    const outer = halfWidth(y + 0.5, radiusX, radiusY);
    const inner = halfWidth(y + 0.5, radiusX - rim, radiusY - rim / 2);
    if (inner) context.fillRect(inner, y, outer - inner, 1);
    context.fillRect(-outer, y, inner ? outer - inner : 2 * outer, 1);
  }
}

/** @type {(context: CanvasRenderingContext2D, x: number, y: number, arm?: number) => void} */
export function fillStar(context, x, y, arm = 1) {
  context.fillRect(x - arm, y, 2 * arm + 1, 1);
  context.fillRect(x, y - arm, 1, 2 * arm + 1);
}

/** @type {CanvasRenderingContext2D | undefined} */
let scratch;

/**
 * Draws a part of a picture, whitened by `glow`, from 0 to 1.
 * @param {CanvasRenderingContext2D} context
 * @param {import("./pictures.js").Picture} picture
 * @param {import("../map/tile-map.js").Rect} part
 * @param {import("../net/grid.js").Tile} corner
 * @param {number} glow
 */
export function drawGlowing(context, picture, { x, y, width, height }, corner, glow) {
  if (!glow) return context.drawImage(picture, x, y, width, height, corner.x, corner.y, width, height);
  scratch ??= createContext(1, 1);
  Object.assign(scratch.canvas, { width, height });
  scratch.drawImage(picture, -x, -y);
  Object.assign(scratch, { globalCompositeOperation: "source-atop", globalAlpha: glow, fillStyle: PALETTE.white });
  scratch.fillRect(0, 0, width, height);
  context.drawImage(scratch.canvas, corner.x, corner.y);
}
