// @ts-check
/** @file Whether the player has asked for less motion, here or of their system. What only decorates then keeps still. */

import { preferences } from "../ui/preferences.js";

/** @type {boolean | undefined} Kept, since each figure asks in each frame. */
let systemPrefers;

export function systemPrefersStillness() {
  if (systemPrefers !== undefined) return systemPrefers;
  const query = matchMedia("(prefers-reduced-motion)");
  query.addEventListener("change", ({ matches }) => (systemPrefers = matches));
  return (systemPrefers = query.matches);
}

export const prefersStillness = () => preferences().isStill || systemPrefersStillness();

/** @param {number} nowMs The time for what only decorates, such as waves and flames. */
export const decorMs = (nowMs) => (prefersStillness() ? 0 : nowMs);
