/** @file The bare figure, 14 pixels wide. Digits are the palette's slots. */
import { grid } from "../pixels/sprite.js";
import { views } from "./sheet.js";

export const HEAD = views(`
    ..3333333333.. ...33333333... ..2222222222..
    ..3333333333.. ..3333333333.. ..2222222222..
    ..2222222222.. ..3333222222.. ..2222222222..
    ..3333333333.. ..3333333333.. ..2222222222..
    .233#3333#332. ..3332333#33.. .222222222222.
    .233#3333#332. ..3332333#33.. .222222222222.
    ..3A333333A3.. ...23333A333.. ..2222222222..
    ...23333332... ....2233332... ...11222211...`);

export const WINCING_HEAD = {
  down: HEAD.down.swapped("#", "3").draw(grid("##....## ........ ........ ...uu..."), 3, 4).draw(grid("#..#"), 5, 5),
  right: HEAD.right.swapped("#", "3").draw(grid("##. ..# ... ..u"), 8, 4),
  up: HEAD.up,
};

const step = grid("....aaaaaa.... ....ba..aa.... ....ml..lll... ...mml........");
const frontLegs = [step, grid("....aaaaaa.... ....ba..ba.... ....ml..ml.... ...mml..mll..."), step.mirrored()];
/** The three frames of a walk. */
export const LEGS = {
  down: frontLegs,
  up: frontLegs,
  right: [
    ".....aaaa..... ....aaabb..... ...ll...ml.... ...lll..mmm...",
    ".....aaaa..... .....abb...... .....lml...... .....lmmm.....",
    ".....aaaa..... ....bbaaa..... ...ml...ll.... ...mmm..lll...",
  ].map(grid),
};
