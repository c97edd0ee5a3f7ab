// @ts-check
/** @file How long to wait before trying the server again. */

const PAUSE_MIN_MS = 300;
const PAUSE_MAX_MS = 8000;

/**
 * Chance spreads out a crowd that was turned away together.
 * @param {number} earlierFailures
 */
export const pauseMsAfter = (earlierFailures) =>
  Math.min(PAUSE_MAX_MS, PAUSE_MIN_MS * 2 ** earlierFailures) * (0.5 + Math.random() / 2);
