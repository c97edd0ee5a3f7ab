// @ts-check
/** @file The badge of the party's members, over their heads and on the minimap: a shield, which nothing else has. */

import { PALETTE } from "../palette.js";

/** How wide each of its rows is, from the top. */
const ROWS = [7, 7, 7, 7, 5, 3, 1];
/** With its outline. */
export const BADGE_SIDE = ROWS.length + 2;

/** @type {(context: CanvasRenderingContext2D, x: number, y: number, pixel: number) => void} Centred on that point. */
export function drawBadge(context, x, y, pixel) {
  const [middle, top] = [Math.round(x - pixel / 2), Math.round(y - (ROWS.length * pixel) / 2)];
  /** @type {(colour: string, grown: number) => void} */
  const fill = (colour, grown) => {
    context.fillStyle = colour;
    ROWS.forEach((width, row) => {
      const [left, above] = [(width - 1) / 2 + grown, row - grown];
      context.fillRect(middle - left * pixel, top + above * pixel, (2 * left + 1) * pixel, (2 * grown + 1) * pixel);
    });
  };
  fill(PALETTE.ink, 1);
  fill(PALETTE.blue, 0);
  context.fillStyle = PALETTE.white;
  context.fillRect(middle, top + pixel, pixel, 4 * pixel);
  context.fillRect(middle - 2 * pixel, top + 2 * pixel, 5 * pixel, pixel);
}
