/** @file Repeatable randomness: the same inputs always give the same art. */

/** A number in 0..1 from up to three integers. @param {number} x */
export function hash(x, y = 0, seed = 0) {
  let h = Math.imul(x + 101, 0x2c1b3c6d) ^ Math.imul(y + 307, 0x297a2d39) ^ Math.imul(seed + 17, 0x5bd1e995);
  h = Math.imul(h ^ (h >>> 15), 0x7feb352d);
  h = Math.imul(h ^ (h >>> 13), 0x846ca68b);
  return ((h ^ (h >>> 16)) >>> 0) / 2 ** 32;
}

/** @param {number} seed */
export function sequence(seed) {
  let n = 0;
  return () => hash(n++, 91, seed);
}

/** @template T @param {ArrayLike<T>} list @param {number} roll In 0..1. */
export const pick = (list, roll) => list[Math.floor(roll * list.length)];

/** @param {number} t In 0..1. */
const eased = (t) => t * t * (3 - 2 * t);

/** Smooth value noise in 0..1 with features about one unit wide. @param {number} x @param {number} y @param {number} seed */
export function noise(x, y, seed) {
  const ix = Math.floor(x);
  const iy = Math.floor(y);
  const u = eased(x - ix);
  const v = eased(y - iy);
  const upper = hash(ix, iy, seed) * (1 - u) + hash(ix + 1, iy, seed) * u;
  const lower = hash(ix, iy + 1, seed) * (1 - u) + hash(ix + 1, iy + 1, seed) * u;
  return upper * (1 - v) + lower * v;
}
