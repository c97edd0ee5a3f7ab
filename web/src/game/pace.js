// @ts-check
/** @file How effects change a walk. It must agree with server/game/effects.c, which decides. */

/** @type {(stepMs: number, effects: number[], catalogue: import("../net/catalogue.js").Catalogue) => number} */
export function stepMsUnder(stepMs, effects, catalogue) {
  const speeds = [100, ...effects.map((effect) => catalogue.effects[effect].speed)];
  return (stepMs * 100 * 100) / (Math.min(...speeds) * Math.max(...speeds));
}
