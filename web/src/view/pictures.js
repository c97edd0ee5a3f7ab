// @ts-check
/** @file Loads images, and paints a look from its layers. Whatever is asked for starts loading, and is kept. */

import { STANDING_COLUMN } from "../game/actor.js";
import { Cache } from "./cache.js";

/** @import { Looks } from "../net/catalogue.js" */
/** @import { Rect } from "../map/tile-map.js" */

/**
 * @typedef {ImageBitmap | HTMLCanvasElement} Picture
 * @typedef {{ picture: Picture, width: number, height: number, body: Rect }} Sheet
 *   The size is a frame's, and `body` bounds what is drawn in the frame that stands facing down.
 */

/**
 * `value` is for a frame, which cannot wait. `ready` gives undefined after a failure.
 * @template T
 * @typedef {{ value?: T, ready: Promise<T | undefined> }} Loading
 */

const SHEET_COLUMNS = 12;
const SHEET_ROWS = 4;
const RETRY_MS = 3000;
/** A look takes 400 KB. There must be room for all that one frame draws: see FIGURES_MAX in world.js. */
const KEPT_MAX = 360;

/** @type {Cache<Loading<any>>} */
const cache = new Cache(KEPT_MAX);

/** @type {<T>(key: string, load: () => Promise<T>) => Loading<T>} */
const remember = (key, load) =>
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

/** @param {Loading<Picture>} loading */
async function required({ ready }) {
  const picture = await ready;
  if (!picture) throw new Error("an image did not load");
  return picture;
}

/** @type {(picture: Picture) => Sheet} */
function measure(picture) {
  const [width, height] = [picture.width / SHEET_COLUMNS, picture.height / SHEET_ROWS].map(Math.floor);
  const context = createContext(width, height, { willReadFrequently: true });
  context.drawImage(picture, -STANDING_COLUMN * width, 0);
  const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
  let [left, top, right, bottom] = [width / 2, height, width / 2, 0];
  pixels.forEach((pixel, index) => {
    if (!pixel) return;
    const [x, y] = [index % width, Math.floor(index / width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), y + 1];
  });
  return { picture, width, height, body: { x: left, y: top, width: right - left, height: Math.max(0, bottom - top) } };
}

/** @param {string} url */
export const sheetAt = (url) => remember(`sheet ${url}`, async () => measure(await required(imageAt(url))));

/** @param {string} colour As in looks.json. The result is a pixel of an ImageData, read as 32 bits. */
const pixelOf = (colour) =>
  new Uint32Array(Uint8Array.of(...[1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16)), 255).buffer)[0];

/** @type {(pixels: Uint32Array, width: number, pixel: number) => void} */
function drawOutline(pixels, width, pixel) {
  const drawn = pixels.slice();
  for (let index = 0; index < drawn.length; index++) {
    const x = index % width;
    const beside = (x > 0 && drawn[index - 1]) || (x < width - 1 && drawn[index + 1]);
    if (!drawn[index] && (beside || drawn[index - width] || drawn[index + width])) pixels[index] = pixel;
  }
}

/** @type {(looks: Looks, options: import("../net/catalogue.js").LookOption[], urls: string[]) => Promise<Picture>} */
async function paintLook({ parts, outline }, options, urls) {
  const layers = await Promise.all(urls.map((url) => required(imageAt(url))));
  const [{ width, height }] = layers;
  const scratch = createContext(width, height, { willReadFrequently: true });
  for (const layer of layers) scratch.drawImage(layer, 0, 0);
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

/** @type {<T>(looks: Looks, look: number[], kind: "sheet" | "portrait", finish: (p: Picture) => T) => Loading<T>} */
function lookAs(looks, look, kind, finish) {
  const options = looks.parts.map(({ options }, part) => options[look[part]] ?? options[0]);
  const urls = options.flatMap((option) => option[kind] ?? []);
  const key = `${urls} ${options.map(({ colours }) => colours)}`;
  return remember(`${kind} ${key}`, async () => finish(await paintLook(looks, options, urls)));
}

/** @type {(looks: Looks, look: number[]) => Loading<Sheet>} */
export const lookSheet = (looks, look) => lookAs(looks, look, "sheet", measure);

/** @type {(looks: Looks, look: number[]) => Loading<Picture>} */
export const lookPortrait = (looks, look) => lookAs(looks, look, "portrait", (picture) => picture);

/**
 * An NPC's own portrait or, failing that, its standing figure.
 * @type {(kind: import("../net/catalogue.js").NpcKind) => Loading<Picture>}
 */
export function npcPortrait({ portrait, sheet }) {
  if (portrait) return imageAt(portrait);
  return remember(`figure ${sheet}`, async () => {
    const { picture, width, body } = measure(await required(imageAt(sheet ?? "")));
    const context = createContext(body.width, body.height);
    context.drawImage(picture, -STANDING_COLUMN * width - body.x, -body.y);
    return context.canvas;
  });
}

/**
 * The sheets of an entity: its body, and then its weapon, if it shows one.
 * @param {import("../net/catalogue.js").Catalogue} catalogue
 * @param {import("../net/catalogue.js").NpcKind | undefined} kind
 * @param {import("../net/protocol.js").Profile | undefined} profile
 */
export function sheetsOf({ looks, items }, kind, profile) {
  if (kind) return kind.sheet ? [sheetAt(kind.sheet)] : [];
  const weapon = profile?.worn.map((item) => items[item]).find(({ slot }) => slot === "weapon")?.sheet;
  return [lookSheet(looks, profile?.look ?? []), ...(weapon ? [sheetAt(weapon)] : [])];
}
