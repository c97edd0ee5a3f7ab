// @ts-check
/** @file A tile object, or a tall tile: something that stands on the map and is drawn by itself. */

import { between, union } from "./rect.js";

/** @import { LayerEntry } from "./manifest.js" */
/** @import { Rect } from "./rect.js" */
/** @import { Tile } from "./tile.js" */

/** @type {(rect: Rect, angle: number) => Rect} */
function turnedBounds(rect, angle) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [rect.x, rect.x + rect.width]
    .flatMap((x) => [rect.y, rect.y + rect.height].map((y) => [x * cos - y * sin, x * sin + y * cos]))
    .map(([x, y]) => between(x, y, x, y))
    .reduce(union);
}

export class Thing {
  /** @type {import("./coats.js").Coat | null | undefined} Null if it needs none; undefined until that is known. */
  coat;

  /**
   * @param {object} parts
   * @param {Tile} parts.tile
   * @param {LayerEntry} parts.layer
   * @param {number} parts.layerIndex
   * @param {number} parts.place Its turn among those of its layer whose feet are level.
   * @param {number} parts.x Its position in the layer, which it turns about.
   * @param {number} parts.y
   * @param {Rect} parts.picture From the position.
   * @param {Rect} [parts.box] Likewise: what it stands on the lower edge of. By default it stands at the position.
   * @param {number} [parts.degrees]
   * @param {number} [parts.opacity] Besides its layer's.
   */
  constructor({ tile, layer, layerIndex, place, x, y, picture, box, degrees = 0, opacity = 1 }) {
    this.tile = tile;
    this.layer = layer;
    this.layerIndex = layerIndex;
    this.place = place;
    this.opacity = opacity * layer.opacity;
    this.angle = (degrees * Math.PI) / 180;
    this.originX = x + layer.offset[0];
    this.originY = y + layer.offset[1];
    this.picture = picture;
    this.isWarped =
      Boolean(degrees) || tile.frames.some(({ width, height }) => width !== picture.width || height !== picture.height);

    const bounds = this.angle ? turnedBounds(picture, this.angle) : picture;
    this.x = Math.round(this.originX + bounds.x);
    this.y = Math.round(this.originY + bounds.y);
    this.width = bounds.width;
    this.height = bounds.height;
    const base = box && turnedBounds(box, this.angle);
    this.footY = Math.round(this.originY + (base ? base.y + base.height : 0));
  }

  /** @returns {Rect} */
  get body() {
    return this.isWarped ? this : this.tile.trimmed(this);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number} nowMs
   */
  draw(context, nowMs) {
    if (this.coat) this.coat.draw(context, nowMs);
    else this.drawBare(context, nowMs);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number} nowMs
   */
  drawBare(context, nowMs) {
    const alpha = context.globalAlpha;
    context.globalAlpha = alpha * this.opacity;
    if (this.angle) {
      context.save();
      context.translate(this.originX, this.originY);
      context.rotate(this.angle);
      this.tile.draw(context, this.picture, this.layer.tint, nowMs);
      context.restore();
    } else {
      this.tile.draw(context, this, this.layer.tint, nowMs);
    }
    context.globalAlpha = alpha;
  }
}

/** @type {(a: Thing, b: Thing) => number} */
export const byFeet = (a, b) => a.footY - b.footY || a.layerIndex - b.layerIndex || a.place - b.place;

/**
 * An object layer's things, in the order in which Tiled draws them.
 * @param {LayerEntry} layer
 * @param {number} layerIndex
 * @param {(Tile | null)[]} tiles
 */
export function objectThings(layer, layerIndex, tiles) {
  const objects = [...(layer.objects ?? [])];
  if (layer.topDown) objects.sort(([, , a], [, , b]) => a - b);
  return objects.flatMap(([number, x, y, left, top, width, height, degrees, opacity], place) => {
    const tile = tiles[number];
    const box = { x: left, y: top, width, height };
    if (!tile) return [];
    return new Thing({ tile, layer, layerIndex, place, x, y, picture: tile.fitted(box), box, degrees, opacity });
  });
}
