// @ts-check
/** @file Small shapes in whole pixels, and the marks of what is struck or pointed at. */

import { PALETTE } from "../palette.js";
import { FRAME_DROP, createContext } from "./pictures.js";

/** @import { Rect } from "../map/tile-map.js" */
/** @import { Picture, Sheet } from "./pictures.js" */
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

/** @type {CanvasRenderingContext2D | undefined} */
let scratch;

/** @type {(picture: Picture, part: Rect) => Picture} In white, and good until the next call. */
function silhouetteOf(picture, { x, y, width, height }) {
  scratch ??= createContext(1, 1);
  Object.assign(scratch.canvas, { width, height });
  scratch.drawImage(picture, -x, -y);
  Object.assign(scratch, { globalCompositeOperation: "source-in", fillStyle: PALETTE.white });
  scratch.fillRect(0, 0, width, height);
  return scratch.canvas;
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
  const silhouette = isHovered || isStruck ? silhouetteOf(picture, part) : undefined;
  if (silhouette && isHovered) for (const [dx, dy] of RIM) context.drawImage(silhouette, x + dx * rim, y + dy * rim);
  if (silhouette && isStruck) context.drawImage(silhouette, x, y);
  else context.drawImage(picture, part.x, part.y, part.width, part.height, x, y, part.width, part.height);
}

/**
 * Draws a frame of one of the game's own sheets, on the tile whose lower edge has the origin at its middle.
 * @type {(context: CanvasRenderingContext2D, sheet: Sheet, frame: { row: number, column: number }, marks?: Marks) => void}
 */
export function drawPose(context, { picture, width, height }, { row, column }, marks = {}) {
  const part = { x: column * width, y: row * height, width, height };
  drawPart(context, picture, part, { x: -Math.floor(width / 2), y: FRAME_DROP - height }, marks);
}
