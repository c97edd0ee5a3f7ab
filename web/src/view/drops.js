// @ts-check
/** @file Draws what lies on the ground. */

import { grown, union } from "../map/rect.js";
import { PALETTE } from "../palette.js";
import { iconOf } from "./items.js";
import { prefersStillness } from "./motion.js";
import { imageAt } from "./pictures.js";
import { drawPart, fillStar } from "./shapes.js";

/** @import { Drop } from "../game/props.js" */
/** @import { Camera } from "./camera.js" */
/** @typedef {import("./picking.js").Sighting<Drop> & { icon: import("./pictures.js").Picture | undefined }} DropSighting */

/** In a character's pixels: the side of an icon as it lies, and from a tile's lower edge up to it. */
const SIDE = 12;
const RISE = 3;
/** An icon of another size is scaled to this. */
const ICON_SIDE = 16;
/** Drops that share a tile lie a little apart, each by its id. */
const SCATTER = [
  [0, 0],
  [-3, -1],
  [3, 1],
  [-2, 2],
  [2, -2],
  [-4, 1],
  [4, -1],
];
const LEAP = { lastsMs: 420, height: 18 };
const GLINT = { everyMs: 2200, lastsMs: 360 };
const BLINK = { fromMs: 10_000, everyMs: 500 };
const DIMMED = 0.45;

/** Pixels to one of an icon's: whole, and such that it is smaller than a person. */
const iconPixel = (/** @type {Camera} */ { artPixel }) => Math.round((artPixel * SIDE) / ICON_SIDE);

/** @type {(subject: Drop, catalogue: import("../net/catalogue.js").Catalogue, camera: Camera) => DropSighting} */
export function sightDrop(subject, catalogue, camera) {
  const { artPixel } = camera;
  const [aside, down] = SCATTER[subject.id % SCATTER.length];
  const { x, y } = camera.footOf(subject.place);
  const foot = { x: x + aside * artPixel, y: y + (down - RISE) * artPixel };
  const side = SIDE * artPixel;
  const box = { x: foot.x - side / 2, y: foot.y - side, width: side, height: side };
  return { subject, foot, box, icon: imageAt(iconOf(catalogue, subject.item)).value };
}

/** @type {(sighting: DropSighting, camera: Camera, nowMs: number) => DropSighting["box"]} All that it may draw on. */
export function dropExtent({ subject: { source, arrivedMs }, box }, camera, nowMs) {
  const lying = grown(box, box.width / 2, box.height / 2);
  if (!source || nowMs > arrivedMs + LEAP.lastsMs) return lying;
  const from = grown({ ...camera.footOf(source), width: 0, height: 0 }, lying.width, lying.height);
  return grown(union(lying, from), 0, LEAP.height * camera.artPixel);
}

/** @type {(drop: Drop, nowMs: number) => boolean} */
function isDimmed(drop, nowMs) {
  const leftMs = drop.expiresMs - nowMs;
  const blinks = leftMs < BLINK.fromMs && (prefersStillness() || Math.abs(leftMs) % BLINK.everyMs < BLINK.everyMs / 2);
  return blinks || drop.isBarred(nowMs);
}

/** @type {(context: CanvasRenderingContext2D, drop: Drop, nowMs: number) => void} */
function drawGlint(context, drop, nowMs) {
  const done = ((nowMs + drop.id * 613) % GLINT.everyMs) / GLINT.lastsMs;
  if (done >= 1 || prefersStillness()) return;
  context.fillStyle = PALETTE.white;
  fillStar(context, 3, -12, Math.round(3 * Math.sin(done * Math.PI)));
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Camera} camera
 * @param {DropSighting} sighting
 * @param {{ nowMs: number, isHovered: boolean }} state
 */
export function drawDrop(context, camera, { subject: drop, icon, foot }, { nowMs, isHovered }) {
  if (!icon) return;
  const done = drop.source && !prefersStillness() ? Math.min(1, (nowMs - drop.arrivedMs) / LEAP.lastsMs) : 1;
  const from = drop.source && done < 1 ? camera.footOf(drop.source) : foot;
  const [x, y] = [from.x + (foot.x - from.x) * done, from.y + (foot.y - from.y) * done].map(Math.round);
  const lift = Math.round(LEAP.height * camera.artPixel * 4 * done * (1 - done));
  const dimmed = isDimmed(drop, nowMs);
  if (dimmed) context.globalAlpha *= DIMMED;

  const scale = iconPixel(camera) * (ICON_SIDE / icon.width);
  camera.aimAtArt(context, { x, y });
  context.fillStyle = PALETTE.shadow;
  context.fillRect(-4, -1, 8, 2);
  context.setTransform(scale, 0, 0, scale, x, y - lift);
  const whole = { x: 0, y: 0, width: icon.width, height: icon.height };
  drawPart(context, icon, whole, { x: -icon.width / 2, y: 1 - icon.height }, { isHovered });
  if (!dimmed) drawGlint(context, drop, nowMs);
}
