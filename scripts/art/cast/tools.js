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

const SICKLE = tool(
  `
    .......... ....wwwd.. ...wd..dw. ..wd.....w ..wd...... ..wd...... ...dd..... ....zy.... ....nm.... ....nm.... ....ml....`,
  `
    .......... .......... .....wwwd. ....wd..dw ...wd....w ...wd....d ...dc..... ..zy...... .nm....... .ml....... l.........`,
);

const HAMMER = tool(
  `.......... .wddddddw. .dccccccd. .cbbbbbbc. ${"....nm.... ".repeat(6)} ....ml....`,
  `
    .......... .....wd... ....wddc.. ....cdccb. .....cccbb ....nmcbbd ...nm..bd. ..nm...... .nm....... .ml....... l.........`,
);

/** @param {Held} held @param {(sprite: Sprite) => Sprite} change @returns {Held} */
const restyled = (held, change) => ({ ...held, pointing: (aim) => change(held.pointing(aim)) });

/** @param {Sprite} sprite */
const worn = (sprite) => recast(sprite, "worn");

/** @param {Sprite} sprite */
const yewHafted = (sprite) => sprite.swapped("nml", "xvu");

/** @param {Sprite} sprite */
const steel = (sprite) => recast(sprite, "steel").swapped("nml", "wdc");

/** It is held high, and its line always hangs down. @param {number} aim */
function rod(aim) {
  const angle = (aim * Math.PI) / 180;
  const [dx, dy] = [Math.sin(angle) * 11, Math.cos(angle) * -7 - 3];
  const along = (/** @type {number} */ part) => [dx, dy].map((way) => Math.round(REACH - 1 + way * part));
  const [x, y] = along(1);
  const floatY = Math.min(y + 9, REACH + 7);
  return new Sprite(REACH * 2, REACH * 2)
    .stroke(grid("F"), [x, y], [x, floatY])
    .stroke(grid("o"), along(0), along(1))
    .stroke(grid("ml"), along(0), along(0.25))
    .draw(grid("x w"), x, floatY);
}

const ROD = { pointing: rod, carried: AXE.carried };

/** @type {Record<string, Held>} */
export const TOOLS = {
  axe: restyled(AXE, worn),
  iron_axe: restyled(AXE, yewHafted),
  pickaxe: restyled(PICKAXE, worn),
  iron_pickaxe: restyled(PICKAXE, yewHafted),
  steel_axe: restyled(AXE, steel),
  steel_pickaxe: restyled(PICKAXE, steel),
  sickle: SICKLE,
  silver_sickle: restyled(SICKLE, (sprite) => sprite.swapped("dcnml", "wtsrq")),
  hammer: HAMMER,
  brass_hammer: restyled(HAMMER, (sprite) => sprite.swapped("dcbnml", "zynlkk")),
  fishing_rod: ROD,
  bog_rod: restyled(ROD, (sprite) => sprite.swapped("omlx", "hbaj")),
};
