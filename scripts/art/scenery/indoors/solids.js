/** @file The shapes that furniture is made of. A ramp runs from dark to light. */
import { faint, tone } from "../../pixels/palette.js";
import { grid, grids, painted, Sprite } from "../../pixels/sprite.js";
import { FLAMES } from "../moving.js";

/** A box, seen from above and in front. @param {number} w @param {number} depth @param {number} height @param {string} ramp Four keys. */
export const block = (w, depth, height, ramp) =>
  painted(w, depth + height, (x, y) => {
    if (y < depth) return ramp[2 + Number(y === depth - 1 || x === 0)];
    return ramp[Number(y < depth + height - 1 && x < w - 1)];
  });

/** The side of an upright cylinder. @param {number} w @param {number} h @param {string} ramp */
export const shaft = (w, h, ramp) => painted(w, h, (x) => tone(ramp, 1.05 - Math.abs((x + 0.5) / w - 0.3) * 1.45));

/** An ellipse. Its painter is given the distance from the middle and the offsets, all as shares of the radius. @param {number} w @param {number} h @param {(far: number, dx: number, dy: number) => import('../../pixels/sprite.js').Key} paint */
export const disc = (w, h, paint) =>
  painted(w, h, (x, y) => {
    const [dx, dy] = [(2 * x + 1) / w - 1, (2 * y + 1) / h - 1];
    return Math.hypot(dx, dy) <= 1 && paint(Math.hypot(dx, dy), dx, dy);
  });

/** @param {number} size @param {string} ramp */
export const ball = (size, ramp) =>
  disc(size, size, (_, dx, dy) => tone(ramp, 1 - Math.hypot(dx + 0.35, dy + 0.4) / 1.5));

/** A round-headed opening. @param {number} w @param {number} h @param {(inset: number, x: number, y: number) => import('../../pixels/sprite.js').Key} paint */
export const arched = (w, h, paint) =>
  painted(w, h, (x, y) => {
    const inset = w / 2 - Math.hypot(x + 0.5 - w / 2, Math.min(0, y + 0.5 - w / 2));
    return inset > 0 && paint(Math.floor(inset), x, y);
  });

/** Pictures laid one over another. @param {number} w @param {number} h @param {[Sprite, number, number][]} parts */
export const assembled = (w, h, ...parts) => parts.reduce((whole, part) => whole.draw(...part), new Sprite(w, h));

/** @param {string} text A grid. */
export const solid = (text, outline = "k") => grid(text).outlined(outline);

/** @param {number} w @param {number} depth @param {string} ramp */
export function table(w, depth, ramp = "lmno") {
  const leg = painted(2, 4, (x, y) => (y ? ramp[1 - x] : "k"));
  return assembled(
    w,
    depth + 6,
    [leg, 1, depth + 2],
    [leg, w - 3, depth + 2],
    [block(w, depth, 2, ramp), 0, 0],
  ).outlined("k");
}

/** Furniture with things on it, which may stand up to `headroom` above it. @param {Sprite} base @param {number} headroom @param {[Sprite, number, number][]} things Placed from the top of the headroom. */
export const laden = (base, headroom, ...things) =>
  assembled(base.w, base.h + headroom, [base, 0, headroom], ...things);

export const COLD_FLAMES = FLAMES.map((flame) => flame.swapped("vxyz", "qrst"));

export const WICKS = grids(`
  .y. ..y .y. y..
  .z. .zy yz. yz.
  ywy ywy ywy ywy`);

export const CANDLES = WICKS.map((wick) =>
  assembled(5, 9, [wick, 1, 0], [grid(".wwo. .wpo. .wpo. .ppo. zzyym .kkk."), 0, 3]),
);

/** Steps seen through a doorway, in a frame of 48 by 40. @param {string} stone The frame's ramp. @param {string} treads From the far step to the near one. */
export const stairway = (stone, treads) =>
  arched(34, 38, (inset, x, y) => {
    if (inset > 6) return y > 12 && y % 4 === 1 ? "k" : tone(treads, (y - 8) / 30);
    if (inset === 0 || inset === 6) return "#";
    const along = y < 17 ? Math.atan2(17 - y, Math.abs(x - 16.5)) * 13 + 1 : y - 17;
    return along % 6 < 1 ? stone[0] : stone[inset < 2 || along % 6 < 2 ? 2 : 1];
  });

/** Three tiles of steps that lead out, and the daylight beyond them. @param {string} ramp Six keys. */
export const steps = (ramp) =>
  painted(48, 48, (x, y) => {
    const level = Math.floor(y / 8);
    if (y > 39) return Math.min(x, 47 - x) > y - 40 && faint(ramp[5], 0.5 - ((y - 40) >> 1) * 0.12);
    if (x < 2 || x > 45) return x % 47 ? ramp[1] : "#";
    return ramp[level > 3 ? 5 : y % 8 > 5 ? level : level + 1 + Number(y % 8 === 5)];
  });
