/** @file Trees, bushes and rocks, lit from the upper left. */
import { tone } from "../pixels/palette.js";
import { hash, pick, sequence } from "../pixels/random.js";
import { grid, painted, Sprite } from "../pixels/sprite.js";

const LEAVES = [".11. 1111 .11.", "11. 111 .11", ".11 111 11.", "111 111 .1."].map(grid);
export const FOLIAGE = { green: "effghij", autumn: "kuvxyz", blossom: "uDEEBw", dusk: "eeffghi" };

/**
 * Clumps [x, y, radius], back to front. Each leaf takes one tone, which breaks up the bands.
 * @param {number} w @param {number} h @param {number[][]} clumps @param {string} ramp @param {number} seed
 */
export function canopy(w, h, clumps, ramp, seed) {
  const sprite = new Sprite(w, h);
  clumps.forEach(([cx, cy, r], n) => {
    /** @param {number} x @param {number} y */
    const light = (x, y) =>
      0.47 - (0.3 * (y - cy)) / r - (0.13 * (x - cx)) / r - 0.42 * (y / h - 0.5) - 0.22 * (x / w - 0.5);
    /** @param {number} x @param {number} y @param {number} radius */
    const within = (x, y, radius) => Math.hypot(x - cx, (y - cy) * 1.15) < radius;
    sprite.paint((x, y) => within(x, y, r) && tone(ramp, light(x, y) - 0.1));
    for (let y = cy + r; y >= cy - r; y -= 2)
      for (let x = cx - r + (y & 2); x <= cx + r; x += 3) {
        if (!within(x, y, r - 0.5)) continue;
        const key = tone(ramp, light(x, y) + (hash(x, y, seed + n) - 0.5) * 0.16);
        sprite.draw(pick(LEAVES, hash(y, x, seed)).swapped("1", key), x - 1, y - 1);
      }
  });
  return sprite;
}

const TRUNK = grid(`
  ..kkkkkkkk..
  ...kkkkkk...
  ...lkkkkk...
  ...llklkk...
  ...mlllkk...
  ...mmlllk...
  ...nmlmlk...
  ...nmlmlk...
  ...nmmmlk...
  ..nmmlmllk..
  .nmmlkmmllk.
  nml..lml.llk`).outlined("k");

/** @param {number} seed */
export function oak(seed, ramp = FOLIAGE.green) {
  const roll = sequence(seed);
  const clumps = [
    [22, 11, 9],
    [13, 16, 8],
    [31, 16, 8],
    [10, 25, 8],
    [34, 25, 8],
    [22, 20, 9],
    [16, 30, 7],
    [28, 30, 7],
  ].map(([x, y, r]) => [x + Math.round(roll() * 2 - 1), y + Math.round(roll() * 3 - 1.5), r]);
  return new Sprite(46, 49).draw(TRUNK, 16, 35).draw(canopy(45, 40, clumps, ramp, seed).outlined(ramp[0]), 0, 0);
}

/** @param {number} seed @param {string} [berry] */
export function bush(seed, berry) {
  const sprite = canopy(
    20,
    15,
    [
      [10, 6, 5],
      [6, 9, 4],
      [14, 9, 4],
    ],
    "fgghij",
    seed,
  );
  if (berry)
    for (const [x, y] of [
      [5, 7],
      [10, 4],
      [13, 9],
      [8, 10],
    ])
      sprite.draw(grid("w1 11").swapped("1", berry), x, y);
  return sprite.outlined("e");
}

