/** @file What stands in the marsh. */
import { tone } from "../pixels/palette.js";
import { hash, noise } from "../pixels/random.js";
import { grid, painted, Sprite } from "../pixels/sprite.js";
import { times } from "../pixels/tables.js";
import { masonry, thatch } from "./buildings.js";
import { moving, station, still } from "./kinds.js";
import { canopy } from "./nature.js";
import { signpost } from "./signs.js";
import { mossy } from "./stonework.js";

/** @typedef {Record<string, import('./things.js').Thing>} Things */

/** A limb that forks until it is twigs. @param {Sprite} tree @param {number[]} from @param {number} angle @param {number} length @param {number} girth @param {number} seed */
function limb(tree, [x, y], angle, length, girth, seed) {
  const end = [Math.round(x + Math.sin(angle) * length), Math.round(y - Math.cos(angle) * length)];
  const w = Math.round(girth);
  const brush = painted(w, Math.ceil(w / 2), (i) => tone("cbba", i / w));
  tree.stroke(brush, [x - (w >> 1), y], [end[0] - (w >> 1), end[1]]);
  if (girth < 1.4) return tree;
  for (const side of [-1, 1]) {
    const roll = hash(side, seed, 51);
    limb(
      tree,
      end,
      angle * 0.8 + side * (0.35 + roll * 0.45),
      length * (0.6 + roll * 0.2),
      girth * 0.58,
      seed * 2 + side,
    );
  }
  return tree;
}

/** Hangs strands from the underside of whatever is above a row. @param {Sprite} sprite @param {number} above @param {string} ramp @param {number} share @param {number} longest */
function draped(sprite, above, ramp, share, longest) {
  const bare = sprite.cropped(0, 0, sprite.w, sprite.h);
  bare.keys.forEach((key, at) => {
    const [x, y] = [at % bare.w, Math.floor(at / bare.w)];
    if (!key || y > above || bare.get(x, y + 1) || hash(x, y, 52) > share) return;
    const length = Math.round(longest * (0.35 + hash(x, y, 53) * 0.65));
    sprite.rect(x, y + 1, 1, length, (_, j) => tone(ramp, 1 - j / length));
  });
  return sprite;
}

/** @param {number} seed */
const snag = (seed) =>
  draped(
    limb(new Sprite(44, 46), [22, 43], (hash(seed) - 0.5) * 0.3, 15, 6, seed)
      .draw(grid("..cbbbba.. .cbbabbaa. cb.ba.ba.a"), 17, 43)
      .outlined("#"),
    24,
    "fgg",
    0.22,
    9,
  );

/** @param {number} seed @param {string} ramp */
function willow(seed, ramp) {
  const crown = canopy(
    44,
    44,
    [
      [22, 10, 9],
      [12, 15, 8],
      [32, 15, 8],
      [22, 18, 8],
    ],
    ramp,
    seed,
  );
  crown.paint((x, y) => {
    const out = Math.abs(x - 21.5);
    const [top, hem] = [13 + hash(x >> 1, 1, seed) * 7 - out / 5, (out < 5 ? 24 : 31) + hash(x >> 1, 2, seed) * 10];
    const light = 0.74 - (y - top) / 60 - x / 150 - (x % 2) * 0.22 - ((y + x * 2) % 5 ? 0 : 0.14);
    return out < 17 + Math.min(4, (y - 12) / 3) && y > top && y < hem && tone(ramp, light);
  });
  return new Sprite(46, 48)
    .draw(grid(`${"..lkkk.. ".repeat(18)} .llkkkk. ll.lk.kk`).outlined("#"), 18, 26)
    .draw(crown.outlined("#"));
}

/** @param {number} seed */
function rushes(seed) {
  const clump = new Sprite(20, 20);
  times(9, (n) => {
    const [x, top] = [Math.round(2 + n * 1.9), 2 + Math.floor(hash(n, 1, seed) * 8)];
    clump.stroke(grid(n % 3 ? "g" : "h"), [x, top], [Math.round(6 + n), 19]);
    if (hash(n, 2, seed) < 0.45) clump.draw(grid("nm nm ml ml"), x - 1, top - 2);
  });
  return clump.darken(0, 15, 20, 5).outlined("e");
}

