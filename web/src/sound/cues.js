// @ts-check
/** @file Lets any part of the client ask for a sound. Nothing comes of it until the engine has loaded. No DOM. */

import { Signal } from "../game/signal.js";

/** @import { Tile } from "../net/grid.js" */
/** @typedef {import("./engine/effects.js").EffectName} EffectName */

/** @type {Signal<[name: EffectName, place: Tile | undefined]>} */
export const cued = new Signal();

/**
 * @param {EffectName} name A row of engine/effects.js.
 * @param {Tile} [place] For what the player only overhears, which is quieter with distance and gives way in a crowd.
 */
export const playSound = (name, place) => cued.emit(name, place);

/** @type {string | undefined} What plays in place of the zone's tune. */
export let featuredTune;

/** @type {(name: string) => () => void} A row of engine/tunes.js. It plays until the result is called. */
export function featureTune(name) {
  featuredTune = name;
  return () => (featuredTune = undefined);
}
