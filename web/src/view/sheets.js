// @ts-check
/**
 * @file The game's own character sheets. Each pose is painted when it is first shown, and trimmed: most of a frame is
 * empty, and without a GPU an empty pixel costs as much to draw as any other.
 */

import { STANDING_COLUMN } from "../game/actor.js";
import { boundsOf, createContext, imageAt, paintPicture, remember, required } from "./pictures.js";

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
export const FRAME_DROP = 8;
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

/** @type {(image: ImageData) => Rect} */
export const boundsOfImage = ({ data, width }) => boundsOf(new Uint32Array(data.buffer), width);

/** @type {(image: ImageData) => Cutout} */
function cutOut(image) {
  const { x, y, width, height } = boundsOfImage(image);
  const picture = paintPicture(width || 1, height || 1, (context) => context.putImageData(image, -x, -y));
  return { picture, x, y, width, height };
}

export class Sheet {
  /** @type {Cutout[]} */
  #cutouts = [];
  #paint;

  /**
   * @param {Size} size Of a frame.
   * @param {(pose: Pose) => ImageData} paint
   * @param {Rect} [bounds] Of the body in the frame that stands facing down. By default, of all that is drawn there.
   */
  constructor({ width, height }, paint, bounds) {
    this.width = width;
    this.height = height;
    this.#paint = paint;
    this.bounds = bounds ?? this.cutoutOf(STANDING);
  }

  /** @param {Pose} pose */
  cutoutOf(pose) {
    return (this.#cutouts[pose.row * COLUMNS + pose.column] ??= cutOut(this.#paint(pose)));
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Pose} pose
   * @param {number} left Of the frame.
   * @param {number} top
   */
  draw(context, pose, left, top) {
    const { picture, x, y } = this.cutoutOf(pose);
    context.drawImage(picture, left + x, top + y);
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
