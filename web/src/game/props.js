// @ts-check
/** @file The entities that stay where they are, as they are shown: resources, stations and drops. */

import { isSpent } from "../net/model.js";
import { Presence } from "./presence.js";

/** @import { Arrival } from "../net/protocol.js" */
/** @typedef {Spot | Drop} Prop */

export class Spot extends Presence {
  /**
   * @param {Arrival} arrival
   * @param {import("../net/catalogue.js").SpotKind} kind
   */
  constructor(arrival, kind) {
    super(arrival.id);
    this.place = { x: arrival.x, y: arrival.y };
    this.kind = kind;
    this.isSpent = isSpent(arrival);
  }

  /** What a click on it does. */
  get verb() {
    return this.kind.loot.length ? "gather" : "craft";
  }
}

export class Drop extends Presence {
  /** @readonly */
  verb = "loot";
  /** @type {import("../net/grid.js").Tile | undefined} Where the monster fell that it springs from. */
  source;

  /**
   * @param {Arrival} arrival
   * @param {import("../net/protocol.js").Drop} drop
   * @param {number} nowMs When the server told of it.
   */
  constructor({ id, x, y }, { item, count, barred_ms, expires_ms }, nowMs) {
    super(id);
    this.place = { x, y };
    this.item = item;
    this.count = count;
    /** Until then it is someone else's. */
    this.freedMs = barred_ms ? nowMs + barred_ms : -Infinity;
    this.expiresMs = nowMs + expires_ms;
  }

  /** @param {number} nowMs */
  isBarred(nowMs) {
    return nowMs < this.freedMs;
  }
}
