/** @file The Barrow Knight, with the candle that he reads by and forty years of beard. */
import { tone } from "../../pixels/palette.js";
import { grid, grids } from "../../pixels/sprite.js";
import { times } from "../../pixels/tables.js";
import { tube } from "../easel.js";
import { BLOWS, DEATHS, footOf, GAITS, SHOTS } from "../motions.js";
import { views } from "../sheet.js";

/** @import { Easel } from "../easel.js" */
/** @import { Beat } from "../motions.js" */
/** @import { Facing } from "../sheet.js" */

const STEEL = "aabbcd";

const HELM = views(`
  ..w......................p.. ...........w................ ..w......................p..
  .ww......................pp. ..........ww.........o...... .ww......................pp.
  .wp......................po. .........wwp.........on..... .wp......................po.
  wwp.......ddcwwpbb.......poo ........wwp.ddwwpb...on..... wwp.......ddcwwpbb.......poo
  wwp.....dddccwcbbbba.....poo ........wwp#ddwccbbb.on..... wwp.....dddcccwbbbba.....poo
  wwpp...dwdccczybbbbaa...ppon .......dwwpp#ccccbbbbnn..... wwpp...dwdccccwbbbbaa...ppon
  .wwpp.zzzzyyzwzynnnnmm.ppon. ......zz#wppo#yyyyynnzy..... .wwpp.zzzzyyyyynnnnnmm.ppon.
  .pwwppzyyyyyyzynnnnmmlppoon. ......zy#ppoon#ynnnnmzyn.... .pwwppzyyyyyynnnnnnmmlppoon.
  ..ppppddccccczybbbbaaaooon.. ......dcc#oon#cbbbbbbzy..... ..ppppddcccccbbbbbbaaaooon..
  ....ood###ccczybbb###ann.... ......dccc###cb####bbzy..... ....ooddcccccbbbbbbaaann....
  ......d#st###zy###ts#a...... ......dcccccccb#st###zy..... ......dccdcccbbbbcbaaa......
  ......d#twwt####twwt#a...... ......dccccccbb#twwt##...... ......dccccccbbbbbbaaa......
  ......dc#sts####sts#aa...... ......dccccccbbb#sts##...... ......dccccccbbbbbaaaa......
  ......dcc###c##b###aaa...... ......dccdccbbbbb###bbb..... ......dccdccbbbbbcaaaa......
  ......dccccdc##bbbbaaa...... ......ccccccbbbbbbbbbbba.... ......ccccccbbbbbaaaaa......
  ......cc#c#cc##bb#b#aa...... ......cccccbbbbb#b#b#baa.... ......cccccbbbbbaaaaaa......
  ......cc#c#cc##bb#b#aa...... .....ccccbbbbbbb#b#b#aa..... .....cccbbbbbbaaaaaaaaa.....
  .......cbbbbb##aaaaaa....... .....zyyynnnnaaaaaaaaa...... .....zzyyyyynnnnnnmmmll.....`);

const CANDLES = grids(`
  ..G. .G.. .GG.
  .GG. .GG. GFFG
  GFFG GFFG GFFG
  .FF. .FF. .FF.
  .wp. .wp. .wp.
  wwp. wwp. wwp.
  .wpo .wpo .wpo`);

const BEARD = grid(`
  ..wwwwwddd.. .wwwd##wddd. wwdwwwwddcdd wd.wwdwddc.d w..wwdwdcd.c ...wdwwdcd.. ...wdwdwdc.. ...wwwdwd... ....wwddc...
  ....wdwd.... .....wwd.... .....wd..... ......wd.... ......w.....`);

