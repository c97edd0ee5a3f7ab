// @ts-check
/** @file Paints a player from the layers of their look and of what they wear. */

import { Cache } from "./cache.js";
import { FIGURES_MAX, createContext, imageAt, remember, required } from "./pictures.js";
import { STANDING, Sheet, boundsOfFrame, frameSizeOf, stackFrame } from "./sheets.js";

/** @import { LookOption, Looks } from "../net/catalogue.js" */
/** @import { Loading, Picture } from "./pictures.js" */

/** @type {Cache<Loading<Sheet>>} */
const sheets = new Cache(FIGURES_MAX);

/** @param {string} colour As in looks.json. The result is a pixel of an ImageData, read as 32 bits. */
const pixelOf = (colour) =>
  new Uint32Array(Uint8Array.of(...[1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16)), 255).buffer)[0];

/** @param {number} pixel A translucent trail or string has no outline. */
const isSolid = (pixel) => pixel >>> 24 === 255;

/** @type {(pixels: Uint32Array, width: number, pixel: number) => void} */
function drawOutline(pixels, width, pixel) {
  const before = pixels.slice();
  const edge = (/** @type {number} */ index) => isSolid(before[index]) || (pixels[index] = pixel);
  for (let index = 0; index < before.length; index++) {
    if (!isSolid(before[index])) continue;
    if (index % width > 0) edge(index - 1);
    if (index % width < width - 1) edge(index + 1);
    if (index >= width) edge(index - width);
    if (index + width < before.length) edge(index + width);
  }
}

/** @type {(looks: Looks, options: LookOption[]) => (image: ImageData) => ImageData} It dyes and outlines in place. */
function finisherOf({ parts, outline }, options) {
  /** @type {Map<number, number>} */
  const dyes = new Map();
  options.forEach(({ colours }, part) => {
    const { slots } = parts[part];
    colours?.forEach((colour, slot) => slots?.[slot] && dyes.set(pixelOf(slots[slot]), pixelOf(colour)));
  });
  const outlinePixel = outline ? pixelOf(outline) : 0;
  return (image) => {
    const pixels = new Uint32Array(image.data.buffer);
    for (let index = 0; index < pixels.length; index++) pixels[index] &&= dyes.get(pixels[index]) ?? pixels[index];
    if (outlinePixel) drawOutline(pixels, image.width, outlinePixel);
    return image;
  };
}

/** @type {(urls: string[]) => Promise<Picture[]>} */
const loadAll = (urls) => Promise.all(urls.map((url) => required(imageAt(url))));

/** @type {(urls: string[]) => Promise<Picture[]>} A helmet that cannot be loaded must not take its wearer with it. */
const loadAny = async (urls) => (await Promise.all(urls.map((url) => imageAt(url).ready))).flatMap((one) => one ?? []);

/** @type {(looks: Looks, look: number[], kind: "sheet" | "portrait", hidden?: string[]) => { options: LookOption[], urls: string[], key: string }} */
function layersOf({ parts }, look, kind, hidden = []) {
  const options = parts.map(({ options }, part) => options[look[part]] ?? options[0]);
  const urls = options.flatMap((option, part) => (hidden.includes(parts[part].key) ? [] : (option[kind] ?? [])));
  return { options, urls, key: `${kind} ${urls} ${options.map(({ colours }) => colours)}` };
}

/** @type {(looks: Looks, look: number[], outfit?: import("../game/outfit.js").Outfit) => Loading<Sheet>} */
export function lookSheet(looks, look, { clothes, held, hides } = { clothes: [], held: [], hides: [] }) {
  const { options, urls, key } = layersOf(looks, look, "sheet", hides);
  const load = async () => {
    const [bare, inner, outer] = await Promise.all([loadAll(urls), loadAny(clothes), loadAny(held)]);
    const [size, finish] = [frameSizeOf(bare[0]), finisherOf(looks, options)];
    // What is held is no part of the body, for a click or for a name to clear.
    const { x, y, width, height } = boundsOfFrame(stackFrame([...bare, ...inner], size, STANDING));
    const bounds = { x: x - 1, y: y - 1, width: width + 2, height: height + 2 }; // With its outline.
    return new Sheet(size, (pose) => finish(stackFrame([...bare, ...inner, ...outer], size, pose)), bounds);
  };
  return remember(`${key} ${clothes} ${held}`, load, sheets);
}

/** @type {(looks: Looks, url: string) => Loading<Sheet>} A weapon or a tool with nobody holding it. */
export const heldSheet = (looks, url) =>
  remember(`held ${url}`, async () => {
    const layers = await loadAll([url]);
    const [size, finish] = [frameSizeOf(layers[0]), finisherOf(looks, [])];
    return new Sheet(size, (pose) => finish(stackFrame(layers, size, pose)));
  });

/** @type {(looks: Looks, look: number[]) => Loading<Picture>} */
export function lookPortrait(looks, look) {
  const { options, urls, key } = layersOf(looks, look, "portrait");
  return remember(key, async () => {
    const layers = await loadAll(urls);
    const [{ width, height }] = layers;
    const context = createContext(width, height, { willReadFrequently: true });
    for (const layer of layers) context.drawImage(layer, 0, 0);
    context.putImageData(finisherOf(looks, options)(context.getImageData(0, 0, width, height)), 0, 0);
    return context.canvas;
  });
}
