// @ts-check
/** @file The F3 overlay. */

import { useRef, useState } from "preact/hooks";
import { t } from "../text/words.js";
import { html, useFrames } from "../ui/html.js";

const SAMPLE_MS = 500;

/** @param {{ game: import("../game/game.js").Game }} props */
export function Diagnostics({ game: { link, stage, model } }) {
  const [rates, setRates] = useState({ frames: 0, bytes: 0 });
  const sample = useRef({ startMs: performance.now(), frames: 0, bytes: link.bytesIn });
  useFrames((nowMs) => {
    const { startMs, bytes } = sample.current;
    const frames = ++sample.current.frames;
    if (nowMs - startMs < SAMPLE_MS) return;
    const aSecond = (/** @type {number} */ count) => Math.round((count * 1000) / (nowMs - startMs));
    setRates({ frames: aSecond(frames), bytes: aSecond(link.bytesIn - bytes) });
    sample.current = { startMs: nowMs, frames: 0, bytes: link.bytesIn };
  });

  const { chunksHeld = 0, bytesFetched = 0 } = stage?.map.stats() ?? {};
  const { x = 0, y = 0 } = stage?.scene.own.walker.end ?? {};
  const lines = [
    t("diagnostics.frames", { count: rates.frames }),
    t("diagnostics.ping", { count: Math.round(link.pingMs) }),
    t("diagnostics.socket", { rate: rates.bytes, received: link.bytesIn, sent: link.bytesOut }),
    t("diagnostics.map", { count: chunksHeld, bytes: bytesFetched }),
    t("diagnostics.place", { x, y, count: model.entities.size }),
  ];
  return html`<aside class="diagnostics">${lines.map((line) => html`<p>${line}</p>`)}</aside>`;
}