const TRUNK = views(`
  ..dddcccccccbbbbbbaa.. ....ddccccccbbbb...... ..dddcccccccbbbbbbaa..
  .ddwdcccccccbbbbbbbaa. ...ddcccccccbbbbbb.... .dddccccccccbbbbbbbaa.
  ddwdccccccccbbbbbbbaaa ...dcccccccddcbbbbb... dddcccccccccbbbbbbbaaa
  dddcccccccccbbbbbbbaaa ...dccccccdwdcbbbbba.. ddccccccccccbbbbbbbaaa
  ddccccccccccbbbbbbaaaa ...cccccccddcbbbbbba.. ddccccccccccbbbbbbaaaa
  ddccccccccccbbbbbbaaaa ...cccccccddcbbbbbba.. ddccccccccccbbbbbbaaaa
  ddccccccccccbbbbbbaaaa ...cccccccddcbbbbbba.. ddccccccccccbbbbbbaaaa
  ddccccccccccbbbbbbaaaa ...cccccccddcbbbbbba.. ddccccccccccbbbbbbaaaa
  dcccccccccbbbbbbbbaaaa ...ccccccccccbbbbbaa.. dcccccccccbbbbbbbbaaaa
  .ccchccccbbbbbbbbaaaa. ...bccccccccbbbbbaaa.. .ccccccccbbbbbbbbaaaa.
  .zchgcccbbbbbbbbaaaam. ...bbccccbbbbbbaaam... .ccccccbbbbbbbbaaaaaa.
  ..zzyybbbbbbbbaanmml.. ....zzyybbbbaanmml.... ..cccbbbbbbbbaaaaaaa..
  ...aayyyynnnnnnmaaa... ....aayyyynnnnmaa..... ...bbbbbbaaaaaaaaaa...
  ...ccbaaaaaaaaaaaaa... ....ccbaaaaaaaaaa..... ...ccbaaaaaaaaaaaaa...
  ...mmmmmzzyyynllkkk... ....mmmmmlllllkzyn.... ...mmmmmmlllllllkkk...
  ...llllly#tt#mkkkkk... ....llllllkkkkkytm.... ...lllllllkkkkkkkkk...
  ..ddccb#ynnnmm#bbbaa.. ...ddcccccbbbb#nmm.... ..ddcccccbbbbbbbbbaa..
  .ddcccb#DEDDDC#bbbaaa. ..ddccccccbbbba#DDC... .ddccccccbbbbbbbbbaaa.
  .bbbbaa#DDDDDC#aaaaaa. ..bbbbbbaaaaaaa#DDC... .bbbbaaaaaaaaaaaaaaaa.
  ddccccb#DDzyCC#bbbbaaa .ddcccccccbbbba#DzC... ddcccccccbbbbbbbbbbaaa
  zzyyynn#DzDDnC#nnmmmll .zzyyyyynnnnmml#DDn... zzyyyyynnnnnnnnnnmmmll
  ........DDynCC........ ................DyC... ......................
  ........DDDCCC........ ................DDC... ......................
  ........DD.C.C........ ................D.C... ......................
  ........D..C.......... ................D..... ......................`);

const LEG = views(`
  ..bbbaaaa. .bbbaaaa.... ..bbbaaaa.
  ..cbbbaaa. .cbbbaaa.... ..cbbbaaa.
  ..cbbbaaa. .cbbbaaa.... ..cbbbaaa.
  .ddzycbba. .ccbbdzyn... ..cbbbaaa.
  .dczynbba. .ccbbcynm... ..aaaaaaa.
  ..aaaaaaa. .aaaaaaa.... ..dccbbaa.
  ..dccbbaa. .dccbbaa.... ..dccbbaa.
  ..dccbbaa. .dccbbaa.... ..dccbbaa.
  ..dccbbaa. .dccbbaa.... ..dccbbaa.
  ..zyynnml. .zyynnml.... ..zyynnml.
  .ddccbbaa. .dcccbccbb.. ..dccbbaa.
  ddcccbbaaa dccbbcbbcbb. .dcccbbaaa
  cbbbbaaaaa bbbaaaaaaaaa .bbbbaaaaa`);

