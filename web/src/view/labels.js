// @ts-check
/** @file Outlined words on the canvas: name tags, health bars and whatever floats. */

import { PALETTE } from "../palette.js";
import { Cache } from "./cache.js";
import { createContext } from "./pictures.js";

/** @import { Camera } from "./camera.js" */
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
/** In tag heights. */
const LIFT_MAX = 2.5;
/** How long a bar goes on showing what a blow took. */
const LOSS_MS = 500;

/** @type {Cache<HTMLCanvasElement>} */
const labels = new Cache(1024);

/** @type {(text: string, colour: string, scale: number) => HTMLCanvasElement} */
function paintLabel(text, colour, scale) {
  const context = createContext(1, 1);
  const pen = { font: LABEL_FONT, letterSpacing: "1px", textRendering: "geometricPrecision" };
  const width = Math.ceil(Object.assign(context, pen).measureText(text).width) + 2;
  Object.assign(context.canvas, { width: width * scale, height: LABEL_HEIGHT * scale });
  Object.assign(context, pen, { fillStyle: PALETTE.ink }).scale(scale, scale);
  for (const [x, y] of OUTLINE) context.fillText(text, 1 + x, BASELINE + y);
  context.fillStyle = colour;
  context.fillText(text, 1, BASELINE);
  return context.canvas;
}

/** @type {typeof paintLabel} */
const labelOf = (text, colour, scale) =>
  labels.get(`${scale} ${colour} ${text}`, () => paintLabel(text, colour, scale));

/** Device pixels to one of a label's. */
const unitOf = (/** @type {Camera} */ camera) => Math.max(1, Math.round(camera.ratio));

/**
 * Centres a label above a pixel. The context must not be transformed.
 * @param {CanvasRenderingContext2D} context
 * @param {Camera} camera
 * @param {{ text: string, colour: string, x: number, y: number, size?: number }} label
 */
export function drawLabel(context, camera, { text, colour, x, y, size = 1 }) {
  const label = labelOf(text, colour, unitOf(camera) * size);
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

/**
 * A name, and a health bar under it if the figure is hurt.
 * @param {CanvasRenderingContext2D} context
 * @param {Camera} camera
 * @param {import("./figures.js").Figure} figure
 * @param {{ isOwn: boolean, isHovered: boolean, nowMs: number, taken: Spot[] }} state `taken` is where names
 *   have been drawn so far, and gains this one.
 * @returns {number} The top of what was drawn.
 */
export function drawTag(context, camera, { actor, profile, foot, box }, { isOwn, isHovered, nowMs, taken }) {
  const { kind, health } = actor;
  const unit = unitOf(camera);
  const maxHealth = kind?.health ?? profile?.max_health ?? 0;
  let y = box.y - unit;

  if (health && health < maxHealth) {
    y -= (BAR.height + 2) * unit;
    const x = foot.x - (BAR.width / 2) * unit;
    const before = nowMs - actor.struckMs < LOSS_MS ? actor.healthBefore : 0;
    context.fillStyle = PALETTE.ink;
    context.fillRect(x, y, BAR.width * unit, BAR.height * unit);
    const layers = { [PALETTE.slate]: maxHealth, [PALETTE.peach]: before, [kind ? PALETTE.red : PALETTE.lime]: health };
    for (const [colour, amount] of Object.entries(layers)) {
      const width = Math.ceil((BAR.width - 2 * BAR.border) * Math.min(1, amount / maxHealth));
      context.fillStyle = colour;
      context.fillRect(
        x + BAR.border * unit,
        y + BAR.border * unit,
        width * unit,
        (BAR.height - 2 * BAR.border) * unit,
      );
    }
  }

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
