/** @file Puts a weapon or a tool in a person's hand, in every pose. */
import { grid, painted, Sprite } from "../pixels/sprite.js";
import { emptyFrame, locate, weaponHand } from "./figure.js";
import { behind, inFront } from "./mannequin.js";

/**
 * @typedef {object} Held
 * @property {(aim: number, loosed?: boolean) => Sprite} pointing A square with the grip at its middle.
 * @property {Record<import('./sheet.js').Facing, number>} carried Its aim at rest.
 * @property {string} [trail] The outer and inner colours of its swing.
 */

export const REACH = 18;
export const CARRIED_ASLANT = { down: 315, right: 45, up: 45 };

/** @param {string} text @param {number} x @param {number} y The corner of the 2x2 grip in the grid. */
export const gripped = (text, x, y) => new Sprite(REACH * 2, REACH * 2).draw(grid(text), REACH - 1 - x, REACH - 1 - y);

/** Two drawings give all eight directions. @param {Sprite} upright @param {Sprite} slanted @param {string} [trail] @returns {Held} */
export const swung = (upright, slanted, trail) => ({
  pointing: (aim) => (aim % 90 ? slanted : upright).turned(Math.floor(aim / 90) * 90),
  carried: CARRIED_ASLANT,
  trail,
});

/** A crescent that thickens towards the blade. @param {number[]} sweep @param {string} colours */
function crescent([from, to], colours) {
  return painted(REACH * 2, REACH * 2, (x, y) => {
    const [dx, dy] = [x + 0.5 - REACH, y + 0.5 - REACH];
    const bearing = (Math.atan2(dx, -dy) * 180) / Math.PI;
    const along = [bearing, bearing + 360]
      .map((angle) => (angle - from) / (to - from))
      .find((part) => part >= 0 && part <= 1);
    const inset = 12.5 - Math.hypot(dx, dy);
    const within = along !== undefined && inset > 0 && inset < 0.6 + (along * Math.abs(to - from)) / 22;
    return within && colours[Number(inset >= 2)];
  });
}

/** @param {Held} held @returns {import('./figure.js').Layer} */
export const heldLayer =
  ({ pointing, carried, trail }) =>
  (facing, pose) => {
    if (pose.fall) {
      const [x, y] = locate("down", { legs: 1, hand: [] }, [3, pose.fall < 90 ? 21 : 24]);
      return inFront(emptyFrame().draw(pointing(90, true), x - REACH, y - REACH), facing, pose);
    }
    const [x, y] = locate(facing, pose, pose.hand).map((at) => at + 1 - REACH);
    const aim = pose.aim ?? carried[facing];
    const frame = emptyFrame();
    if (trail && pose.sweep) frame.draw(crescent(pose.sweep, trail), x, y);
    // Only a swing to the right is clockwise, and an axe must lead with its edge.
    frame.draw(
      facing === "right" ? pointing(aim, pose.loosed) : pointing((360 - aim) % 360, pose.loosed).mirrored(),
      x,
      y,
    );
    return facing === "up"
      ? behind(frame, facing, pose)
      : inFront(frame, facing, pose).masked(weaponHand(facing, pose));
  };
