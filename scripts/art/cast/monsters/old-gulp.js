/** @file Old Gulp, who wears the teacup that he once sat in. Chapter two shows through his belly. */
import { darker, tone } from "../../pixels/palette.js";
import { hash, noise } from "../../pixels/random.js";
import { grid, grids } from "../../pixels/sprite.js";
import { tube } from "../easel.js";
import { BLOWS, DEATHS, GAITS } from "../motions.js";

/** @import { Easel, Spot } from "../easel.js" */
/** @import { Beat } from "../motions.js" */
/** @import { Facing } from "../sheet.js" */

const [EYE, GLARE, WINCE] = grids(`
  ...iiihh... ...###hh... ...iiihh...
  .iijjiihhg. .##zzz##hg. .iijjiihhg.
  ihhhhhhhggg #zwwzzzz##g i##hhhhhggg
  ########ggg #zwzz##zzy# hhh###hhggg
  #ynnnnnn### #zzz####yy# hhhhhh####g
  #zw#####zy# #zzzz##yyx# hhh####gggg
  .#zz###yy#. .#yyyyyyx#. .##hhhgggf.
  ..##yyx##.. ..##xxx##.. ..ggggfff..
  ....###.... ....###.... ....fff....`);
const TEACUP = grid(`
  .zzzzzzyy... .wwwwwwddww. .wrwrwrdd..w .wwrwrwdc..d ..wwwwddcdd. ...wwddc.... wwwwwwdddc.. .rrrrrqqq...`);
const PAGE = grid("wwwwwp.. wccwcpp. .wwwwwp. .wcccwpp .wwwwwpp ..wccwpo ..wwwo..");
const FOOT = grid("....ihhg..... ..iihhhggf... .ihghihgfhg.. jig.jig..ihg. ih..ih....hg.");
const WART = grid(".zy. zyyx .xxf");

/** @param {Spot} spot */
function hide({ x, y, light }) {
  const key = tone("effgghhiij", light + (noise(x / 3, y / 2, 5) - 0.5) * 0.16);
  return noise(x / 4 + 40, y / 3, 8) > 0.72 ? darker(key) : key;
}

/** @param {Spot} spot */
function belly({ x, y, light, across, up }) {
  const key = tone("mnoppw", light + 0.12);
  const isPrint = y % 3 === 0 && Math.hypot(across, up + 0.1) < 0.72 && hash(x >> 1, y, 2) > 0.24;
  return isPrint ? darker(darker(key === "w" ? "p" : key)) : key;
}

/** @param {Easel} easel @param {number[][]} places */
const warts = (easel, places) => places.forEach(([x, y]) => easel.lay(WART, x, y, null));

/**
 * A glum line, or a gape.
 * @param {Easel} easel @param {number} middle @param {number} left @param {number} right @param {number} gape
 */
function mouth(easel, middle, left, right, gape) {
  const box = [
    [left, 10],
    [left, 33],
    [right, 33],
    [right, 10],
  ];
  easel.plate(
    box,
    (x, y) => {
      const out = ((x + 0.5 - middle) / (middle - left)) ** 2;
      const [lip, open] = [Math.round(30 - 4 * out * out - 2 * out), Math.round(gape * Math.sqrt(1 - out))];
      if (y === lip + 1) return x < middle + 8 ? "i" : "h";
      if (y === lip || y === lip - open - 1) return "#";
      if (y < lip && y >= lip - open) return y > lip - 4 ? "k" : "u";
      return y < lip && y >= lip - open - 3 && ["ji", "hg"][lip - open - 2 - y][+(x > middle + 8)];
    },
    null,
  );
}

/** `gape` is of his mouth and `puff` of his throat, `jolt` lifts the teacup, and `leap` lets his feet hang. */
const CALM = { eye: EYE, gape: 0, puff: 0, jolt: 0, leap: 0 };

/** @type {Partial<Record<Beat, Partial<typeof CALM>>>} */
const MOODS = {
  left: { puff: 1 },
  right: { jolt: 2, leap: 3 },
  wind: { eye: GLARE, gape: 4, leap: 3 },
  strike: { eye: WINCE, jolt: 14 },
  recover: { jolt: 5 },
  aim: { eye: GLARE, puff: 5 },
  loose: { eye: GLARE, gape: 11 },
  hurt: { eye: WINCE, gape: 3, jolt: 4 },
  reel: { eye: WINCE, gape: 8, jolt: 9 },
  fall: { eye: WINCE, jolt: 15 },
};

