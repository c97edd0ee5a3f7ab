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
 * Its size is negative if they do not meet.
 * @type {(a: Rect, b: Rect) => Rect}
 */
export const intersection = (a, b) =>
  between(
    Math.max(a.x, b.x),
    Math.max(a.y, b.y),
    Math.min(a.x + a.width, b.x + b.width),
    Math.min(a.y + a.height, b.y + b.height),
  );

/** @type {(rect: Rect, across: number, down: number) => Rect} */
export const scaled = ({ x, y, width, height }, across, down) => ({
  x: x * across,
  y: y * down,
  width: width * across,
  height: height * down,
});

/** @type {(rect: Rect, origin: { x: number, y: number }, scale: number) => Rect} Scaled, and measured from there. */
export const placed = ({ x, y, width, height }, origin, scale) => ({
  x: origin.x + x * scale,
  y: origin.y + y * scale,
  width: width * scale,
  height: height * scale,
});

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

/** The squares of a grid that an area touches, numbered row by row. */
export class Squares {
  /**
   * @param {Rect} area
   * @param {number} across A square's width.
   * @param {number} down
   */
  constructor(area, across, down) {
    this.area = area;
    this.across = across;
    this.down = down;
    this.all = squaresUnder(area, across, down);
  }

  /**
   * @param {number} column
   * @param {number} row
   */
  numberOf(column, row) {
    return (row - this.all.y) * this.all.width + column - this.all.x;
  }

  /** @param {Rect} rect */
  under(rect) {
    const { x, y, width, height } = intersection(squaresUnder(rect, this.across, this.down), this.all);
    const numbers = [];
    for (let row = y; row < y + height; row++)
      for (let column = x; column < x + width; column++) numbers.push(this.numberOf(column, row));
    return numbers;
  }

  /**
   * As much of the square as is in the area.
   * @param {number} number
   */
  rectOf(number) {
    const x = this.all.x + (number % this.all.width);
    const y = this.all.y + Math.floor(number / this.all.width);
    return intersection(scaled({ x, y, width: 1, height: 1 }, this.across, this.down), this.area);
  }
}
