// @ts-check
/** @file Draws a player who wears an uploaded sprite. It has no poses, so it is moved whole, and lent a weapon. */

import { Direction } from "../net/protocol.js";
import { actOf } from "../wardrobe/acting.js";
import { drawFrame, extentOf } from "../wardrobe/sheet.js";

/** @import { Actor } from "../game/actor.js" */
/** @import { StoredSheet } from "../wardrobe/sheet.js" */
/** @import { Sheet } from "./sheets.js" */

/**
 * @typedef {object} Puppet
 * @property {StoredSheet} sprite
 * @property {Sheet | undefined} weapon Or tool.
 * @property {number} artPixel
 * @property {number} width In the canvas's pixels.
 * @property {number} height From the tile's lower edge.
 */

/** In a character's pixels, from a tile's lower edge up to the soles, and to the middle of one who has fallen. */
const SOLE_RISE = 1;
const FALLEN_RISE = 7;

/** @type {(sprite: StoredSheet, weapon: Sheet | undefined, camera: { artPixel: number }) => Puppet} */
export function puppetOf(sprite, weapon, { artPixel }) {
  const { width, height } = extentOf(sprite, artPixel);
  return { sprite, weapon, artPixel, width, height: height + SOLE_RISE * artPixel };
}

/**
 * @param {CanvasRenderingContext2D} context In a character's pixels, from the foot.
 * @param {Puppet} puppet
 * @param {Actor} actor
 * @param {number} nowMs
 * @param {import("./shapes.js").Marks} marks
 */
export function drawPuppet(context, { sprite, weapon, artPixel, height }, actor, nowMs, marks) {
  const { column, shift, turn, fallen, wields } = actOf(sprite, actor, nowMs);
  const row = actor.facing;
  const drawWeapon = () => wields && weapon?.draw(context, { row, column: actor.column(nowMs) });
  if (row === Direction.UP) drawWeapon();

  context.save();
  context.translate(shift.x, shift.y - SOLE_RISE - Math.round(fallen * (FALLEN_RISE - SOLE_RISE)));
  context.scale(1 / artPixel, 1 / artPixel);
  context.rotate(turn);
  // Its feet slide out as it falls, so that it lies on its own tile.
  context.translate(0, Math.round((fallen * height) / 2));
  drawFrame(context, sprite, { row, column }, artPixel, marks);
  context.restore();

  if (row !== Direction.UP) drawWeapon();
}
