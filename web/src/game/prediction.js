// @ts-check
/**
 * @file The player's own movement. It is shown at the server's tile plus the steps that the server has yet to answer.
 * While the server leads, as towards a monster, that tile is out of date. So the step that takes over is not predicted.
 */

import { STEP_MS, directionTowards, distance, neighbour } from "../net/grid.js";
import { playMove } from "./moves.js";
import { Walker } from "./walker.js";

/** @import { Tile } from "../net/grid.js" */
/** @import { Direction } from "../net/protocol.js" */

/** @typedef {Pick<import("../map/tile-map.js").TileMap, "isBlocked" | "isPortal">} Terrain */

/** Beyond this the connection has stalled, and more steps would only be refused. */
const PENDING_MAX = 6;
/** How long to wait on a portal for the next zone. */
const PORTAL_WAIT_MS = 1500;
/** A step held up by a slow frame keeps its place in the rhythm, if it is no later than this. */
const LATE_MAX_MS = 100;
/** A correction longer than this, in tiles, is a jump. */
const GLIDE_MAX = 4;
/** With the server's next step this late, it has stopped leading. */
const LED_LATE_MS = 100;

export class Prediction {
  /** @type {{ sequence: number, direction: Direction }[]} */
  pending = [];
  isStunned = false;
  #stepMs = STEP_MS;
  #readyMs = -Infinity;
  #ledUntilMs = -Infinity;
  /** The sequences, until they are answered, of the commands that give the server the lead and take it back. */
  #handover = 0;
  #takeover = 0;
  #terrain;

  /**
   * @param {Terrain} terrain
   * @param {Tile & { facing: Direction }} start
   */
  constructor(terrain, start) {
    this.#terrain = terrain;
    this.walker = new Walker(start, start.facing);
  }

  /**
   * The server will charge the steps still on their way at the slower pace, so the next waits for the difference.
   * @param {number} stepMs As in Vitals: 0 while stunned.
   * @param {number} [ack] That came with it.
   */
  setPace(stepMs, ack = 0) {
    this.isStunned = !stepMs;
    if (!stepMs) return;
    const unanswered = this.pending.filter(({ sequence }) => sequence > ack).length;
    this.#readyMs += unanswered * Math.max(0, stepMs - this.#stepMs);
    this.#stepMs = stepMs;
  }

  /** @param {number} sequence Of a command for which the server may walk the player. */
  handOver(sequence) {
    this.#handover = sequence;
  }

  /** @param {number} nowMs */
  isLed(nowMs) {
    return Boolean(this.#handover || this.#takeover) || nowMs < this.#ledUntilMs;
  }

  /** @param {number} nowMs */
  isReady(nowMs) {
    return !this.isStunned && nowMs >= this.#readyMs && this.pending.length < PENDING_MAX && !this.#takeover;
  }

  /**
   * Takes a step at once, if it is time for one. Against a wall, only turns.
   * @param {Direction} direction
   * @param {number} nowMs
   * @param {(command: { step: Direction }) => number} send Gives the command's sequence, or 0 if it was not sent.
   * @returns {"early" | "blocked" | "taken"}
   */
  step(direction, nowMs, send) {
    if (!this.isReady(nowMs)) return "early";
    if (this.isLed(nowMs)) {
      this.#handover = 0;
      this.#takeover = send({ step: direction });
      return this.#takeover ? "taken" : "blocked";
    }
    const to = neighbour(this.walker.end, direction);
    const sequence = this.#terrain.isBlocked(to.x, to.y) ? 0 : send({ step: direction });
    if (!sequence) {
      this.walker.placeAt(nowMs); // Or the step just ended would turn it back.
      this.walker.facing = direction;
      return "blocked";
    }
    const dueMs = nowMs - this.#readyMs <= LATE_MAX_MS ? this.#readyMs : nowMs;
    this.pending.push({ sequence, direction });
    this.walker.moveTo(to, dueMs, this.#stepMs, direction);
    this.#readyMs =
      dueMs + (this.#terrain.isPortal(to.x, to.y) ? Math.max(PORTAL_WAIT_MS, this.#stepMs) : this.#stepMs);
    return "taken";
  }

  /**
   * Shows a step that the server reports. While some are pending it is most likely one of those, already shown;
   * `reconcile` makes up for any that was not.
   * @param {import("./moves.js").Move} move
   * @param {number} showMs
   */
  follow(move, showMs) {
    if (this.pending.length) return;
    playMove(this.walker, move, showMs, this.#stepMs);
    if (!move.pushed) this.#ledUntilMs = showMs + this.#stepMs + LED_LATE_MS;
  }

  /**
   * Call after each update.
   * @param {Tile} serverTile
   * @param {number} ack
   * @param {number} nowMs
   */
  reconcile({ x, y }, ack, nowMs) {
    if (this.#takeover && ack >= this.#takeover) {
      this.#takeover = 0;
      this.#ledUntilMs = -Infinity;
      this.#readyMs = nowMs + this.#stepMs;
    }
    if (this.#handover && ack >= this.#handover) {
      this.#handover = 0;
      this.#ledUntilMs = Math.max(this.#ledUntilMs, nowMs + this.#stepMs + LED_LATE_MS);
    }
    this.pending = this.pending.filter(({ sequence }) => sequence > ack);
    let expected = { x, y };
    for (const { direction } of this.pending) {
      const next = neighbour(expected, direction);
      if (!this.#terrain.isBlocked(next.x, next.y)) expected = next;
    }
    const error = distance(this.walker.end, expected);
    if (error > GLIDE_MAX) this.walker.jumpTo(expected);
    else if (error) this.walker.moveTo(expected, nowMs, STEP_MS, directionTowards(this.walker.end, expected));
  }
}
