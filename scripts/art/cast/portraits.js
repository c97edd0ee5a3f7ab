/** @file The layers of a 26x26 portrait, without its outline. Digits are the palette's slots. */
import { grid, painted } from "../pixels/sprite.js";
import { mapValues } from "../pixels/tables.js";

/** @typedef {import('../pixels/sprite.js').Sprite} Sprite */
/** @typedef {(x: number, y: number) => boolean} Shape */

export const SIZE = 24;

/** @param {number} cy @param {number} rx @param {number} ry @returns {Shape} */
export const oval =
  (cy, rx, ry, power = 2.4, cx = 11.5) =>
  (x, y) =>
    Math.abs((x - cx) / rx) ** power + Math.abs((y - cy) / ry) ** power < 1;

const [head, scalp, shoulders] = [oval(11.5, 7.3, 8.5, 2.6), oval(10, 9.3, 9, 2.2), oval(25, 11, 5.5)];

/** @param {Sprite} sprite */
export const framed = (sprite) => sprite.cropped(-1, -1, SIZE + 2, SIZE + 2);

/** Ears, a neck and a blank face. @param {Shape} shape */
export const skinOf = (shape) =>
  painted(SIZE, SIZE, (x, y) => (shape(x - 2, 13) || shape(x + 2, 13)) && y > 11 && y < 15 && "2")
    .rect(9, 19, 6, 4, (_, y) => (y < 2 ? "1" : "2"))
    .paint((x, y) => shape(x, y) && (shape(x + 1, y + 1) ? "3" : "2"));

export const FACE = framed(skinOf(head).draw(grid(".2 22"), 11, 13));

const COLLARS = {
  tunic: "...7......7... ....7....7.... .....7777.....",
  robe: "..zz......yy.. ...zz....yy... ....zzzzyy.... ......zy......",
  plate: "..dddb......bccb.. .wwddcb....bcdccb. wdddcb9bbbb8bcccbb dddcb998888887bcbb",
  apron: ".ww........pp. .ww.7....7.pp. .wwwwwwwwwwpp. .wwwwwwwwwwpp.",
  jerkin: "..nnm......mml.. .nnmm9....8mmll. nnmmmm9988mmmmll nmmmmm9zy8mmmmll",
  cloak: ".9999......8877. 998889....888877 .777888zz888777. ....77pyyp77....",
};

export const PORTRAIT_CLOTHES = mapValues(COLLARS, (text) => {
  const collar = grid(text);
  const neck = oval(20, 3.2, 2);
  return framed(
    painted(SIZE, SIZE, (x, y) => shoulders(x, y) && !neck(x, y) && (x > 16 ? "7" : "988"[Math.sign(y - 22) + 1])).draw(
      collar,
      (SIZE - collar.w) / 2,
      20,
    ),
  );
});

/** @param {number} x @param {number} y */
export function strands(x, y) {
  if (x > 17) return (x + (y >> 3)) % 3 === 0 ? "5" : "4";
  if ((x + (y >> 2)) % 5 === 0) return "4";
  return y > 2 && y < 5 && x > 5 && x < 14 ? "6" : "5";
}

/** @param {number} x @param {number} y */
const curls = (x, y) => ["5665", "5555", "4554"][y % 3][(x + Math.floor(y / 3) * 2) % 4];

/** @param {number} x @param {number} drop */
const temples = (x, drop) => (x < 6 || x > 17 ? drop : 0);

/**
 * Each style brings its own eyes, brow and mouth, so that faces differ by more than hair.
 * `line` is how far down the hair reaches in a column, `back` lies behind the head and `front` over it.
 * @type {Record<string, { features: string[], line: (x: number) => number, back?: Shape, front?: Shape, texture?: typeof curls }>}
 */
