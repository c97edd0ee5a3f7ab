// @ts-check
/** @file Whether the player has asked for less motion, here or of their system. What only decorates then keeps still. */

import { preferences } from "../ui/preferences.js";

/** @type {MediaQueryList | undefined} */
let query;

export const systemPrefersStillness = () => (query ??= matchMedia("(prefers-reduced-motion)")).matches;

export const prefersStillness = () => preferences().isStill || systemPrefersStillness();

/** @param {number} nowMs The time for what only decorates, such as waves and flames. */
export const decorMs = (nowMs) => (prefersStillness() ? 0 : nowMs);
