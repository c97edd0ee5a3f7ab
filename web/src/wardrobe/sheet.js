// @ts-check
/** @file Loads an uploaded sprite's stored sheet, and draws its frames sharply at any scale. */

import { pixelsOf } from "../map/pixels.js";
import { Cache } from "../view/cache.js";
import { FIGURES_MAX, createContext, remember } from "../view/pictures.js";
import { drawPart } from "../view/shapes.js";
import { ROWS, evenScale, geometryOf } from "./geometry.js";

/** @import { Loading, Picture } from "../view/pictures.js" */

/**
 * @typedef {import("./geometry.js").Geometry & { picture: Picture, resampled: Cache<Picture> }} StoredSheet
 * @typedef {{ row: number, column: number }} Frame A row is a Direction.
 */

/** All that the world draws, and some for the panels. */
const KEPT_MAX = FIGURES_MAX + 50;
/** The world, a thumbnail and a preview may each show a sheet at a scale of their own. */
const SCALES_MAX = 4;

/** @type {Cache<Loading<StoredSheet>>} */
const sheets = new Cache(KEPT_MAX);

/** @param {number} id */
export const sheetUrl = (id) => `/api/sprites/sheet?id=${id}`;

/** @type {(picture: Picture) => StoredSheet} */
export function storedSheetOf(picture) {
  const { width, height } = picture;
  const pixels = pixelsOf(picture, { x: 0, y: 0, width, height });
  return { ...geometryOf(pixels, width), picture, resampled: new Cache(SCALES_MAX) };
}

/** @param {Blob} png */
export const decodeSheet = async (png) => storedSheetOf(await createImageBitmap(png));

/** @type {(url: string) => Loading<StoredSheet>} After a failure, it is fetched again when next asked for. */
export const storedSheetAt = (url) => remember(url, async () => decodeSheet(await (await fetch(url)).blob()), sheets);

/** @type {(sheet: StoredSheet, frame: Frame) => import("../map/rect.js").Rect} */
const partOf = ({ size, bounds }, { row, column }) => ({
  ...bounds,
  x: column * size + bounds.x,
  y: row * size + bounds.y,
});

/**
 * Enlarges each frame by a whole number and then shrinks it smoothly, so that its pixels are both sharp and even.
 * @type {(sheet: StoredSheet, width: number, height: number) => Picture}
 */
function resample(sheet, width, height) {
  const whole = Math.ceil(height / sheet.bounds.height);
  const large = createContext(sheet.bounds.width * whole, sheet.bounds.height * whole);
  Object.assign(large, { imageSmoothingEnabled: false, globalCompositeOperation: "copy" });
  const frames = createContext(width * sheet.columns, height * ROWS);
  frames.imageSmoothingQuality = whole > 1 ? "low" : "high";
  for (let row = 0; row < ROWS; row++) {
    for (let column = 0; column < sheet.columns; column++) {
      const part = partOf(sheet, { row, column });
      large.drawImage(
        sheet.picture,
        part.x,
        part.y,
        part.width,
        part.height,
        0,
        0,
        part.width * whole,
        part.height * whole,
      );
      frames.drawImage(large.canvas, column * width, row * height, width, height);
    }
  }
  return frames.canvas;
}

/**
 * How large a sheet's figure is drawn, in the canvas's pixels.
 * @param {StoredSheet} sheet
 * @param {number} artPixel The canvas's pixels to one of the game's own people's.
 */
export function extentOf({ bounds, scale }, artPixel) {
  const zoom = evenScale(scale * artPixel);
  return { zoom, width: Math.ceil(bounds.width * zoom), height: Math.ceil(bounds.height * zoom) };
}

/**
 * Draws a frame at its fair scale, with its feet on the origin.
 * @param {CanvasRenderingContext2D} context In the canvas's pixels.
 * @param {StoredSheet} sheet
 * @param {Frame} frame
 * @param {number} artPixel
 * @param {import("../view/shapes.js").Marks} [marks]
 */
export function drawFrame(context, sheet, frame, artPixel, marks = {}) {
  const { zoom, width, height } = extentOf(sheet, artPixel);
  context.save();
  context.imageSmoothingEnabled = false;
  context.translate(-Math.floor(width / 2), -height);
  if (Number.isInteger(zoom)) {
    context.scale(zoom, zoom);
    drawPart(context, sheet.picture, partOf(sheet, frame), { x: 0, y: 0 }, marks, artPixel / zoom);
  } else {
    const frames = sheet.resampled.get(String(zoom), () => resample(sheet, width, height));
    const part = { x: frame.column * width, y: frame.row * height, width, height };
    drawPart(context, frames, part, { x: 0, y: 0 }, marks, artPixel);
  }
  context.restore();
}
