// @ts-check
/** @file A map's images, with their transparent colours taken out and their layers' tints put in. */

import { createCanvas } from "./canvas.js";

/** @import { Downloader } from "./download.js" */
/** @import { Colour, SheetEntry } from "./manifest.js" */

const FULL = 255;

/**
 * @param {ImageBitmap} image
 * @param {Colour | undefined} transparent
 * @param {Colour} tint
 */
function recoloured(image, transparent, tint) {
  const context = createCanvas(image.width, image.height);
  context.drawImage(image, 0, 0);
  const pixels = context.getImageData(0, 0, image.width, image.height);
  const { data } = pixels;
  const [red, green, blue] = transparent ?? [];
  for (let at = 0; at < data.length; at += 4) {
    if (data[at] === red && data[at + 1] === green && data[at + 2] === blue) data[at + 3] = 0;
    for (let part = 0; part < tint.length; part++) data[at + part] *= tint[part] / FULL;
  }
  context.putImageData(pixels, 0, 0);
  return context.canvas;
}

export class Sheet {
  /** @type {Map<Colour, CanvasImageSource>} */
  #byTint = new Map();

  /**
   * @param {SheetEntry} entry
   * @param {ImageBitmap} image
   */
  constructor(entry, image) {
    this.entry = entry;
    this.image = image;
  }

  /** @param {Colour} tint The same array each time, for the same colour. */
  tinted(tint) {
    let source = this.#byTint.get(tint);
    if (!source) {
      const { transparent } = this.entry;
      const plain = !transparent && tint.every((part) => part === FULL);
      this.#byTint.set(tint, (source = plain ? this.image : recoloured(this.image, transparent, tint)));
    }
    return source;
  }

  /**
   * Where a tile is in the image. As in Tiled, the image's real width decides how many a row has.
   * @param {number} id
   * @returns {import("./rect.js").Rect}
   */
  rectOf(id) {
    const { grid, part = [0, 0, 0, 0] } = this.entry;
    if (!grid)
      return { x: part[0], y: part[1], width: part[2] || this.image.width, height: part[3] || this.image.height };
    const [width, height, margin, spacing] = grid;
    const columns = Math.max(1, Math.floor((this.image.width - margin + spacing) / (width + spacing)));
    const x = margin + (id % columns) * (width + spacing);
    const y = margin + Math.floor(id / columns) * (height + spacing);
    return { x, y, width, height };
  }
}

/**
 * A sheet whose image is missing, or cannot be decoded, is null: the map is drawn without it.
 * @param {SheetEntry[]} entries
 * @param {Downloader} downloader
 * @param {AbortSignal} signal
 * @param {(fraction: number) => void} onProgress
 */
export async function loadSheets(entries, downloader, signal, onProgress) {
  const urls = [...new Set(entries.flatMap(({ url }) => url ?? []))];
  /** @type {Map<unknown, ImageBitmap | void>} */
  const images = new Map();
  await Promise.all(
    urls.map(async (url) => {
      const blob = new Blob([await downloader.fetch(url, signal)]);
      // Tiled shows an image's numbers as they are, and a transparent colour must match them.
      const image = createImageBitmap(blob, { colorSpaceConversion: "none" });
      images.set(url, await image.catch((error) => console.warn(`cannot decode ${url}`, error)));
      onProgress(images.size / urls.length);
    }),
  );
  return entries.map((entry) => {
    const image = images.get(entry.url);
    return image ? new Sheet(entry, image) : null;
  });
}
