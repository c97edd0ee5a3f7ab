// @ts-check
/** @file Loads and measures images. Whatever is asked for starts loading, and is kept. */

import { Cache } from "./cache.js";

/** @import { Rect } from "../map/tile-map.js" */

/**
 * @typedef {ImageBitmap | HTMLCanvasElement} Picture
 * @typedef {{ picture: Picture, width: number, height: number, bounds: Rect, frames: number, colours: string[] }} Strip
 *   Frames side by side. The size is a frame's, `bounds` holds what is drawn in the first, and `colours` are a few from
 *   its lower part.
 */

/**
 * `value` is for a frame, which cannot wait. `ready` gives undefined after a failure.
 * @template T
 * @typedef {{ value?: T, ready: Promise<T | undefined> }} Loading
 */

/** Of more figures than this, the furthest players are left out. */
export const FIGURES_MAX = 500;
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

/**
 * A picture that will not change. A bitmap is quicker to draw than a canvas, and smaller; Safari has them from 16.4.
 * @type {(width: number, height: number, paint: (context: CanvasRenderingContext2D) => void) => Picture}
 */
export function paintPicture(width, height, paint) {
  const canvas =
    "OffscreenCanvas" in globalThis ? new OffscreenCanvas(width, height) : createContext(width, height).canvas;
  paint(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true })));
  return "transferToImageBitmap" in canvas ? canvas.transferToImageBitmap() : canvas;
}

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
export function boundsOf(pixels, width) {
  const height = pixels.length / width;
  let [left, top, right, bottom] = [Math.floor(width / 2), height, Math.ceil(width / 2), 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!pixels[y * width + x]) continue;
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + 1);
      bottom = y + 1;
    }
  }
  return { x: left, y: top, width: right - left, height: Math.max(0, bottom - top) };
}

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
