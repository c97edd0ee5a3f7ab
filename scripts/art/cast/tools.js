/** @file Tools, as they are held. */
import { recast } from "../pixels/metals.js";
import { grid, Sprite } from "../pixels/sprite.js";
import { gripped, REACH, swung } from "./holding.js";

/** @typedef {import('./holding.js').Held} Held */

/** Upright, 10 pixels wide, then slanted; both are 11 high. @param {string} upright @param {string} slanted */
const tool = (upright, slanted) => swung(gripped(upright, 4, 8), gripped(slanted, 1, 8));

const AXE = tool(
  `....nm..dw ...cddcddw ...bcccddw ....nm.cdw ....nm...w ${"....nm.... ".repeat(5)} ....ml....`,
  `
  ......cd.n.. ......cddm.. .......cdddw ......nmcddw .....nm.cddw ....nm.cddw. ...nm..www.. ..nm........ .nm.........
  .ml......... l...........`,
);

const PICKAXE = tool(
  `...wwdd... .wwdccddc. wd..nm..dc d...nm...c ${"....nm.... ".repeat(6)} ....ml....`,
  `
  ...wwww.... ..d..cddn.. .......cd.. ......nmcd. .....nm..dc ....nm...dc ...nm....dc ..nm.....c. .nm........
  .ml........ l..........`,
);

/** @param {Held} held @param {(sprite: Sprite) => Sprite} change @returns {Held} */
const restyled = (held, change) => ({ ...held, pointing: (aim) => change(held.pointing(aim)) });

/** @param {Sprite} sprite */
const worn = (sprite) => recast(sprite, "worn");

/** @param {Sprite} sprite */
const yewHafted = (sprite) => sprite.swapped("nml", "xvu");

/** The rod only dips and rises, and its line always hangs down. @param {number} aim */
function rod(aim) {
  const [x, y] = [REACH + 11, REACH - 6 - ((aim / 45) % 3)];
  return new Sprite(REACH * 2, REACH * 2)
    .stroke(grid("o"), [REACH, REACH - 1], [x, y])
    .stroke(grid("m l"), [REACH - 2, REACH - 1], [REACH + 2, REACH - 3])
    .stroke(grid("d"), [x + 1, y + 1], [x + 1, y + 11])
    .draw(grid("xx ww"), x + 1, y + 12);
}

/** @type {Record<string, Held>} */
export const TOOLS = {
  axe: restyled(AXE, worn),
  iron_axe: restyled(AXE, yewHafted),
  pickaxe: restyled(PICKAXE, worn),
  iron_pickaxe: restyled(PICKAXE, yewHafted),
  sickle: tool(
    `
    .......... ....wwwd.. ...wd..dw. ..wd.....w ..wd...... ..wd...... ...dd..... ....zy.... ....nm.... ....nm.... ....ml....`,
    `
    .......... .......... .....wwwd. ....wd..dw ...wd....w ...wd....d ...dc..... ..zy...... .nm....... .ml....... l.........`,
  ),
  hammer: tool(
    `.......... .wddddddw. .dccccccd. .cbbbbbbc. ${"....nm.... ".repeat(6)} ....ml....`,
    `
    .......... .....wd... ....wddc.. ....cdccb. .....cccbb ....nmcbbd ...nm..bd. ..nm...... .nm....... .ml....... l.........`,
  ),
  fishing_rod: { pointing: rod, carried: { down: 0, right: 0, up: 0 } },
};
