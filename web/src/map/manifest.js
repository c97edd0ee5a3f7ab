// @ts-check
/** @file A map's manifest, as the server sends it. */

import { scaled } from "./rect.js";

/** @typedef {[red: number, green: number, blue: number]} Colour */

/**
 * @typedef {object} SheetEntry
 * @property {string | null} [url] Absent or null if the image is missing.
 * @property {Colour} [transparent]
 * @property {[width: number, height: number, margin: number, spacing: number]} [grid] For an image of many tiles.
 * @property {[x: number, y: number, width: number, height: number]} [part] For one tile. A size of 0 is the image's.
 * @property {[number, number]} [offset]
 * @property {boolean} [fitsGrid]
 * @property {boolean} [keepsAspect]
 */

/**
 * It has one of `plane`, `objects` and `sheet`.
 * @typedef {object} LayerEntry
 * @property {boolean} over
 * @property {number} opacity
 * @property {Colour} tint
 * @property {[number, number]} offset
 * @property {number} [plane] Which of a chunk's planes holds its tiles.
 * @property {number[][]} [objects] Each a tile, x, y, then its box from there (left, top, width, height), degrees,
 *   and any opacity of its own.
 * @property {boolean} [topDown] Whether the objects draw in order of y.
 * @property {number} [sheet] An image layer's.
 * @property {[boolean, boolean]} [repeats]
 */

/**
 * @typedef {object} Manifest
 * @property {number} width
 * @property {number} height
 * @property {number} tileWidth
 * @property {number} tileHeight
 * @property {boolean} leftward Whether a row's tiles draw from the right.
 * @property {boolean} upward
 * @property {Colour} [background]
 * @property {SheetEntry[]} sheets
 * @property {(number[] | null)[]} tiles Each its flips, then a sheet, an id and milliseconds for each frame.
 * @property {LayerEntry[]} layers
 * @property {import("./rect.js").Rect[]} portals
 * @property {number} chunkSide In tiles.
 * @property {string} chunks With a chunk's number after it, its URL.
 */

/** @type {(manifest: Manifest) => import("./rect.js").Rect} */
export const allTiles = ({ width, height }) => ({ x: 0, y: 0, width, height });

/** @type {(manifest: Manifest) => import("./rect.js").Rect} */
export const allPixels = (manifest) => scaled(allTiles(manifest), manifest.tileWidth, manifest.tileHeight);
