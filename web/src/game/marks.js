// @ts-check
/** @file The tiles that a monster's attack will hit, from its wind-up until its burst has faded. No DOM. */

import { markedTileOf } from "../net/protocol.js";

const BURST_MS = 450;

export class Marks {
  /** When the blow landed. */
  landedMs = Infinity;

  /**
   * @param {import("../net/protocol.js").Marks} message
   * @param {import("../net/catalogue.js").Catalogue} catalogue
   * @param {number} nowMs When the message was current.
   */
  constructor({ skill, remaining_ms, tiles }, catalogue, nowMs) {
    this.skill = catalogue.skills[skill];
    this.colour = catalogue.effects[this.skill.effect ?? -1]?.colour;
    this.tiles = tiles.map(markedTileOf);
    this.dueMs = nowMs + remaining_ms;
  }

  get hasLanded() {
    return this.landedMs !== Infinity;
  }

  /** @param {import("../net/grid.js").Tile} tile */
  covers({ x, y }) {
    return this.tiles.some((tile) => tile.x === x && tile.y === y);
  }

  /** @param {number} nowMs How much of the warning has run, from 0 to 1. */
  filled(nowMs) {
    return Math.max(0, Math.min(1, 1 - (this.dueMs - nowMs) / (this.skill.marks?.warning_ms ?? 1)));
  }

  /** @param {number} nowMs How much of the burst has run: under 0 before it, and over 1 after. */
  burst(nowMs) {
    return (nowMs - this.landedMs) / BURST_MS;
  }
}
