// @ts-check
/** @file Cuts a patch of open ground from the zone that the player is in. */

import { distance } from "../net/grid.js";
import { PALETTE } from "../palette.js";
import { Camera, screenSize } from "../view/camera.js";
import { createContext } from "../view/pictures.js";

/** @import { TileMap } from "../map/tile-map.js" */
/** @import { Tile } from "../net/grid.js" */

/** In tiles. */
export const PATCH = { width: 4, height: 3 };
/** How far from the player to look: no further than the narrowest screen shows. */
const REACH = 3;

/** @type {(corner: Tile, width: number, height: number) => Tile[]} */
const tilesFrom = ({ x, y }, width, height) =>
  Array.from({ length: width * height }, (_, at) => ({ x: x + (at % width), y: y + Math.floor(at / width) }));

/** @type {(map: Pick<TileMap, "isBlocked">, place: Tile) => Tile} The corner of the nearest of the most open patches. */
export function openestPatch(map, place) {
  const centred = { x: place.x - Math.floor(PATCH.width / 2), y: place.y - Math.floor(PATCH.height / 2) };
  const blocked = (/** @type {Tile} */ corner) =>
    tilesFrom(corner, PATCH.width, PATCH.height).filter(({ x, y }) => map.isBlocked(x, y)).length;
  const corners = tilesFrom({ x: centred.x - REACH, y: centred.y - REACH }, 2 * REACH + 1, 2 * REACH + 1);
  return corners.sort((a, b) => blocked(a) - blocked(b) || distance(a, centred) - distance(b, centred))[0];
}

/** @param {import("../game/game.js").Stage} stage */
export function groundOf({ map, scene }) {
  const { x, y } = openestPatch(map, scene.own.walker.end);
  const context = createContext(PATCH.width * map.tileWidth, PATCH.height * map.tileHeight);
  context.fillStyle = map.background ?? PALETTE.ink;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.translate(-x * map.tileWidth, -y * map.tileHeight);
  // The map forgets what is far from the view that it is given, so it is given the world's.
  map.drawGround(context, new Camera(screenSize(), devicePixelRatio, map, scene.own.place).view, 0);
  return context.canvas;
}
