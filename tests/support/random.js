/** @file Chance that a seed repeats. */

/** Returns a seeded xorshift32 generator of integers in [0, bound). */
export function seededRandom(state) {
  return (bound) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return Math.floor(((state >>> 0) / 2 ** 32) * bound);
  };
}

/** One of a list, or undefined if it is empty. */
export const pick = (random, list) => list[random(list.length)];
