/** @file The Bookwyrm: bound in red leather, with gilt bands, printed wings, quills for horns and a nib for a sting. */
import { darker, tone } from "../../pixels/palette.js";
import { hash } from "../../pixels/random.js";
import { grid } from "../../pixels/sprite.js";
import { tube } from "../easel.js";
import { BLOWS, DEATHS, footOf, GAITS, SHOTS } from "../motions.js";
import { views } from "../sheet.js";

/** @import { Ball, Easel, Spot } from "../easel.js" */
/** @import { Beat } from "../motions.js" */
/** @import { Facing } from "../sheet.js" */

const HEAD = views(`
  ...........zy........... .......z....................... ...........zy...........
  ........xxxzyvvv........ .....zzyxxxxxv................. ........xxxzyvvv........
  ......xxAxxzyvvvvu...... ..z.xxxxAAxxxxvv............... ......xxAxxzyvvvvu......
  ww...xxAxxxxvvvvvvu...pp ..zyxxAAxxwwwxxvv.............. .....xxAxxxxvvvvvvu.....
  .wwwwwwxxxxxvvvvvpppppo. ...xxxxxxxxwwwwwvv............. ....xxAxxxxzyvvvvvuu....
  ..pwwwwwwxxxvvvppppppo.. wwpxxxxxxxxxzzwwwww............ ....xxxxxxxzyvvvvvuu....
  ...xzzzzwwwxvpppyyyyu... .wwpxxxxxxxztttzwwv............ ww.xxxxxxxxzyvvvvvuuu.pp
  w.xzwwttt#zxvy#tttttyu.o ..ppxxyyyyztwwt##yxv......xxv.. .wwxxxxxxxxvvvvvvvuuupo.
  wwzwwtt###tzyt###ttwsypo wwwpxyxxxxzwwt##tyxxxxv..xAxvv. ..pxxxxxxxvzyvvvvuuuuo..
  .pzwttz#ztszytsz#ztssyo. .ppovvxxxxzttz#zsyzxAAxxxxx#vvv wwwvxxxxxvvzyvvvvuuuuppo
  ..ztttz#zssynttz#zssrn.. ..oovvvxxxyttz#zsnxxxxxxxxx##vv .ppvvxxxvvvzyvvvuuuuuoo.
  ..vyttttssnxvntssssrnu.. .wppvvvvxxxytsssnxxxxxxxxxxvvvu ...vvvvvvvvvvvuuuuuuu...
  ..vvynnnnnxAxvnnnnmmuu.. ..poovvvvvvvynnmvvvvvvvvvvvvvuu ....vvvvvvvzyuuuuuuu....
  ...vvvvxxxAxxvvvvuuuu... ....uvvvvv#vvvvvvvvvvvvvvvvuuu. .....uuvvvuzyuuuuuu.....
  ....vvxxAAxxxxvvvvuu.... .....uuvvvv###################. .......uuuuuuuuuu.......
  .....xx##xxxxvv##vu..... ......uuuuuu..w..w..ww..w..ww.. ........................
  .....xxx#xxxvvv#vvu..... ....................w.......w.. ........................
  .....vxxxxvvvvvvvuu..... ............................... ........................
  ......############...... ............................... ........................
  ......ww.w.ww.w.wd...... ............................... ........................
  ......w..........d...... ............................... ........................`);
const JAW = {
  down: grid(
    ".uukkkkkkuu. .ukkkkkkkku. .ukkkkkkkku. .ukkkzykkku. .vkkkzykkku. .vwkkzykkdu. .xvvvvvvvuu. ..vvwwpouu.. ....wwpo.... .....wp..... .....w......",
  ),
  right: grid(
    "uuuu.....w...w...w.. vvvvvvvvvvvvvvvvvvvu .uvvvvvvvvvvvvvvvuu. ..uuuuuuuuuuwwpou... ............wpo..... ...........wp.......",
  ),
};
const QUILL = grid(`
  t.......... tt......... stt........ swtt....... .swtt...... srswt...... .sssws..... ..r.swss... ..rrsswr...
  ....rrrwr.. .....qrqzy. ........yzn .........yn`);
const NIB = grid("...#... ...z... ..z#y.. ..z#y.. .zw#yn. zwz#yyn zz###nn zzy#ynm .zyynm. ..ynm.. .aaaaa.");
/** Its shelf mark. */
const LABEL = grid("wwwwwwpp w#w##w#p w#ww#w#p wwwwwwpp wccwccpo ppppppoo");
const CLAWS = grid("..xxxvvu... .xxxvvvvu.. xxvxxvuvvu. wp.wp..po.. w..w...p...");
const BOOKS = grid(`
  ....zhhhhhhhhg.. ....hwwwwwwwp... ....gfffffffff.. .ssszsssszsssr.. .rrryrrrryrrrq.. .qqqnqqqqnqqqq.. ..DDDDDDDDDDDDDC
  ...wwwwwwwwwppDC ..CCCCCCCCCCCCCC`);

