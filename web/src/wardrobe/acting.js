// @ts-check
/** @file Acts out the game's poses with a sheet that can only stand and walk. */

import { Direction } from "../net/protocol.js";
import { STANDING, columnAt } from "./geometry.js";

/**
 * @typedef {object} Act
 * @property {number} [lunge] How far forward the figure moves, in the game's own pixels.
 * @property {number} [lean] How far it tips forward, in degrees, when seen from the side.
 * @property {number} [fall] How far it has toppled, in degrees.
 * @property {boolean} [steps] It has a foot forward.
 * @property {boolean} [wields] Its weapon or tool shows.
 */

/** @type {Record<number, Act>} By the column of the game's own sheets, whose weapons move as far: see docs/packs.md. */
const ACTS = {
  3: { lunge: -1, lean: -6, wields: true },
  4: { lunge: 3, lean: 10, wields: true, steps: true },
  5: { lunge: 2, lean: 5, wields: true, steps: true },
  6: { wields: true, steps: true },
  7: { lunge: -2, wields: true, steps: true },
  8: { lunge: -2, lean: -10 },
  9: { lunge: -1, fall: 15 },
  10: { fall: 50 },
  11: { fall: 90 },
};

const FORWARD = {
  [Direction.DOWN]: { x: 0, y: 1 },
  [Direction.LEFT]: { x: -1, y: 0 },
  [Direction.RIGHT]: { x: 1, y: 0 },
  [Direction.UP]: { x: 0, y: -1 },
};
/** Two steps at a player's pace, as the game's own people take them. */
const STRIDE_MS = 400;

/**
 * @param {{ columns: number }} sheet
 * @param {Pick<import("../game/actor.js").Actor, "column" | "facing" | "place">} actor
 * @param {number} nowMs
 * @returns The column to draw, how far to move it, how far to turn it clockwise in radians, how far it has fallen
 *   from 0 to 1, and whether its weapon shows.
 */
export function actOf(sheet, actor, nowMs) {
  const act = ACTS[actor.column(nowMs)];
  const { lunge = 0, lean = 0, fall = 0, steps = false, wields = false } = act ?? {};
  const { x, y } = FORWARD[actor.facing];
  const walks = actor.place.striding && !fall;
  return {
    column: walks ? columnAt(sheet, nowMs, STRIDE_MS) : steps ? stepOf(sheet) : STANDING,
    shift: { x: x * lunge, y: y * lunge },
    turn: ((x * lean - (x || 1) * fall) * Math.PI) / 180,
    fallen: fall / 90,
    wields,
  };
}

/** @param {{ columns: number }} sheet The frame in which its feet are furthest apart. */
const stepOf = ({ columns }) => (columns > 5 ? 3 : 1);
