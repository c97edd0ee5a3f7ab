// @ts-check
/** @file Rectangles, and the squares of a grid that they touch. */

/** @typedef {{ x: number, y: number, width: number, height: number }} Rect */

/** @type {(left: number, top: number, right: number, bottom: number) => Rect} */
export const between = (left, top, right, bottom) => ({ x: left, y: top, width: right - left, height: bottom - top });

/** @type {(a: Rect, b: Rect) => boolean} */
export const overlaps = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** @type {(rect: Rect, x: number, y: number) => boolean} */
export const contains = (rect, x, y) =>
  x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;

/** @type {(rect: Rect, across: number, down: number) => Rect} */
export const grown = ({ x, y, width, height }, across, down) =>
  between(x - across, y - down, x + width + across, y + height + down);

/** @type {(a: Rect, b: Rect) => Rect} */
export const union = (a, b) =>
  between(
    Math.min(a.x, b.x),
    Math.min(a.y, b.y),
    Math.max(a.x + a.width, b.x + b.width),
    Math.max(a.y + a.height, b.y + b.height),
  );

/**
 * The part of the rectangle that is within an area whose corner is the origin. Its size is negative if none is.
 * @type {(rect: Rect, area: { width: number, height: number }) => Rect}
 */
export const clipped = ({ x, y, width, height }, area) =>
  between(Math.max(x, 0), Math.max(y, 0), Math.min(x + width, area.width), Math.min(y + height, area.height));

/**
 * The columns and rows of a grid, whose squares have that size, that the rectangle touches.
 * @type {(rect: Rect, across: number, down: number) => Rect}
 */
export const squaresUnder = ({ x, y, width, height }, across, down) =>
  between(
    Math.floor(x / across),
    Math.floor(y / down),
    Math.ceil((x + width) / across),
    Math.ceil((y + height) / down),
  );

/** A grid laid over an area. Its squares are numbered row by row. */
export class Squares {
  /**
   * @param {{ width: number, height: number }} area
   * @param {number} across A square's width.
   * @param {number} down
   */
  constructor(area, across, down) {
    this.area = area;
    this.across = across;
    this.down = down;
    this.counts = { width: Math.ceil(area.width / across), height: Math.ceil(area.height / down) };
  }

  /** @param {Rect} rect */
  under(rect) {
    const { x, y, width, height } = clipped(squaresUnder(rect, this.across, this.down), this.counts);
    const numbers = [];
    for (let row = y; row < y + height; row++)
      for (let column = x; column < x + width; column++) numbers.push(row * this.counts.width + column);
    return numbers;
  }

  /** @param {number} number */
  rectOf(number) {
    const x = (number % this.counts.width) * this.across;
    const y = Math.floor(number / this.counts.width) * this.down;
    return clipped({ x, y, width: this.across, height: this.down }, this.area);
  }
}