/** @param {Spot} spot */
const leather = ({ x, y, light }) =>
  tone("kuuvvvxxA", light - ((x + (y >> 1) * 2) % 4 === 0 && y % 2 === 0 ? 0.12 : 0));

/** The spine of a book. @param {Spot} spot */
const banded = (spot) => (spot.ball % 9 === 4 ? tone("mnyzz", spot.light) : leather(spot));

/** The edges of its pages. @param {Spot} spot */
function leaves({ y, light }) {
  const key = tone("noppww", light + 0.08);
  return y % 3 ? key : darker(key === "w" ? "p" : key);
}

/** @param {string} paper @returns {(x: number, y: number) => string} */
const print = (paper) => (x, y) => (y % 3 === 0 && hash(Math.abs(x) >> 1, y, 4) > 0.28 ? paper[1] : paper[0]);

/** @param {Easel} easel @param {number[]} root @param {number} side @param {number} flap Pixels that it is raised by. */
function wing(easel, [rootX, rootY], side, flap, span = 1) {
  /** @type {(out: number, up: number, radius?: number) => Ball} */
  const at = (out, up, radius = 0) => [rootX + side * out * span, rootY + up + (flap * out) / 20, radius];
  const wrist = at(13, 25, 2);
  const tips = [at(33, 21), at(32, 5), at(22, -6), at(4, -6), at(0, 4)];
  tips.slice(1).forEach((to, n) => {
    const from = tips[n];
    const scallop = [0, 1].map((axis) => (from[axis] + to[axis]) * 0.43 + wrist[axis] * 0.14);
    easel.plate([wrist, from, scallop, to], print(["wc", "wc", "pn", "om"][n]), null);
  });
  for (const [x, y] of tips.slice(1, 3)) easel.mould(tube([...wrist.slice(0, 2), 1], [x, y, 0.75]), "uv", null);
  easel.mould(
    [...tube(at(0, 2, 3), at(5, 14, 2), wrist), ...tube(wrist, at(23, 26, 1.5), at(33, 21, 1))],
    leather,
    null,
  );
  easel.lay(grid(".z. zwy zyn .n."), wrist[0] - 1, wrist[1] + 4, null);
}

/** @param {Easel} easel @param {Facing} facing @param {number} x @param {number} top @param {number} gape */
export function wyrmsHead(easel, facing, x, top, gape = 0) {
  if (facing === "right") {
    easel.lay(QUILL.swapped("wtsr", "tsrq"), x - 11, top + 10).lay(QUILL, x - 17, top + 9);
    if (gape)
      easel.plate(
        [
          [x - 2, top - 14],
          [x + 11, top - 14],
          [x + 9, top - 15 - gape],
        ],
        () => "k",
        null,
      );
    return easel.hold(JAW.right, [0, 1], [x - 3, top - 16], gape * 5).lay(HEAD.right, x - 12, top);
  }
  if (facing === "down") easel.lay(JAW.down, x - 6, top - 14 - gape);
  return easel
    .lay(QUILL, x - 15, top + 9)
    .lay(QUILL.mirrored(), x + 4, top + 9)
    .lay(HEAD[facing], x - 12, top);
}

/** How far forward and up its head is, how wide its jaws, and how high its wings. @type {Record<Beat, number[]>} */
const POSES = {
  left: [1, -1, 0, -4],
  stand: [0, 0, 0, 0],
  right: [-1, 1, 0, 4],
  wind: [-6, 4, 3, 8],
  strike: [9, -17, 6, -9],
  recover: [4, -8, 0, -4],
  aim: [-5, 5, 1, 9],
  loose: [5, -9, 6, -3],
  hurt: [-5, 2, 4, 5],
  reel: [-4, 6, 6, 9],
  fall: [6, -22, 3, -16],
  dead: [0, 0, 0, 0],
};

/** @param {Easel} easel @param {Ball[]} jet */
const ink = (easel, ...jet) =>
  easel.mould(
    tube(...jet),
    ({ x, y, light, across, up }) =>
      Math.hypot(across, up) < 0.55 + hash(x >> 1, y >> 1, 6) * 0.6 && tone("#aqqrs", light),
  );

