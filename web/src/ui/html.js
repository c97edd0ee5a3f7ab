// @ts-check
/** @file Templates, and the hooks that every panel shares. */

import htm from "htm";
import { h } from "preact";
import { useEffect, useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";

export const html = htm.bind(h);

/** @param {import("../game/signal.js").Signal} signal Renders again whenever it fires. */
export function useSignal(signal) {
  const [, refresh] = useReducer((/** @type {number} */ count) => count + 1, 0);
  useLayoutEffect(() => signal.listen(() => refresh(undefined)), [signal]);
}

/** @param {(nowMs: number) => void} onFrame For what changes too often to render. */
export function useFrames(onFrame) {
  const latest = useRef(onFrame);
  latest.current = onFrame;
  useEffect(() => {
    let request = requestAnimationFrame(function frame(nowMs) {
      request = requestAnimationFrame(frame);
      latest.current(nowMs);
    });
    return () => cancelAnimationFrame(request);
  }, []);
}

/**
 * True for a while after `value` changes to anything true.
 * @param {unknown} value
 * @param {number} durationMs
 */
export function useRecent(value, durationMs) {
  const [stale, setStale] = useState(/** @type {unknown} */ (undefined));
  useEffect(() => {
    if (!value) return setStale(undefined);
    const timer = setTimeout(() => setStale(value), durationMs);
    return () => clearTimeout(timer);
  }, [value, durationMs]);
  return Boolean(value) && stale !== value;
}

/**
 * A ref to an element. The argument, such as `HTMLCanvasElement`, only tells the type checker its class.
 * @type {<T extends Element>(type: new () => T) => import("preact").RefObject<T | null>}
 */
export const useElement = () => useRef(null);

/** @param {string} query Whether the screen matches it. Renders again when that changes. */
export function useMedia(query) {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useLayoutEffect(() => {
    const list = matchMedia(query);
    const follow = () => setMatches(list.matches);
    list.addEventListener("change", follow);
    return () => list.removeEventListener("change", follow);
  }, [query]);
  return matches;
}

export const isTouchScreen = () => matchMedia("(pointer: coarse)").matches;

/** @param {Event} event A press that should not take the focus, and the keys with it. */
export const keepFocus = (event) => event.preventDefault();

/** @param {HTMLElement | null} element A ref for what is first on a dialog's new page, which `autofocus` does not cover. */
export const takeFocus = (element) => element?.focus();

/** @type {(states: Record<string, unknown>) => string} The names of those that hold, as classes. */
export const classes = (states) =>
  Object.keys(states)
    .filter((name) => states[name])
    .join(" ");

/** Gives the focus back to the button that had it, once the component has gone. Call it before taking the focus. */
export function useFocusReturn() {
  useLayoutEffect(() => {
    const opener = document.activeElement;
    if (!(opener instanceof HTMLButtonElement)) return undefined;
    return () => queueMicrotask(() => document.activeElement === document.body && opener.focus());
  }, []);
}
