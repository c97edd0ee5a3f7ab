/** @file Armour and shields, as layers over a person. Drawings are 14 pixels wide, like the wardrobe's. */
import { grid } from "../pixels/sprite.js";
import { LEGS } from "./body.js";
import { clothesLayer, headLayer, placed, toppled } from "./figure.js";
import { behind, inFront, trunk } from "./mannequin.js";
import { views } from "./sheet.js";

/** @typedef {import('./figure.js').Layer} Layer */

/** It takes the place of clothes. @param {string} text @param {string} sleeves Dark to light; "789" keeps the wearer's dye. @returns {Layer} */
function suit(text, sleeves) {
  const layer = clothesLayer(views(text));
  return (facing, pose) => layer(facing, pose).swapped("789", sleeves);
}

/** @param {string} text */
const helmet = (text) => headLayer(views(text), 0);

/** @param {string} colours The cuff and then the foot, each light and dark. @returns {Layer} */
const boots = (colours) => (facing, pose) => {
  const shins = LEGS[facing][pose.legs].cropped(0, 1, 14, 3).swapped("baml", colours);
  return toppled(placed(shins, facing, { ...pose, sink: 0 }, [0, 19]), pose).masked(trunk(facing, pose));
};

/** @param {string} front @param {string} back @returns {Layer} */
function shield(front, back) {
  const [face, inside] = [front, back].map(grid);
  return (facing, pose) => {
    const [x, y] = pose.other ?? [0, 15];
    // It stays at the side while both hands aim.
    const corner = { down: [Math.max(x, 11) - 2, y - 3], right: [9, y - 3], up: [Math.min(x, 1) - 4, y - 4] }[facing];
    const frame = toppled(placed(facing === "up" ? inside : face, facing, pose, corner), pose);
    return (facing === "down" ? inFront : behind)(frame, facing, pose);
  };
}

export const ARMOUR = {
  birch_shield: shield(
    "..nnn.. .nwpom. nwpopol npoyxol npoxvol .mpool. ..lll..",
    "..nnn.. .nmmml. nmmlmml nkkkkkl nmmlmml .mmlml. ..lll..",
  ),
  iron_shield: shield(
    "wdddddc dsszrrb dsszrrb dzzwyyb dsszrqb .dszqb. .dsyqb. ..dcb.. ...b...",
    "wdddddc dbbbbab dbbbbab dllllkb dbbbaab .dbbab. .dbaab. ..dcb.. ...b...",
  ),
  leather_cap: helmet(`
    .............. .............. ..............
    ....oonnnm.... ...oonnnnm.... ....oonnnm....
    ..oonnmnnmml.. ..oonnmnnnmm.. ..oonnmnnmml..
    .oonnnmnnmmll. .oonnmnnnnmml. .oonnnmnnmmll.
    nonnnnmnmmmlll nonnnmnnnmmml. nonnnnmnmmmlll
    pppppppooooonn ppppppppooooon nnnnnnmmmmmlll
    nml........mll .mmmnnm....... pppppppooooonn
    .m..........l. ....nml....... .m..........l.
    .m..........l. .....l........ .m..........l.`),
  copper_helm: helmet(`
    w.....wd.....d ..w...wd...... w.....wd.....d
    wd..Bywdxx..dc ..wdBywdxx.... wd..Bywdxx..dc
    wdBByydcxxxldc ..wdByydcxxl.. wdBByydcxxxldc
    .dByyydcxxxlc. .BBwdyydcxxxl. .dByyydcxxxlc.
    yByyyydcxxxlll yByydcydcxxxl. yByyyydcxxxlll
    wdbddbwdcbcbba wdbddbddcbccbc wdbddbddcbcbba
    lkk...dc...kkk xxllxlk.....c. xxxxxxllllllkk
    .lk...cb...kk. xllkxlk.....b. .xxllllllkkkk.
    .l..........k. .lkk.lk....... ..llkkkkkkkk..`),
  iron_helm: helmet(`
    ......xv...... ..xxxxxv...... ......xv......
    .....xxvu..... .xvvvvvuu..... .....xxvu.....
    ...wwdvuccb... xvuwwddddcc... ...wwdxvccb...
    ..wwddddcccb.. vuwwddddcccb.. ..wwddxvcccb..
    .wwdddddcccbb. uwwddddddcccb. .wwdddvucccbb.
    .wddddddcccbb. .wddddddccccb. .wddddvucccbb.
    .zzzzzzzyyyyy. .zzzzzzzyyyyy. .zzzzzzuyyyyy.
    .dcb..dc..bcb. .ddcccb.....c. .ddddddccccbb.
    .dc...dc...cb. .dcczcb.....c. .dddddccccbbb.
    .dc...cb...cb. .dccccb.....b. .dddcccccbbbb.
    .ddc......ccb. .ccccddc...... .bbbbbbbbbaaa.
    ..dcb....cbb.. ..bbbcccb..... .ddddcccccbbb.`),
  leather_vest: suit(
    `
    ...on7227nm... .....7777..... ...onnnnnnm...
    ...nonkknml... ....moonn8.... ...nooonnml...
    ...nonpknml... ....monnnp.... ...nonnnnml...
    ...mnnkpmml... ....mnnnmp.... ...mnnnnmml...
    ...kkkzykkk... ....kkkkkz.... ...kkkkkkkk...
    ...onnmnnml... ....mnnnnm.... ...onnnmnml...
    ...nmmlmmll... ....lmlmml.... ...nmmmlmll...`,
    "789",
  ),
  copper_mail: suit(
    `
    ..BByl22lyxx.. .....xxll..... ..BByxxxxyxx..
    ..yxByByyxll.. ....xByByB.... ..yxByByyxll..
    ...xyxyxxlx... ....lxyxyx.... ...xyxyxxlx...
    ...yxByyxxl... ....xyxyxy.... ...yxByyxxl...
    ...kkkdckkk... ....kkkkkd.... ...kkkkkkkk...
    ...ByByxyxl... ....xyByBy.... ...ByByxyxl...
    ...xlxlxlll... ....lxlxlx.... ...xlxlxlll...`,
    "789",
  ),
  iron_plate: suit(
    `
    .wwdzbbbbydcc. ....wwdzb..... .wwdzbbbbydcc.
    .dcbwwddcccba. ...wddcydwd... .dcbwddddccba.
    ...bwdtscca... ....bccddwd... ...bdddccca...
    ...bddsrcba... ....bcccddc... ...bddcccba...
    ...qqqzyqqq... ....qqqqqz.... ...qqqqqqqq...
    ..wdcbsrbccb.. ...cddcbss.... ..wdcbsrbccb..
    ..dcbasrabba.. ...bccbarr.... ..dcbasrabba..`,
    "bcw",
  ),
  hide_boots: boots("wpnm"),
  iron_boots: boots("zywc"),
  warm_socks: boots("zyxv"),
};
