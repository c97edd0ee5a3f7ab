// @ts-check
/** @file Where the world falls on the canvas. "Pixels" here are the device's, unless they are called the map's. */

/** @import { Tile } from "../net/grid.js" */
/** @typedef {Pick<import("../map/tile-map.js").TileMap, "width" | "height" | "tileWidth" | "tileHeight">} MapSize */
/** @typedef {{ x: number, y: number }} Shift The shares of the screen by which the focus moves left of its middle, and up. */

/** The server tells of 16 by 12 tiles each way, and showing more would show it empty. */
const TILES_MAX = { across: 33, down: 25 };
/** On an upright phone, panels lie right across the top and the bottom, and hide this much. In CSS pixels. */
const UPRIGHT = { widthMax: 559, hidden: 140 };
/** The least and most that a tile should measure, in CSS pixels. */
const TILE_MIN = 32;
const TILE_MAX = 128;
/** What a step of zoom adds, as a share of the widest. */
const ZOOM_STEP = 0.25;
/** The camera leaves the map rather than let the player come this near an edge, under the panels. In CSS pixels. */
const MARGIN = { x: 40, y: 150 };
/** The tile that characters are drawn for. */
export const ART_TILE = 16;
/** The window, in CSS pixels, that the panels need at their plain size. */
const PANELS_ROOM = { width: 1220, height: 600 };

/** @returns {{ width: number, height: number }} The window, in device pixels. */
export const screenSize = () => ({
  width: Math.round(innerWidth * devicePixelRatio),
  height: Math.round(innerHeight * devicePixelRatio),
});

/** @type {(focus: number, mapSize: number, screenSize: number, margin: number) => number} */
function frame(focus, mapSize, screenSize, margin) {
  const slack = mapSize - screenSize;
  const inMap = slack < 0 ? slack / 2 : Math.max(0, Math.min(slack, focus - screenSize / 2));
  const room = Math.min(margin, screenSize / 2);
  return Math.round(Math.max(focus - screenSize + room, Math.min(focus - room, inMap)));
}

export class Camera {
  /** The pixels to one of those that are drawn on, and how far before the screen's corner the first of them begins. */
  grain = { size: 1, x: 0, y: 0 };

  /**
   * @param {{ width: number, height: number }} screen
   * @param {number} ratio Pixels to a CSS pixel.
   * @param {MapSize} map
   * @param {Tile} focus
   * @param {Shift} [shift] To keep it clear of the windows.
   * @param {number} [closer] Steps in from the widest view.
   */
  constructor({ width, height }, ratio, map, focus, shift = { x: 0, y: 0 }, closer = 0) {
    const hidden = width <= UPRIGHT.widthMax * ratio ? UPRIGHT.hidden * ratio : 0;
    const least = Math.max(
      width / (TILES_MAX.across * map.tileWidth),
      (height - hidden) / (TILES_MAX.down * map.tileHeight),
      (TILE_MIN * ratio) / map.tileWidth,
    );
    const widest = map.tileWidth > TILE_MAX * ratio && least < 1 ? 2 ** Math.ceil(Math.log2(least)) : Math.ceil(least);
    /** Pixels to one of the map's: whole, or a power of a half for tiles too large to show whole. */
    this.zoom = widest < 1 ? widest * 2 ** closer : widest + closer * Math.ceil(widest * ZOOM_STEP);
    this.ratio = ratio;
    const room = Math.min(width / PANELS_ROOM.width, height / PANELS_ROOM.height) / ratio;
    /** How much panels and words grow in a large window: by halves, which keeps their pixels even. */
    this.interfaceScale = Math.max(1, Math.floor(room * 2) / 2);
    /** Pixels to one of a label's. */
    this.labelPixel = Math.max(1, Math.round(ratio)) * this.interfaceScale;
    const [marginX, marginY] = [MARGIN.x, MARGIN.y].map((margin) => margin * ratio * this.interfaceScale);
    this.tileWidth = map.tileWidth * this.zoom;
    this.tileHeight = map.tileHeight * this.zoom;
    /** Pixels to one of a character's. */
    this.artPixel = Math.max(1, Math.round(this.tileWidth / ART_TILE));
    this.left = frame((focus.x + 0.5) * this.tileWidth + shift.x * width, map.width * this.tileWidth, width, marginX);
    // A sheet hides all that is under it, so there the camera may leave the map.
    const clear = height * (1 - 2 * shift.y);
    this.top = frame((focus.y + 0.5) * this.tileHeight, map.height * this.tileHeight, clear, marginY);
    /** What is shown, in the map's pixels. */
    this.view = {
      x: this.left / this.zoom,
      y: this.top / this.zoom,
      width: width / this.zoom,
      height: height / this.zoom,
    };
  }

  /**
   * @param {Tile} place
   * @returns {Tile} The pixel at the middle of its tile's lower edge.
   */
  footOf({ x, y }) {
    return {
      x: Math.round((x + 0.5) * this.tileWidth) - this.left,
      y: Math.round((y + 1) * this.tileHeight) - this.top,
    };
  }

  /** @param {Tile} pixel */
  tileAt({ x, y }) {
    return { x: Math.floor((x + this.left) / this.tileWidth), y: Math.floor((y + this.top) / this.tileHeight) };
  }

  /** @param {CanvasRenderingContext2D} context Then draws in the map's pixels. */
  aimAtMap(context) {
    this.aim(context, this.zoom, -this.left, -this.top);
  }

  /**
   * @param {CanvasRenderingContext2D} context Then draws in a character's pixels, from `origin`.
   * @param {Tile} origin
   */
  aimAtArt(context, origin) {
    this.aim(context, this.artPixel, origin.x, origin.y);
  }

  /** @type {(context: CanvasRenderingContext2D, scale: number, left: number, top: number) => void} */
  aim(context, scale, left, top) {
    const { size, x, y } = this.grain;
    context.setTransform(scale / size, 0, 0, scale / size, Math.round((left + x) / size), Math.round((top + y) / size));
  }

  /** @returns {Camera} One that aims at a canvas of the map's pixels, which begins with the first of them in view. */
  coarsened() {
    const { zoom, left, top, view } = this;
    const grain = { size: zoom, x: left - Math.floor(view.x) * zoom, y: top - Math.floor(view.y) * zoom };
    return Object.assign(Object.create(Camera.prototype), this, { grain });
  }

  /**
   * @param {Tile} pixel
   * @returns {Tile} The nearest corner of one of the map's pixels.
   */
  snap({ x, y }) {
    const { zoom, left, top } = this;
    return { x: Math.round((x + left) / zoom) * zoom - left, y: Math.round((y + top) / zoom) * zoom - top };
  }
}
