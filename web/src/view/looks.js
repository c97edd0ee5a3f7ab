// @ts-check
/** @file Paints a player from the layers of their look and of what they wear. */

import { Cache } from "./cache.js";
import { SHEET_COLUMNS, SHEET_ROWS, createContext, imageAt, measure, remember, required } from "./pictures.js";

/** @import { LookOption, Looks } from "../net/catalogue.js" */
/** @import { Loading, Picture, Sheet } from "./pictures.js" */

/** A look takes 400 KB. There must be room for all that one frame draws: see FIGURES_MAX in world.js. */
const KEPT_MAX = 300;

/** @type {Cache<Loading<Sheet>>} */
const sheets = new Cache(KEPT_MAX);

/** @param {string} colour As in looks.json. The result is a pixel of an ImageData, read as 32 bits. */
const pixelOf = (colour) =>
  new Uint32Array(Uint8Array.of(...[1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16)), 255).buffer)[0];

/** @type {(pixels: Uint32Array, width: number, pixel: number) => void} */
function drawOutline(pixels, width, pixel) {
  const drawn = pixels.map((colour) => Number(colour >>> 24 === 255)); // A translucent trail or string has none.
  for (let index = 0; index < drawn.length; index++) {
    const x = index % width;
    const beside = (x > 0 && drawn[index - 1]) || (x < width - 1 && drawn[index + 1]);
    if (!drawn[index] && (beside || drawn[index - width] || drawn[index + width])) pixels[index] = pixel;
  }
}

/** @type {(context: CanvasRenderingContext2D, sheet: Picture) => void} Its frames may be of another size. */
function drawOverSheet(context, sheet) {
  const [width, height] = [sheet.width / SHEET_COLUMNS, sheet.height / SHEET_ROWS];
  const [across, down] = [context.canvas.width / SHEET_COLUMNS, context.canvas.height / SHEET_ROWS];
  const [keptWidth, keptHeight] = [Math.min(width, across), Math.min(height, down)];
  for (let frame = 0; frame < SHEET_COLUMNS * SHEET_ROWS; frame++) {
    const [column, row] = [frame % SHEET_COLUMNS, Math.floor(frame / SHEET_COLUMNS)];
    /** @type {(w: number, h: number) => [number, number, number, number]} */
    const part = (w, h) => [
      column * w + Math.floor((w - keptWidth) / 2),
      (row + 1) * h - keptHeight,
      keptWidth,
      keptHeight,
    ];
    context.drawImage(sheet, ...part(width, height), ...part(across, down));
  }
}

/** @type {(urls: string[]) => Promise<CanvasRenderingContext2D>} */
async function stack(urls) {
  const layers = await Promise.all(urls.map((url) => required(imageAt(url))));
  const scratch = createContext(layers[0].width, layers[0].height, { willReadFrequently: true });
  for (const layer of layers) scratch.drawImage(layer, 0, 0);
  return scratch;
}

/** @type {(looks: Looks, options: LookOption[], scratch: CanvasRenderingContext2D) => Picture} */
function dyeAndOutline({ parts, outline }, options, scratch) {
  const { width, height } = scratch.canvas;
  const image = scratch.getImageData(0, 0, width, height);
  const pixels = new Uint32Array(image.data.buffer);

  const dyes = new Map();
  parts.forEach(({ slots }, part) => {
    options[part].colours?.forEach((colour, slot) => slots?.[slot] && dyes.set(pixelOf(slots[slot]), pixelOf(colour)));
  });
  for (let index = 0; index < pixels.length; index++) pixels[index] &&= dyes.get(pixels[index]) ?? pixels[index];
  if (outline) drawOutline(pixels, width, pixelOf(outline));

  const context = createContext(width, height);
  context.putImageData(image, 0, 0);
  return context.canvas;
}

/** @type {(looks: Looks, look: number[], kind: "sheet" | "portrait", hidden?: string[]) => { options: LookOption[], urls: string[], key: string }} */
function layersOf({ parts }, look, kind, hidden = []) {
  const options = parts.map(({ options }, part) => options[look[part]] ?? options[0]);
  const urls = options.flatMap((option, part) => (hidden.includes(parts[part].key) ? [] : (option[kind] ?? [])));
  return { options, urls, key: `${kind} ${urls} ${options.map(({ colours }) => colours)}` };
}

/** @type {(looks: Looks, look: number[], outfit?: import("../game/outfit.js").Outfit) => Loading<Sheet>} */
export function lookSheet(looks, look, { clothes, held, hides } = { clothes: [], held: [], hides: [] }) {
  const { options, urls, key } = layersOf(looks, look, "sheet", hides);
  const paint = async () => {
    // A helmet that cannot be loaded must not take its wearer with it.
    const load = (/** @type {string[]} */ list) => Promise.all(list.map((url) => imageAt(url).ready));
    const [scratch, inner, outer] = await Promise.all([stack(urls), load(clothes), load(held)]);
    for (const sheet of inner) if (sheet) drawOverSheet(scratch, sheet);
    // What is held is no part of the body, for a click or for a name to clear.
    const body = measure(scratch.canvas);
    for (const sheet of outer) if (sheet) drawOverSheet(scratch, sheet);
    const { x, y, width, height } = body.bounds;
    const bounds = { x: x - 1, y: y - 1, width: width + 2, height: height + 2 }; // With its outline.
    return { ...body, bounds, picture: dyeAndOutline(looks, options, scratch) };
  };
  return remember(`${key} ${clothes} ${held}`, paint, sheets);
}

/** @type {(looks: Looks, url: string) => Loading<Sheet>} A weapon or a tool with nobody holding it. */
export const heldSheet = (looks, url) =>
  remember(`held ${url}`, async () => measure(dyeAndOutline({ ...looks, parts: [] }, [], await stack([url]))));

/** @type {(looks: Looks, look: number[]) => Loading<Picture>} */
export function lookPortrait(looks, look) {
  const { options, urls, key } = layersOf(looks, look, "portrait");
  return remember(key, async () => dyeAndOutline(looks, options, await stack(urls)));
}
