/** @file Weapons, as they are held. */
import { gripped, swung } from "./holding.js";

/** @typedef {import('../pixels/sprite.js').Sprite} Sprite */
/** @typedef {import('./holding.js').Held} Held */

/** 1 to 3 are its blade, light to dark, 4 and 5 its guard, and 6 its jewel. */
const BROADSWORD = [
  gripped("..11.. .1122. .1132. .1132. .1132. .1132. .1132. .1132. .1132. 446655 4.ml.5 ..ml.. ..45..", 2, 10),
  gripped(
    `
    .........111 ........1112 .......11322 ......11322. .....11322.. .4..11322... .4411322.... ..46322..... ..4662......
    .ml555...... .ll..55..... 4...........`,
    1,
    9,
  ),
];

const SHORTSWORD = [
  gripped("..1... ..12.. ..12.. ..12.. ..12.. ..12.. ..12.. ..13.. 444555 ..ml.. ..ml.. ..45..", 2, 9),
  gripped(
    "........11 .......112 ......112. .....112.. .4..112... .44112.... ..452..... .ml55..... .ll.55.... 4.........",
    1,
    7,
  ),
];

/** @param {Sprite[]} drawings @param {string} colours @param {string} trail */
function sword(drawings, colours, trail) {
  const [upright, slanted] = drawings.map((sprite) => sprite.swapped("123456", colours));
  return swung(upright, slanted, trail);
}

/** @param {Sprite} wood @param {Sprite[]} strings Drawn, then loosed. @returns {Held['pointing']} */
const strung = (wood, strings) => (aim, loosed) =>
  strings[Number(Boolean(loosed))]
    .masked(wood)
    .draw(wood)
    .turned(Math.floor(aim / 90) * 90);

/** @param {string} text 12 pixels wide. @returns {Held} */
const crossbow = (text) => ({
  pointing: strung(gripped(text, 5, 7), [gripped(".FF......FF. ...FF..FF...", 5, 2), gripped(".FFFFFFFFFF.", 5, 3)]),
  carried: { down: 180, right: 90, up: 90 },
});

/** @param {string} text @param {string} drawn @param {string} loosed The strings, as wide as the stave. @returns {Held} */
function bow(text, drawn, loosed) {
  const middle = loosed.length / 2 - 1;
  return {
    pointing: strung(gripped(text, middle, 4), [gripped(drawn, middle, 0), gripped(loosed, middle, 0)]),
    carried: { down: 270, right: 90, up: 90 },
  };
}

export const WEAPONS = {
  sword: sword(SHORTSWORD, "wdczy", "FG"),
  copper_sword: sword(SHORTSWORD, "yxldc", "FH"),
  iron_sword: sword(BROADSWORD, "wdccbx", "FF"),
  glimmer_blade: sword(BROADSWORD, "wstzyE", "GF"),
  crossbow: crossbow(`
    .....wd..... ...oodcnn... .ooonnmmnnn. on...nm...nm d....nm....c .....nm..... .....nm..... .....nm..... .....ml.....`),
  arbalest: crossbow(`
    .....wd..... ..wwwzyddc.. wwddczyccbbc zy...xv...zy z....xv....y .....zy..... .....xv..... .....xv..... .....vu..... ....zzyy....`),
  birch_bow: bow(
    "....wwsrpp.... ..wppoooooop.. .wo........po. .p..........o. p............o",
    ".FF........FF. ...FFF..FFF... ......FF......",
    ".FFFFFFFFFFFF.",
  ),
  yew_bow: bow(
    ".....yyzzxx..... ...yyxvvvvvxx... ..yxv......vxv.. z.yv........xv.y zzx..........vyy",
    "...FF......FF... .....FF..FF..... .......FF.......",
    "...FFFFFFFFFF...",
  ),
};