/** @param {Easel} easel @param {Beat} beat @param {"down" | "up"} facing */
function squarely(easel, beat, facing) {
  const [, rise, gape, flap] = POSES[beat];
  const step = footOf(beat);
  const wings = () => [-1, 1].forEach((side) => wing(easel, [side * 8, 29], side, flap, 0.8));
  const neck = () => easel.mould(tube([0, 24, 9], [step, 34 + rise / 2, 6.5], [step, 46 + rise, 6]), banded);
  const tail = (/** @type {Ball[]} */ ...root) =>
    easel.mould(tube(...root, [24, 3, 3], [29 + step, 7, 2]), banded).hold(NIB, [3, 10], [29 + step, 8], step * 20);

  if (facing === "down") {
    wings();
    tail([8, 8, 6], [18, 4, 4.5]);
  } else {
    wyrmsHead(easel, facing, step, 60 + rise);
  }
  for (const side of [-1, 1]) easel.mould([[side * 14, 10 + 2 * +(side === step), 7, 9]], leather);
  easel.lay(CLAWS, -22, 5 + 2 * +(step < 0)).lay(CLAWS.mirrored(), 11, 5 + 2 * +(step > 0));
  easel.mould([[0, 18, 14, 16]], leather);
  if (facing === "up") {
    wings();
    tail([step, 46 + rise, 4.5], [0, 30, 6], [0, 14, 7], [3, 4, 6], [14, 1, 4.5]);
    return easel.lay(LABEL, -4, 29);
  }
  neck().mould([[0, 16, 9, 13], ...tube([0, 24, 6], [step, 44 + rise, 3.5])], leaves, "u");
  for (const side of [-1, 1]) {
    const paw = 14 + Math.max(0, flap) + 2 * side * step;
    easel.mould(tube([side * 11, 28, 4], [side * 14, 21, 3], [side * 10, paw + 2, 3]), leather);
    easel.lay(CLAWS.cropped(0, 1, 7, 4), side * 10 - 3, paw + 2, null);
  }
  wyrmsHead(easel, facing, step, 60 + rise, gape);
  return beat === "loose" ? ink(easel, [0, 27, 2.5], [0, 14, 5], [0, 4, 8]) : easel;
}

/** @param {Easel} easel @param {Beat} beat */
function sideways(easel, beat) {
  const [ahead, rise, gape, flap] = POSES[beat];
  const step = footOf(beat);
  /** @type {(x: number, skin: import("../easel.js").Skin) => Easel} */
  const foreleg = (x, skin) =>
    easel.mould(tube([7, 20, 4.5], [5 + x / 2, 11, 3.5], [8 + x, 4, 3]), skin).lay(CLAWS.mirrored(), 4 + x, 5);
  const [headX, headTop] = [14 + ahead, 58 + rise];
  const neck = tube(
    [4, 20, 10],
    [10 + ahead / 3, 31 + rise / 3, 7],
    [7 + ahead, 42 + rise * 0.8, 5.5],
    [headX - 5, headTop - 9, 5.5],
  );

  wing(easel, [3, 31], -1, flap + 6, 0.7);
  foreleg(6 - 3 * step, "kuuv");
  easel.mould(tube([-12, 14, 8], [-25, 8, 5], [-35, 10, 3.5], [-38 + step, 19, 2]), banded);
  easel.hold(NIB, [3, 10], [-39 + step, 19], step * 20);
  easel.mould([[-5, 17, 17, 12]], leather);
  easel.mould(
    neck,
    (spot) => (spot.across - spot.up * 0.4 > 0.35 ? leaves({ ...spot, light: spot.light + 0.3 }) : banded(spot)),
    null,
  );
  easel
    .mould([[-12, 12, 8, 9], ...tube([-13, 8, 4], [-14 - 3 * step, 4, 3])], leather)
    .lay(CLAWS.mirrored(), -18 - 3 * step, 5);
  foreleg(3 * step - 1, leather);
  wing(easel, [-3, 27], -1, flap);
  wyrmsHead(easel, "right", headX, headTop, gape);
  return beat === "loose"
    ? ink(easel, [headX + 11, headTop - 19, 2], [headX + 20, headTop - 25, 4.5], [headX + 27, headTop - 34, 8])
    : easel;
}

/** @type {import("../rig.js").Beast} */
export const BOOKWYRM = {
  ways: [GAITS.march, BLOWS.swing, SHOTS.hurl, DEATHS.crumble, { reel: { sway: 3 }, fall: { squash: 8, worn: 0.4 } }],
  softness: 1,
  frame: [120, 96],
  body: (easel, facing, beat) => (facing === "right" ? sideways(easel, beat) : squarely(easel, beat, facing)),
  remains(easel) {
    easel.mould([[4, 1, 30, 5]], "#aqqr");
    easel.plate(
      [
        [-30, 1],
        [-18, 13],
        [-6, 19],
        [8, 15],
        [24, 1],
      ],
      print("pn"),
    );
    easel.plate(
      [
        [-24, 0],
        [-20, 9],
        [-2, 12],
        [3, 0],
      ],
      print("wc"),
    );
    easel.lay(BOOKS, -36, 8).lay(BOOKS.mirrored(), 16, 12).hold(NIB, [3, 10], [30, 1], 90);
    return wyrmsHead(easel, "right", 0, 18).lay(grid("#t.t# t#t#t tt#tt t#t#s #tss#"), -1, 11, null);
  },
};
