// @ts-check
/** @file Draws resources and stations, and the chips that fly from them. */

import { PALETTE } from "../palette.js";
import { prefersStillness } from "./motion.js";
import { stripAt } from "./pictures.js";
import { drawPart } from "./shapes.js";

/** @import { Spot } from "../game/props.js" */
/** @import { Camera } from "./camera.js" */
/** @typedef {import("./picking.js").Sighting<Spot> & { strip: import("./pictures.js").Strip | undefined }} SpotSighting */

const FRAME_MS = 180;
/** A resource with no picture for having run out fades to this. */
const SPENT_OPACITY = 0.35;
const SHAKE_MS = 120;
const CHIPS = { count: 7, lastsMs: 380, spread: 18, leap: 15 };
/** From a spot's foot to where tools strike it, in a character's pixels. */
const STRUCK_HEIGHT = 7;

/** @type {(picture: Spot["picture"], isSpent: boolean) => ReturnType<typeof stripAt> | undefined} */
export function stripOf({ image, frames, spent_image }, isSpent) {
  if (isSpent && spent_image) return stripAt(spent_image, 1);
  return image ? stripAt(image, frames) : undefined;
}

/**
 * Its box covers its tile at least, which is all that there is of one that the map draws.
 * @type {(subject: Spot, camera: Camera) => SpotSighting}
 */
export function sightSpot(subject, camera) {
  const { tileWidth, tileHeight, artPixel } = camera;
  const strip = stripOf(subject.picture, subject.isSpent)?.value;
  const foot = camera.footOf(subject.place);
  const width = Math.max(tileWidth, (strip?.bounds.width ?? 0) * artPixel);
  const height = Math.max(tileHeight, strip ? (strip.height - strip.bounds.y) * artPixel : 0);
  return { subject, strip, foot, box: { x: foot.x - width / 2, y: foot.y - height, width, height } };
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Camera} camera
 * @param {SpotSighting} sighting
 * @param {{ nowMs: number, isHovered: boolean, struckAgoMs?: number }} state
 */
export function drawSpot(context, camera, { subject, strip, foot }, { nowMs, isHovered, struckAgoMs = Infinity }) {
  if (!strip) return;
  const { picture, width, height, frames } = strip;
  const isLively = !prefersStillness() && !subject.isSpent;
  const frame = isLively ? Math.floor(nowMs / FRAME_MS + subject.id) % frames : 0;
  const shake = Number(isLively && subject.verb === "gather" && struckAgoMs < SHAKE_MS);
  if (subject.isSpent && !subject.kind.spent_image) context.globalAlpha *= SPENT_OPACITY;
  camera.aimAtArt(context, foot);
  const corner = { x: shake - Math.floor(width / 2), y: -height };
  drawPart(context, picture, { x: frame * width, y: 0, width, height }, corner, { isHovered });
}

/**
 * Chips of a resource's own colours, or sparks from a station.
 * @type {(context: CanvasRenderingContext2D, camera: Camera, spot: Spot, blow: { stroke: number, sinceMs: number }) => void}
 */
export function drawChips(context, camera, spot, { stroke, sinceMs }) {
  const done = sinceMs / CHIPS.lastsMs;
  if (done >= 1 || prefersStillness()) return;
  const own = spot.verb === "gather" ? stripOf(spot.kind, false)?.value?.colours : undefined;
  const colours = own?.length
    ? own.flatMap((colour) => [colour, colour, PALETTE.white])
    : [PALETTE.gold, PALETTE.amber, PALETTE.white];
  camera.aimAtArt(context, camera.footOf(spot.place));
  context.globalAlpha = Math.min(1, 3 * (1 - done));
  for (let chip = 0; chip < CHIPS.count; chip++) {
    const seed = stroke * CHIPS.count + chip;
    const x = Math.round(Math.sin(seed * 2.4) * CHIPS.spread * done);
    const y = -Math.round(STRUCK_HEIGHT + (1 + Math.cos(seed * 1.7) / 2) * CHIPS.leap * 4 * done * (0.9 - done));
    const size = 1 + (chip % 2);
    // Without a shade it would be lost against what it came from.
    context.fillStyle = PALETTE.ink;
    context.fillRect(x, y + 1, size + 1, size);
    context.fillStyle = colours[seed % colours.length];
    context.fillRect(x, y, size, size);
  }
}
