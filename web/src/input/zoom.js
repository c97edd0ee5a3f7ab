// @ts-check
/** @file Zooms by the wheel and by a pinch, a step at a time. */

import { prefer, preferences } from "../ui/preferences.js";

/** A touchpad sends a run of small turns for one stroke. */
const WHEEL_PAUSE_MS = 250;
/** How much the gap between two fingers grows or shrinks for a step. */
const PINCH_RATIO = 1.3;

/** @param {number} steps Closer, or further if negative. */
export const zoomBy = (steps) => prefer({ zoom: preferences().zoom + steps });

/** @type {(canvas: HTMLElement, onPinch: () => void, signal: AbortSignal) => void} */
export function listenForZoom(canvas, onPinch, signal) {
  let turnedMs = -Infinity;
  let lastGap = 0;

  /** @param {WheelEvent} event With Ctrl, it is the browser's own zoom. */
  function onWheel({ deltaY, ctrlKey, timeStamp }) {
    if (ctrlKey || !deltaY || timeStamp - turnedMs < WHEEL_PAUSE_MS) return;
    turnedMs = timeStamp;
    zoomBy(-Math.sign(deltaY));
  }

  /** @param {TouchEvent} event */
  function onTouch({ type, targetTouches: { 0: first, 1: second } }) {
    if (!second) return;
    const gap = Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY);
    if (type === "touchstart") onPinch();
    else if (Math.max(gap / lastGap, lastGap / gap) >= PINCH_RATIO) zoomBy(Math.sign(gap - lastGap));
    else return;
    lastGap = gap;
  }

  const options = { signal, passive: true };
  canvas.addEventListener("wheel", onWheel, options);
  canvas.addEventListener("touchstart", onTouch, options);
  canvas.addEventListener("touchmove", onTouch, options);
}
