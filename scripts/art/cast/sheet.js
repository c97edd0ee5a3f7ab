/** @file The layout that every character's sheet shares; docs/packs.md describes it. */
import { grids, tiled } from "../pixels/sprite.js";
import { times } from "../pixels/tables.js";

/** @typedef {import('../pixels/sprite.js').Sprite} Sprite */
/** @typedef {'down' | 'right' | 'up'} Facing Left is right, mirrored. */
/** @typedef {Record<Facing, Sprite>} Views */

const COLUMNS = 12;

/** From the lower edge of a frame up to the soles: 8 pixels to the tile's edge and 2 more into the tile. */
export const FOOTROOM = 10;

/** @type {Record<Facing, number[]>} */
export const FORWARD = { down: [0, 1], right: [1, 0], up: [0, -1] };

/** Three grids side by side: facing down, right and up. @param {string} text @returns {Views} */
export function views(text) {
  const [down, right, up] = grids(text);
  return { down, right, up };
}

/** @param {(facing: Facing, column: number) => Sprite} frame */
export function sheet(frame) {
  const row = (/** @type {Facing} */ facing) => times(COLUMNS, (column) => frame(facing, column));
  const right = row("right");
  return tiled([row("down"), right.map((sprite) => sprite.mirrored()), right, row("up")]);
}
