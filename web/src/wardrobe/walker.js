// @ts-check
/** @file A stored sheet's figure, walking on the spot. */

import { Direction } from "../net/protocol.js";
import { t } from "../text/words.js";
import { html } from "../ui/html.js";
import { useAnimation } from "./animation.js";
import { STRIDE_MS, columnAt } from "./geometry.js";
import { drawFrame, storedSheetAt } from "./sheet.js";

/** @import { StoredSheet } from "./sheet.js" */

export const FACINGS = [Direction.DOWN, Direction.LEFT, Direction.RIGHT, Direction.UP];
const TURNS = [Direction.DOWN, Direction.DOWN, Direction.LEFT, Direction.UP, Direction.RIGHT];
const TURN_MS = 2 * STRIDE_MS;
/** In the game's own pixels: a square that holds any figure, and the room in it under the feet. */
const SQUARE = 32;
const FOOTROOM = 2;

/** @type {(facing: Direction | "all" | "turning", nowMs: number) => Direction[]} */
function rowsOf(facing, nowMs) {
  if (facing === "all") return FACINGS;
  return [facing === "turning" ? TURNS[Math.floor(nowMs / TURN_MS) % TURNS.length] : facing];
}

/**
 * @param {object} props
 * @param {string} [props.url] Of a stored sheet.
 * @param {{ value?: StoredSheet }} [props.loading] Or the sheet itself.
 * @param {number} props.size The side of its square, in CSS pixels. A multiple of 32 is sharpest.
 * @param {Direction | "all" | "turning"} [props.facing] "all" is four squares side by side, which shrink to fit.
 * @param {string} [props.label]
 */
export function Walker({ url, loading, size, facing = "all", label = t("wardrobe.walking") }) {
  const squares = rowsOf(facing, 0).length;
  const canvas = useAnimation((context, nowMs) => {
    const sheet = (url ? storedSheetAt(url) : loading)?.value;
    if (!sheet) return;
    const side = context.canvas.height;
    const artPixel = side < 2 * SQUARE ? side / SQUARE : Math.floor(side / SQUARE);
    const footY = Math.round(side / 2 + (SQUARE / 2 - FOOTROOM) * artPixel);
    rowsOf(facing, nowMs).forEach((row, square) => {
      context.setTransform(1, 0, 0, 1, Math.round((square + 0.5) * side), footY);
      drawFrame(context, sheet, { row, column: columnAt(sheet, nowMs) }, artPixel);
    });
  });
  const style = { display: "block", width: `${size * squares}px`, maxWidth: "100%", aspectRatio: `${squares} / 1` };
  return html`<canvas class="walker" ref=${canvas} style=${style} role="img" aria-label=${label} />`;
}
