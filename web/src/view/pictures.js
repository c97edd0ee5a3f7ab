// @ts-check
/** @file Loads and measures images. Whatever is asked for starts loading, and is kept. */

import { boundsOf, pixelsOf } from "../map/pixels.js";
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

/** @type {(width: number, height: number) => CanvasRenderingContext2D} For `finishPicture`. */
export function createEasel(width, height) {
  const canvas =
    "OffscreenCanvas" in globalThis ? new OffscreenCanvas(width, height) : createContext(width, height).canvas;
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
}

/**
 * A picture that will not change. A bitmap is quicker to draw than a canvas, and smaller; Safari has them from 16.4.
 * @type {(easel: { canvas: HTMLCanvasElement | OffscreenCanvas }) => Picture}
 */
export const finishPicture = ({ canvas }) =>
  "transferToImageBitmap" in canvas ? canvas.transferToImageBitmap() : canvas;

/** @type {CanvasRenderingContext2D[]} Making an easel costs more than painting a small picture on it. */
const spareEasels = [];

/** @type {(width: number, height: number, paint: (context: CanvasRenderingContext2D) => void) => Picture} */
export function paintPicture(width, height, paint) {
  const easel = spareEasels.pop() ?? createEasel(width, height);
  Object.assign(easel.canvas, { width, height }); // That resets its state too.
  paint(easel);
  const picture = finishPicture(easel);
  if (picture !== easel.canvas) spareEasels.push(easel);
  return picture;
}

/** @type {Set<string>} */
const reported = new Set();

/** @param {string} url Named in the console once, however often it is tried. */
export function reportBrokenImage(url) {
  if (!reported.has(url)) console.error(new Error(`cannot load or decode the image ${url}`));
  reported.add(url);
}

/** @param {string} url The build inlines small images, which the content security policy keeps `fetch` from reading. */
async function blobAt(url) {
  if (!url.startsWith("data:")) return (await fetch(url)).blob();
  return new Blob([Uint8Array.from(atob(url.split(",")[1]), (byte) => byte.charCodeAt(0))]);
}

/** @type {(url: string) => Loading<Picture>} */
export const imageAt = (url) =>
  remember(url, async () => {
    // The browser reports a download that fails, unless leaving the page has cut it short.
    const blob = await blobAt(url);
    try {
      // Not an element, which "loads" a damaged file and then draws nothing.
      return await createImageBitmap(blob);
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
