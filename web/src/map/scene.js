// @ts-check
/** @file What lies where on a map: paints any part of its flat layers, and lists its tall things. */

import { NEAR_TILES } from "./chunks.js";
import { Coats } from "./coats.js";
import { allPixels, allTiles } from "./manifest.js";
import { grown, intersection, overlaps, squaresUnder } from "./rect.js";
import { HIDING_ALPHA } from "./roofs.js";
import { Thing, byFeet, objectThings } from "./thing.js";
import { makeTiles } from "./tile.js";

/** @import { Chunk, Chunks } from "./chunks.js" */
/** @import { LayerEntry, Manifest } from "./manifest.js" */
/** @import { Rect } from "./rect.js" */
/** @import { Sheet } from "./sheets.js" */
/** @import { Tile } from "./tile.js" */

/**
 * @typedef {object} Brush
 * @property {CanvasRenderingContext2D} context
 * @property {number} nowMs
 * @property {(rect: Rect, tile?: Tile) => void} [onDraw] Hears of everything that is drawn.
 */

/**
 * How far the tiles can stick out of their cells.
 * @param {Manifest} manifest
 * @param {Tile[]} tiles
 * @returns {[across: number, down: number]}
 */
function reachOf({ tileWidth, tileHeight, layers }, tiles) {
  let [across, down] = [0, 0];
  const offsets = layers.flatMap(({ plane, offset }) => (plane ? [offset] : []));
  for (const { x, y, width, height } of tiles.map((tile) => tile.inCell)) {
    across = Math.max(across, -x, x + width - tileWidth);
    down = Math.max(down, -y - tileHeight, y + height);
  }
  return [
    Math.min(across + Math.max(0, ...offsets.map(([x]) => Math.abs(x))), NEAR_TILES * tileWidth),
    Math.min(down + Math.max(0, ...offsets.map(([, y]) => Math.abs(y))), NEAR_TILES * tileHeight),
  ];
}

export class Scene {
  #manifest;
  #sheets;
  #chunks;
  #tiles;
  #objects;
  #reach;
  #flatReach;
  #coats;

