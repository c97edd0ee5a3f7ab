// @ts-check
/** @file What every entity on show has, whether it walks or lies still: a number, and a coming and a going. */

export const FADE_MS = 200;

export class Presence {
  arrivedMs = -Infinity;
  leftMs = Infinity;

  /** @param {number} id */
  constructor(id) {
    this.id = id;
  }

  get hasLeft() {
    return this.leftMs !== Infinity;
  }

  /** @param {number} nowMs */
  opacity(nowMs) {
    return Math.max(0, Math.min(1, (nowMs - this.arrivedMs) / FADE_MS, 1 - (nowMs - this.leftMs) / FADE_MS));
  }
}
