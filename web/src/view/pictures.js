// @ts-check
/** @file Loads and measures images. Whatever is asked for starts loading, and is kept. */

import { STANDING_COLUMN } from "../game/actor.js";
import { Cache } from "./cache.js";

/** @import { Rect } from "../map/tile-map.js" */

/**
 * @typedef {ImageBitmap | HTMLCanvasElement} Picture
 * @typedef {{ picture: Picture, width: number, height: number, bounds: Rect }} Sheet
 *   The size is a frame's, and `bounds` holds what is drawn in the frame that stands facing down.
 * @typedef {Sheet & { frames: number, colours: string[] }} Strip
 *   Frames side by side, measured by the first. `colours` are a few from its lower part.
 */

/**
 * `value` is for a frame, which cannot wait. `ready` gives undefined after a failure.
 * @template T
 * @typedef {{ value?: T, ready: Promise<T | undefined> }} Loading
 */

export const SHEET_COLUMNS = 12;
export const SHEET_ROWS = 4;
/** How far a frame hangs below its tile: see docs/packs.md. */
export const FRAME_DROP = 8;
const RETRY_MS = 3000;
/** Room for all that one frame draws, which may be an icon for each drop. */
const KEPT_MAX = 1024;
/** How many of a strip's rows, from the lowest, its colours are taken from. */
const SAMPLED = { rows: 14, colours: 5 };

/** @type {Cache<Loading<any>>} */
const pictures = new Cache(KEPT_MAX);

/** @type {<T>(key: string, load: () => Promise<T>, cache?: Cache<Loading<any>>) => Loading<T>} */
export const remember = (key, load, cache = pictures) =>
  cache.get(key, () => {
    /** @type {Loading<unknown>} */
    const loading = {
      ready: load().then(
        (value) => (loading.value = value),
        () => void setTimeout(() => cache.forget(key), RETRY_MS),
      ),
    };
    return loading;
  });

/** @type {(width: number, height: number, settings?: CanvasRenderingContext2DSettings) => CanvasRenderingContext2D} */
export const createContext = (width, height, settings) =>
  /** @type {CanvasRenderingContext2D} */ (
    Object.assign(document.createElement("canvas"), { width, height }).getContext("2d", settings)
  );

/** @type {Set<string>} */
const reported = new Set();

/** @param {string} url Named in the console once, however often it is tried. */
export function reportBrokenImage(url) {
  if (!reported.has(url)) console.error(new Error(`cannot load or decode the image ${url}`));
  reported.add(url);
}

/** @type {(url: string) => Loading<Picture>} */
export const imageAt = (url) =>
  remember(url, async () => {
    try {
      // Not an element, which "loads" a damaged file and then draws nothing.
      return await createImageBitmap(await (await fetch(url)).blob());
    } catch (error) {
      reportBrokenImage(url);
      throw error;
    }
  });

/** @type {<T>(loading: Loading<T>) => Promise<T>} */
export async function required({ ready }) {
  const picture = await ready;
  if (!picture) throw new Error("an image did not load");
  return picture;
}

/** @type {(picture: Picture, part: Rect) => Uint32Array} */
export function pixelsOf(picture, { x, y, width, height }) {
  const context = createContext(width, height, { willReadFrequently: true });
  context.drawImage(picture, -x, -y);
  return new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
}

/** @type {(pixels: Uint32Array, width: number) => Rect} It always takes in the middle column. */
function boundsOf(pixels, width) {
  let [left, top, right, bottom] = [width / 2, pixels.length / width, width / 2, 0];
  pixels.forEach((pixel, index) => {
    if (!pixel) return;
    const [x, y] = [index % width, Math.floor(index / width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), y + 1];
  });
  return { x: left, y: top, width: right - left, height: Math.max(0, bottom - top) };
}

/** @type {(picture: Picture) => Sheet} */
export function measure(picture) {
  const [width, height] = [picture.width / SHEET_COLUMNS, picture.height / SHEET_ROWS].map(Math.floor);
  const standing = pixelsOf(picture, { x: STANDING_COLUMN * width, y: 0, width, height });
  return { picture, width, height, bounds: boundsOf(standing, width) };
}

/** @param {string} url */
export const sheetAt = (url) => remember(`sheet ${url}`, async () => measure(await required(imageAt(url))));

/** @param {number} pixel Of an ImageData, read as 32 bits. */
export const colourOf = (pixel) =>
  `#${Array.from(new Uint8Array(Uint32Array.of(pixel).buffer), (byte) => byte.toString(16).padStart(2, "0")).join("")}`;

/** @type {(url: string, frames: number) => Loading<Strip>} */
export const stripAt = (url, frames) =>
  remember(`strip ${frames} ${url}`, async () => {
    const picture = await required(imageAt(url));
    const [width, { height }] = [Math.floor(picture.width / frames), picture];
    const pixels = pixelsOf(picture, { x: 0, y: 0, width, height });
    const drawn = pixels.subarray(-SAMPLED.rows * width).filter((pixel) => pixel >>> 24 === 255);
    const samples = drawn.filter((_, index) => index % Math.ceil(drawn.length / SAMPLED.colours) === 0);
    return { picture, width, height, frames, bounds: boundsOf(pixels, width), colours: Array.from(samples, colourOf) };
  });

/**
 * An NPC's own portrait or, failing that, its standing figure.
 * @type {(kind: import("../net/catalogue.js").NpcKind) => Loading<Picture>}
 */
export function npcPortrait({ portrait, sheet }) {
  if (portrait) return imageAt(portrait);
  return remember(`figure ${sheet}`, async () => {
    const { picture, width, bounds } = measure(await required(imageAt(sheet ?? "")));
    const context = createContext(bounds.width, bounds.height);
    context.drawImage(picture, -STANDING_COLUMN * width - bounds.x, -bounds.y);
    return context.canvas;
  });
}
