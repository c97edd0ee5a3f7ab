// @ts-check
/** @file Small shapes in whole pixels, and the marks of what is struck or pointed at. */

import { PALETTE } from "../palette.js";
import { paintPicture } from "./pictures.js";

/** @import { Rect } from "../map/tile-map.js" */
/** @import { Picture } from "./pictures.js" */
/** @typedef {{ isHovered?: boolean, isStruck?: boolean }} Marks */

const RIM = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

/**
 * Fills an ellipse about the origin, or only a rim of it.
 * @type {(context: CanvasRenderingContext2D, radiusX: number, radiusY: number, rim?: number) => void}
 */
export function fillEllipse(context, radiusX, radiusY, rim = Infinity) {
  /** @type {(y: number, a: number, b: number) => number} */
  const halfWidth = (y, a, b) => (Math.abs(y) < b ? Math.round(a * Math.sqrt(1 - (y / b) ** 2)) : 0);
  for (let y = -radiusY; y < radiusY; y++) {
    const outer = halfWidth(y + 0.5, radiusX, radiusY);
    const inner = halfWidth(y + 0.5, radiusX - rim, radiusY - rim / 2);
    if (inner) context.fillRect(inner, y, outer - inner, 1);
    context.fillRect(-outer, y, inner ? outer - inner : 2 * outer, 1);
  }
}

/** @type {(context: CanvasRenderingContext2D, x: number, y: number, arm?: number) => void} */
export function fillStar(context, x, y, arm = 1) {
  context.fillRect(x - arm, y, 2 * arm + 1, 1);
  context.fillRect(x, y - arm, 1, 2 * arm + 1);
}

/** @type {WeakMap<Picture, Picture>} */
const silhouettes = new WeakMap();

/** @param {Picture} picture The result is all white. */
function silhouetteOf(picture) {
  const { width, height } = picture;
  const silhouette =
    silhouettes.get(picture) ??
    paintPicture(width, height, (context) => {
      context.drawImage(picture, 0, 0);
      Object.assign(context, { globalCompositeOperation: "source-in", fillStyle: PALETTE.white });
      context.fillRect(0, 0, width, height);
    });
  silhouettes.set(picture, silhouette);
  return silhouette;
}

/**
 * Draws a part of a picture: with a white rim if it is pointed at, and all white if it has just been struck.
 * @param {CanvasRenderingContext2D} context
 * @param {Picture} picture
 * @param {Rect} part
 * @param {import("../net/grid.js").Tile} corner
 * @param {Marks} marks
 * @param {number} [rim] Its thickness.
 */
export function drawPart(context, picture, part, { x, y }, { isHovered, isStruck }, rim = 1) {
  const { width, height } = part;
  // A rim is silhouettes under the picture, which would fill one that is meant to be seen through.
  for (const [dx, dy] of isHovered && context.globalAlpha === 1 ? RIM : [])
    context.drawImage(silhouetteOf(picture), part.x, part.y, width, height, x + dx * rim, y + dy * rim, width, height);
  context.drawImage(isStruck ? silhouetteOf(picture) : picture, part.x, part.y, width, height, x, y, width, height);
}
