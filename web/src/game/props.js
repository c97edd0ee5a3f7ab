// @ts-check
/** @file The entities that stay where they are, as they are shown: resources, stations and drops. */

import { isSpent } from "../net/model.js";
import { Presence } from "./presence.js";

/** @import { Arrival } from "../net/protocol.js" */
/** @typedef {Spot | Drop | import("./parts.js").Part} Prop */

/** @type {import("../net/catalogue.js").SpotPicture} */
const NO_PICTURE = { image: null, frames: 1 };

export class Spot extends Presence {
  #number;

  /**
   * @param {Arrival} arrival
   * @param {import("../net/catalogue.js").SpotKind} kind
   * @param {import("../net/holdings.js").Held} holdings
   */
  constructor(arrival, kind, holdings) {
    super(arrival.id);
    this.place = { x: arrival.x, y: arrival.y };
    this.kind = kind;
    this.isSpent = isSpent(arrival);
    this.#number = arrival.spot - 1;
    this.picture = this.pictureFor(holdings);
  }

  /**
   * One that the story changes is not drawn until the player's part in that is known.
   * @param {import("../net/holdings.js").Held} holdings
   * @returns {import("../net/catalogue.js").SpotPicture}
   */
  pictureFor(holdings) {
    if (!holdings) return this.kind.guises.length ? NO_PICTURE : this.kind;
    const shown = holdings.guises.find(({ spot }) => spot === this.#number);
    return shown ? this.kind.guises[shown.guise] : this.kind;
  }

  /** What a click on it does. */
  get verb() {
    if (this.kind.scenery) return undefined;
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
