// @ts-check
/** @file Finds the way to a clicked tile, over the part of the map that is held. */

import { distance, neighbour } from "../net/grid.js";
import { Direction } from "../net/protocol.js";

/** @import { Tile } from "../net/grid.js" */

/** Several screenfuls. A goal that takes more is left to the server. */
const SEARCHED_MAX = 4096;
/** How near a walk must come to a wall that was clicked, as on the server. */
const FOOTING_TILES = 3;
/** More than the side of any map. */
const ROW = 2 ** 16;

/**
 * The shortest way to `goal` or, if that is a wall, to the nearest ground. It passes through no portal.
 * @param {import("./prediction.js").Terrain} terrain
 * @param {Tile} start
 * @param {Tile} goal
 * @returns {{ end: Tile, steps: number, first: Direction } | undefined} `first` means nothing if there are no steps.
 */
export function findWay(terrain, start, goal) {
  const keyOf = (/** @type {Tile} */ { x, y }) => y * ROW + x;
  const slack = terrain.isBlocked(goal.x, goal.y) ? FOOTING_TILES : 0;
  /** @type {Map<number, NonNullable<ReturnType<typeof findWay>>>} In order of length, and so its own queue. */
  const ways = new Map([[keyOf(start), { end: start, steps: 0, first: Direction.DOWN }]]);
  let best;
  for (const way of ways.values()) {
    const { end, steps, first } = way;
    const isNear = Math.abs(end.x - goal.x) <= slack && Math.abs(end.y - goal.y) <= slack;
    if (isNear && (!best || distance(end, goal) < distance(best.end, goal))) best = way;
    if (best && !slack) break;
    if (ways.size >= SEARCHED_MAX || (steps && terrain.isPortal(end.x, end.y))) continue;
    for (const direction of Object.values(Direction)) {
      const next = neighbour(end, direction);
      if (terrain.isBlocked(next.x, next.y) || ways.has(keyOf(next))) continue;
      ways.set(keyOf(next), { end: next, steps: steps + 1, first: steps ? first : direction });
    }
  }
  return best;
}
