/** @file Makes layers over a person from drawings of what is worn, which are 14 pixels wide, like the wardrobe's. */
import { grid } from "../pixels/sprite.js";
import { LEGS } from "./body.js";
import { clothesLayer, headLayer, placed, toppled } from "./figure.js";
import { behind, inFront, trunk } from "./mannequin.js";
import { views } from "./sheet.js";

/** @typedef {import('./figure.js').Layer} Layer */

/** It takes the place of clothes. @param {string} text @param {string} sleeves Dark to light; "789" keeps the wearer's dye. @returns {Layer} */
export function suit(text, sleeves) {
  const layer = clothesLayer(views(text));
  return (facing, pose) => layer(facing, pose).swapped("789", sleeves);
}

/** @param {string} text @param {number} [top] Negative for what rises above the figure. */
export const helmet = (text, top = 0) => headLayer(views(text), top);

/** It looks the same from every side, and ends at the brow. @param {string} text */
export function hat(text) {
  const sprite = grid(text);
  return headLayer({ down: sprite, right: sprite, up: sprite }, 7 - sprite.h);
}

/** @param {string} colours The cuff and then the foot, each light and dark. @returns {Layer} */
export const boots = (colours) => (facing, pose) => {
  const shins = LEGS[facing][pose.legs].cropped(0, 1, 14, 3).swapped("baml", colours);
  return toppled(placed(shins, facing, { ...pose, sink: 0 }, [0, 19]), pose).masked(trunk(facing, pose));
};

/** @param {string} front @param {string} back @returns {Layer} */
export function shield(front, back) {
  const [face, inside] = [front, back].map(grid);
  return (facing, pose) => {
    const [x, y] = pose.other ?? [0, 15];
    // It stays at the side while both hands aim.
    const corner = { down: [Math.max(x, 11) - 2, y - 3], right: [9, y - 3], up: [Math.min(x, 1) - 4, y - 4] }[facing];
    const frame = toppled(placed(facing === "up" ? inside : face, facing, pose, corner), pose);
    return (facing === "down" ? inFront : behind)(frame, facing, pose);
  };
}
