// @ts-check
/**
 * @file The game's own character sheets. Each pose is painted when it is first shown, and trimmed: most of a frame is
 * empty, and without a GPU an empty pixel costs as much to draw as any other. Places are in a character's
 * pixels, from the middle of its tile's lower edge.
 */

import { STANDING_COLUMN } from "../game/actor.js";
import { boundsOf } from "../map/pixels.js";
import { union } from "../map/rect.js";
import { Atlas } from "./atlas.js";
import { createContext, imageAt, paintPicture, remember, required } from "./pictures.js";
import { drawShadow, shadowUnder } from "./shadows.js";
import { drawPart } from "./shapes.js";

/** @import { Rect } from "../map/tile-map.js" */
/** @import { Loading, Picture } from "./pictures.js" */

/**
 * @typedef {{ row: number, column: number, isExhaling?: boolean }} Pose A row is a Direction.
 * @typedef {{ width: number, height: number }} Size
 * @typedef {Rect & { picture: Picture }} Cutout All that is drawn in a frame, and where.
 * @typedef {Rect & import("./atlas.js").Plot} Standee The same on its shadow, which halves a crowd's drawing.
 */

const COLUMNS = 12;
const ROWS = 4;
/** How far a frame hangs below its tile: see docs/packs.md. */
const FRAME_DROP = 8;
/** What sinks by a pixel as a figure breathes out: all that is more than this far above its feet. */
const HIPS = 5;
export const STANDING = { row: 0, column: STANDING_COLUMN };

/** @type {(layer: Picture) => Size} */
export const frameSizeOf = ({ width, height }) => ({
  width: Math.floor(width / COLUMNS),
  height: Math.floor(height / ROWS),
});

/** @type {CanvasRenderingContext2D | undefined} */
let scratch;

/**
 * One frame of sheets that lie on one another. Where their frames differ in size, the middles of the lower edges meet.
 * @type {(layers: Picture[], size: Size, pose: Pose) => ImageData}
 */
export function stackFrame(layers, { width, height }, { row, column }) {
  if (!scratch || scratch.canvas.width < width || scratch.canvas.height < height)
    scratch = createContext(width, height, { willReadFrequently: true });
  scratch.clearRect(0, 0, width, height);
  for (const layer of layers) {
    const own = frameSizeOf(layer);
    const [x, y] = [Math.trunc((width - own.width) / 2), height - own.height];
    scratch.drawImage(layer, column * own.width, row * own.height, own.width, own.height, x, y, own.width, own.height);
  }
  return scratch.getImageData(0, 0, width, height);
}

/** @type {(frame: Size) => import("../net/grid.js").Tile} */
const cornerOf = ({ width, height }) => ({ x: -Math.floor(width / 2), y: FRAME_DROP - height });

/** @type {(frame: ImageData) => Rect} */
export function boundsOfFrame(frame) {
  const [bounds, corner] = [boundsOf(new Uint32Array(frame.data.buffer), frame.width), cornerOf(frame)];
  return { ...bounds, x: corner.x + bounds.x, y: corner.y + bounds.y };
}

/** @type {(frame: ImageData) => Cutout} */
function cutOut(frame) {
  const [{ x, y, width, height }, corner] = [boundsOfFrame(frame), cornerOf(frame)];
  const picture = paintPicture(width || 1, height || 1, (context) =>
    context.putImageData(frame, corner.x - x, corner.y - y),
  );
  return { picture, x, y, width, height };
}

/** @type {(frame: ImageData) => ImageData} Changes it. */
function exhale(frame) {
  const row = frame.width * 4;
  frame.data.copyWithin(row, 0, Math.max(0, frame.height - FRAME_DROP - HIPS) * row).fill(0, 0, row);
  return frame;
}

/** @param {Pose} pose */
const indexOf = ({ row, column, isExhaling }) => (isExhaling ? ROWS * COLUMNS : 0) + row * COLUMNS + column;

const atlas = new Atlas();

/** @type {(frame: ImageData, bodyWidth: number) => Standee} */
function standOnShadow(frame, bodyWidth) {
  const corner = cornerOf(frame);
  const { x, y, width, height } = union(boundsOfFrame(frame), shadowUnder(bodyWidth));
  const { page, left, top } = atlas.add({ width, height }, (context, left, top) => {
    const inFrame = { x: x - corner.x, y: y - corner.y };
    context.putImageData(frame, left - inFrame.x, top - inFrame.y, inFrame.x, inFrame.y, width, height);
    context.globalCompositeOperation = "destination-over";
    context.translate(left - x, top - y);
    drawShadow(context, bodyWidth);
  });
  return { page, left, top, x, y, width, height };
}

export class Sheet {
  /** @type {Cutout[]} */
  #plain = [];
  /** @type {Standee[]} */
  #standees = [];
  #paint;

  /**
   * @param {Size} size Of a frame.
   * @param {(pose: Pose) => ImageData} paint
   * @param {Rect} [bounds] Of the body in the frame that stands facing down. By default, of all that is drawn there.
   */
  constructor(size, paint, bounds = boundsOfFrame(paint(STANDING))) {
    this.frame = { ...cornerOf(size), ...size };
    this.bounds = bounds;
    this.#paint = (/** @type {Pose} */ pose) => (pose.isExhaling ? exhale(paint(pose)) : paint(pose));
  }

  /** @param {Pose} pose */
  cutoutOf(pose) {
    return (this.#plain[indexOf(pose)] ??= cutOut(this.#paint(pose)));
  }

  /** @type {(context: CanvasRenderingContext2D, pose: Pose, marks?: import("./shapes.js").Marks) => void} */
  draw(context, pose, marks = {}) {
    const { picture, x, y, width, height } = this.cutoutOf(pose);
    drawPart(context, picture, { x: 0, y: 0, width, height }, { x, y }, marks);
  }

  /** @param {Pose} pose */
  standeeOf(pose) {
    const index = indexOf(pose);
    if (!this.#standees[index]?.page.picture)
      this.#standees[index] = standOnShadow(this.#paint(pose), this.bounds.width);
    return this.#standees[index];
  }

  /** @type {(context: CanvasRenderingContext2D, pose: Pose) => void} */
  drawOnShadow(context, pose) {
    const { page, left, top, x, y, width, height } = this.standeeOf(pose);
    if (page.picture) context.drawImage(page.picture, left, top, width, height, x, y, width, height);
  }
}

/** @param {string} url */
export const sheetAt = (url) =>
  remember(`sheet ${url}`, async () => {
    const picture = await required(imageAt(url));
    const size = frameSizeOf(picture);
    return new Sheet(size, (pose) => stackFrame([picture], size, pose));
  });

/**
 * An NPC's own portrait or, failing that, its standing figure.
 * @type {(kind: import("../net/catalogue.js").NpcKind) => Loading<Picture>}
 */
export const npcPortrait = ({ portrait, sheet }) =>
  portrait
    ? imageAt(portrait)
    : remember(`figure ${sheet}`, async () => (await required(sheetAt(sheet ?? ""))).cutoutOf(STANDING).picture);
