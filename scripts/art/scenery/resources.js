/** @file What can be gathered. Each has a look of its own that no scenery shares, and a look for when it has run out. */
import { hash } from "../pixels/random.js";
import { grid, grids, painted, Sprite } from "../pixels/sprite.js";
import { times } from "../pixels/tables.js";
import { canopy, rock } from "./nature.js";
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

const NUGGETS = [".12. 1223 .33.", "12 23", ".112 1223 233.", "11. 223"].map(grid);

/** @param {string} ore Three keys, light to dark. @param {string} stone Four keys, dark to light. @returns {Resource} */
export function vein(ore, stone) {
  const [boulder, rubble] = [
    rock(18, 15, 5),
    grid("....dc...... ...dccb..dc. dc.cbbb.dcbb cbb.aa..cbb.").outlined("a"),
  ].map((sprite) => sprite.swapped("abcdw", stone + stone[3]));
  [
    [8, 3],
    [3, 9],
    [11, 8],
    [7, 12],
  ].forEach(([x, y], n) => boulder.draw(NUGGETS[n].swapped("123", ore).outlined(stone[0]), x - 1, y - 1));
  return {
    frames: glinting(boulder, [
      [9, 3],
      [13, 9],
    ]),
    spent: rubble,
  };
}

/** @returns {Resource} */
export function glimmerSeam() {
  const { frames, spent } = vein("wts", "#aCD");
  const spikes = grid("....w...... ...wts..... ...wts...w. w..wts..wts ts.wtsr.tsr tsrttsr.sr. .sr.sr.....").outlined(
    "q",
  );
  return { frames: frames.map((frame) => frame.cropped(0, -2, frame.w, frame.h + 2).draw(spikes, 5, 0)), spent };
}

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
