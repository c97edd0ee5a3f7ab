/** @file Fits gear to a plain figure. The client outlines the dressed whole, so gear has an edge only where it crosses its wearer. */
import { painted } from "../pixels/sprite.js";
import { bodyLayer, clothesLayer, headLayer } from "./figure.js";
import { CLOTHES, HAIR } from "./wardrobe.js";

/** @typedef {import('../pixels/sprite.js').Sprite} Sprite */
/** @typedef {(gear: Sprite, facing: import('./sheet.js').Facing, pose: import('./poses.js').Pose) => Sprite} Fitting */

export const trunk = clothesLayer(CLOTHES.tunic);

/** @type {import('./figure.js').Layer} */
const figure = (facing, pose) =>
  bodyLayer()(facing, pose).draw(trunk(facing, pose)).draw(headLayer(HAIR.short, 1)(facing, pose));

/** @type {Fitting} */
export function inFront(gear, facing, pose) {
  const [wearer, edged] = [figure(facing, pose), gear.edged()];
  return painted(gear.w, gear.h, (x, y) => (wearer.get(x, y) ? edged : gear).get(x, y));
}

/** @type {Fitting} */
export const behind = (gear, facing, pose) => gear.masked(figure(facing, pose).edged());
