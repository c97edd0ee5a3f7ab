// @ts-check
/** @file The parts of puzzles as they are shown, and what their gates do to the ground. No DOM. */

import { Direction, PartState } from "../net/protocol.js";
import { t } from "../text/words.js";
import { Presence } from "./presence.js";

/** @import { Catalogue, PartKind } from "../net/catalogue.js" */
/** @import { Arrival } from "../net/protocol.js" */
/** @typedef {Pick<import("../map/tile-map.js").TileMap, "isBlocked" | "isOpaque" | "isPortal">} Ground */

/** For each frame on the way between off and on, and for each of a loop. */
const CHANGE_FRAME_MS = 45;
const LOOP_FRAME_MS = 160;
const WARNING_FRAME = 1;
/** More than the side of any map. */
const ROW = 2 ** 16;

/** @type {(kind: PartKind, state: PartState) => string} */
export const stateWords = ({ kind }, state) =>
  t(state === PartState.WARNING ? "part.warning" : `part.${kind}.${state === PartState.ON ? "on" : "off"}`);

export class Part extends Presence {
  /** When it took its state, if that was in view. */
  changedMs = -Infinity;
  #changedFrom = 0;

  /**
   * @param {Arrival} arrival
   * @param {PartKind} kind
   */
  constructor({ id, x, y, facing, state }, kind) {
    super(id);
    this.place = { x, y };
    this.kind = kind;
    this.state = state;
    this.image = (facing === Direction.RIGHT && kind.side_image) || kind.image;
  }

  /** What a click on it does. */
  get verb() {
    return this.kind.kind === "lever" ? "pull" : undefined;
  }

  /**
   * Goes on from the frame that the same part had reached.
   * @param {Part} last
   * @param {number} nowMs
   */
  succeed(last, nowMs) {
    if (last.state === this.state) return;
    this.changedMs = nowMs;
    this.#changedFrom = Math.min(last.frameAt(nowMs), this.kind.frames - this.kind.loop);
  }

  /**
   * @param {number} nowMs
   * @param {boolean} [isStill] Whether to go without animation.
   */
  frameAt(nowMs, isStill = false) {
    const { frames, loop } = this.kind;
    if (this.state === PartState.WARNING) return WARNING_FRAME;
    const goal = this.state === PartState.ON ? frames - loop : 0;
    const played = isStill ? Infinity : Math.floor(Math.max(0, nowMs - this.changedMs) / CHANGE_FRAME_MS) + 1;
    const way = goal - this.#changedFrom;
    if (played < Math.abs(way)) return this.#changedFrom + Math.sign(way) * played;
    return goal && !isStill ? goal + (Math.floor(nowMs / LOOP_FRAME_MS + this.id) % loop) : goal;
  }

  /** @param {number} nowMs Whether it lies under everyone's feet. */
  isFlat(nowMs) {
    const { kind, frames, loop } = this.kind;
    return kind === "gate" ? this.frameAt(nowMs) >= frames - loop : kind !== "lever" && kind !== "lamp";
  }
}

/**
 * A map with its gates as they were last seen. Forgetting those that leave the view would have a walk dither
 * between two ways round.
 */
export class GatedGround {
  /** @type {Map<number, PartKind>} By tile. */
  #shut = new Map();
  #catalogue;

  /**
   * @param {Ground} map
   * @param {Catalogue} catalogue
   */
  constructor(map, catalogue) {
    this.#catalogue = catalogue;
    /** @type {Ground["isBlocked"]} */
    this.isBlocked = (x, y) => map.isBlocked(x, y) || this.#shut.has(y * ROW + x);
    /** @type {Ground["isOpaque"]} */
    this.isOpaque = (x, y) => map.isOpaque(x, y) || this.#shut.get(y * ROW + x)?.see_through === false;
    this.isPortal = map.isPortal;
  }

  /** @param {Arrival} arrival Of anything. */
  note({ part, state, x, y }) {
    const kind = part ? this.#catalogue.parts[part - 1] : undefined;
    if (kind?.kind !== "gate") return;
    if (state === PartState.OFF) this.#shut.set(y * ROW + x, kind);
    else this.#shut.delete(y * ROW + x);
  }
}