  /**
   * @param {Manifest} manifest
   * @param {(Sheet | null)[]} sheets
   * @param {Pick<Chunks, "cover" | "numberAt" | "under">} chunks
   * @param {(Tile | null)[]} [madeTiles] For scenes that share them.
   */
  constructor(manifest, sheets, chunks, madeTiles = makeTiles(manifest, sheets)) {
    this.#manifest = manifest;
    this.#sheets = sheets;
    this.#chunks = chunks;
    this.#tiles = madeTiles;
    this.#objects = manifest.layers.map((layer, index) => objectThings(layer, index, this.#tiles));
    const tiles = this.#tiles.filter((tile) => tile !== null);
    this.#reach = reachOf(manifest, tiles);
    this.#flatReach = reachOf(
      manifest,
      tiles.filter((tile) => !tile.isTall),
    );
    this.#coats = new Coats(
      (thing) => chunks.cover(this.withReach(thing)),
      (brush, thing) =>
        manifest.layers.forEach((layer, index) => {
          if (index > thing.layerIndex && !layer.over) this.#paintAtop(brush, thing, index);
        }),
    );

    // Layers with the same tint share their tinted images.
    const tints = new Map(manifest.layers.map(({ tint }) => [String(tint), tint]));
    for (const layer of manifest.layers) layer.tint = tints.get(String(layer.tint)) ?? layer.tint;
  }

  /**
   * The rectangle with every cell whose tile could show in it.
   * @param {Rect} rect
   */
  withReach(rect) {
    return grown(rect, ...this.#reach);
  }

  /**
   * Paints at least that much of the layers under, or over, the characters.
   * @param {Brush} brush
   * @param {Rect} rect
   * @param {boolean} over
   */
  paint(brush, rect, over) {
    const { layers } = this.#manifest;
    const first = layers.findIndex((layer) => layer.over === over);
    layers.forEach((layer, index) => {
      if (layer.over === over) this.#paintLayer(brush, rect, index);
      else if (over && first >= 0 && index > first) this.#paintAtop(brush, rect, index);
    });
  }

  /** @type {(x: number, y: number) => boolean} Whether the cell has a tile in a solid layer over the characters. */
  hasRoofTile(x, y) {
    return this.#manifest.layers.some(
      ({ over, plane, opacity }) =>
        over && plane && opacity * 255 >= HIDING_ALPHA && this.#chunks.numberAt(plane, x, y),
    );
  }

  /** @param {Rect} rect */
  tallThings(rect) {
    /** @type {Set<Thing>} An object is in every chunk that it overlaps. */
    const things = new Set();
    for (const chunk of this.#chunks.under(this.withReach(rect)))
      for (const thing of (chunk.things ??= this.#findThings(chunk))) if (overlaps(thing, rect)) things.add(thing);
    this.#coats.apply(things);
    return [...things].sort(byFeet);
  }

  /**
   * @param {Brush} brush
   * @param {Rect} rect
   * @param {number} index
   */
  #paintLayer(brush, rect, index) {
    const layer = this.#manifest.layers[index];
    brush.context.globalAlpha = layer.opacity;
    if (layer.plane) this.#paintTiles(brush, rect, layer);
    if (layer.sheet !== undefined) this.#paintImage(brush, rect, layer, this.#sheets[layer.sheet]);
    brush.context.globalAlpha = 1;
    for (const thing of layer.over ? this.#objects[index] : []) {
      if (!overlaps(thing, rect)) continue;
      thing.drawBare(brush.context, brush.nowMs);
      brush.onDraw?.(thing.angle ? grown(thing, 1, 1) : thing, thing.tile);
    }
  }

  /**
   * Paints a layer of the ground again, only on what is already there. So a sign that Tiled shows on a wall stays on
   * it, though the wall is drawn after the ground.
   * @param {Brush} brush
   * @param {Rect} rect
   * @param {number} index
   */
  #paintAtop(brush, rect, index) {
    brush.context.globalCompositeOperation = "source-atop";
    this.#paintLayer(brush, rect, index);
    brush.context.globalCompositeOperation = "source-over";
  }

  /**
   * Visits the layer's tiles whose cells are under the rectangle, in the map's order of drawing.
   * @param {LayerEntry} layer
   * @param {Rect} rect
   * @param {(tile: Tile, left: number, bottom: number, place: number) => void} visit
   */
  #eachTile({ plane = 0 }, rect, visit) {
    const { width, tileWidth, tileHeight, leftward, upward } = this.#manifest;
    const cells = intersection(squaresUnder(rect, tileWidth, tileHeight), allTiles(this.#manifest));
    for (let row = 0; row < cells.height; row++) {
      const y = cells.y + (upward ? cells.height - 1 - row : row);
      for (let column = 0; column < cells.width; column++) {
        const x = cells.x + (leftward ? cells.width - 1 - column : column);
        const tile = this.#tiles[this.#chunks.numberAt(plane, x, y) ?? 0];
        if (tile) visit(tile, x * tileWidth, (y + 1) * tileHeight, leftward ? width - x : x);
      }
    }
  }

  /**
   * @param {Brush} brush
   * @param {Rect} rect
   * @param {LayerEntry} layer
   */
  #paintTiles({ context, nowMs, onDraw }, rect, layer) {
    const reach = layer.over ? this.#reach : this.#flatReach;
    this.#eachTile(layer, grown(rect, ...reach), (tile, left, bottom) => {
      if (tile.isTall && !layer.over) return;
      const { x, y, width, height } = tile.inCell;
      const picture = {
        x: Math.round(left + x + layer.offset[0]),
        y: Math.round(bottom + y + layer.offset[1]),
        width,
        height,
      };
      if (!overlaps(picture, rect)) return;
      tile.draw(context, picture, layer.tint, nowMs);
      onDraw?.(picture, tile);
    });
  }

  /**
   * @param {Brush} brush
   * @param {Rect} rect
   * @param {LayerEntry} layer
   * @param {Sheet | null} sheet
   */
  #paintImage({ context, onDraw }, rect, { offset, repeats: [across, down] = [false, false], tint }, sheet) {
    if (!sheet) return;
    const [x, y] = offset.map(Math.round);
    const { width, height } = sheet.image;
    const covered = { ...allPixels(this.#manifest), ...(!across && { x, width }), ...(!down && { y, height }) };
    if (!overlaps(covered, rect)) return;
    const pattern = /** @type {CanvasPattern} */ (context.createPattern(sheet.tinted(tint), "repeat"));
    pattern.setTransform({ e: x, f: y });
    context.fillStyle = pattern;
    const part = intersection(covered, rect);
    context.fillRect(part.x, part.y, part.width, part.height);
    onDraw?.(part);
  }

  /** @param {Chunk} chunk */
  #findThings({ rect }) {
    return this.#manifest.layers.flatMap((layer, layerIndex) => {
      if (layer.over) return [];
      const things = this.#objects[layerIndex].filter((thing) => overlaps(thing, rect));
      if (layer.plane)
        this.#eachTile(layer, rect, (tile, x, y, place) => {
          if (tile.isTall) things.push(new Thing({ tile, layer, layerIndex, place, x, y, picture: tile.inCell }));
        });
      return things;
    });
  }
}
