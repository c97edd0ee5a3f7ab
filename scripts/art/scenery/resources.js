/** @file What can be gathered. Each has a look of its own that no scenery shares, and a look for when it has run out. */
import { hash } from "../pixels/random.js";
import { grid, grids, painted, Sprite } from "../pixels/sprite.js";
import { times } from "../pixels/tables.js";
import { canopy, pine } from "./nature.js";
import { PROPS } from "./props.js";

/** @typedef {{ frames: Sprite[], spent: Sprite }} Resource */

const FRAMES = 12;

const GLINT = grids(`
  ....... ...z... .......
  ....... ...w... ...z...
  ...z... ..zwz.. ...w...
  ..zwz.. zwwwwwz .zw.wz.
  ...z... ..zwz.. ...w...
  ....... ...w... ...z...
  ....... ...z... .......`);

/** A glint is the sign of something to gather. It visits each point in turn. @param {Sprite} sprite @param {number[][]} points */
function glinting(sprite, points) {
  const each = FRAMES / points.length;
  return times(FRAMES, (frame) => {
    const [[x, y], glint] = [points[Math.floor(frame / each)], GLINT[frame % each]];
    const framed = sprite.cropped(-2, -2, sprite.w + 4, sprite.h + 2);
    return glint ? framed.draw(glint, x - 1, y - 1) : framed;
  });
}

/** The woodcutter's ribbon marks a tree that may be felled. */
const RIBBON = grid("xxxxxv.. vvvvuxxv .....xv. .....v..");

/** @returns {Resource} */
export function birch() {
  const trunk = grid(`
    w..cb..c .wdcb.c. ..wddc.. ..wwdc.. ..aadc.. ..wwdc.. ..wwda.. ..wwdc.. ..wwdc.. ..wwdc.. ..awdc.. ..wwaa.. .wwwddc. wd.wd.cc`);
  const clumps = [
    [12, 6, 5],
    [7, 12, 5],
    [17, 12, 5],
    [12, 13, 6],
    [7, 19, 4],
    [17, 19, 4],
  ];
  const tree = new Sprite(26, 38)
    .draw(trunk.outlined("a"), 8, 22)
    .draw(canopy(24, 24, clumps, "ghiijjp", 4).outlined("f"))
    .draw(RIBBON, 10, 29);
  const spent = grid(".pppo. ponnpo .pppo. .wwdc. .awdc. wwwdac").outlined("a");
  return {
    frames: glinting(tree, [
      [7, 8],
      [19, 17],
    ]),
    spent,
  };
}

/** @returns {Resource} */
export function branches() {
  const heap = grid(`
    .........ih..... ..n.....nmh..... ...nm..nm....po. ....nmnnm..nnpn. .hinnmmlnnnnml.. nnnnnnnlmmml.... .mmlnnlmlnnnnnpo
    ..nnmml..mmlmmon .nml............`).outlined("k");
  return {
    frames: glinting(heap, [
      [5, 3],
      [13, 6],
    ]),
    spent: grid(".n....nm. ..nm.ml.. nml...nml").outlined("k"),
  };
}

/** @returns {Resource} */
export function yew() {
  const trunk = grid(`
    kk..kkkk..kk .lk.lkkk.kk. ..llmlkllk.. ...nmlmlk... ...ynmlmk... ...nymlmk... ...nnmmlk... ...nmymlk... ..ynmnmllk..
    ..nmlynmlk.. .ynmlnmlmlk. ynm.nml..mlk`);
  const clumps = [
    [18, 7, 6],
    [11, 13, 6],
    [25, 13, 6],
    [18, 15, 7],
    [7, 21, 5],
    [29, 21, 5],
    [14, 23, 5],
    [22, 23, 5],
  ];
  const tree = new Sprite(38, 41)
    .draw(trunk.outlined("k"), 12, 27)
    .draw(canopy(36, 29, clumps, "qeefsst", 9).outlined("#"))
    .draw(RIBBON.swapped("xvu", "zyx"), 16, 33);
  for (const [x, y] of [
    [16, 6],
    [9, 14],
    [25, 12],
    [18, 16],
    [6, 22],
    [14, 24],
    [23, 22],
    [30, 20],
  ])
    tree.draw(grid("Bx xv"), x, y);
  return {
    frames: glinting(tree, [
      [11, 9],
      [28, 17],
    ]),
    spent: PROPS.stump.swapped("po", "zy"),
  };
}

