// @ts-check
/** @file Shows who is under an effect: motes in its colour, and stars round the head of the stunned. */

import { PALETTE } from "../palette.js";
import { decorMs } from "./motion.js";
import { fillStar } from "./shapes.js";

/** @import { Camera } from "./camera.js" */

/** Of more effects than this, the newest are shown. */
const EFFECTS_MAX = 3;
const MOTES = { count: 4, lastMs: 1400 };
const STARS = { count: 3, turnMs: 1100 };

/** @type {(context: CanvasRenderingContext2D, colour: string, x: number, y: number, arm?: number) => void} Edged, to show on any ground. */
function drawMote(context, colour, x, y, arm = 1) {
  context.fillStyle = PALETTE.veil;
  fillStar(context, Math.round(x), Math.round(y) + 1, arm);
  context.fillStyle = colour;
  fillStar(context, Math.round(x), Math.round(y), arm);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Camera} camera
 * @param {import("./figures.js").Figure} figure
 * @param {import("../net/catalogue.js").Catalogue} catalogue
 * @param {number} nowMs
 */
export function drawAura(context, camera, { subject: actor, foot, box }, catalogue, nowMs) {
  if (!actor.effects.length || !actor.health) return;
  const clockMs = decorMs(nowMs);
  const [radius, height] = [box.width / 2 / camera.artPixel + 1, box.height / camera.artPixel];
  const effects = actor.effects.map((effect) => catalogue.effects[effect]);
  const colours = effects.flatMap(({ colour, stuns }) => (colour && !stuns ? colour : [])).slice(-EFFECTS_MAX);
  camera.aimAtArt(context, foot);

  const count = MOTES.count * colours.length;
  for (let mote = 0; mote < count; mote++) {
    const age = clockMs / MOTES.lastMs + mote / count;
    // They keep to the sides, since some last for minutes and would hide the face.
    const x = ((mote + Math.floor(age)) % 2 ? 1 : -1) * (radius + 2 * Math.sin(age * 7 + actor.id));
    drawMote(context, colours[mote % colours.length], x, -2 - (age % 1) * height);
  }
  if (!effects.some(({ stuns }) => stuns)) return;
  for (let star = 0; star < STARS.count; star++) {
    const angle = 2 * Math.PI * (clockMs / STARS.turnMs + star / STARS.count);
    drawMote(context, PALETTE.gold, Math.cos(angle) * (radius + 1), 3 - height + Math.sin(angle) * 2, 2);
  }
}
