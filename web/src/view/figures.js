// @ts-check
/** @file Draws actors, and the marks on the ground under them. */

import { PALETTE } from "../palette.js";
import { createContext, sheetsOf } from "./pictures.js";

/** @import { Camera } from "./camera.js" */
/** @import { Sheet } from "./pictures.js" */
/** @import { Tile } from "../net/grid.js" */

/**
 * An actor as it stands in this frame. `foot` and `box` are in the canvas's pixels.
 * @typedef {object} Figure
 * @property {import("../game/actor.js").Actor} actor
 * @property {import("../net/protocol.js").Profile | undefined} profile
 * @property {Sheet[]} sheets
 * @property {Tile} foot
 * @property {import("../map/tile-map.js").Rect} box
 */

/** How far a frame hangs below its tile: see docs/packs.md. */
const FRAME_DROP = 8;
/** From a tile's lower edge up to the middle of a shadow. */
const SHADOW_RISE = 2;
const FLASH_MS = 90;
const HOVER_GLOW = 0.25;

/**
 * @param {import("../game/actor.js").Actor} actor
 * @param {Figure["profile"]} profile
 * @param {import("../net/catalogue.js").Catalogue} catalogue
 * @param {Camera} camera
 * @returns {Figure | undefined} Undefined until its sheet has loaded.
 */
export function figureOf(actor, profile, catalogue, camera) {
  const [sheet, ...overlays] = sheetsOf(catalogue, actor.kind, profile).map(({ value }) => value);
  if (!sheet) return undefined;
  const foot = camera.footOf(actor.place);
  const width = sheet.body.width * camera.artPixel;
  const height = (sheet.height - FRAME_DROP - sheet.body.y) * camera.artPixel;
  const box = { x: foot.x - width / 2, y: foot.y - height, width, height };
  return { actor, profile, foot, box, sheets: [sheet, ...overlays.filter((overlay) => overlay !== undefined)] };
}

/**
 * Fills an ellipse about the origin in whole pixels, or only a rim of it.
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

/** @type {(context: CanvasRenderingContext2D, camera: Camera, figure: Figure, isTarget: boolean) => void} */
export function drawUnderfoot(context, camera, { actor, foot, sheets }, isTarget) {
  const radius = Math.max(4, Math.min(12, Math.round(sheets[0].body.width * 0.42)));
  camera.aimAtArt(context, foot);
  context.translate(0, -SHADOW_RISE);
  context.fillStyle = PALETTE.shadow;
  fillEllipse(context, radius, 3);
  if (!isTarget) return;
  context.fillStyle = actor.kind?.hostile ? PALETTE.red : PALETTE.gold;
  fillEllipse(context, radius + 6, 6, 2);
}

/** @type {CanvasRenderingContext2D | undefined} */
let scratch;

/** @type {(context: CanvasRenderingContext2D, camera: Camera, figure: Figure, nowMs: number, hovered: boolean) => void} */
export function drawFigure(context, camera, { actor, foot, sheets }, nowMs, hovered) {
  const column = actor.column(nowMs);
  /** @type {(onto: CanvasRenderingContext2D, sheet: Sheet, x: number, y: number) => void} */
  const drawFrame = (onto, { picture, width, height }, x, y) =>
    onto.drawImage(picture, column * width, actor.facing * height, width, height, x, y, width, height);
  /** @type {(sheet: Sheet) => [number, number]} */
  const cornerOf = ({ width, height }) => [-Math.floor(width / 2), FRAME_DROP - height];

  camera.aimAtArt(context, foot);
  for (const sheet of sheets) drawFrame(context, sheet, ...cornerOf(sheet));

  const glow = nowMs - actor.struckMs < FLASH_MS ? 1 : hovered ? HOVER_GLOW : 0;
  if (!glow) return;
  const [body] = sheets;
  scratch ??= createContext(1, 1);
  Object.assign(scratch.canvas, { width: body.width, height: body.height });
  drawFrame(scratch, body, 0, 0);
  scratch.globalCompositeOperation = "source-in";
  scratch.fillStyle = PALETTE.white;
  scratch.fillRect(0, 0, body.width, body.height);
  context.globalAlpha *= glow;
  context.drawImage(scratch.canvas, ...cornerOf(body));
}

/**
 * Four corners that close in on the tile that the player is walking to.
 * @type {(context: CanvasRenderingContext2D, camera: Camera, tile: Tile, nowMs: number) => void}
 */
export function drawDestination(context, camera, tile, nowMs) {
  const foot = camera.footOf(tile);
  const reach = 6 + (Math.floor(nowMs / 250) % 2);
  for (const [colour, drop] of /** @type {const} */ ([
    [PALETTE.veil, 1],
    [PALETTE.white, 0],
  ])) {
    camera.aimAtArt(context, { x: foot.x, y: foot.y - camera.tileHeight / 2 + drop * camera.artPixel });
    context.fillStyle = colour;
    for (let corner = 0; corner < 4; corner++) {
      context.fillRect(-reach, -reach, 4, 1);
      context.fillRect(-reach, 1 - reach, 1, 3);
      context.transform(0, 1, -1, 0, 0, 0);
    }
  }
}