/** @returns {Resource} */
export function bogOak() {
  const trunk = grid(`
    ba...ba....ba. .ba..ba...ba.. ..baaba.bba... ...bbabbaa.... ....cbba#..... ....cb#a#..... ...cbb#aa..... ...cbbaa#.....
    ....cbba#..... ....cbbaa#.... ...hcbbaa#.... ..hgbabhga#... .cbba.bga.aa#. cba...ba...aa#`);
  const clumps = [
    [16, 6, 6],
    [7, 11, 6],
    [26, 10, 6],
    [13, 14, 5],
    [21, 14, 5],
  ];
  const tree = new Sprite(36, 35)
    .draw(trunk.outlined(), 10, 19)
    .draw(canopy(34, 21, clumps, "aCCDDE", 6).outlined())
    .draw(RIBBON.swapped("xvu", "zyx"), 15, 27);
  for (const [x, y] of [
    [4, 15],
    [9, 18],
    [25, 17],
    [30, 14],
  ])
    tree.draw(grid("ji ih ih .h i. h."), x, y);
  return {
    frames: glinting(tree, [
      [12, 6],
      [27, 11],
    ]),
    spent: PROPS.stump.swapped("ponml", "ihcba"),
  };
}

/** @returns {Resource} */
export function frostPine() {
  const tree = pine(3).swapped("efghi", "qrstw").draw(RIBBON, 12, 43);
  return {
    frames: glinting(tree, [
      [13, 12],
      [21, 30],
    ]),
    spent: PROPS.stump.swapped("po", "wt"),
  };
}

/** 1 to 3 are its ore, light to dark. */
const CRAG = grid(`
  .......dd.......... ......dddc......... .....ddddcb....1... .....ddd112b..112.. ....ddc11223..123.. ....dc1223bbadd23b.
  .1..d1233cbbaddcbb. .12dc223ccbbadccbba .123c3cccbb112cbbba .d23ccccb11223cbbaa ddccbccc12233bbbbaa dcccbcc1233bbabb12a
  dc112bc23bbbbaa123a cc223abbbbbbaaa33aa .bbbaaabbaaaaaaaaa.`);
const RUBBLE = grid("....dc...... ...dccb..dc. dc.cb3b.dcbb cbb.aa..cbb.");
const SPIKES = grid(`
  .......w... ......wts.. ......wts.. .w....wts.. .wts.wttsr. .wtsrwttsr. ..tsrttssr. ..ssrtssrr. ...rrssrr..`);

/** @param {string} ore Three keys, light to dark. @param {string} stone Four keys, likewise. @returns {Resource} */
export function vein(ore, stone, crag = CRAG) {
  const [whole, spent] = [crag, RUBBLE].map((sprite) => sprite.swapped("123dcba", ore + stone).outlined());
  return {
    frames: glinting(whole, [
      [9, 5],
      [15, 10],
    ]),
    spent,
  };
}

/** @param {Sprite} spikes */
const spiked = (spikes) => CRAG.cropped(0, -4, CRAG.w, CRAG.h + 4).draw(spikes, 1, 0);

export const glimmerSeam = () => vein("wts", "EDCa", spiked(SPIKES));
export const emberSeam = () => vein("zyx", "cbak", spiked(SPIKES.swapped("wtsr", "wzyx")).mirrored());

const STUBBLE = grid("..i..i... i.h..h.i. h.g.hg.h. .gfggfg..").outlined("f");