const STYLES = {
  short: { features: ["### w#r wrs", "444 ...", "1..1 .11."], line: (x) => 7 + [0, 1, 2, 0][x % 4] + temples(x, 4) },
  long: {
    features: ["### w#f wfg", ".44 4..", ".... .vv."],
    line: (x) => 5 + Math.abs(x - 13) * 0.55 + temples(x, 9),
    back: oval(15, 10.4, 12),
  },
  bun: {
    features: ["### w#l wlm", ".44 4..", "uwwu .vv."],
    line: (x) => 6 + (x - 11.5) ** 2 / 9,
    back: oval(2, 4, 2.6),
  },
  bearded: {
    features: ["... ### w#l", "555 444", ".uu. ...."],
    line: () => 0,
    front: (x, y) => oval(15, 8.4, 8.4, 2)(x, y) && (y > 15 || x < 6 || x > 17),
  },
  curly: {
    features: [".## w#l .ll", "444 ...", "uwwu .uu."],
    line: (x) => 7 + [0, 1, 1, 0][x % 4] + temples(x, 4),
    back: (x, y) => oval(8, 10.6 + (y % 3 === 1 ? 1 : 0), 8.6)(x, y),
    texture: curls,
  },
  ponytail: {
    features: ["### w#r wrs", "44. ..4", "...1 111."],
    line: (x) => 4 + x * 0.25 + temples(x, 5),
    back: oval(13, 2.6, 9, 2, 21),
  },
  bob: {
    features: ["### w#C wCD", "... ...", ".... .uu."],
    line: (x) => 9 + temples(x, 9),
    back: oval(12, 10.2, 7.5, 4),
  },
};

/** @param {Shape} shape The head's. @param {string} style @param {Sprite} features They go under the fringe. */
export function hairOn(shape, style, features) {
  const { line, back, texture = strands } = STYLES[style];
  const hair = (/** @type {number} */ x, /** @type {number} */ y) => y < line(x) && scalp(x, y);
  return painted(
    SIZE,
    SIZE,
    (x, y) => back?.(x, y) && !shape(x, y) && (y < 19 || Math.abs(x - 11.5) > 6) && texture(x, y),
  )
    .paint((x, y) => shape(x, y) && hair(x, y - 1) && "2")
    .draw(features)
    .paint((x, y) => hair(x, y) && texture(x, y));
}

export const PORTRAIT_HAIR = mapValues(STYLES, ({ features, front }, style) => {
  const [eye, brow, mouth] = features.map(grid);
  const face = painted(SIZE, SIZE, (x, y) => front?.(x, y) && strands(x, y))
    .draw(eye, 7, 11)
    .draw(eye.mirrored(), 14, 11)
    .draw(brow, 7, 9)
    .draw(brow.mirrored(), 14, 9)
    .draw(mouth, 10, 16);
  return framed(hairOn(head, style, face));
});

const HATS = {
  wizard: `
    ..........99887......... ........99988877........ ......999888888777...... .....99988888888777..... ....yzzzzzzwzyyyyyyy....
    ..99999999888888888777.. 999988888888888888887777 .7777777777777777777777.`,
  straw: `
    ........ppppppoo........ ......ppppooooooon...... .....pppooooooooonn..... ....ppooooooooooonnn.... ...pxxxvvvvvvvvuuuuon...
    .pppppppooooooooooooonn. ppopopooonoonoonononnnnn .nnnnnmmmmmmmmmmmmmmmmm.`,
  helm: `
    .........d9988c......... ......dddww987cccb...... ....ddwwwdd87cccccbb.... ...ddwwddddddccccccbb... ...ddwdddddddccccccbb...
    ..ddddddddddccccccbbbb.. ..ddddddddddccccccbbbb.. ..yzzzzzzzzzzyyyyyyyyy.. ..dc.......dc.......cb.. ..dc.......dc.......cb..
    ..dc.......cb.......cb.. ..cb................bb..`,
  cap: `
    .ww......999888......... .wwx..999998888887...... ..wxx999988888888877.... ...xxv998888888888777... ...9xv888888888888777...
    ..999v8888888888887777.. .9999988888888888887777. ..77777777777777777777..`,
  circlet: `
    ........................ ........................ ........................ ........................ ...........zz...........
    ..........zxvy.......... ...yzzzzzzzvuyyyyyyyy... ...........yy...........`,
};

export const PORTRAIT_HATS = mapValues(HATS, (text) => framed(grid(text)));
