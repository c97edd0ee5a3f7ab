// @ts-check
/** @file Turns steps from tile to tile into a place for every instant. */

/** @import { Tile } from "../net/grid.js" */
/** @import { Direction } from "../net/protocol.js" */

/** @typedef {{ from: Tile, to: Tile, startMs: number, endMs: number, facing?: Direction }} Leg */

/** A step this late is let be: the lag soaks up the jitter of the steps that follow. */
const LAG_ALLOWED_MS = 50;
/** The share of any further lag that each step makes up. */
const CATCH_UP = 0.3;
const SPEED_MAX = 3;
const LEGS_MAX = 10;
/** Legs keep moving through a gap this short between two steps. */
const STRIDE_GRACE_MS = 70;

export class Walker {
  /** @type {Leg[]} */
  #legs = [];
  #stridingUntilMs = -Infinity;

  /**
   * @param {Tile} tile
   * @param {Direction} facing
   */
  constructor({ x, y }, facing) {
    /** Where it will be after every step so far. */
    this.end = { x, y };
    this.facing = facing;
  }

  /** @param {Tile} tile */
  jumpTo({ x, y }) {
    this.end = { x, y };
    this.#legs = [];
  }

  /**
   * Moves at `dueMs`, or after the steps before it, and then faster.
   * @param {Tile} to
   * @param {number} dueMs
   * @param {number} durationMs
   * @param {Direction} [facing] Left out, it slides without turning or striding.
   */
  moveTo(to, dueMs, durationMs, facing) {
    if (this.#legs.length >= LEGS_MAX) this.#legs.shift();
    const startMs = Math.max(dueMs, this.#legs.at(-1)?.endMs ?? dueMs);
    const hurryMs = Math.max(0, startMs - dueMs - LAG_ALLOWED_MS) * CATCH_UP;
    const endMs = startMs + Math.max(durationMs / SPEED_MAX, durationMs - hurryMs);
    this.#legs.push({ from: this.end, to, startMs, endMs, facing });
    this.end = to;
  }

  /**
   * @param {number} nowMs Never earlier than at the last call.
   * @returns {Tile & { striding: boolean }} In tiles and fractions of them.
   */
  placeAt(nowMs) {
    for (let leg = this.#legs[0]; leg && leg.startMs <= nowMs; leg = this.#legs[0]) {
      if (leg.facing !== undefined) {
        this.facing = leg.facing;
        this.#stridingUntilMs = leg.endMs + STRIDE_GRACE_MS;
      }
      if (nowMs < leg.endMs) break;
      this.#legs.shift();
    }
    const striding = nowMs < this.#stridingUntilMs;
    if (!this.#legs.length) return { x: this.end.x, y: this.end.y, striding };
    const { from, to, startMs, endMs } = this.#legs[0];
    const done = Math.max(0, (nowMs - startMs) / (endMs - startMs));
    return { x: from.x + (to.x - from.x) * done, y: from.y + (to.y - from.y) * done, striding };
  }
}