/** Unlike the flowers underfoot, a herb is tall and has an outline. @param {string} text @returns {Resource} */
const herb = (text) => ({
  frames: glinting(grid(text).outlined("e"), [
    [4, 3],
    [12, 6],
  ]),
  spent: STUBBLE,
});

export const sunpetal = () =>
  herb(`
    .....z.z...... ....zwzzy..... .....zxy...z.z ....zzyyy.zwzy z.z..y.y...zxy wzzy..h...zzyy zxy...h....y.y
    zyyy..h.ih.h.. y.yh.ihihg.h.. ...hihhhg.hg.. .ih.hghg.hgih. ..hhghgghgihg. ....gfgfgfg...`);

export const bitterleaf = () =>
  herb(`
    ......E....... .....EED...... .....EDC...E.. .E...EDC..EDC. .EED.EDC.EEDC. .EEDC.C.EEDC.. ..EDDCC.EDCC..
    ...DCCCEDC.... EED..CCC..EEDC .EEDDCCCEEDDC. ..DDCCgCDDCC.. .....gfg......`);

export const moonbell = () =>
  herb(`
    ....hhi....... ...h...h...... ..wt...g.hih.. .wwts..gh...h. .wtts..g...wt. wwttsr.g..wwts t.zs.r.g..wtts
    .......g.wwtsr ..ih...g.t.z.r ...hh.hg.ih... .ih.hghgihg... ..hhgfgfgg....`);

export const flax = () =>
  herb(`
    .....ts....... ....tzsr..ts.. .ts..sr..tzsr. tzsr.j....sr.. .sr..j.ts.j... ..j..jtzsrj... ..j..i.sr.i...
    ..ij.i.j.ji... ...i.i.i.i.... ...ijiji.i.... ....ihihih.... ....hghghg....`);

export const samphire = () =>
  herb(`
    ......x....... ..x...xv..x... ..xv..jh..xv.. ..jh..ih..jh.. x.ih..jh.jh..x xv.jh.ih.ih.xv jh.ih.jhjh..jh
    .ih.jhihih.ih. ..jhihjhhgjh.. ...ihhihghg... ....gfgfgf....`);

export const wispLily = () =>
  herb(`
    ......w....... ..w..wwE..w... ..wE.wwE.wE... ..wwEwzEwwE... w..wEzzzEE..E. wwE.Ezzy.wwE.. .wwEEEyEwEED..
    ...DDEEDDD.... ......hg...... .iiih.hg.iih.. ijiihhhgiihhg. .hhgg.gf.ggf..`);

export const snowdrop = () =>
  herb(`
    ...iih........ ..i...h..iih.. ..h...g.h...h. .wwd..g.g...g. wwwwd.g.g..wwd wwdwd.ghg.wwwd wdjwd.gg..wjwd
    w...d.gg..w..d ..ih..gg.ih... ...hh.hgihg... .ih.hghghg.... ..hhgfgfgg....`);

/** Rings spread round fish that circle under them. @param {string} fish Its back and its fins. @returns {Resource} */
export function shoal(fish) {
  /** @param {number} radius @param {string} key */
  const ring = (radius, key) =>
    painted(22, 15, (x, y) => {
      const out = Math.hypot(x - 10.5, (y - 8) * 1.6) - radius;
      return Math.abs(out) < 0.7 && hash(x >> 1, y, 5) > radius / 30 && key;
    });
  const frames = times(FRAMES, (frame) => {
    const water = new Sprite(22, 15);
    for (const age of [frame % 6, (frame % 6) + 6]) water.draw(ring(2 + age * 0.75, age < 9 ? "w" : "t"));
    if (frame >= 6) return water.draw(grid(".qqq.q qqqqq. .qqq.q"), 16 - frame, 7);
    const leaper = grid("..111..2 .1#11122 1wwww1.2 ..2.....").swapped("12", fish).mirrored().outlined("q");
    return water.draw(leaper, 2 + frame * 2, [5, 2, 0, 0, 2, 5][frame]);
  });
  return { frames, spent: ring(4, "t") };
}
