// @ts-check
/** @file Draws actors, and the marks on the ground under them. */

import { outfitNow } from "../game/outfit.js";
import { grown, overlaps, placed, union } from "../map/rect.js";
import { PALETTE } from "../palette.js";
import { sheetUrl, storedSheetAt } from "../wardrobe/sheet.js";
import { heldSheet, lookSheet } from "./looks.js";
import { decorMs } from "./motion.js";
import { drawPuppet, puppetOf } from "./puppets.js";
import { drawShadow, shadowUnder } from "./shadows.js";
import { fillEllipse } from "./shapes.js";
import { sheetAt } from "./sheets.js";

/** @import { Actor } from "../game/actor.js" */
/** @import { Catalogue } from "../net/catalogue.js" */
/** @import { Tile } from "../net/grid.js" */
/** @import { Model } from "../net/model.js" */
/** @import { Profile } from "../net/protocol.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Puppet } from "./puppets.js" */
/** @import { Sheet } from "./sheets.js" */

/** @typedef {import("./picking.js").Sighting<Actor> & { profile?: Profile, sheet: Sheet | Puppet }} Figure */

const FLASH_MS = 75;
const LARGE_TILES = 2;
/** In a character's pixels, how far past a figure its rim may go, and its aura. */
const REACH = { rim: 1, aura: 6 };

/**
 * What an actor was last painted as, and from which profile and work.
 * @typedef {{ sheet: Sheet, wielded?: string, profile?: Profile, work?: Actor["work"] }} Dress
 */

/** @type {WeakMap<Actor, Dress>} A sprite is never kept here, since it may have been revoked. */
const dresses = new WeakMap();

/**
 * Whoever changes clothes is seen in the old ones until the new are painted.
 * @type {(actor: Actor, profile: Profile | undefined, model: Model, catalogue: Catalogue) => Dress | undefined}
 */
function dressOf(actor, profile, model, catalogue) {
  const last = dresses.get(actor);
  const work = actor.isWorking ? actor.work : undefined;
  // The player's own tool also depends on their bag.
  if (last && last.profile === profile && last.work === work && !(work && actor.id === model.you)) return last;
  const outfit = profile && outfitNow(model, catalogue, actor);
  const look = profile?.look ?? actor.kind?.look;
  const usual = actor.kind?.sheet;
  const sheet = look ? lookSheet(catalogue.looks, look, outfit).value : usual && sheetAt(usual).value;
  if (sheet) dresses.set(actor, { sheet, wielded: outfit?.wielded, profile, work });
  return dresses.get(actor);
}

/** @type {(foot: Tile, size: { width: number, height: number }) => Figure["box"]} */
const boxOver = ({ x, y }, { width, height }) => ({ x: x - width / 2, y: y - height, width, height });

/**
 * @param {Actor} actor
 * @param {Model} model
 * @param {Catalogue} catalogue
 * @param {Camera} camera
 * @returns {Figure | undefined} Undefined until its sheet has loaded. A look stands in for a sprite that has not.
 */
export function figureOf(actor, model, catalogue, camera) {
  const profile = actor.kind ? undefined : model.profiles.get(actor.id);
  const { sheet, wielded } = dressOf(actor, profile, model, catalogue) ?? {};
  const foot = camera.footOf(actor.place);

  const sprite = profile?.sprite && storedSheetAt(sheetUrl(profile.sprite)).value;
  if (sprite) {
    const puppet = puppetOf(sprite, wielded ? heldSheet(catalogue.looks, wielded).value : undefined, camera);
    return { subject: actor, profile, foot, box: boxOver(foot, puppet), sheet: puppet };
  }
  if (!sheet) return undefined;
  const width = sheet.bounds.width * camera.artPixel;
  const height = -sheet.bounds.y * camera.artPixel;
  return { subject: actor, profile, foot, box: boxOver(foot, { width, height }), sheet };
}

/** @type {(figure: Figure, camera: Camera) => boolean} A monster that can hide a player, and the ground round them. */
export const isLarge = ({ subject, box }, { tileHeight }) =>
  Boolean(subject.kind?.hostile) && box.height > LARGE_TILES * tileHeight;

/** @type {(figure: Figure, camera: Camera) => void} Moves it onto the map's pixels. */
export function snapFigure(figure, camera) {
  figure.foot = camera.snap(figure.foot);
  figure.box = boxOver(figure.foot, figure.box);
}

/** @type {(actor: Actor, nowMs: number) => import("./sheets.js").Pose} */
const poseOf = (actor, nowMs) => ({
  row: actor.facing,
  column: actor.column(nowMs),
  isExhaling: actor.isExhaling(decorMs(nowMs)),
});

/** @type {(figure: Figure, camera: Camera, nowMs: number) => Figure["box"]} All that it and its aura may draw on. */
export function figureExtent({ subject: actor, foot, box, sheet }, { artPixel, tileWidth }, nowMs) {
  // A puppet may lunge, or be falling over.
  if ("sprite" in sheet) {
    const reach = Math.max(box.width, box.height, tileWidth);
    return union(grown(box, reach, reach / 2), sheet.weapon ? placed(sheet.weapon.frame, foot, artPixel) : box);
  }
  const reach = (actor.effects.length ? REACH.aura : REACH.rim) * artPixel;
  return grown(union(box, placed(sheet.standeeOf(poseOf(actor, nowMs)), foot, artPixel)), reach, reach);
}

/** @type {(figure: Figure, others: Figure[], camera: Camera, nowMs: number) => boolean} */
export const isBehindLarge = ({ foot, box }, others, camera, nowMs) =>
  others.some(
    (other) => other.foot.y > foot.y && isLarge(other, camera) && overlaps(figureExtent(other, camera, nowMs), box),
  );

/** @type {(context: CanvasRenderingContext2D, camera: Camera, figure: Figure) => void} */
export function drawTargetRing(context, camera, { subject: actor, foot, box }) {
  const { y, width, height } = shadowUnder(box.width / camera.artPixel);
  camera.aimAtArt(context, foot);
  context.translate(0, y + height / 2);
  context.fillStyle = actor.kind?.hostile ? PALETTE.red : PALETTE.gold;
  const across = width / 2 + 6;
  fillEllipse(context, across, height / 2 + 3, 2);
  // Spurs tell a foe's ring from a friend's, as well as the colour.
  if (actor.kind?.hostile) for (const x of [-across - 3, across]) context.fillRect(x, -1, 3, 2);
}

/** @type {(context: CanvasRenderingContext2D, camera: Camera, figure: Figure, state: { nowMs: number, isHovered: boolean }) => void} */
export function drawFigure(context, camera, figure, { nowMs, isHovered }) {
  const { subject: actor, foot, box, sheet } = figure;
  const isStruck = nowMs - actor.struckMs < FLASH_MS;
  // So much white, at every blow, would be a strobe: a large monster's rim flashes instead.
  const marks = isLarge(figure, camera) ? { isHovered: isHovered || isStruck } : { isHovered, isStruck };
  const pose = poseOf(actor, nowMs);
  camera.aimAtArt(context, foot);
  if (!("sprite" in sheet) && actor.health && !isHovered && !isStruck) return sheet.drawOnShadow(context, pose);
  if (actor.health) drawShadow(context, box.width / camera.artPixel);
  if ("sprite" in sheet) drawPuppet(context, sheet, actor, nowMs, marks);
  else sheet.draw(context, pose, marks);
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