export const PAULDRON = grid(`
  ..w.......... ..wp..w...... ..wpo.wp..... ...pddwpccb.. ..ddwdccccbb. .ddwdccccbbba .ddcccccbbbba ddchcccbbbbaa
  zzhgyynnnnmml .aaaaaaaaaaa. dccccbbbaa... zyyynnmml....`);
const GAUNTLET = grid(".ddcb. ddccbb cbcbba dcdcba .bbaa.");
const SWORD = grid(`
  .....w..... ....wwc.... ...wwdcb... ${"...wdtcb... ...wdscb... ...wddcb... ...wdtcb... ".repeat(2)} ....ddcb...
  ${"...wdtcb... ...wdscb... ...wddcb... ".repeat(3)} ...wdtc.... ...wddcb... ...wdscb... z..wddcb..n zzzyytynnmm .yynnsnmml.
  ${"....mlk.... ".repeat(6)} ....zyn.... ....ynm....`);
const HILT = [5, 30];

/** It lies open at page two. */
const CHAPTER = grid(`
  ..ww...wwwww.... .wwwp.wwwwwwwpp. vwcwpowwccccwppv vwwwpowwwwwwwpov vwcwpowcccwccpov vwwwpowwwwwwwpov vwcwpowccwcccpov
  vwwwpowwwwwwwpov vwwwpoppppppooov zvvvxuooooooooou .uuuxuvvvvvvvvvy ....x...........`);

// prettier-ignore
/**
 * Where the sword hand is, and the blade's angle; then where the book is. First from the front, then from the side.
 * @type {Partial<Record<Beat, number[][]>> & { hurt: number[][] }}
 */
const HANDS = {
  stand: [[-25, 21, 0, 16, 22], [-2, 19, -112, 18, 30]],
  left: [[-25, 23, 0, 15, 21], [0, 19, -112, 18, 29]],
  right: [[-25, 20, 0, 15, 23], [-4, 20, -112, 18, 31]],
  wind: [[-19, 42, -45, 18, 20], [-9, 42, -45, 14, 24]],
  strike: [[2, 19, 135, 21, 30], [14, 24, 90, -12, 26]],
  recover: [[-8, 19, -135, 19, 25], [9, 19, 120, -10, 26]],
  aim: [[-23, 28, 180, 17, 42], [4, 28, 180, 18, 40]],
  loose: [[-23, 32, -45, 23, 42], [-12, 28, -45, 19, 45]],
  hurt: [[-22, 23, -20, 19, 30], [2, 23, 20, 16, 38]],
};

/** @param {Easel} easel @param {number[]} shoulders Left and right. @param {number[]} hem Likewise. @param {number} flutter */
function cape(easel, shoulders, [left, right], flutter) {
  const tatters = times(13, (n) => [right + ((left - right) * n) / 12, (n + flutter) % 2 ? 7 - (n % 3) : 2]);
  easel.plate([[shoulders[0], 38], [shoulders[1], 38], ...tatters], (x, y) => {
    const [from, to] = [left, right].map((edge, side) => edge + ((shoulders[side] - edge) * y) / 38);
    const across = (x - from) / (to - from);
    return tone("aCCDD", 0.78 - 0.42 * across + 0.22 * Math.sin(across * 25 + flutter));
  });
}

/** @param {Easel} easel @param {Facing} facing @param {number} top @param {number} flicker */
export function knightsHead(easel, facing, top, flicker = 0) {
  if (facing !== "up") easel.lay(BEARD, facing === "down" ? -6 : -1, top - 17, "a");
  return easel.lay(HELM[facing], -14, top).lay(CANDLES[flicker], facing === "right" ? -1 : -2, top + 4, null);
}

