// @ts-check
/** @file A sweep and a number for time that is running out. */

import { html, useElement, useFrames } from "../ui/html.js";
import { t } from "../text/words.js";

/** A shorter cooldown is a weapon's rhythm, and needs no number. */
const COUNTED_FROM_MS = 2000;

/** @param {number} leftMs */
function timeLeft(leftMs) {
  const seconds = Math.ceil(leftMs / 1000);
  return seconds < 100 ? String(seconds) : t("unit.minutes", { count: Math.ceil(seconds / 60) });
}

/** @param {{ kind: string, endMs: number, durationMs: number }} props */
export function Countdown({ kind, endMs, durationMs }) {
  const sweep = useElement(HTMLElement);
  useFrames((nowMs) => {
    const [element, leftMs] = [sweep.current, endMs - nowMs];
    if (!element || (element.hidden && leftMs <= 0)) return;
    element.hidden = leftMs <= 0;
    element.style.setProperty("--left", `${Math.min(100, (100 * leftMs) / durationMs)}%`);
    element.dataset.sign = durationMs < COUNTED_FROM_MS ? "" : timeLeft(leftMs);
  });
  return html`<span class=${kind} ref=${sweep} hidden />`;
}
