// @ts-check
/** @file The minimap's panel. */

import { useRef } from "preact/hooks";
import { t } from "../text/words.js";
import { html, useElement, useFrames } from "../ui/html.js";
import { drawMinimap } from "../view/minimap.js";

/** A walker crosses one of its pixels in this time, so more often would show nothing new. */
const REDRAW_MS = 50;

/** @param {import("./units.js").PanelProps} props */
export function Minimap({ game, stage }) {
  const canvas = useElement(HTMLCanvasElement);
  const drawnMs = useRef(-Infinity);
  useFrames((nowMs) => {
    if (!canvas.current || nowMs - drawnMs.current < REDRAW_MS) return;
    drawnMs.current = nowMs;
    drawMinimap(canvas.current, stage);
  });
  return html`<aside class="minimap panel" aria-label=${t("minimap")}>
    <h2>${game.model.welcome?.zone_name}</h2>
    <canvas ref=${canvas} />
  </aside>`;
}
