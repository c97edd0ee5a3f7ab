// @ts-check
/** @file The badge of the party's members, over their heads as on the maps: a shield, which nothing else has. */

import { drawIcon } from "./labels.js";
import { PIN_IMAGES } from "./markers.js";

/** With its outline. */
export const BADGE_SIDE = 9;

/** @type {(context: CanvasRenderingContext2D, x: number, y: number, pixel: number) => void} Centred on that point. */
export function drawBadge(context, x, y, pixel) {
  const side = BADGE_SIDE * pixel;
  drawIcon(context, PIN_IMAGES.party, x - side / 2, y - side / 2, side);
}