const LAMP = grid("..a.. .bba. bbbaa zwzzy zwwzy zzzyy bbbaa").outlined();

const lanternPost = () =>
  times(4, (frame) =>
    new Sprite(20, 28)
      .draw(
        grid("...mmmmmll ..mll....k .ml.......")
          .draw(grid("m"), 1, 2)
          .cropped(0, 0, 10, 26)
          .rect(1, 2, 2, 24, (x) => "ml"[x])
          .outlined("k"),
        5,
      )
      .draw(frame % 2 ? LAMP : LAMP.swapped("w", "z"), 12, 3),
  );

/** The tree that the fen is named for. */
function mumbler() {
  const tree = new Sprite(108, 104);
  for (const [angle, seed] of [
    [-0.75, 3],
    [0.05, 8],
    [0.8, 5],
  ])
    limb(tree, [54 + Math.round(angle * 9), 65], angle, 25, 11, seed);
  tree.rect(24, 56, 60, 48, (x, y) => {
    const across = (x - 29.5) / (Math.min(14, 7 + y * 1.2) + (y / 47) ** 5 * 15);
    const rooted = y < 43 + Math.cos(across * 9) * 4;
    return (
      Math.abs(across) < 1 && rooted && tone("abbc", 0.55 - across * 0.3 + (noise(across * 7, y / 12, 4) - 0.5) * 0.7)
    );
  });
  const hung = draped(mossy(tree, 5).outlined("#"), 54, "fggh", 0.3, 16);
  for (const [x, y] of [
    [20, 50],
    [84, 52],
    [68, 34],
  ])
    hung.rect(x + 3, y - 8, 1, 9, "#").draw(LAMP, x, y);
  const eye = grid("ccccb.. .#####b #jjih#. .####..");
  return times(8, (frame) =>
    hung
      .cropped(0, 0, hung.w, hung.h)
      .draw(eye, 45, 70)
      .draw(eye.mirrored(), 57, 70)
      .draw(grid(".cb. .cba ccba aaaa"), 53, 74)
      .rect(
        48,
        82,
        14,
        5,
        (x, y) =>
          Math.hypot((x - 6.5) / 7, (y - 1.5 - Math.sin(x) * 0.6) / [1, 2, 1, 2.6, 1.6, 1, 1, 1][frame]) < 1 && "#",
      ),
  );
}

