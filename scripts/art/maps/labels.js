/** @file What the tilesets say of their tiles, so that Tiled and the map editor can paint with them: see docs/editor.md. */
import { grid, Sprite } from "../pixels/sprite.js";
import { times } from "../pixels/tables.js";
import { TILE } from "../scenery/autotile.js";
import { GROUND_BLOCKS } from "./plan.js";
import { properties } from "./tiled.js";
import { Tileset } from "./tileset.js";

/** @typedef {import('./tileset.js').Tile} Tile */

/** @type {Record<string, string>} */
const WALLS = { X: "wall", o: "low" };

/** @param {Record<string, import('../scenery/terrains.js').Terrain>} terrains @param {string} name @param {Tile[][]} byMask */
export function groundSet(terrains, name, byMask) {
  const { cells, height } = terrains[name];
  const coveredBy = (/** @type {string} */ cell) =>
    Object.keys(terrains).filter((other) => terrains[other].cells.includes(cell) && !terrains[other].height);
  // The character of a plan at which it is uppermost.
  const own = [...cells].find((cell) => coveredBy(cell).pop() === name);
  const masks = new Map(byMask.flatMap((tiles, mask) => tiles.map(({ id }) => [id, mask])));
  return {
    name,
    type: "corner",
    tile: -1,
    properties: properties({
      ground: true,
      under: (own && coveredBy(own).slice(0, -1).join()) || undefined,
      blocks: own && WALLS[GROUND_BLOCKS[own]],
      top_of: height ? coveredBy(cells).pop() : undefined,
      height,
    }),
    colors: [{ name, color: "#ff0000", probability: 1, tile: -1 }],
    wangtiles: [...masks].map(([tileid, mask]) => ({
      tileid,
      wangid: [0, 2, 0, 8, 0, 4, 0, 1].map((bit) => Math.sign(mask & bit)),
    })),
  };
}

/** @param {string} key @param {import('../scenery/things.js').Thing} thing @param {Tile[]} tiles */
export function labelProp(key, { foot, lift = 2, joins, spot }, tiles) {
  if (spot) return;
  const name = key.replace(/[A-Z]|\d+/g, " $&").toLowerCase();
  const cells = grid(foot);
  const rows = times(cells.h, (y) => times(cells.w, (x) => cells.get(x, y) ?? ".").join(""));
  for (const tile of tiles) {
    const masks = joins ? tiles.flatMap((other, mask) => (other === tile ? mask : [])).join() : undefined;
    tile.set.note(tile, {
      properties: properties({ name, foot: rows.join(" "), lift: lift || undefined, joins: masks }),
    });
  }
}

/** The tiles of the hidden layers of walls, in maps that the editor makes. */
export function wallMarks() {
  const set = new Tileset("walls", TILE, TILE, 2);
  for (const [marks, colour] of Object.entries({ wall: "x", low: "z" }))
    set.note(set.add([new Sprite(TILE, TILE).rect(2, 2, TILE - 4, TILE - 4, colour)]), {
      properties: properties({ marks }),
    });
  return set;
}