/** @param {Easel} easel @param {Beat} beat @param {boolean} isFacing */
function squarely(easel, beat, isFacing) {
  const { eye, gape, puff, jolt, leap } = { ...CALM, ...MOODS[beat] };
  const haunches = () => {
    for (const side of [-1, 1]) easel.mould([[side * (isFacing ? 24 : 21), 12, 9, 11]], hide, "e");
    easel.pair(FOOT, -35, 5 - leap);
  };
  if (isFacing) haunches();
  easel.mould(
    [
      [0, 18, 26, 18],
      [0, 29, 23, 12],
      [-13, 39, 7.5],
      [13, 39, 7.5],
    ],
    hide,
    "e",
  );
  if (isFacing) {
    easel.mould([[0, 12, 18 + puff, 11 + puff / 2]], belly, "f");
    for (const side of [-1, 1])
      easel.mould(tube([side * 21, 18, 4], [side * 22, 10, 4], [side * 17, 3 - leap, 3]), hide, "e");
    easel
      .pair(FOOT, -23, 4 - leap)
      .pair(eye, -19, 44, null)
      .pair(grid("e. ee"), -5, 34, null);
    mouth(easel, 0, -22, 22, gape);
    warts(easel, [
      [-21, 33],
      [16, 33],
      [-30, 18],
      [26, 16],
      [-3, 39],
    ]);
    if (!gape) easel.lay(PAGE, 9, 29);
    if (beat === "loose") easel.mould(tube([0, 21, 4], [1, 10, 3], [0, 0, 3], [0, -1, 4.5]), "uvEEEw");
  } else {
    warts(easel, [
      [-14, 34],
      [9, 33],
      [-3, 30],
      [-19, 27],
      [15, 25],
      [-9, 23],
      [4, 21],
      [-3, 13],
      [-10, 10],
      [6, 9],
    ]);
    haunches();
    warts(easel, [
      [-25, 18],
      [20, 16],
    ]);
  }
  return easel.lay(TEACUP, -5, 48 + jolt);
}

/** @param {Easel} easel @param {Beat} beat */
function sideways(easel, beat) {
  const { eye, gape, puff, jolt, leap } = { ...CALM, ...MOODS[beat] };
  easel.mould(tube([19, 14, 4], [22, 3, 3]), "efg").lay(FOOT.mirrored().swapped("jihg", "hgff"), 17, 5);
  easel.mould([[17, 40, 6]], "efgh");
  easel.mould(
    [
      [-6, 17, 25, 17],
      [4, 24, 21, 16],
      [12, 29, 19, 10],
      [9, 39, 7.5],
    ],
    hide,
    "e",
  );
  easel.mould([[14 + puff / 2, 14, 14 + puff, 12 + puff / 2]], belly, "f");
  easel.mould([[-17 - leap, 11, 13, 10]], hide, "e").lay(FOOT.mirrored().resized(20, 5), -22 - 3 * leap, 4 - leap);
  easel.mould(tube([2, 18, 4.5], [0, 10, 4], [5 + leap, 3, 3]), hide, "e").lay(FOOT.mirrored(), 1 + leap, 4);
  mouth(easel, 29, 3, 30, gape);
  warts(easel, [
    [-9, 35],
    [-18, 30],
    [-3, 29],
    [-25, 25],
    [-11, 26],
    [-22, 16],
    [-14, 12],
  ]);
  easel.lay(eye, 5, 44, null).lay(grid("e. ee"), 25, 34, null);
  if (!gape) easel.lay(PAGE, 16, 28);
  if (beat === "loose") easel.mould(tube([20, 23, 3], [32, 24, 2.5], [42, 21, 2.5], [44, 21, 4.5]), "uvEEEw");
  return easel.hold(TEACUP, [5, 7], [-3, 40 + jolt], -jolt * 3);
}

/** @type {import("../rig.js").Beast} */
export const OLD_GULP = {
  ways: [GAITS.hop, BLOWS.flop, DEATHS.splat, { reel: { squash: -7, sway: 4 }, fall: { squash: 18 } }],
  softness: 1,
  frame: [112, 92],
  body: (easel, facing, beat) =>
    facing === "right" ? sideways(easel, beat) : squarely(easel, beat, facing === "down"),
  remains: (easel) =>
    easel
      .pair(FOOT, -38, 6)
      .mould(
        [
          [0, 5, 29, 7],
          [-12, 11, 7],
          [12, 11, 7],
        ],
        hide,
        "e",
      )
      .pair(WINCE, -18, 16, null)
      .mould(tube([2, 4, 2], [6, 0, 2.5], [13, -2, 3]), "uvEEEw")
      .lay(grid("#".repeat(34)), -17, 6, null)
      .lay(PAGE, -14, 4)
      .lay(TEACUP, 24, 6),
};