function stiltHut() {
  const hut = new Sprite(72, 92);
  for (const x of [6, 24, 46, 63]) hut.stroke(grid("mlk"), [x, 72], [x + (x < 36 ? -2 : 2), 91]);
  hut.stroke(grid("l"), [8, 76], [23, 88]).stroke(grid("l"), [63, 76], [48, 88]);
  hut
    .rect(11, 44, 50, 26, (x, y) =>
      (x + (y >> 3)) % 5 === 4 ? "k" : hash(Math.floor((x + (y >> 3)) / 5)) < 0.5 ? "l" : "m",
    )
    .darken(11, 44, 50, 8);
  const window = grid("..kkkk.. .kzzkyk. kzwzkzyk kkkkkkkk kzzzkyyk .kzykyk. ..kkkk..");
  hut
    .draw(window, 16, 55)
    .draw(window, 48, 55)
    .rect(30, 53, 12, 17, (x, y) => (y + Math.min(x, 11 - x) < 2 ? null : x % 11 && y ? "DDCD"[x % 4] : "#"))
    .set(39, 62, "z");
  hut.rect(2, 70, 68, 5, (x, y) => (x % 6 === 5 && y < 3 ? "l" : "nnmlk"[y]));
  hut.rect(30, 74, 12, 18, (x, y) => (x < 2 || x > 9 ? "nl"[x % 2] : y % 4 < 2 && "nl"[y % 4]));
  const straw = thatch(200, 50, "#aCCD", 2);
  hut.rect(51, 16, 6, 22, masonry).rect(50, 15, 8, 2, "d");
  hut.rect(0, 0, 72, 50, (x, y) => {
    const across = (x - 35.5 + ((50 - y) / 50) ** 3 * 16) / (1 + y * 0.36 + (y / 50) ** 5 * 18);
    if (Math.abs(across) > 1 || y > 47 + hash(x) * 3) return null;
    return y > 33 && y < 38
      ? Math.abs(x - 35) < 3
        ? "z"
        : "k"
      : noise(x / 6, y / 4, 6) > 0.74
        ? "g"
        : straw.get(x + 40, Math.max(6, y));
  });
  const body = hut.outlined("#").draw(LAMP, 2, 51);
  return times(6, (frame) =>
    [0, 6].reduce(
      (sprite, start) => {
        const age = start + frame;
        return sprite.rect(
          48,
          0,
          20,
          16,
          (x, y) => Math.hypot(x - 7 - age / 2, y - 14 + age) < 1 + Math.sin(age / 4) * 2 && (y + age > 14 ? "h" : "j"),
        );
      },
      body.cropped(0, 0, body.w, body.h),
    ),
  );
}

/** What shows of a chapel that has sunk to its eaves. */
function belfry() {
  const tower = new Sprite(30, 66)
    .rect(2, 26, 26, 40, masonry)
    .darken(21, 26, 7, 40)
    .darken(2, 26, 26, 3)
    .rect(9, 33, 12, 18, (x, y) => Math.hypot(x - 5.5, Math.min(0, y - 6)) < 6 && "#")
    .draw(grid("...zy... ..zzyy.. ..zyym.. ..zyym.. .zzyymm. zzyyymmm ...ml..."), 11, 39)
    .rect(0, 0, 30, 27, (x, y) => Math.abs(x - 14.5) < 1 + y * 0.55 && (y % 4 === 3 ? "q" : x < 15 ? "s" : "r"));
  return mossy(tower, 4).cropped(-8, -2, 46, 70).turned(7).cropped(0, 0, 46, 64).outlined("#");
}

/** A stone toad on a plinth, with a napkin round its neck. @param {number} seed */
function toadIdol(seed) {
  const idol = new Sprite(32, 44).rect(1, 32, 30, 12, (x, y) => (y < 4 ? "dddb"[y] : masonry(x, y - 1)));
  for (const [cx, cy, rx, ry] of [
    [5, 27, 5, 7],
    [26, 27, 5, 7],
    [15.5, 22, 11, 12],
    [8, 6, 4.5, 5],
    [23, 6, 4.5, 5],
    [15.5, 13, 13, 7.5],
  ]) {
    idol.paint((x, y) => {
      const [u, v] = [(x - cx) / rx, (y - cy) / ry];
      return Math.hypot(u, v) < 1 && tone("abccdd", 0.62 - u * 0.2 - v * 0.3 - Math.hypot(u, v) ** 6 * 0.2);
    });
  }
  const eye = grid(".jj. j##j .ii.");
  return mossy(idol, seed)
    .rect(6, 12, 20, 4, (x, y) => y === Math.round(Math.sin((x / 19) * Math.PI) * 2) && "#")
    .rect(9, 20, 14, 9, (x, y) => Math.abs(x - 6.5) < 7 - y * 0.75 && "wv"[((x >> 1) + (y >> 1)) % 2])
    .draw(eye, 6, 4)
    .draw(eye, 22, 4)
    .outlined("#");
}

