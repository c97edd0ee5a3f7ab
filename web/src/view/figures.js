// @ts-check
/** @file Draws actors, and the marks on the ground under them. */

import { outfitNow } from "../game/outfit.js";
import { PALETTE } from "../palette.js";
import { sheetUrl, storedSheetAt } from "../wardrobe/sheet.js";
import { heldSheet, lookSheet } from "./looks.js";
import { FRAME_DROP, sheetAt } from "./pictures.js";
import { drawPuppet, puppetOf } from "./puppets.js";
import { drawPose, fillEllipse } from "./shapes.js";

/** @import { Actor } from "../game/actor.js" */
/** @import { Catalogue } from "../net/catalogue.js" */
/** @import { Tile } from "../net/grid.js" */
/** @import { Profile } from "../net/protocol.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Sheet } from "./pictures.js" */
/** @import { Puppet } from "./puppets.js" */

/** @typedef {import("./picking.js").Sighting<Actor> & { profile?: Profile, sheet: Sheet | Puppet }} Figure */

/** From a tile's lower edge up to the middle of a shadow. */
const SHADOW_RISE = 2;
const FLASH_MS = 90;

/**
 * Whoever changes clothes is seen in the old ones until the new are painted. A sprite is never kept here, since it
 * may have been revoked.
 * @type {WeakMap<Actor, Sheet>}
 */
const lastSheets = new WeakMap();

/** @type {(foot: Tile, size: { width: number, height: number }) => Figure["box"]} */
const boxOver = ({ x, y }, { width, height }) => ({ x: x - width / 2, y: y - height, width, height });

/**
 * @param {Actor} actor
 * @param {import("../net/model.js").Model} model
 * @param {Catalogue} catalogue
 * @param {Camera} camera
 * @returns {Figure | undefined} Undefined until its sheet has loaded. A look stands in for a sprite that has not.
 */
export function figureOf(actor, model, catalogue, camera) {
  const profile = actor.kind ? undefined : model.profiles.get(actor.id);
  const outfit = profile && outfitNow(model, catalogue, actor);
  const foot = camera.footOf(actor.place);
  const painted = profile && lookSheet(catalogue.looks, profile.look, outfit);
  const sheet = (actor.kind?.sheet ? sheetAt(actor.kind.sheet) : painted)?.value ?? lastSheets.get(actor);
  if (sheet) lastSheets.set(actor, sheet);

  const sprite = profile?.sprite && storedSheetAt(sheetUrl(profile.sprite)).value;
  if (sprite) {
    const puppet = puppetOf(
      sprite,
      outfit?.wielded ? heldSheet(catalogue.looks, outfit.wielded).value : undefined,
      camera,
    );
    return { subject: actor, profile, foot, box: boxOver(foot, puppet), sheet: puppet };
  }
  if (!sheet) return undefined;
  const width = sheet.bounds.width * camera.artPixel;
  const height = (sheet.height - FRAME_DROP - sheet.bounds.y) * camera.artPixel;
  return { subject: actor, profile, foot, box: boxOver(foot, { width, height }), sheet };
}

/** @type {(context: CanvasRenderingContext2D, camera: Camera, figure: Figure, isTarget: boolean) => void} */
export function drawUnderfoot(context, camera, { subject: actor, foot, box }, isTarget) {
  const radius = Math.max(4, Math.min(12, Math.round((box.width / camera.artPixel) * 0.42)));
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
  const marks = { isHovered, isStruck: nowMs - actor.struckMs < FLASH_MS };
  camera.aimAtArt(context, foot);
  if ("sprite" in sheet) drawPuppet(context, sheet, actor, nowMs, marks);
  else drawPose(context, sheet, { row: actor.facing, column: actor.column(nowMs) }, marks);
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
