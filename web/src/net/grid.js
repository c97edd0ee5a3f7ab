// @ts-check
/** @file Tiles and steps, reckoned as the server reckons them. */

import { Direction } from "./protocol.js";

/** @typedef {{ x: number, y: number }} Tile */

/** A player's time for a step. */
export const STEP_MS = 200;

/** By `Direction`. */
const OFFSETS = [
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
];

/** @type {(tile: Tile, direction: Direction) => Tile} */
export const neighbour = ({ x, y }, direction) => ({ x: x + OFFSETS[direction].x, y: y + OFFSETS[direction].y });

/** @type {(a: Tile, b: Tile) => number} */
export const distance = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/** @type {(from: Tile, to: Tile) => Direction} */
export function directionTowards(from, to) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  if (Math.abs(dx) >= Math.abs(dy)) return dx < 0 ? Direction.LEFT : Direction.RIGHT;
  return dy < 0 ? Direction.UP : Direction.DOWN;
}
