// @ts-check
/** @file Whether the player has asked for less motion. What only decorates then keeps still. */

/** @type {MediaQueryList | undefined} */
let query;

export const prefersStillness = () => (query ??= matchMedia("(prefers-reduced-motion)")).matches;
