/** @file Ways of standing that only indoor things have. */
import { moving } from "../kinds.js";
import { CANDLES } from "./solids.js";

/** @typedef {import('../things.js').Thing} Thing */

/** @param {Thing} thing @returns {Thing} */
export const onWall = (thing, lift = 0) => ({ ...thing, shadow: "none", lift });

/** @param {Thing} thing @returns {Thing} */
export const squareShadowed = (thing) => ({ ...thing, shadow: "block" });

/** @param {string} foot @param {(candle: import('../../pixels/sprite.js').Sprite) => import('../../pixels/sprite.js').Sprite} draw @returns {Thing} */
export const candlelit = (foot, draw) => ({ ...moving(foot, CANDLES.map(draw), "warm"), shadow: "round" });
