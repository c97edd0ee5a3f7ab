// @ts-check
/**
 * @file The game's own character sheets. Each pose is painted when it is first shown, and trimmed: most of a frame is
 * empty, and without a GPU an empty pixel costs as much to draw as any other. Places are in a character's
 * pixels, from the middle of its tile's lower edge.
 */

import { STANDING_COLUMN } from "../game/actor.js";
import { union } from "../map/rect.js";
import { boundsOf, createContext, imageAt, paintPicture, remember, required } from "./pictures.js";
import { drawShadow, shadowUnder } from "./shadows.js";
import { drawPart } from "./shapes.js";

/** @import { Rect } from "../map/tile-map.js" */
/** @import { Loading, Picture } from "./pictures.js" */

/**
 * @typedef {{ row: number, column: number }} Pose A row is a Direction.
 * @typedef {{ width: number, height: number }} Size
 * @typedef {Rect & { picture: Picture }} Cutout All that is drawn in a frame, and where.
 */

const COLUMNS = 12;
const ROWS = 4;
/** How far a frame hangs below its tile: see docs/packs.md. */
const FRAME_DROP = 8;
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

/** @type {(frame: ImageData, bodyWidth?: number) => Cutout} Given its body's width, it stands on its shadow. */
function cutOut(frame, bodyWidth) {
  const [bounds, corner] = [boundsOfFrame(frame), cornerOf(frame)];
  const { x, y, width, height } = bodyWidth === undefined ? bounds : union(bounds, shadowUnder(bodyWidth));
  const picture = paintPicture(width || 1, height || 1, (context) => {
    context.putImageData(frame, corner.x - x, corner.y - y);
    if (bodyWidth === undefined) return;
    context.globalCompositeOperation = "destination-over";
    context.translate(-x, -y);
    drawShadow(context, bodyWidth);
  });
  return { picture, x, y, width, height };
}

export class Sheet {
  /** @type {Cutout[]} */
  #plain = [];
  /** @type {Cutout[]} */
  #onShadows = [];
  #paint;

  /**
   * @param {Size} size Of a frame.
   * @param {(pose: Pose) => ImageData} paint
   * @param {Rect} [bounds] Of the body in the frame that stands facing down. By default, of all that is drawn there.
   */
  constructor(size, paint, bounds = boundsOfFrame(paint(STANDING))) {
    this.frame = { ...cornerOf(size), ...size };
    this.bounds = bounds;
    this.#paint = paint;
  }

  /** @param {Pose} pose */
  cutoutOf(pose) {
    return (this.#plain[pose.row * COLUMNS + pose.column] ??= cutOut(this.#paint(pose)));
  }

  /** @type {(context: CanvasRenderingContext2D, pose: Pose, marks?: import("./shapes.js").Marks) => void} */
  draw(context, pose, marks = {}) {
    const { picture, x, y, width, height } = this.cutoutOf(pose);
    drawPart(context, picture, { x: 0, y: 0, width, height }, { x, y }, marks);
  }

  /** @type {(context: CanvasRenderingContext2D, pose: Pose) => void} As one picture, which halves a crowd's drawing. */
  drawOnShadow(context, pose) {
    const cutout = (this.#onShadows[pose.row * COLUMNS + pose.column] ??= cutOut(this.#paint(pose), this.bounds.width));
    context.drawImage(cutout.picture, cutout.x, cutout.y);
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
