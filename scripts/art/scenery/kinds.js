/** @file The kinds of thing that stand on a map. */
import { times } from "../pixels/tables.js";

/** @typedef {import('../pixels/sprite.js').Sprite} Sprite */
/** @typedef {import('./things.js').Joins} Joins */
/** @typedef {import('./things.js').Thing} Thing */

/** @param {string} foot @param {Sprite[]} sprites @returns {Thing} */
export const still = (foot, ...sprites) => ({ foot, variants: sprites.map((sprite) => [sprite]) });

/** @param {string} foot @param {Sprite[]} frames @param {Thing['light']} [light] @returns {Thing} */
export const moving = (foot, frames, light) => ({ foot, variants: [frames], shadow: "none", light });

/** @param {Sprite[]} frames @returns {Thing} */
export const dwelling = (...frames) => ({
  ...moving(`${"X".repeat(Math.floor(frames[0].w / 16))} `.repeat(4), frames),
  shadow: "block",
  lift: 0,
});

/** @param {string} foot @param {(joins: Joins, mask: number) => Sprite} draw @returns {Thing} */
export const joining = (foot, draw) => ({
  ...still(
    foot,
    ...times(16, (mask) =>
      draw({ west: (mask & 1) > 0, east: (mask & 2) > 0, north: (mask & 4) > 0, south: (mask & 8) > 0 }, mask),
    ),
  ),
  joins: true,
});

export const DOORWAY = "XXX X.X X.X";

/** An image stands on its tile's lower edge, so the 2 pixels that lift a prop are part of it. @param {Sprite} sprite */
export const lifted = (sprite) => sprite.cropped(0, 0, sprite.w + (sprite.w % 2), sprite.h + 2);

/** A station that is only to be seen. Hang it, so that it leaves its cell as it is. @param {Sprite[]} frames @returns {Thing} */
export const scenery = (frames) => ({ ...moving(".", frames), lift: 0, spot: "station" });

/** @param {string} foot @param {Sprite[]} frames @param {Partial<Thing>} [traits] @returns {Thing} */
export const station = (foot, frames, traits) => ({
  foot,
  variants: [frames.map(lifted)],
  lift: 0,
  spot: "station",
  ...traits,
});