/** The light that his blade leaves. @param {Easel} easel @param {boolean} isSide */
const sweep = (easel, isSide) =>
  easel.mould([isSide ? [12, 24, 33] : [0, 15, 33, 19]], ({ across, up }) => {
    const isInside = isSide ? across > 0 && up > 0 : across < 0.6 && up < 0;
    const depth = (1 - Math.hypot(across, up)) / (isSide ? 0.3 * (1 - up) : 0.2 * (1 + across));
    return isInside && depth < 1 && (depth < 0.4 ? "F" : "G");
  });

/** He reads aloud. @param {Easel} easel */
const wail = (easel) =>
  easel.mould([[0, 42, 42, 30]], ({ across, up }) => {
    const out = Math.hypot(across, up) * 42;
    return Math.abs(up) < 0.5 && out > 28 && out % 5 > 3.5 && "G";
  });

/** @param {Easel} easel @param {Facing} facing @param {Beat} beat */
function knight(easel, facing, beat) {
  const [isSide, flip] = [facing === "right", facing === "up" ? -1 : 1];
  const [x, y, angle, bookX, bookY] = (HANDS[beat] ?? HANDS.hurt)[+isSide];
  const step = footOf(beat);
  /** @type {(shoulder: number, x: number, y: number) => Easel} */
  const arm = (shoulder, x, y) =>
    easel.mould(tube([shoulder, 33, 4], [(shoulder + x) / 2 + Math.sign(shoulder), (30 + y) / 2, 3], [x, y, 3]), STEEL);
  const sword = () =>
    arm(isSide ? -2 : -14 * flip, x * flip, y)
      .hold(SWORD, HILT, [x * flip, y], angle * flip)
      .lay(GAUNTLET, x * flip - 3, y + 2);
  const book = () =>
    arm(isSide ? 3 : 14 * flip, bookX * flip, bookY - 3)
      .lay(CHAPTER, bookX * flip - 8, bookY + 6)
      .lay(GAUNTLET, bookX * flip - 1, bookY - 3);

  if (beat === "loose") wail(easel);
  if (facing === "down") cape(easel, [-13, 13], [-19 + step, 19 + step], step + 1);
  if (isSide) cape(easel, [-8, 2], [-20 - 3 * Math.abs(step), 2], step + 1);
  if (facing !== "down") book();
  if (facing === "up") sword();
  for (const side of [1, -1]) {
    if (isSide) easel.lay(LEG.right, -5 + side * (3 + 3 * step), 13 + +(step < 0 && side > 0) * 2);
    else easel.lay(side < 0 ? LEG[facing] : LEG[facing].shifted(-1, 0), side < 0 ? -11 : 2, 13 + +(side === step) * 3);
  }
  easel.lay(TRUNK[facing], -11, 34);
  if (facing === "up") cape(easel, [-11, 11], [-16 + 2 * step, 16 + 2 * step], step + 1);
  if (facing === "down") book();
  if (!isSide) easel.pair(PAULDRON, -21, 41);
  knightsHead(easel, facing, beat === "loose" ? 54 : 52, step ? +(step > 0) + 1 : 0);
  if (beat === "strike" && facing !== "up") sweep(easel, isSide);
  if (facing !== "up") sword();
  if (isSide) easel.lay(PAULDRON, -10, 39);
  else if (facing === "down") easel.lay(PAULDRON, -21, 41);
  return easel;
}

/** @type {import("../rig.js").Beast} */
export const BARROW_KNIGHT = {
  ways: [GAITS.march, BLOWS.swing, SHOTS.hurl, DEATHS.crumble],
  softness: 1,
  frame: [112, 88],
  body: knight,
  remains: (easel) =>
    easel
      .hold(SWORD.cropped(0, 6, SWORD.w, SWORD.h - 6), [5, 0], [-16, 2], 180)
      .mould([[0, 3, 22, 5]], "aCCD")
      .pair(PAULDRON, -17, 13)
      .lay(HELM.down, -14, 19)
      .pair(grid("#### #### .###"), -6, 9, null)
      .lay(CHAPTER, 9, 9),
};