/** Specks that wander and wink. @param {number} seed */
const fireflies = (seed) =>
  times(8, (frame) =>
    times(3, (n) => n).reduce(
      (swarm, n) => {
        const turn = ((frame + n * 3) * Math.PI) / 4;
        const [x, y] = [hash(n, 1, seed) * 22 + 3 + Math.cos(turn) * 2, n * 7 + 3 + Math.sin(turn) * 2];
        return swarm.draw(grid(["j", ".j. jwj .j.", "z", "."][((frame >> 1) + n) % 4]), Math.round(x), Math.round(y));
      },
      new Sprite(32, 26),
    ),
  );

const bubbles = () =>
  [
    ".",
    ".",
    "....... ...g...",
    "..hg... .g..f..",
    "..jh... .h..g.. .g..f..",
    "h..j..h ....... .g...g.",
    ".gg.gg. g.....g .ff.ff.",
    ".",
  ].map((text) => new Sprite(8, 4).draw(grid(text)));

/** @type {Things} */
export const FEN_PROPS = {
  rushes: { ...still("o", ...times(4, rushes)), shadow: "none" },
  lanternPost: moving("o", lanternPost(), "warm"),
  fireflies: { ...moving(".", []), variants: times(3, fireflies) },
  bubbles: moving(".", bubbles()),
  toHut: still("o", signpost("HUT", "west")),
  toGulp: still("o", signpost("GULP", "east")),
};

/** @type {Things} */
export const FEN_TREES = {
  willow: still("X", willow(1, "#effgh"), willow(2, "#eefgg"), willow(3, "eefghi")),
  duskWillow: still("X", willow(4, "#eqqrs"), willow(5, "#aaabc")),
  toadIdol: { ...still("XX XX", toadIdol(1), toadIdol(2)), light: "cool" },
  snag: still("X", snag(1), snag(4), snag(6)),
};

/** @type {Things} */
export const FEN_SIGHTS = {
  mumbler: { ...moving("XXX XXX", mumbler(), "warm"), shadow: "round" },
  stiltHut: { ...moving("XXXX XXXX XXXX", stiltHut(), "warm"), lift: 0 },
  belfry: { ...moving("XX XX", [belfry()], "cool") },
};

function gong() {
  const frame = new Sprite(24, 26)
    .rect(2, 2, 2, 24, (x) => "xv"[x])
    .rect(20, 2, 2, 24, (x) => "xv"[x])
    .rect(0, 0, 24, 4, (x, y) => (y > 1 || Math.abs(x - 11.5) > 9) && "xxxu"[y])
    .rect(5, 7, 14, 14, (x, y) => {
      const out = Math.hypot(x - 6.5, y - 6.5);
      return out < 7.2 && (out < 2 ? "w" : tone("myzz", 1.05 - (x + y) / 24 - (out > 3.6 && out < 4.8 ? 0.3 : 0)));
    });
  return frame.outlined("k").rect(10, 5, 1, 3, "p").rect(15, 5, 1, 3, "p");
}

/** @type {Things} */
export const MARSH_FIXTURES = { dinner_gong: station("o", [gong()], { light: "warm" }) };

export const FEN_COVER = {
  sedge: grid("h...g... .h.g..h. .g.g.g.. ..gfgg.. .efefe.."),
  duckweed: grid("..gf...ff... fggf..fggf.. .ff....ff..f ....gf....gf ...fggf..... .f..ff..ff.."),
  inkcaps: grid(".ED..... EDDC.... DDCC.ED. .d..EDCC .c...d.."),
  cotton: grid(".ww..... .wd..ww. ..g..wd. ..g..g.. .fgf.g.. ....fgf."),
  greatPad: painted(18, 15, (x, y) => {
    const out = Math.hypot((x - 8.5) / 9, (y - 7) / 7.4);
    return (
      out < 1 &&
      (out > 0.8 ? (y > 9 ? "e" : "h") : x === 8 || y === 7 || Math.abs(x - 8) === Math.abs(y - 7) ? "f" : "g")
    );
  }),
  plate: grid("...wwwwww... .wwddddddww. wwdwwwwwwdwd wwdwwlmwwdwd .wwddddddwd. ..cddddddc.."),
};
