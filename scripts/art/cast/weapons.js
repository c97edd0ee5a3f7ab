/** @file Weapons, as layers that go over a finished person. */
import { grid, painted, Sprite } from "../pixels/sprite.js";
import { bodyLayer, clothesLayer, emptyFrame, headLayer, locate, stacked, weaponHand } from "./figure.js";
import { CLOTHES, HAIR } from "./wardrobe.js";

/**
 * @typedef {object} Weapon
 * @property {(aim: number, loosed?: boolean) => Sprite} pointing A square with the grip at its middle.
 * @property {Record<import('./sheet.js').Facing, number>} carried Its aim at rest.
 * @property {boolean} [trails]
 */

const REACH = 18;

/** @param {string} text @param {number} x @param {number} y The corner of the 2x2 grip in the grid. */
const gripped = (text, x, y) => new Sprite(REACH * 2, REACH * 2).draw(grid(text), REACH - 1 - x, REACH - 1 - y);

const UPRIGHT_SWORD = gripped(
  "..w... ..wd.. ..wd.. ..wd.. ..wd.. ..wd.. ..wd.. ..wc.. zzzyyy ..ml.. ..ml.. ..zy..",
  2,
  9,
).edged();
const SLANTED_SWORD = gripped(
  `
  ........ww .......wwd ......wwd. .....wwd.. .z..wwd... .zzwwd.... ..zyd..... .mlyy..... .ll.yy.... z.........`,
  1,
  7,
).edged();

/** A string has no outline, which would fill the bow in. @param {Sprite} wood @param {Sprite[]} strings Drawn, then loosed. @returns {Weapon['pointing']} */
const strung = (wood, strings) => (aim, loosed) =>
  wood
    .edged("k")
    .draw(strings[Number(Boolean(loosed))].masked(wood))
    .turned(Math.floor(aim / 90) * 90);

/** @type {Record<string, Weapon>} */
export const WEAPONS = {
  sword: {
    pointing: (aim) => (aim % 90 ? SLANTED_SWORD : UPRIGHT_SWORD).turned(Math.floor(aim / 90) * 90),
    carried: { down: 315, right: 45, up: 45 },
    trails: true,
  },
  crossbow: {
    pointing: strung(
      gripped(
        `
        .....wd..... ...oodcnn... .ooonnmmnnn. on...nm...nm d....nm....c .....nm..... .....nm..... .....nm..... .....ml.....`,
        5,
        7,
      ),
      [gripped(".dd......dd. ...d....d...", 5, 2), gripped("..dddddddd..", 5, 3)],
    ),
    carried: { down: 180, right: 90, up: 90 },
  },
  bow: {
    pointing: strung(gripped("....zzyy.... ..zzymlyyy.. .zy......yn. z..........n", 5, 3), [
      gripped(".cc......cc. ...cc..cc... .....cc.....", 5, -1),
      gripped(".cccccccccc.", 5, -1),
    ]),
    carried: { down: 270, right: 90, up: 90 },
  },
};

/** A crescent that thickens towards the blade. @param {number[]} sweep */
function trail([from, to]) {
  return painted(REACH * 2, REACH * 2, (x, y) => {
    const [dx, dy] = [x + 0.5 - REACH, y + 0.5 - REACH];
    const bearing = (Math.atan2(dx, -dy) * 180) / Math.PI;
    const along = [bearing, bearing + 360]
      .map((angle) => (angle - from) / (to - from))
      .find((part) => part >= 0 && part <= 1);
    const inset = 12.5 - Math.hypot(dx, dy);
    return (
      along !== undefined && inset > 0 && inset < 0.6 + (along * Math.abs(to - from)) / 22 && (inset < 2 ? "w" : "t")
    );
  });
}

const silhouette = stacked([bodyLayer(), clothesLayer(CLOTHES.tunic), headLayer(HAIR.short, 1)]);

/** @param {Weapon} weapon @returns {import('./figure.js').Layer} */
export const weaponLayer =
  ({ pointing, carried, trails }) =>
  (facing, pose) => {
    if (pose.fall) {
      const [x, y] = locate("down", { legs: 1, hand: [] }, [3, pose.fall < 90 ? 21 : 24]);
      return emptyFrame().draw(pointing(90, true), x - REACH, y - REACH);
    }
    const [x, y] = locate(facing, pose, pose.hand).map((at) => at + 1 - REACH);
    const frame = emptyFrame();
    if (trails && pose.sweep) frame.draw(trail(pose.sweep), x, y);
    frame.draw(pointing(pose.aim ?? carried[facing], pose.loosed), x, y);
    return frame.masked((facing === "up" ? silhouette : weaponHand)(facing, pose));
  };
