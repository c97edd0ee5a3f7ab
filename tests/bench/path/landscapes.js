/** @file Square maps of several kinds, made by chance. */

import { pick } from "../../support/random.js";
import { MOVES, OPEN, Terrain, WALL } from "./terrain.js";

export const open = (random, side) => new Terrain(side, side);

/** A quarter of the tiles are walls. */
export function rubble(random, side) {
  const terrain = new Terrain(side, side);
  for (let i = 0; i < terrain.tiles.length; i++) if (!random(4)) terrain.tiles[i] = WALL;
  return terrain;
}

/** Open ground among overlapping blocks of all sizes. */
export function town(random, side) {
  const terrain = new Terrain(side, side);
  for (let block = 0; block < side; block++) {
    const size = 1 + random(side / 8);
    terrain.fill(WALL, random(side), random(side), 1 + random(size), 1 + random(size));
  }
  return terrain;
}

/** Winding passages, dug by a random walk. */
export function caves(random, side) {
  const terrain = new Terrain(side, side);
  terrain.tiles.fill(WALL);
  const drift = (from) => Math.min(Math.max(from + random(9) - 4, 0), side);
  for (let dug = 0, x = side / 2, y = side / 2; dug < (side * side) / 25; dug++, x = drift(x), y = drift(y))
    terrain.fill(OPEN, x, y, 5, 5);
  return terrain;
}

/** Rooms of 15x15, with a narrow door in most walls. */
export function rooms(random, side) {
  const terrain = new Terrain(side, side);
  for (let y = 0; y < side; y += 16) {
    for (let x = 0; x < side; x += 16) {
      terrain.fill(WALL, x, y, 16, 1);
      terrain.fill(WALL, x, y, 1, 16);
      if (random(5)) terrain.fill(OPEN, x + 1 + random(15), y);
      if (random(5)) terrain.fill(OPEN, x, y + 1 + random(15));
    }
  }
  return terrain;
}

/** One way between any two places, dug depth first. */
export function maze(random, side, corridor = 3) {
  const terrain = new Terrain(side, side);
  terrain.tiles.fill(WALL);
  const pitch = corridor + 1;
  const moves = Object.values(MOVES).map(([x, y]) => ({ x: x * pitch, y: y * pitch }));
  const isUndug = (x, y) => Math.min(x, y) >= 0 && Math.max(x, y) < side && terrain.at(x, y) === WALL;
  for (const trail = [{ x: 0, y: 0 }]; trail.length;) {
    const { x, y } = trail.at(-1);
    const move = pick(
      random,
      moves.filter((each) => isUndug(x + each.x, y + each.y)),
    );
    if (!move) {
      trail.pop();
      continue;
    }
    const [width, height] = [corridor + Math.abs(move.x), corridor + Math.abs(move.y)];
    terrain.fill(OPEN, Math.min(x, x + move.x), Math.min(y, y + move.y), width, height);
    trail.push({ x: x + move.x, y: y + move.y });
  }
  return terrain;
}