/** @param {number} seed */
export function pine(seed) {
  const crown = new Sprite(29, 42);
  for (const [top, tall, half] of [
    [22, 18, 14],
    [14, 16, 11.5],
    [7, 14, 9],
    [0, 13, 6],
  ]) {
    const tier = painted(29, tall + 2, (x, y) => {
      const dx = x - 14;
      const hem = tall - (Math.abs(dx) / half) * 3 - [0, 1, 2, 1][(x + seed + top) % 4];
      if (Math.abs(dx) > ((y + 1) / (tall - 3)) * half || Math.abs(dx) > half || y > hem + 1) return null;
      if (y > hem) return "e";
      const needle = Math.round((dx / (y + 4)) * 7) & 1 ? 0.09 : -0.05;
      return tone("efghi", (0.46 * y) / tall - (0.3 * dx) / half + needle + (22 - top) / 150);
    });
    crown.draw(tier, 0, top);
  }
  return new Sprite(31, 48)
    .draw(grid(".kkk. .kkk. .lkk. .mlk. .mlk. mmllk").outlined("k"), 12, 40)
    .draw(crown.outlined("e"), 0, 0);
}

/** Flat facets: every pixel takes the tone of the nearest of a few points. @param {number} w @param {number} h @param {number} seed */
export function rock(w, h, seed) {
  const roll = sequence(seed);
  const facets = [
    [-0.2, -0.55, 3],
    [-0.7, 0.1, 2],
    [0.55, -0.2, 2],
    [0, 0.35, 1.9],
    [0.7, 0.45, 1],
  ].map(([x, y, level]) => [x + roll() * 0.3 - 0.15, y + roll() * 0.2 - 0.1, Math.floor(level)]);
  const sprite = painted(w, h, (x, y) => {
    const [u, v] = [((x + 0.5) / w) * 2 - 1, ((y + 0.5) / h) * 2 - 1];
    if (Math.abs(u + 0.08) * 0.9 - v * 0.62 > 1.02 || Math.abs(u) + v * 0.8 > 1.5) return null;
    const distance = (/** @type {number[]} */ [fx, fy]) => Math.hypot(u - fx, v - fy);
    return v > 0.82 ? "b" : "abcd"[facets.reduce((best, f) => (distance(f) < distance(best) ? f : best))[2]];
  });
  return sprite.rect(Math.round(w * 0.3), 1, Math.round(w / 6), 1, "w").outlined("a");
}

/** @param {number} seed */
export function appleTree(seed) {
  const tree = oak(seed);
  for (const [x, y] of [
    [12, 14],
    [22, 8],
    [30, 16],
    [8, 25],
    [19, 21],
    [34, 25],
    [15, 30],
    [27, 28],
  ])
    tree.draw(grid(".x. xBv xvv .u."), x, y);
  return tree;
}

/** A bramble as tall as a person, which plainly blocks a shot. @param {number} seed */
export function thicket(seed) {
  const sprite = canopy(
    24,
    25,
    [
      [12, 7, 6],
      [7, 12, 5],
      [17, 12, 5],
      [7, 18, 5],
      [17, 18, 5],
      [12, 17, 6],
    ],
    "eeffgh",
    seed,
  );
  for (let n = 0; n < 4; n++) {
    sprite.draw(grid(n % 2 ? "ED DC" : "l... .ml. ...m"), 4 + Math.floor(hash(n, 1, seed) * 13), 6 + n * 4);
  }
  return sprite.outlined("e");
}

/** @param {string} ramp Four keys for the cap. */
export function giantMushroom(ramp) {
  const spots = [
    [8, 5, 2.4],
    [17, 3, 1.6],
    [19, 9, 2.2],
    [4, 10, 1.5],
    [12, 11, 1.6],
  ];
  const cap = painted(26, 15, (x, y) => {
    if (Math.hypot((x - 12.5) / 13, (y - 11) / (y > 11 ? 4 : 11.5)) > 1) return null;
    if (spots.some(([sx, sy, radius]) => Math.hypot(x - sx, (y - sy) * 1.3) < radius)) return x < 15 ? "w" : "p";
    return tone(ramp, 1.02 - y / 20 - x / 70);
  });
  const stalk = grid(".mmmmmm. .nnnnnm. .opooon. wwppppoo .ppooon. .wpppon. .wpppon. wppppoon wppppoon .oooonn.");
  return new Sprite(26, 24).draw(stalk, 9, 14).draw(cap).outlined("k");
}
