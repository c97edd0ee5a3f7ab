/** @file Ruins, standing stones and what grows in caves. */
import { hash, noise } from "../pixels/random.js";
import { grid, painted, Sprite } from "../pixels/sprite.js";

/** Large dressed blocks. @param {number} x @param {number} y */
function ashlar(x, y) {
  const along = x + (Math.floor(y / 5) % 2) * 4;
  const shaded = y > 9 || hash(along >> 3, Math.floor(y / 5), 5) < 0.3;
  return (shaded ? "ab" : "bc")[Number(y % 5 < 4 && along % 8 < 7)];
}

/** @param {Sprite} sprite @param {number} seed */
export const mossy = (sprite, seed) =>
  painted(sprite.w, sprite.h, (x, y) => {
    const key = sprite.get(x, y);
    return (key && noise(x / 4, y / 3, seed) > 0.76 && "fggh"["abcd".indexOf(key)]) || key;
  });

/** One tile of ruined wall; an end that joins nothing crumbles away. @param {import('./things.js').Joins} joins @param {number} seed */
export function ruin({ east, west, north, south }, seed) {
  const [brink, foot] = [16, 32];
  /** @param {number} x */
  const crumbled = (x) => {
    if (north || south) return 0;
    if (east && west) return x > 4 && x < 11 ? 4 : 0;
    return [10, 5, 5, 0, 0][Math.floor((east ? x : 17 - x) / 4)];
  };
  const wall = painted(18, foot + 1, (x, y) => {
    const core = x > 2 && x < 15;
    const row = y - crumbled(x);
    if (!(core || (x < 3 ? west : east)) || y === foot || row < (north && core ? 0 : brink - 6)) return null;
    if (row >= brink) return ashlar(x + 7, y - brink);
    return row % 8 === 1 || (x + ((row + 6) >> 3) * 4) % 8 === 0 ? "c" : "d";
  });
  return mossy(wall, seed)
    .edged("a")
    .cropped(1, 0, 16, foot + 1);
}

/** @param {number} height @param {boolean} whole */
export const pillar = (height, whole) =>
  painted(14, height, (x, y) => {
    if (y >= height - 4) return y === height - 4 ? "d" : "dccccccccccbbb"[x];
    if (whole && y < 6) return y < 3 ? "d" : "dccccccccccbbb"[x];
    const brow = whole ? 6 : [0, 0, 2, 1, 0, 0, 1, 2, 3, 3, 2, 4][x];
    if (x < 2 || x > 11 || y < brow) return null;
    if (y < brow + 2) return whole ? "b" : "d";
    return "dwcddcdcbb"[x - 2];
  }).outlined("a");

/** @param {number} seed */
export const menhir = (seed) =>
  mossy(
    painted(
      12,
      24,
      (x, y) => Math.abs(x - 5.5 + (24 - y) / 20) < 2 + Math.sqrt(y) * 0.8 && (y < 2 ? "d" : "ddddccccbbbb"[x]),
    ),
    seed,
  )
    .draw(grid(seed % 2 ? ".t. t.t .t. .t. tt." : "t.. tt. t.t tt. t.."), 4, 8)
    .outlined("a");

/** Spikes [x, height, half-width, lean], back to front. @param {number[][]} spikes @param {number} size */
const cluster = (spikes, size, /** @type {(across: number, down: number) => string} */ shade, taper = 1.5) =>
  spikes.reduce(
    (sprite, [cx, height, half, lean]) =>
      sprite.draw(
        painted(size, size, (x, y) => {
          const down = y - (size - 1 - height);
          const across = (x - cx - lean * (size - y)) / Math.min(half, (down + 1) / taper);
          return down >= 0 && y < size - 1 && Math.abs(across) <= 1 && shade(across, down);
        }).edged("#"),
      ),
    new Sprite(size, size),
  );

/** @param {string} ramp Four keys. @param {number} scale */
export const crystal = (ramp, scale) =>
  cluster(
    [
      [11.5, 20, 3.2, 0.04],
      [8.5, 12, 2.4, -0.36],
      [15, 13, 2.4, 0.36],
      [11, 7, 2.2, -0.05],
    ].map(([x, height, half, lean]) => [x * scale, Math.round(height * scale), half * scale, lean]),
    24 * scale,
    (across, down) =>
      ramp[
        Math.min(
          3,
          (across < -0.3 ? 2 : Number(across < 0.45)) + Number(down < 4 * scale || Math.abs(across + 0.3) < 0.12),
        )
      ],
  );

/** @param {number} height */
export const stalagmite = (height) =>
  cluster(
    [
      [11, height, 5, 0.06],
      [18, Math.round(height * 0.6), 3, 0.08],
      [7, 7, 2.5, -0.1],
    ],
    26,
    (across, down) => "dccbba"[Math.floor((across + 1) * 2.2) + Number((down + Math.round(across * 2)) % 7 === 6)],
    2.6,
  );
