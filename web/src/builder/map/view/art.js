// @ts-check
/** @file Makes the game's own tiles from a shelf's tilesets, and fetches their images as they are needed. */

import { Signal } from "../../../game/signal.js";
import { Sheet } from "../../../map/sheets.js";
import { Tile } from "../../../map/tile.js";
import { imageUrl } from "../../draft.js";
import { idOf, slotOf } from "../model/shelf.js";

/** @import { Colour, Manifest, SheetEntry } from "../../../map/manifest.js" */
/** @import { Shelf, Tileset } from "../model/shelf.js" */

/** @type {Colour} */
export const UNTINTED = [255, 255, 255];
const FLIPS_SHIFT = 29;

/** @type {(text: string) => number[]} Red, green, blue and alpha, from Tiled's `#AARRGGBB` or `#RRGGBB`. */
export function channelsOf(text) {
  const [alpha, ...colour] = text.replace("#", "").padStart(8, "f").match(/../g) ?? [];
  return [...colour, alpha ?? ""].map((pair) => parseInt(pair, 16));
}

/** @type {(tileset: Tileset, about: Record<string, any> | undefined) => SheetEntry} */
function entryOf({ json }, about) {
  const { tilewidth, tileheight, margin = 0, spacing = 0, tileoffset, transparentcolor } = json;
  const { image, x = 0, y = 0, width = 0, height = 0 } = about ?? {};
  return {
    ...(image ? { part: [x, y, width, height] } : { grid: [tilewidth, tileheight, margin, spacing] }),
    offset: tileoffset && [tileoffset.x ?? 0, tileoffset.y ?? 0],
    transparent: transparentcolor && channelsOf(transparentcolor).slice(0, 3),
    fitsGrid: json.tilerendersize === "grid",
    keepsAspect: json.fillmode === "preserve-aspect-fit",
  };
}

export class Art {
  /** An image has come. */
  arrived = new Signal();
  /** @type {Map<string, ImageBitmap | undefined>} By URL. */
  #images = new Map();
  /** @type {Map<unknown, Sheet>} */
  #sheets = new Map();
  #shelf;

  /** @param {Shelf} shelf */
  constructor(shelf) {
    this.#shelf = shelf;
  }

  /** @param {string} path A stack path. Undefined until it has come, and for good if it cannot be had. */
  image(path) {
    const url = imageUrl(path);
    if (!this.#images.has(url)) {
      this.#images.set(url, undefined);
      fetch(url)
        .then(async (response) => createImageBitmap(await response.blob(), { colorSpaceConversion: "none" }))
        .then(
          (image) => (this.#images.set(url, image), this.arrived.emit()),
          (error) => console.warn(`cannot show ${path}`, error),
        );
    }
    return this.#images.get(url);
  }

  /** @type {(key: unknown, path: string | undefined, describe: () => SheetEntry) => Sheet | undefined} */
  sheet(key, path, describe) {
    const image = !this.#sheets.has(key) && path && this.image(path);
    if (image) this.#sheets.set(key, new Sheet(describe(), image));
    return this.#sheets.get(key);
  }

  /**
   * It stands still, at its first frame.
   * @param {number} number A tile of the shelf's.
   * @param {Pick<Manifest, "tileWidth" | "tileHeight">} grid
   */
  tile(number, grid) {
    const tileset = this.#shelf.tilesets[slotOf(number)];
    if (!tileset) return null;
    const id = this.#shelf.about(number)?.animation?.[0]?.tileid ?? idOf(number);
    const about = tileset.tiles.get(id);
    const sheet = this.sheet(about?.image ? about : tileset, about?.image ?? tileset.json.image, () =>
      entryOf(tileset, about),
    );
    if (!sheet) return null;
    return new Tile(number >>> FLIPS_SHIFT, [{ sheet, ...sheet.rectOf(id), endMs: 0 }], /** @type {Manifest} */ (grid));
  }
}
