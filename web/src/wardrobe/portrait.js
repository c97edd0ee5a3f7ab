// @ts-check
/** @file A sprite's head and shoulders, for the frame of a player who wears it. */

import { Direction } from "../net/protocol.js";
import { html } from "../ui/html.js";
import { useAnimation } from "./animation.js";
import { STANDING } from "./geometry.js";
import { drawFrame, extentOf, sheetUrl, storedSheetAt } from "./sheet.js";

/** How many of the game's own pixels it shows, from the top of the head down. */
const SHOWN = 17;

/** @param {{ id: number }} props */
export function SpritePortrait({ id }) {
  const canvas = useAnimation((context) => {
    const sheet = storedSheetAt(sheetUrl(id)).value;
    if (!sheet) return;
    const side = context.canvas.height;
    const artPixel = Math.round(side / SHOWN);
    const { height } = extentOf(sheet, artPixel);
    context.translate(Math.round(side / 2), Math.max(height, Math.round((side + height) / 2)));
    drawFrame(context, sheet, { row: Direction.DOWN, column: STANDING }, artPixel);
  });
  return html`<canvas class="sprite-portrait" ref=${canvas} aria-hidden="true" />`;
}
