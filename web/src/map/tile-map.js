// @ts-check
/**
 * @file A zone's map: fetches the part that is near, and draws it.
 * Places are in the map's own pixels from its top left, except where they are called tiles. Before drawing, set the
 * context's transform to the camera (a scale, and a translation by whole device pixels) and turn smoothing off.
 * A frame is: `keepNear`, fill with `background`, `drawGround`, `tallThings` sorted with the characters, `drawOver`.
 */

/** @typedef {{ x: number, y: number, width: number, height: number }} Rect */

/**
 * A tree, a house or the like, with its bounds. It is the same object from frame to frame while its chunk is held.
 * @typedef {object} TallThing
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} height
 * @property {number} footY Its lower edge. Draw it before a character whose tile's lower edge is the same or greater.
 * @property {(context: CanvasRenderingContext2D, nowMs: number) => void} draw Honours `globalAlpha`, so it can fade.
 */

/**
 * @typedef {object} TileMap
 * @property {number} width In tiles.
 * @property {number} height
 * @property {number} tileWidth
 * @property {number} tileHeight
 * @property {string | null} background A CSS colour, if the map has one.
 * @property {(x: number, y: number) => boolean} isBlocked By tile. True outside the map and where nothing is held yet.
 * @property {(x: number, y: number) => boolean} isOpaque Likewise.
 * @property {(x: number, y: number) => boolean} isPortal
 * @property {Rect[]} portals In tiles.
 * @property {(view: Rect) => Promise<void>} keepNear Fetches what is in and around the view, trying again after
 *   failures, and drops what is far. Cheap enough for every frame. Resolves once the view can be drawn; never rejects.
 * @property {(context: CanvasRenderingContext2D, view: Rect, nowMs: number) => void} drawGround
 * @property {(view: Rect) => TallThing[]} tallThings Those in view, in order of `footY`, in a new array.
 * @property {(context: CanvasRenderingContext2D, view: Rect, nowMs: number) => void} drawOver
 * @property {(context: CanvasRenderingContext2D, tiles: Rect) => void} drawMinimap Draws what is held of those tiles
 *   (at least 32 round the view), one unit a tile, with tile 0, 0 at the origin. It looks best scaled by 2 or 4.
 * @property {() => { chunksHeld: number, bytesFetched: number }} stats
 * @property {() => void} close Stops fetching and frees the pictures.
 */

/**
 * Fetches a map's manifest and images, trying again after failures. Rejects if the server no longer has the map.
 * @param {string} url
 * @param {(fraction: number) => void} [onProgress] From 0 to 1.
 * @param {AbortSignal} [signal] Gives up loading, or closes the map.
 * @returns {Promise<TileMap>}
 */
export async function loadTileMap(url, onProgress, signal) {
  throw new Error(`cannot load ${url} yet`, { cause: { onProgress, signal } });
}
