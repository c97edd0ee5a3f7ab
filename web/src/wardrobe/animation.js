// @ts-check
/** @file Animates a canvas while it is on the screen. All keep the page's time, and so walk in step. */

import { useEffect, useRef } from "preact/hooks";
import { useElement } from "../ui/html.js";
import { STRIDE_MS } from "./geometry.js";

/** A frame of the finest walk. */
const BEAT_MS = STRIDE_MS / 8;

/**
 * @param {(context: CanvasRenderingContext2D, nowMs: number) => void} draw Gets the canvas clear, and as large in
 *   device pixels as it is shown.
 * @returns A ref for the canvas, which takes its size from its style.
 */
export function useAnimation(draw) {
  const canvas = useElement(HTMLCanvasElement);
  const latest = useRef(draw);
  latest.current = draw;
  useEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return undefined;
    let [request, drawnBeat] = [0, -1];
    const frame = (/** @type {number} */ nowMs) => {
      request = requestAnimationFrame(frame);
      const beat = Math.floor(nowMs / BEAT_MS);
      if (beat === drawnBeat) return;
      drawnBeat = beat;
      const shown = context.canvas.getBoundingClientRect();
      const [width, height] = [shown.width, shown.height].map((length) => Math.round(length * devicePixelRatio));
      Object.assign(context.canvas, { width, height });
      latest.current(context, nowMs);
    };
    const observer = new IntersectionObserver((changes) => {
      cancelAnimationFrame(request);
      if (changes.at(-1)?.isIntersecting) request = requestAnimationFrame(frame);
    });
    observer.observe(context.canvas);
    return () => (observer.disconnect(), cancelAnimationFrame(request));
  }, []);
  return canvas;
}
