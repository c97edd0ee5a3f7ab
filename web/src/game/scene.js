// @ts-check
/** @file What is on show in one zone: actors and passing effects, played from the server's moments. No DOM. */

import { directionTowards, distance } from "../net/grid.js";
import { healthOf, ownEntity } from "../net/model.js";
import { EventKind } from "../net/protocol.js";
import { Actor, FADE_MS } from "./actor.js";
import { isHit, movesOf, playMove } from "./moves.js";
import { Playback } from "./playback.js";
import { Prediction } from "./prediction.js";
import { Timeline } from "./timeline.js";
import { Walker } from "./walker.js";

/** @import { Entity, Model } from "../net/model.js" */
/** @import { Event, Moment, Update } from "../net/protocol.js" */

/** How long each kind of effect lasts. */
const EFFECT_MS = {
  dealt: 900,
  critical: 1100,
  taken: 900,
  watched: 700,
  experience: 1500,
  levelled: 1800,
  spark: 200,
  noticed: 900,
  gaveUp: 1100,
  fled: 1100,
  bubble: 5000,
  projectile: 0, // Until it lands.
};

/**
 * @typedef {object} Effect
 * @property {keyof typeof EFFECT_MS} kind
 * @property {Actor} actor Whom it is over, or flying at.
 * @property {number} startMs
 * @property {number} endMs
 * @property {number} rivals How many other words were floating over the actor when it began.
 * @property {number} [amount]
 * @property {string} [text]
 * @property {string} [image] A projectile's.
 * @property {import("../net/grid.js").Tile} [from] Likewise.
 */

/** @type {Record<number, Effect["kind"]>} */
const MARKS = {
  [EventKind.NOTICED]: "noticed",
  [EventKind.GAVE_UP]: "gaveUp",
  [EventKind.FLED]: "fled",
  [EventKind.LEVELLED]: "levelled",
};

const EFFECTS_MAX = 200;
/** From the start of a pose to the blow or the shot. */
const WIND_UP_MS = 80;
const FLIGHT_MS_A_TILE = 28;
/** How long the mark of a walk outlasts the walking. */
const DESTINATION_MS = 600;
/** Words this near their end are too faint to be in the way. */
const FADED_MS = 250;
const REWARD_DELAY_MS = 400;
const READING_MS_A_CHARACTER = 25;

export class Scene {
  /** @type {Map<number, Actor>} */
  actors = new Map();
  /** @type {Effect[]} */
  effects = [];
  /**
   * Where a click is taking the player. It is `steered` while the client has steps of its own left to take.
   * @type {{ tile: import("../net/grid.js").Tile, steered: boolean, untilMs: number } | undefined}
   */
  destination;
  timeline = new Timeline();
  #playback = new Playback();
  #model;
  #catalogue;

  /**
   * Starts from the model as it stands, which must hold the player.
   * @param {Model} model
   * @param {import("../net/catalogue.js").Catalogue} catalogue
   * @param {import("./prediction.js").Terrain} terrain
   */
  constructor(model, catalogue, terrain) {
    this.#model = model;
    this.#catalogue = catalogue;
    const own = /** @type {Entity} */ (ownEntity(model));
    this.prediction = new Prediction(terrain, own);
    this.own = new Actor(own.id, undefined, this.prediction.walker, 0);
    for (const entity of model.entities.values()) this.#arrive(entity, -Infinity);
  }

