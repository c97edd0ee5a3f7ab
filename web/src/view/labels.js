// @ts-check
/** @file Outlined words on the canvas: name tags, health bars and whatever floats. */

import { PALETTE } from "../palette.js";
import { Cache } from "./cache.js";
import { createContext } from "./pictures.js";

/** @import { Camera } from "./camera.js" */
/** @import { Figure } from "./figures.js" */
/** @typedef {{ x: number, y: number, width: number }} Spot The middle of a name's lower edge, and its width. */

/** The size at which the pixel font lands on whole pixels: see theme.css. */
const FONT_SIZE = 14;
export const LABEL_FONT = `700 ${FONT_SIZE}px Jersey, Nunito, sans-serif`;
const LABEL_HEIGHT = 22;
const BASELINE = 16;
const OUTLINE = [-1, 0, 1].flatMap((x) => [-1, 0, 1, 2].map((y) => [x, y]));
/** In CSS pixels. */
const TAG_HEIGHT = 16;
const BAR = { width: 44, height: 10, border: 2 };
/** From a foot to a bar under it, in a character's pixels. */
const UNDERFOOT = 5;
/** In tag heights. */
const LIFT_MAX = 2.5;
/** How long a bar goes on showing what a blow took. */
const LOSS_MS = 500;

/** @param {Figure} figure */
const maxHealthOf = ({ actor, profile }) => actor.kind?.health ?? profile?.max_health ?? 0;

/** @type {Cache<HTMLCanvasElement>} */
const labels = new Cache(1024);

/** @type {(text: string, colour: string, scale: number) => HTMLCanvasElement} */
function paintLabel(text, colour, scale) {
  const context = createContext(1, 1);
  const pen = { font: LABEL_FONT, letterSpacing: "1px", textRendering: "geometricPrecision" };
  const width = Math.ceil(Object.assign(context, pen).measureText(text).width) + 2;
  Object.assign(context.canvas, { width: Math.ceil(width * scale), height: LABEL_HEIGHT * scale });
  Object.assign(context, pen, { fillStyle: PALETTE.ink }).scale(scale, scale);
  for (const [x, y] of OUTLINE) context.fillText(text, 1 + x, BASELINE + y);
  context.fillStyle = colour;
  context.fillText(text, 1, BASELINE);
  return context.canvas;
}

/** @type {typeof paintLabel} */
const labelOf = (text, colour, scale) =>
  labels.get(`${scale} ${colour} ${text}`, () => paintLabel(text, colour, scale));

/**
 * Centres a label above a pixel. The context must not be transformed.
 * @param {CanvasRenderingContext2D} context
 * @param {Camera} camera
 * @param {{ text: string, colour: string, x: number, y: number, size?: number }} label
 */
export function drawLabel(context, camera, { text, colour, x, y, size = 1 }) {
  const label = labelOf(text, colour, camera.labelPixel * size);
  context.drawImage(label, Math.round(x - label.width / 2), Math.round(y - label.height));
}

/**
 * Lifts a name clear of those already drawn. In the thick of a crowd there is no room, and it is left out.
 * @type {(spot: Spot, taken: Spot[], height: number) => Spot | undefined}
 */
function findRoom(spot, taken, height) {
  const beside = taken.filter(({ x, width }) => Math.abs(x - spot.x) < (width + spot.width) / 2);
  for (let { y } = spot; spot.y - y <= height * LIFT_MAX;) {
    const under = beside.find((other) => Math.abs(other.y - y) < height);
    if (!under) return { ...spot, y };
    y = under.y - height;
  }
  return undefined;
}

/** @type {(context: CanvasRenderingContext2D, camera: Camera, figure: Figure, y: number, nowMs: number) => void} */
function drawBar(context, { labelPixel, tileWidth }, figure, y, nowMs) {
  const { kind, health, healthBefore, struckMs } = figure.actor;
  const [height, border] = [BAR.height * labelPixel, BAR.border * labelPixel];
  const width = Math.min(BAR.width * labelPixel, tileWidth - border);
  const x = Math.round(figure.foot.x - width / 2);
  context.fillStyle = PALETTE.ink;
  context.fillRect(x, y, width, height);
  const layers = {
    [PALETTE.slate]: Infinity,
    [PALETTE.peach]: nowMs - struckMs < LOSS_MS ? healthBefore : 0,
    [kind ? PALETTE.red : PALETTE.lime]: health,
  };
  for (const [colour, amount] of Object.entries(layers)) {
    const share = Math.min(1, amount / maxHealthOf(figure));
    context.fillStyle = colour;
    context.fillRect(x + border, y + border, Math.ceil((width - 2 * border) * share), height - 2 * border);
  }
}

/**
 * A name, and a health bar under it if the figure is hurt. In a close fight, only the bar.
 * @param {CanvasRenderingContext2D} context
 * @param {Camera} camera
 * @param {Figure} figure
 * @param {{ isOwn: boolean, isHovered: boolean, stance: import("./stance.js").Stance, nowMs: number, taken: Spot[] }} state
 *   `taken` is where names have been drawn so far, and gains this one.
 * @returns {number} The top of the figure and its tag.
 */
export function drawTag(context, camera, figure, { isOwn, isHovered, stance, nowMs, taken }) {
  const { actor, profile, foot, box } = figure;
  const { kind, health } = actor;
  const unit = camera.labelPixel;
  let y = Math.round(box.y - unit);

  if (health && health < maxHealthOf(figure)) {
    if (stance.side === "over") drawBar(context, camera, figure, (y -= (BAR.height + 2) * unit), nowMs);
    if (stance.side === "under") drawBar(context, camera, figure, foot.y + UNDERFOOT * camera.artPixel, nowMs);
  }
  if (stance.isClose) return y;

  const text = kind?.name ?? profile?.name;
  // Monsters and small animals go unnamed until pointed at, or the village would be all words.
  const isPerson = !kind || (kind.talks && box.height > camera.tileWidth);
  if (!text || !(isPerson || isHovered)) return y;
  const colour = kind ? (kind.hostile ? PALETTE.pink : PALETTE.gold) : isOwn ? PALETTE.lime : PALETTE.white;
  const spot = findRoom({ x: foot.x, y, width: labelOf(text, colour, unit).width }, taken, TAG_HEIGHT * unit);
  if (!spot) return y;
  taken.push(spot);
  drawLabel(context, camera, { text, colour, ...spot });
  return spot.y - TAG_HEIGHT * unit;
}
