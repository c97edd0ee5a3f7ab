// @ts-check
/** @file The minimap's panel. */

import { useRef } from "preact/hooks";
import { isStudioShown } from "../builder/opening.js";
import { livePins } from "../quests/logic/pins.js";
import { phrase } from "../text/phrases.js";
import { t } from "../text/words.js";
import { html, useElement, useFrames } from "../ui/html.js";
import { useSize } from "../ui/size.js";
import { drawMinimap } from "../view/minimap.js";

/** A walker crosses one of its pixels in this time, so more often would show nothing new. */
const REDRAW_MS = 50;

/** @param {import("../quests/parts.js").GuideProps} props */
export function Minimap({ desk, guide }) {
  const { game } = desk;
  const canvas = useElement(HTMLCanvasElement);
  const { width, height } = useSize(canvas);
  const drawnMs = useRef(-Infinity);
  useFrames((nowMs) => {
    if (isStudioShown() || !game.stage || !canvas.current?.width || nowMs - drawnMs.current < REDRAW_MS) return;
    drawnMs.current = nowMs;
    drawMinimap(canvas.current, game.stage, livePins(desk, guide, nowMs));
  });
  return html`<aside class="minimap panel" aria-label=${t("minimap")}>
    <h2>${phrase(game.model.welcome?.zone_name ?? "")}</h2>
    <canvas ref=${canvas} width=${Math.round(width)} height=${Math.round(height)} onClick=${() => desk.toggle("map")} />
  </aside>`;
}
