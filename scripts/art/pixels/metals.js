/** @file Metal things are drawn once, in iron, and recast for the other tiers. */

const RAMPS = {
  iron: "wdcba",
  worn: "dccba",
  copper: "Byxlk",
  glimmer: "wtsrq",
  silver: "wwtdb",
  steel: "tsrqa",
  ember: "zyvuk",
};

/** @typedef {keyof typeof RAMPS} Metal */

/** @param {import('./sprite.js').Sprite} sprite @param {Metal} metal */
export const recast = (sprite, metal) => sprite.swapped(RAMPS.iron, RAMPS[metal]);