  /**
   * @param {Update} update Already applied to the model, and not a welcome.
   * @param {number} nowMs
   */
  hear(update, nowMs) {
    for (const moment of update.moments) {
      const showMs = this.#playback.schedule(moment.tick, nowMs);
      const moves = movesOf(moment, this.#catalogue.skills);
      const jump = moment.arrivals.find(({ id }) => id === this.own.id);
      if (jump) this.own.walker.jumpTo(jump);
      for (const move of moves) if (move.id === this.own.id) this.prediction.follow(move, showMs);
      this.timeline.at(showMs, () => this.#play(moment, moves, showMs));
    }
    const own = ownEntity(this.#model);
    if (own) this.prediction.reconcile(own, update.ack, nowMs);
    this.#settle(nowMs); // A hidden tab draws no frames, and must not pile up work.
  }

  /** @param {number} nowMs The time of the frame about to be drawn. */
  advance(nowMs) {
    this.#settle(nowMs);
    for (const actor of this.actors.values()) actor.advance(nowMs);
    if (!this.destination || this.destination.steered) return;
    // The server stops short of a tile that cannot be reached, and does not say so.
    if (this.own.place.striding) this.destination.untilMs = nowMs + DESTINATION_MS;
    if (nowMs > this.destination.untilMs || !distance(this.own.place, this.destination.tile))
      this.destination = undefined;
  }

  /**
   * @param {import("../net/grid.js").Tile} tile
   * @param {boolean} steered
   * @param {number} nowMs
   */
  headFor(tile, steered, nowMs) {
    this.destination = { tile, steered, untilMs: nowMs + DESTINATION_MS };
  }

  /**
   * @param {Effect["kind"]} kind
   * @param {Actor} actor
   * @param {number} startMs
   * @param {Partial<Effect>} [details]
   */
  show(kind, actor, startMs, details) {
    if (this.effects.length >= EFFECTS_MAX) this.effects.shift();
    const rivals = this.effects.filter(
      (other) => other.actor === actor && other.amount !== undefined && other.endMs > startMs + FADED_MS,
    ).length;
    this.effects.push({ kind, actor, rivals, startMs, endMs: startMs + EFFECT_MS[kind], ...details });
  }

  /**
   * @param {number} id
   * @param {string} text
   * @param {number} nowMs
   */
  say(id, text, nowMs) {
    const actor = this.actors.get(id);
    if (!actor) return;
    this.effects = this.effects.filter((effect) => effect.kind !== "bubble" || effect.actor !== actor);
    this.show("bubble", actor, nowMs, { text, endMs: nowMs + EFFECT_MS.bubble + text.length * READING_MS_A_CHARACTER });
  }

  /**
   * @param {number} amount Of experience. It is shown once the blow that earned it has had time to land.
   * @param {number} nowMs
   */
  reward(amount, nowMs) {
    this.show("experience", this.own, nowMs + REWARD_DELAY_MS, { amount });
  }

  /** @param {number} nowMs */
  #settle(nowMs) {
    this.timeline.runUntil(nowMs);
    this.effects = this.effects.filter(({ endMs }) => nowMs < endMs);
  }

  /**
   * @param {Moment} moment
   * @param {import("./moves.js").Move[]} moves
   * @param {number} nowMs
   */
  #play({ departures, arrivals, events }, moves, nowMs) {
    for (const id of departures) this.#depart(id, nowMs);
    for (const arrival of arrivals) this.#arrive(arrival, nowMs);
    for (const event of events) this.#happen(event, nowMs);
    for (const move of moves) {
      const actor = this.actors.get(move.id);
      if (!actor || actor === this.own) continue;
      playMove(actor.walker, move, move.pushed ? actor.settledMs : nowMs, actor.stepMs);
    }
  }

  /**
   * @param {import("../net/protocol.js").Arrival} entity
   * @param {number} nowMs
   */
  #arrive(entity, nowMs) {
    const kind = this.#catalogue.npcs[entity.npc - 1];
    const actor =
      entity.id === this.own.id ? this.own : new Actor(entity.id, kind, new Walker(entity, entity.facing), 0);
    actor.health = healthOf(this.#model, this.#catalogue, entity);
    actor.arrivedMs = nowMs;
    actor.leftMs = Infinity;
    this.actors.set(entity.id, actor);
  }

  /**
   * @param {number} id
   * @param {number} nowMs
   */
  #depart(id, nowMs) {
    const actor = this.actors.get(id);
    if (!actor) return;
    actor.leftMs = nowMs;
    this.timeline.at(nowMs + FADE_MS, () => {
      if (this.actors.get(id)?.leftMs === nowMs) this.actors.delete(id);
    });
  }

  /**
   * @param {Event} event
   * @param {number} nowMs
   */
  #happen(event, nowMs) {
    const [actor, target] = [this.actors.get(event.actor), this.actors.get(event.target)];
    if (isHit(event)) {
      this.#hit(event, actor, target, nowMs);
    } else if (event.kind in MARKS) {
      if (actor) this.show(MARKS[event.kind], actor, nowMs, { amount: event.amount });
    } else if (target) {
      this.#inTurn(target, nowMs, () => (target.health = event.health));
    }
  }

  /**
   * @param {Event} event
   * @param {Actor | undefined} actor
   * @param {Actor | undefined} target
   * @param {number} nowMs
   */
  #hit(event, actor, target, nowMs) {
    const skill = this.#catalogue.skills[event.skill];
    let landsMs = nowMs + WIND_UP_MS;
    if (actor) {
      if (target) actor.walker.facing = directionTowards(actor.walker.end, target.walker.end);
      actor.pose = { name: skill.pose, startMs: nowMs, facing: actor.walker.facing };
    }
    if (!target) return;
    if (actor && skill.projectile) {
      const endMs = landsMs + distance(actor.place, target.place) * FLIGHT_MS_A_TILE;
      this.show("projectile", target, landsMs, { image: skill.projectile, from: actor.place, endMs });
      landsMs = endMs;
    }
    const ownBlow = event.kind === EventKind.CRITICAL_HIT ? "critical" : "dealt";
    const kind = target === this.own ? "taken" : actor === this.own ? ownBlow : "watched";
    this.#inTurn(target, landsMs, (dueMs) => {
      target.strike(event.health, dueMs);
      this.show("spark", target, dueMs);
      this.show(kind, target, dueMs, { amount: event.amount });
    });
  }

  /**
   * @param {Actor} actor
   * @param {number} dueMs
   * @param {(dueMs: number) => void} changeHealth
   */
  #inTurn(actor, dueMs, changeHealth) {
    actor.settledMs = Math.max(actor.settledMs, dueMs);
    this.timeline.at(actor.settledMs, changeHealth);
  }
}
