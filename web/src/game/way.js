// @ts-check
/** @file Finds the way to a clicked tile, over the part of the map that is held. */

import { distance, neighbour } from "../net/grid.js";
import { Direction } from "../net/protocol.js";
import { sightIsClear } from "./sight.js";

/** @import { Tile } from "../net/grid.js" */

/** @typedef {{ end: Tile, steps: number, first: Direction, before?: Way }} Way `before` is all but its last step. */

/** Several screenfuls. A goal that takes more is left to the server. */
const SEARCHED_MAX = 4096;
/** How near a walk must come to a wall that was clicked, as on the server. */
const FOOTING_TILES = 3;
const STRETCH_TILES = 12;
/** More than the side of any map. */
const ROW = 2 ** 16;

/**
 * The shortest way to `goal` or, if that is a wall, to the nearest ground. It passes through no portal.
 * @param {import("./prediction.js").Terrain} terrain
 * @param {Tile} start
 * @param {Tile} goal
 * @returns {Way | undefined} `first` means nothing if there are no steps.
 */
export function findWay(terrain, start, goal) {
  const keyOf = (/** @type {Tile} */ { x, y }) => y * ROW + x;
  const slack = terrain.isBlocked(goal.x, goal.y) ? FOOTING_TILES : 0;
  /** @type {Map<number, Way>} In order of length, and so its own queue. */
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
      ways.set(keyOf(next), { end: next, steps: steps + 1, first: steps ? first : direction, before: way });
    }
  }
  return best;
}

/**
 * Where to head for now: the furthest tile of the way's next stretch that lies in a straight line.
 * @type {(terrain: import("./prediction.js").Terrain, start: Tile, goal: Tile) => Tile} With no way, the goal.
 */
export function nextWaypoint(terrain, start, goal) {
  const walls = { isOpaque: terrain.isBlocked };
  for (let way = findWay(terrain, start, goal); way?.steps; way = way.before)
    if (way.steps <= STRETCH_TILES && sightIsClear(walls, start, way.end)) return way.end;
  return goal;
}
