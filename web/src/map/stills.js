// @ts-check
/** @file Pictures of a map with nobody there, and its secrets painted out: what the minimap and the world map show. */

import { createCanvas, freeCanvas } from "./canvas.js";
import { between, contains, grown, overlaps, scaled } from "./rect.js";

/** @import { Rect } from "./rect.js" */

/** Pixels to a tile's side. */
export const STILL_PIXELS = 16;
/** In tiles: what goes with a secret, as a room's walls do. Those to the north show their faces. */
const WALLS = { side: 1, north: 3 };
/** In tiles: the side of the sample of land that a secret is painted over with, and how far from it that is sought. */
const SWATCH = { side: 4, reach: 12 };

/** @type {(area: Rect) => Rect} */
const withWalls = ({ x, y, width, height }) =>
  between(x - WALLS.side, y - WALLS.north, x + width + WALLS.side, y + height + WALLS.side);

/** @type {(secret: Rect) => Rect[]} The squares round it, the nearest first. */
function swatchesRound(secret) {
  const { side, reach } = SWATCH;
  const { x, y, width, height } = grown(secret, reach, reach);
  const remoteness = (/** @type {Rect} */ swatch) =>
    Math.hypot(swatch.x - x - (width - side) / 2, swatch.y - y - (height - side) / 2);
  const swatches = [];
  for (let row = y; row + side <= y + height; row += side / 2)
    for (let column = x; column + side <= x + width; column += side / 2)
      swatches.push({ x: column, y: row, width: side, height: side });
  return swatches.filter((swatch) => !overlaps(swatch, secret)).sort((a, b) => remoteness(a) - remoteness(b));
}

export class Stills {
  /** @type {Rect[]} */
  #secrets = [];
  #manifest;
  #scene;
  #chunks;
  #isBlocked;

  /**
   * @param {import("./manifest.js").Manifest} manifest
   * @param {import("./scene.js").Scene} scene
   * @param {import("./chunks.js").Chunks} chunks
   * @param {(x: number, y: number) => boolean} isBlocked
   */
  constructor(manifest, scene, chunks, isBlocked) {
    this.#manifest = manifest;
    this.#scene = scene;
    this.#chunks = chunks;
    this.#isBlocked = isBlocked;
  }

  /** @type {(areas: Rect[]) => boolean} They replace the last. False if they are the same. */
  conceal(areas) {
    const rects = areas.map(withWalls);
    if (JSON.stringify(rects) === JSON.stringify(this.#secrets)) return false;
    this.#secrets = rects;
    return true;
  }

  /** @type {(x: number, y: number) => boolean} Whether a map should show that the tile can be walked on. */
  looksOpen(x, y) {
    return !this.#isBlocked(x, y) && !this.#scene.hasRoofTile(x, y) && !this.isSecret(x, y);
  }

  /** @type {(x: number, y: number) => boolean} */
  isSecret(x, y) {
    return this.#secrets.some((secret) => contains(secret, x, y));
  }

  /** @param {Rect} tiles On a new canvas. */
  paint(tiles) {
    const context = this.#paintAll(tiles);
    context.setTransform(1, 0, 0, 1, -tiles.x * STILL_PIXELS, -tiles.y * STILL_PIXELS);
    for (const secret of this.#secrets) if (overlaps(secret, tiles)) this.#disguise(context, secret);
    return context;
  }

  /** @type {(context: CanvasRenderingContext2D, secret: Rect) => void} With no wild land near, it is left blank. */
  #disguise(context, secret) {
    const { x, y, width, height } = scaled(secret, STILL_PIXELS, STILL_PIXELS);
    context.clearRect(x, y, width, height);
    const swatch = swatchesRound(secret).find((tiles) => this.#isWild(tiles));
    if (!swatch) return;
    const sample = this.#paintAll(swatch);
    context.fillStyle = /** @type {CanvasPattern} */ (context.createPattern(sample.canvas, "repeat"));
    context.fillRect(x, y, width, height);
    freeCanvas(sample);
  }

  /** @param {Rect} tiles */
  #paintAll(tiles) {
    const { tileWidth, tileHeight } = this.#manifest;
    const rect = scaled(tiles, tileWidth, tileHeight);
    const context = createCanvas(tiles.width * STILL_PIXELS, tiles.height * STILL_PIXELS, { willReadFrequently: true });
    context.scale(STILL_PIXELS / tileWidth, STILL_PIXELS / tileHeight);
    context.translate(-rect.x, -rect.y);
    this.#scene.paint({ context, nowMs: 0 }, rect, false);
    for (const thing of this.#scene.tallThings(rect)) thing.draw(context, 0);
    this.#scene.paint({ context, nowMs: 0 }, rect, true);
    return context;
  }

  /** @param {Rect} tiles Whether they are held, and are forest, sea or rock, well away from any shore or room. */
  #isWild(tiles) {
    const { x, y, width, height } = grown(tiles, WALLS.north, WALLS.north);
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) {
        const isMissing = contains(tiles, column, row) && this.#chunks.numberAt(0, column, row) === undefined;
        if (isMissing || !this.#isBlocked(column, row)) return false;
      }
    }
    return true;
  }
}
