// @ts-check
/**
 * @file A zone's map: fetches the part that is near, and draws it.
 * Places are in the map's own pixels from its top left, except where they are called tiles. Before drawing, set the
 * context's transform to the camera (a scale, and a translation by whole device pixels) and turn smoothing off.
 * A frame is: `keepNear`, fill with `background`, `drawGround`, `tallThings` sorted with the characters, `drawOver`.
 */

import { Chunks } from "./chunks.js";
import { Downloader } from "./download.js";
import { Minimap } from "./minimap.js";
import { Patches } from "./patches.js";
import { contains } from "./rect.js";
import { createRoofProbe } from "./roofs.js";
import { Scene } from "./scene.js";
import { loadSheets } from "./sheets.js";
import { Stills } from "./stills.js";

/** @import { Manifest } from "./manifest.js" */
/** @typedef {import("./rect.js").Rect} Rect */

/**
 * A tree, a house or the like, with its bounds. It is the same object from frame to frame while its chunk is held.
 * @typedef {object} TallThing
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} height
 * @property {Rect} body What is drawn of it, without the margins of its frame.
 * @property {boolean} isWarped Whether it is turned or scaled, so that its pixels are not the map's.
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
 * @property {(x: number, y: number) => boolean} isRoofed Whether `drawOver` would hide a character there.
 * @property {Rect[]} portals In tiles.
 * @property {(view: Rect) => Promise<void>} keepNear Fetches what is in and around the view, trying again after
 *   failures, and drops what is far. Cheap enough for every frame. Resolves once the view can be drawn; never rejects.
 * @property {(context: CanvasRenderingContext2D, view: Rect, nowMs: number) => void} drawGround
 * @property {(view: Rect) => TallThing[]} tallThings Those in view, in order of `footY`, in a new array.
 * @property {(context: CanvasRenderingContext2D, view: Rect, nowMs: number) => void} drawOver Honours `globalAlpha`.
 * @property {(context: CanvasRenderingContext2D, tiles: Rect) => void} drawMinimap Draws what is held of those tiles
 *   (at least 32 round the view), one unit a tile, with tile 0, 0 at the origin. What is new takes a few calls to appear.
 * @property {(tiles: Rect) => CanvasRenderingContext2D} paintStill What is held of those tiles, on a new canvas.
 * @property {(areas: Rect[]) => void} conceal Leaves those tiles, and no others, out of the minimap and of stills.
 * @property {(x: number, y: number) => boolean} isSecret Whether a tile is left out.
 * @property {(x: number, y: number) => boolean} looksOpen Whether it can be walked on, and neither that nor a roof hides it.
 * @property {() => { chunksHeld: number, bytesFetched: number }} stats
 * @property {() => void} close Stops fetching and frees the pictures.
 */

/** The flags of a cell, as in the server's grid.h. */
const BLOCKED = 1;
const OPAQUE = 2;
/** How much of the loading is done once the manifest has come. */
const MANIFEST_FRACTION = 0.1;

/**
 * @param {Manifest} manifest
 * @param {(import("./sheets.js").Sheet | null)[]} sheets
 * @param {Downloader} downloader
 * @returns {TileMap}
 */
function createTileMap(manifest, sheets, downloader) {
  const chunks = new Chunks(manifest, downloader, wakeIfReady);
  const scene = new Scene(manifest, sheets, chunks);
  const [ground, over] = [false, true].map((isOver) => new Patches(manifest, scene, chunks, isOver));
  const hasOver = manifest.layers.some((layer) => layer.over);
  let closed = false;

  /** What the latest view needs. Whoever waits for an earlier one is woken along with it. */
  let needed = { x: 0, y: 0, width: 0, height: 0 };
  let ready = Promise.resolve();
  /** @type {(() => void) | null} */
  let wake = null;
  function wakeIfReady() {
    if (!closed && !chunks.cover(needed)) return;
    wake?.();
    wake = null;
  }

  /** @type {(x: number, y: number, flag: number) => boolean} */
  const hasFlag = (x, y, flag) => ((chunks.numberAt(0, x, y) ?? flag) & flag) !== 0;
  /** @type {TileMap["isBlocked"]} */
  const isBlocked = (x, y) => hasFlag(x, y, BLOCKED);
  const stills = new Stills(manifest, scene, chunks, isBlocked);
  const minimap = new Minimap(manifest, stills, chunks);
  const { width, height, tileWidth, tileHeight, portals, background } = manifest;
  return {
    width,
    height,
    tileWidth,
    tileHeight,
    portals,
    background: background ? `rgb(${background.join()})` : null,
    isBlocked,
    isOpaque: (x, y) => hasFlag(x, y, OPAQUE),
    isPortal: (x, y) => portals.some((portal) => contains(portal, x, y)),
    isRoofed: hasOver ? createRoofProbe(manifest, scene) : () => false,
    keepNear(view) {
      if (closed) return ready;
      needed = scene.withReach(ground.extentOf(view));
      chunks.keepNear(view, needed);
      if (!wake && !chunks.cover(needed)) ready = new Promise((resolve) => (wake = resolve));
      wakeIfReady();
      return ready;
    },
    drawGround: (context, view, nowMs) => ground.draw(context, view, nowMs),
    tallThings: (view) => scene.tallThings(view),
    drawOver: (context, view, nowMs) => void (hasOver && over.draw(context, view, nowMs)),
    drawMinimap: (context, tiles) => minimap.draw(context, tiles),
    paintStill: (tiles) => stills.paint(tiles),
    conceal: (areas) => void (stills.conceal(areas) && minimap.drop()),
    isSecret: (x, y) => stills.isSecret(x, y),
    looksOpen: (x, y) => stills.looksOpen(x, y),
    stats: () => ({ chunksHeld: chunks.held.size, bytesFetched: downloader.bytesFetched }),
    close() {
      closed = true;
      for (const cache of [chunks, ground, over]) cache.clear();
      minimap.drop();
      wakeIfReady();
    },
  };
}

/**
 * Fetches a map's manifest and images, trying again after failures. Rejects if the server no longer has the map.
 * @param {string} url
 * @param {(fraction: number) => void} [onProgress] From 0 to 1.
 * @param {AbortSignal} [signal] Gives up loading, or closes the map.
 * @returns {Promise<TileMap>}
 */
export async function loadTileMap(url, onProgress, signal = new AbortController().signal) {
  const downloader = new Downloader();
  /** @type {Manifest} */
  const manifest = JSON.parse(new TextDecoder().decode(await downloader.fetch(url, signal)));
  /** @param {number} fraction Of the images. */
  const report = (fraction) => onProgress?.(MANIFEST_FRACTION + (1 - MANIFEST_FRACTION) * fraction);
  report(manifest.sheets.some((sheet) => sheet.url) ? 0 : 1);
  const sheets = await loadSheets(manifest.sheets, downloader, signal, report);
  signal.throwIfAborted();
  const map = createTileMap(manifest, sheets, downloader);
  signal.addEventListener("abort", map.close);
  return map;
}
