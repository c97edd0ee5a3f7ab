// @ts-check
/** @file The tiles that a monster's attack will hit, from its wind-up until its burst has faded. No DOM. */

import { markedTileOf } from "../net/protocol.js";

/** @import { Tile } from "../net/grid.js" */

/** From the end of the warning to the blow: see `Marks` in client.proto. */
const LATENCY_MS = 200;
const BURST_MS = 450;
/** What a skill's `projectile` does: it is lobbed onto a circle, rains on patches, and is otherwise sprayed. */
const FLIGHTS = { lob: { ms: 650, arc: 2 }, rain: { ms: 400, height: 5, most: 14 }, spray: { ms: 200, most: 9 } };

/** @type {(tiles: Tile[], most: number) => Tile[]} */
const someOf = (tiles, most) => tiles.filter((_, n) => n % Math.ceil(tiles.length / most) === 0);

/** @type {(tiles: Tile[], axis: "x" | "y") => number} */
const meanOf = (tiles, axis) => tiles.reduce((sum, tile) => sum + tile[axis], 0) / tiles.length;

export class Marks {
  /** When the blow landed. */
  landedMs = Infinity;
  /** Whether the player stood on them as they appeared. */
  threatened = false;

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

  /** @param {Tile} tile */
  covers({ x, y }) {
    return this.tiles.some((tile) => tile.x === x && tile.y === y);
  }

  /**
   * Each ends as the blow lands. `arc` is the height of its flight, in tiles.
   * @param {Tile} thrower
   * @returns {{ from: Tile, to: Tile, arc: number, startMs: number, endMs: number }[]}
   */
  flights(thrower) {
    const { tiles, skill } = this;
    const { lob, rain, spray } = FLIGHTS;
    const endMs = this.dueMs + LATENCY_MS;
    /** @type {(from: Tile, to: Tile, ms: number, arc?: number) => ReturnType<Marks["flights"]>[number]} */
    const flight = (from, to, ms, arc = 0) => ({ from, to, arc, startMs: endMs - ms, endMs });
    if (!skill.projectile || !tiles.length) return [];
    if (skill.marks?.shape === "circle")
      return [flight(thrower, { x: meanOf(tiles, "x"), y: meanOf(tiles, "y") }, lob.ms, lob.arc)];
    if (skill.marks?.shape === "patches")
      return someOf(tiles, rain.most).map((to) => flight({ x: to.x, y: to.y - rain.height }, to, rain.ms));
    return someOf(tiles, spray.most).map((to) => flight(thrower, to, spray.ms));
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
