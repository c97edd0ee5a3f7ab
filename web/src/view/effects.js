// @ts-check
/** @file Draws the scene's passing effects, but for speech bubbles. */

import sparkUrl from "../../../sprites/effects/spark.png";
import { PALETTE } from "../palette.js";
import { t } from "../text/words.js";
import { fillEllipse } from "./figures.js";
import { drawLabel } from "./labels.js";
import { imageAt } from "./pictures.js";

/**
 * `done` runs from 0 to 1, `top` is that of the figure's tag, and `stance` is the figure's when the effect began.
 * @typedef {{ context: CanvasRenderingContext2D, camera: import("./camera.js").Camera,
 *   effect: import("../game/scene.js").Effect, figure: import("./figures.js").Figure, done: number, top: number,
 *   stance: import("./stance.js").Stance }} Shot
 * @typedef {(shot: Shot) => void} Painter
 */

export const EFFECT_IMAGES = [sparkUrl];
/** From the foot to where blows land and bolts fly, in a character's pixels. */
const CHEST_HEIGHT = 9;
/** How far aside and away from a tag words start, in a label's pixels, so that several at once can all be read. */
const LANES = [
  [0, -8],
  [34, 0],
  [0, 28],
  [34, 34],
];
/** In a label's pixels: from a foot to the base of words under it, and from a figure hemmed in to words beside it. */
const UNDER = 58;
const BESIDE = 48;
const MOTE_COUNT = 12;

/**
 * Words that spring away by `rise` of a label's pixels, hang, and fade.
 * @type {(key: import("../text/words.js").MessageKey, colour: string, size: number, rise: number) => Painter}
 */
const floating =
  (key, colour, size, rise) =>
  ({ context, camera, effect, figure, done, top, stance: { side, lean } }) => {
    const unit = camera.labelPixel;
    const [aside, away] = LANES[effect.rivals % LANES.length];
    const flown = away + rise * (1 - (1 - done) ** 4);
    const x = figure.foot.x + lean * (aside + (side === "none" ? BESIDE : 0)) * unit;
    const y = {
      over: top - flown * unit,
      under: figure.foot.y + (UNDER + flown / 2) * unit,
      none: figure.foot.y - flown * unit,
    }[side];
    const text = t(key, { count: effect.amount ?? 0 });
    context.resetTransform();
    context.globalAlpha = Math.min(1, (1 - done) * 4);
    drawLabel(context, camera, { text, colour, size, x, y });
  };

/** @type {(shot: Shot, url: string, at: import("../net/grid.js").Tile, angle: number) => void} */
function drawSprite({ context, camera }, url, at, angle) {
  const picture = imageAt(url).value;
  if (!picture) return;
  camera.aimAtArt(context, { x: Math.round(at.x), y: Math.round(at.y - CHEST_HEIGHT * camera.artPixel) });
  context.rotate(angle);
  context.drawImage(picture, -Math.floor(picture.width / 2), -Math.floor(picture.height / 2));
}

/** @type {Painter} */
function drawProjectile(shot) {
  const { camera, effect, figure, done } = shot;
  if (!effect.from || !effect.image) return;
  const from = camera.footOf(effect.from);
  const [dx, dy] = [figure.foot.x - from.x, figure.foot.y - from.y];
  // It leaves from the weapon's tip, not from inside the shooter.
  const start = Math.min(0.5, (0.7 * camera.tileWidth) / (Math.hypot(dx, dy) || 1));
  const along = start + (1 - start) * done;
  drawSprite(shot, effect.image, { x: from.x + dx * along, y: from.y + dy * along }, Math.atan2(dy, dx));
}

/** @type {Painter} */
function drawSpark(shot) {
  shot.context.globalAlpha = Math.min(1, 2 * (1 - shot.done));
  drawSprite(shot, sparkUrl, shot.figure.foot, shot.done < 0.5 ? 0 : Math.PI / 2);
}

/** @type {Painter} */
function drawLevelUp(shot) {
  const { context, camera, figure, done } = shot;
  camera.aimAtArt(context, figure.foot);
  context.fillStyle = PALETTE.gold;
  context.globalAlpha = Math.max(0, 1 - done * 2);
  fillEllipse(context, Math.round(8 + done * 60), Math.round(4 + done * 26), 2);
  context.globalAlpha = Math.min(1, (1 - done) * 3);
  for (let mote = 0; mote < MOTE_COUNT; mote++) {
    const x = Math.round(Math.cos(mote * 2.4 + done * 6) * 12);
    const y = -Math.round(((done * 1.5 + mote / MOTE_COUNT) % 1) * 36);
    context.fillStyle = mote % 3 ? PALETTE.gold : PALETTE.white;
    context.fillRect(x - 1, y, 3, 1);
    context.fillRect(x, y - 1, 1, 3);
  }
  floating("float.levelled", PALETTE.gold, 2, 56)(shot);
}

/** @type {Record<Exclude<Shot["effect"]["kind"], "bubble">, Painter>} */
export const PAINTERS = {
  dealt: floating("float.damage", PALETTE.white, 2, 22),
  critical: floating("float.damageCritical", PALETTE.gold, 2, 30),
  taken: floating("float.damageTaken", PALETTE.red, 2, 22),
  watched: floating("float.damage", PALETTE.mist, 1, 22),
  experience: floating("float.experience", PALETTE.sky, 1, 30),
  noticed: floating("float.noticed", PALETTE.red, 2, 6),
  gaveUp: floating("float.gaveUp", PALETTE.mist, 2, 6),
  fled: floating("float.fled", PALETTE.sky, 1, 12),
  levelled: drawLevelUp,
  projectile: drawProjectile,
  spark: drawSpark,
};
