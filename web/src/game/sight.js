// @ts-check
/** @file Line of sight, for the target frame. It must agree with server/grid/sight.c, which decides. */

/** @import { Tile } from "../net/grid.js" */
/** @typedef {Pick<import("../map/tile-map.js").TileMap, "isOpaque">} Walls */

/** @type {(map: Walls, from: Tile, to: Tile) => boolean} */
function lineIsClear(map, from, to) {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  let error = across - down;
  for (let { x, y } = from; x !== to.x || y !== to.y;) {
    const [movesX, movesY] = [Number(2 * error >= -down), Number(2 * error <= across)];
    const [nextX, nextY] = [x + movesX * Math.sign(to.x - from.x), y + movesY * Math.sign(to.y - from.y)];
    error += movesY * across - movesX * down;
    if (movesX && movesY && map.isOpaque(nextX, y) && map.isOpaque(x, nextY)) return false;
    [x, y] = [nextX, nextY];
    if ((x !== to.x || y !== to.y) && map.isOpaque(x, y)) return false;
  }
  return true;
}

/** @type {(map: Walls, a: Tile, b: Tile) => boolean} */
export const sightIsClear = (map, a, b) => lineIsClear(map, a, b) || lineIsClear(map, b, a);
