/**
 * @file Builds a figure in a frame out of overlapping pieces, from the back to the front. Places are in pixels to the
 * right of its middle and up from the ground.
 */
import { isSolid, tone } from "../pixels/palette.js";
import { painted, Sprite } from "../pixels/sprite.js";
import { times } from "../pixels/tables.js";
import { FOOTROOM } from "./sheet.js";

/** @import { Key } from "../pixels/sprite.js" */

/**
 * @typedef {number[]} Ball Its middle, its radius and, if that differs, its upright radius.
 * @typedef {object} Spot A pixel of a rounded piece.
 * @property {number} x
 * @property {number} y
 * @property {number} light From 0 to 1.
 * @property {number} ball The index of the ball that it lies on.
 * @property {number} across From -1 at that ball's left to 1 at its right.
 * @property {number} up From -1 at its bottom to 1 at its top.
 * @typedef {string | ((spot: Spot) => Key)} Skin A ramp, or a painter.
 */

/** Balls about a pixel apart, along a smooth curve through those given. @param {Ball[]} knots @returns {Ball[]} */
export const tube = (...knots) =>
  knots.slice(1).flatMap((to, n) => {
    const [before, from, after] = [knots[n - 1] ?? knots[n], knots[n], knots[n + 2] ?? to];
    const steps = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1])) || 1;
    return times(steps + 1, (step) => {
      const t = step / steps;
      return times(3, (axis) => {
        const [a, b, c, d] = [before, from, to, after].map((knot) => knot[axis]);
        return b + (t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / 2;
      });
    });
  });

/** @type {(corners: number[][], x: number, y: number) => boolean} */
const encloses = (corners, x, y) =>
  corners.filter(([x0, y0], n) => {
    const [x1, y1] = corners[(n + 1) % corners.length];
    return y0 > y !== y1 > y && x < x0 + ((y - y0) * (x1 - x0)) / (y1 - y0);
  }).length %
    2 ===
  1;

export class Easel {
  /** @param {number} w @param {number} h */
  constructor(w, h, footroom = FOOTROOM) {
    this.frame = new Sprite(w, h);
    this.middle = w / 2;
    this.ground = h - footroom;
  }

  /**
   * A piece is outlined only where it covers another, since the whole figure is outlined last.
   * @param {Sprite} piece @param {number} left @param {number} top @param {string | null} [outline]
   */
  lay(piece, left, top, outline = "#") {
    const edged = outline ? piece.outlined(outline) : null;
    const [column, row] = [Math.floor(this.middle + left), Math.round(this.ground - top)];
    this.frame.rect(column - 1, row - 1, piece.w + 2, piece.h + 2, (x, y, under) =>
      edged && isSolid(under) ? edged.get(x, y) : piece.get(x - 1, y - 1),
    );
    return this;
  }

  /** Lays a piece and its mirror image. @param {Sprite} piece @param {number} left @param {number} top @param {string | null} [outline] */
  pair(piece, left, top, outline) {
    return this.lay(piece, left, top, outline).lay(piece.mirrored(), -left - piece.w, top, outline);
  }

  /** Lays a piece turned clockwise about its pixel `grip`. @param {Sprite} piece @param {number[]} grip @param {number[]} at @param {number} degrees */
  hold(piece, grip, [x, y], degrees) {
    const radius = Math.max(piece.w, piece.h);
    const centred = piece.cropped(grip[0] - radius, grip[1] - radius, 2 * radius + 1, 2 * radius + 1);
    return this.lay(centred.turned(degrees), x - radius, y + radius);
  }

  /** @param {number[][]} corners Of a box round the piece. @param {(x: number, y: number) => Key} paint @param {string | null} [outline] */
  #within(corners, paint, outline) {
    const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
    const [left, top] = [Math.floor(Math.min(...xs)), Math.ceil(Math.max(...ys))];
    const [w, h] = [Math.ceil(Math.max(...xs)) - left, top - Math.floor(Math.min(...ys))];
    const piece = painted(w, h, (x, y) => paint(left + x, top - y - 1));
    return this.lay(piece, left, top, outline);
  }

  /** A flat piece. @param {number[][]} corners @param {(x: number, y: number) => Key} paint @param {string | null} [outline] */
  plate(corners, paint, outline) {
    return this.#within(corners, (x, y) => encloses(corners, x + 0.5, y + 0.5) && paint(x, y), outline);
  }

  /** A rounded piece, lit from the upper left. @param {Ball[]} balls @param {Skin} skin @param {string | null} [outline] */
  mould(balls, skin, outline) {
    const corners = balls.flatMap(([x, y, rx, ry = rx]) => [-1, 1].map((side) => [x + side * rx, y + side * ry]));
    /** @type {(x: number, y: number) => Key} */
    const paint = (x, y) => {
      let [nearest, spot] = [0, /** @type {Spot | null} */ (null)];
      for (let ball = 0; ball < balls.length; ball++) {
        const [cx, cy, rx] = balls[ball];
        const across = (x + 0.5 - cx) / rx;
        if (Math.abs(across) >= 1) continue;
        const up = (y + 0.5 - cy) / (balls[ball][3] ?? rx);
        const out = Math.sqrt(Math.max(0, 1 - across * across - up * up));
        if (out * rx <= nearest) continue;
        nearest = out * rx;
        spot = { x, y, ball, across, up, light: 0.32 - 0.27 * across + 0.36 * up + 0.33 * out };
      }
      return spot && (typeof skin === "string" ? tone(skin, spot.light) : skin(spot));
    };
    return this.#within(corners, paint, outline);
  }
}
