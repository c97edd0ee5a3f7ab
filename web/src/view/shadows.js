// @ts-check
/** @file The shadow under a character: in a character's pixels, from the middle of its tile's lower edge. */

import { PALETTE } from "../palette.js";
import { fillEllipse } from "./shapes.js";

/** From a tile's lower edge up to the middle of a shadow. */
const RISE = 2;
const RADIUS = { least: 4, most: 24, ofBody: 0.42, down: 3, downOfAcross: 0.25 };

/** @type {(bodyWidth: number) => import("../map/rect.js").Rect} */
export function shadowUnder(bodyWidth) {
  const radius = Math.max(RADIUS.least, Math.min(RADIUS.most, Math.round(bodyWidth * RADIUS.ofBody)));
  const down = Math.max(RADIUS.down, Math.floor(radius * RADIUS.downOfAcross));
  return { x: -radius, y: -RISE - down, width: 2 * radius, height: 2 * down };
}

/** @type {(context: CanvasRenderingContext2D, bodyWidth: number) => void} */
export function drawShadow(context, bodyWidth) {
  context.translate(0, -RISE);
  context.fillStyle = PALETTE.shadow;
  const { width, height } = shadowUnder(bodyWidth);
  fillEllipse(context, width / 2, height / 2);
  context.translate(0, RISE);
}
