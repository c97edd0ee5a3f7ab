// @ts-check
/** @file A figure that walks about on the spot, to be seen from every side. */

import { walkingColumn } from "../game/actor.js";
import { Direction } from "../net/protocol.js";
import { t } from "../text/words.js";
import { html, useElement, useFrames } from "./html.js";

/** @import { Loading } from "../view/pictures.js" */
/** @import { Sheet } from "../view/sheets.js" */

const TURNS = [Direction.DOWN, Direction.DOWN, Direction.LEFT, Direction.UP, Direction.RIGHT];
const TURN_MS = 1000;
const STROLL_STEP_MS = 300;

/** @param {{ loading: Loading<Sheet> }} props The last sheet stays on show until this one has been painted. */
export function Stroller({ loading }) {
  const canvas = useElement(HTMLCanvasElement);
  useFrames((nowMs) => {
    if (!loading.value || !canvas.current) return;
    const { x, y, width, height } = loading.value.frame;
    const row = TURNS[Math.floor(nowMs / TURN_MS) % TURNS.length];
    Object.assign(canvas.current, { width, height });
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.current.getContext("2d"));
    context.translate(-x, -y);
    loading.value.draw(context, { row, column: walkingColumn(nowMs, STROLL_STEP_MS) });
  });
  return html`<div class="stroller"><canvas ref=${canvas} role="img" aria-label=${t("look.preview")} /></div>`;
}
