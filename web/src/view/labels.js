// @ts-check
/** @file Outlined words on the canvas, and the icons that go beside them. */

import { PALETTE } from "../palette.js";
import { theme } from "../ui/theme.js";
import { Cache } from "./cache.js";
import { createContext, imageAt, paintPicture } from "./pictures.js";

/** @import { Camera } from "./camera.js" */
/** @import { Picture } from "./pictures.js" */
/** @typedef {{ colour: string, scale: number, picture: Picture, width: number, height: number }} Label */

/** The size at which the pixel font lands on whole pixels: see theme.css. */
const FONT_SIZE = 14;
export const LABEL_FONT = `700 ${FONT_SIZE}px Jersey, Nunito, sans-serif`;
const LABEL_HEIGHT = 22;
const LABELS_MAX = 1024;
const BASELINE = 16;
/** What lies behind the words in a high-contrast theme. */
const PLATE = { top: 4, height: 16 };
const OUTLINE = [-1, 0, 1].flatMap((x) => [-1, 0, 1, 2].map((y) => [x, y]));
const PEN = { font: LABEL_FONT, letterSpacing: "1px", textAlign: "left", textRendering: "geometricPrecision" };
/** @type {Cache<Label[]>} By their text. */
let labels = new Cache(LABELS_MAX);
/** The theme that they were painted in. */
let paintedIn = theme;
/** @type {CanvasRenderingContext2D | undefined} */
let ruler;

/** @type {(text: string, colour: string, scale: number) => Picture} */
function paintLabel(text, colour, scale) {
  ruler ??= createContext(1, 1);
  const width = Math.ceil(Object.assign(ruler, PEN).measureText(text).width) + 2;
  return paintPicture(Math.ceil(width * scale), LABEL_HEIGHT * scale, (context) => {
    Object.assign(context, PEN, { fillStyle: PALETTE.ink }).scale(scale, scale);
    if (theme?.high_contrast) context.fillRect(0, PLATE.top, width, PLATE.height);
    for (const [x, y] of OUTLINE) context.fillText(text, 1 + x, BASELINE + y);
    // An effect's own colour may be too dark.
    context.fillStyle = theme?.high_contrast && !Object.values(PALETTE).includes(colour) ? PALETTE.white : colour;
    context.fillText(text, 1, BASELINE);
  });
}

/** @type {(text: string, colour: string, scale: number) => Label} */
function labelOf(text, colour, scale) {
  if (paintedIn !== theme) [labels, paintedIn] = [new Cache(LABELS_MAX), theme];
  const styles = labels.get(text, () => []);
  const known = styles.find((style) => style.colour === colour && style.scale === scale);
  if (known) return known;
  const picture = paintLabel(text, colour, scale);
  const label = { colour, scale, picture, width: picture.width, height: picture.height };
  styles.push(label);
  return label;
}

/**
 * Centres a label above a pixel. The context must not be transformed.
 * @param {CanvasRenderingContext2D} context
 * @param {Camera} camera
 * @param {{ text: string, colour: string, x: number, y: number, size?: number }} label
 */
export function drawLabel(context, camera, { text, colour, x, y, size = 1 }) {
  const label = labelOf(text, colour, camera.labelPixel * size);
  context.drawImage(label.picture, Math.round(x - label.width / 2), Math.round(y - label.height));
}

/** @type {(camera: Camera, label: { text: string, colour: string, size?: number }) => number} */
export const labelWidth = (camera, { text, colour, size = 1 }) => labelOf(text, colour, camera.labelPixel * size).width;

/** @type {(context: CanvasRenderingContext2D, url: string, left: number, top: number, side: number) => void} */
export function drawIcon(context, url, left, top, side) {
  const icon = imageAt(url).value;
  if (icon) context.drawImage(icon, Math.round(left), Math.round(top), side, side);
}
