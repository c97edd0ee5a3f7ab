// @ts-check
/** @file Draws actors, and the marks on the ground under them. */

import { outfitNow } from "../game/outfit.js";
import { PALETTE } from "../palette.js";
import { lookSheet } from "./looks.js";
import { sheetAt } from "./pictures.js";
import { drawPart, fillEllipse } from "./shapes.js";

/** @import { Actor } from "../game/actor.js" */
/** @import { Catalogue } from "../net/catalogue.js" */
/** @import { Tile } from "../net/grid.js" */
/** @import { Profile } from "../net/protocol.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Sheet } from "./pictures.js" */

/** @typedef {import("./picking.js").Sighting<Actor> & { profile?: Profile, sheet: Sheet }} Figure */

/** How far a frame hangs below its tile: see docs/packs.md. */
const FRAME_DROP = 8;
/** From a tile's lower edge up to the middle of a shadow. */
const SHADOW_RISE = 2;
const FLASH_MS = 90;

/** @type {WeakMap<Actor, Sheet>} Whoever changes clothes is seen in the old ones until the new are painted. */
const lastSheets = new WeakMap();

/**
 * @param {Actor} actor
 * @param {import("../net/model.js").Model} model
 * @param {Catalogue} catalogue
 * @param {Camera} camera
 * @returns {Figure | undefined} Undefined until its sheet has loaded.
 */
export function figureOf(actor, model, catalogue, camera) {
  const profile = actor.kind ? undefined : model.profiles.get(actor.id);
  const painted = profile && lookSheet(catalogue.looks, profile.look, outfitNow(model, catalogue, actor));
  const sheet = (actor.kind?.sheet ? sheetAt(actor.kind.sheet) : painted)?.value ?? lastSheets.get(actor);
  if (!sheet) return undefined;
  lastSheets.set(actor, sheet);

  const foot = camera.footOf(actor.place);
  const width = sheet.bounds.width * camera.artPixel;
  const height = (sheet.height - FRAME_DROP - sheet.bounds.y) * camera.artPixel;
  const box = { x: foot.x - width / 2, y: foot.y - height, width, height };
  return { subject: actor, profile, foot, box, sheet };
}

/** @type {(context: CanvasRenderingContext2D, camera: Camera, figure: Figure, isTarget: boolean) => void} */
export function drawUnderfoot(context, camera, { subject: actor, foot, sheet }, isTarget) {
  const radius = Math.max(4, Math.min(12, Math.round(sheet.bounds.width * 0.42)));
  camera.aimAtArt(context, foot);
  context.translate(0, -SHADOW_RISE);
  context.fillStyle = PALETTE.shadow;
  fillEllipse(context, radius, 3);
  if (!isTarget) return;
  context.fillStyle = actor.kind?.hostile ? PALETTE.red : PALETTE.gold;
  fillEllipse(context, radius + 6, 6, 2);
}

/** @type {(context: CanvasRenderingContext2D, camera: Camera, figure: Figure, state: { nowMs: number, isHovered: boolean }) => void} */
export function drawFigure(context, camera, { subject: actor, foot, sheet }, { nowMs, isHovered }) {
  const { picture, width, height } = sheet;
  const frame = { x: actor.column(nowMs) * width, y: actor.facing * height, width, height };
  const isStruck = nowMs - actor.struckMs < FLASH_MS;
  camera.aimAtArt(context, foot);
  drawPart(context, picture, frame, { x: -Math.floor(width / 2), y: FRAME_DROP - height }, { isHovered, isStruck });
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
