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

const CUTLASS = [
  gripped("....11 ...112 ..112. ..112. .112.. .112.. .113.. ..12.. .44455 4.ml.5 4.ml.. .445..", 2, 9),
  gripped(
    "..........1 .........11 ........112 .......1122 .....11123. ..4.1112... .44112..... 4.452...... 4ml55...... 4ll.5...... .445.......",
    1,
    8,
  ),
];

const CLEAVER = [
  gripped("..1122. 412233. .12633. 412233. .12233. 412633. .12233. 412233. ..555.. ..ml... ..ml... ..66...", 2, 9),
  gripped(
    "......4.11. .......1122 ....4.12633 .....122333 ..4.126333. ...122333.. ...52333... ...5533.... .ml..5..... .ll........ 6..........",
    1,
    8,
  ),
];

const CLAYMORE = [
  gripped(
    `...1.... ${"...12... ".repeat(3)} ${"..1123.. ".repeat(5)} 4.1123.5 44466555 ...ml... ...ml... ...45...`,
    3,
    11,
  ),
  gripped(
    `
    ...........11 ..........112 .........1123 ........1123. .......1123.. ..4...1123... .4...1123.... .44.1123..... ..44623......
    ...465....... .ml.55..5.... .ll..555..... 4............`,
    1,
    10,
  ),
];

const FLAMBERGE = [
  gripped("...1.. ..12.. .112.. .1123. ..1123 ..1123 .1123. 1123.. .1123. 4.12.5 446655 ..ml.. ..ml.. ..66..", 2, 11),
  gripped(
    `
    ...........11 ........1111. ........1123. .......1123.. ....111123... ....11223.... .4..1123..... .4.1123...... ..4623.......
    ...665....... .ml..55...... .ll.......... 6............`,
    1,
    10,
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
  silver_cutlass: sword(CUTLASS, "wtdzy", "FG"),
  bog_cleaver: sword(CLEAVER, "ibapnj", "FF"),
  steel_claymore: sword(CLAYMORE, "wsrpnt", "GG"),
  ember_blade: sword(FLAMBERGE, "zyvlkz", "HH"),
  copper_crossbow: crossbow(`
    .....wd..... ....ByyB.... ..Byynmxxl.. .yx..nm..xl. .x...nm...l. .....yx..... .....nm..... .....nm..... .....ml.....`),
  glimmer_crossbow: crossbow(`
    .....wt..... w..wwEDtt..t twwttEDsstts .tt..DC..sr. .....zy..... .....DC..... .....DC..... .....DC..... .....zy.....`),
  hunting_bow: bow(
    "....nnwpmm.... ..nnmmponmml.. .nm........ml. wn..........lp w............p",
    ".FF........FF. ...FFF..FFF... ......FF......",
    ".FFFFFFFFFFFF.",
  ),
  harpoon_gun: crossbow(`
    ...w.wt.d... ...wwwtdd... .....wt..... .wwwwsrdddd. w....sr....d .....sr..... ....zzyy.... .....sr..... .....rq.....`),
  bog_crossbow: crossbow(`
    .....ji..... j..iibabb..i iiibbbaaabbi .b...ba...a. .....ji..... .....ba..... .....ba..... .....ba..... ....ibba....`),
  steel_crossbow: crossbow(`
    .....ww..... .pp..ts..oo. p.opotsnon.n po.ontsnm.nm .on..ts..mm. .....wd..... .....ts..... .....ts..... ....tsrq....`),
  clockwork_crossbow: crossbow(`
    .....zw..... .zzzzlkyyyy. zlllllkkkkky l...zzyy...k ...zzxxyy... ...zzxvyn... ....yynn.... .....lk..... ....zzyy....`),
  gull_bow: bow(
    "....wwwsrddd.... ..wwwddsrdddcc.. aww.d......c.dca a..w........d..a ..z..........y..",
    "...FF......FF... .....FF..FF..... .......FF.......",
    "...FFFFFFFFFF...",
  ),
  bog_bow: bow(
    "...j.iibabb.i... ...iibbbaaabb... .jib.i....i.abi. .ib..........ba. ji............ii",
    "..FF........FF.. ....FFF..FFF.... .......FF.......",
    "..FFFFFFFFFFFF..",
  ),
  horn_bow: bow(
    ".....ttwwss..... .p..tsrddrsr..o. p..ts......sr..n po.po......on.nm .oon........nmm.",
    "....F......F.... .....FF..FF..... .......FF.......",
    "....FFFFFFFF....",
  ),
  ember_bow: bow(
    "..y..llzykk..x.. .xzlllkyxkkkkyx. ..llk......kkk.. .zy..........yx. zw............zy",
    "..HH........HH.. ....HHH..HHH.... .......HH.......",
    "..HHHHHHHHHHHH..",
  ),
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
