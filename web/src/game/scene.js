// @ts-check
/** @file What is on show in one zone: actors, props and flourishes, played from the server's moments. No DOM. */

import { STEP_MS, distance } from "../net/grid.js";
import { healthOf, isDeath, ownEntity } from "../net/model.js";
import { npcKindOf } from "../net/personas.js";
import { Actor } from "./actor.js";
import { Flourishes } from "./flourishes.js";
import { playEvents } from "./happenings.js";
import { Marks } from "./marks.js";
import { movesOf, playMove } from "./moves.js";
import { stepMsUnder } from "./pace.js";
import { GatedGround, Part } from "./parts.js";
import { Playback } from "./playback.js";
import { Prediction } from "./prediction.js";
import { FADE_MS } from "./presence.js";
import { Drop, Spot } from "./props.js";
import { Timeline } from "./timeline.js";
import { Walker } from "./walker.js";

/** @import { Entity, Model } from "../net/model.js" */
/** @import { Arrival, Moment, Update } from "../net/protocol.js" */
/** @typedef {Actor | Spot | Drop | Part} Subject Anything that can be pointed at. */

/** How long the mark of a walk outlasts the walking. */
const DESTINATION_MS = 600;
/** How far loot falls from its monster, in tiles, and how long after the blow. */
const LOOT_TILES = 1;
const LOOT_DELAY_MS = 150;

/** @type {(drop: Drop, fallen: Actor[]) => void} Loot waits for the blow that won it, and springs from the body. */
function spill(drop, fallen) {
  const body = fallen.find(({ kind, walker }) => kind && distance(walker.end, drop.place) <= LOOT_TILES);
  if (!body) return;
  drop.source = body.walker.end;
  drop.arrivedMs = body.settledMs + LOOT_DELAY_MS;
}

export class Scene {
  /** @type {Map<number, Actor>} */
  actors = new Map();
  /** @type {Map<number, import("./props.js").Prop>} */
  props = new Map();
  flourishes = new Flourishes();
  /**
   * Where a click is taking the player. It is `steered` while the client has steps of its own left to take.
   * @type {{ tile: import("../net/grid.js").Tile, steered: boolean, untilMs: number } | undefined}
   */
  destination;
  /** @type {Entity | undefined} Whom the player is following. */
  leader;
  timeline = new Timeline();
  #playback = new Playback();
  #model;
  #catalogue;

  /**
   * Starts from the model as it stands, which must hold the player.
   * @param {Model} model
   * @param {import("../net/catalogue.js").Catalogue} catalogue
   * @param {import("./parts.js").Ground} map
   */
  constructor(model, catalogue, map) {
    this.#model = model;
    this.#catalogue = catalogue;
    const own = /** @type {Entity} */ (ownEntity(model));
    /** As the server last told of it, which is ahead of what is on show. */
    this.ground = new GatedGround(map, catalogue);
    for (const entity of model.entities.values()) this.ground.note(entity);
    this.prediction = new Prediction(this.ground, own);
    this.own = new Actor(own.id, undefined, this.prediction.walker, 0);
    this.prediction.setPace(model.vitals?.step_ms ?? STEP_MS);
    for (const entity of model.entities.values()) this.#arrive(entity, entity.arrivedAtMs).arrivedMs = -Infinity;
  }

  /**
   * @param {Update} update Already applied to the model, and not a welcome.
   * @param {number} nowMs
   */
  hear(update, nowMs) {
    if (update.vitals) this.prediction.setPace(update.vitals.step_ms, update.ack);
    if (update.holdings)
      for (const prop of this.props.values()) if (prop instanceof Spot) prop.picture = prop.pictureFor(update.holdings);
    for (const moment of update.moments) {
      const showMs = this.#playback.schedule(moment.tick, nowMs);
      const moves = movesOf(moment, this.#catalogue.skills);
      for (const arrival of moment.arrivals) this.ground.note(arrival);
      const jump = moment.arrivals.find(({ id }) => id === this.own.id);
      if (jump) this.own.walker.jumpTo(jump);
      for (const move of moves) if (move.id === this.own.id) this.prediction.follow(move, showMs);
      this.timeline.at(showMs, () => this.#play(moment, moves, showMs));
    }
    const own = ownEntity(this.#model);
    if (own) this.prediction.reconcile(own, update.ack, nowMs);
    this.#settle(nowMs); // A hidden tab draws no frames, and must not pile up work.
  }

  /** Whether the player stands on marks that have yet to be hit. */
  get isInDanger() {
    const here = this.own.walker.end;
    return [...this.actors.values()].some(({ windUp }) => windUp?.covers(here));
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

  /** Ends a walk to a click, or after a leader. */
  halt() {
    this.destination = this.leader = undefined;
  }

  /** @param {number} nowMs */
  #settle(nowMs) {
    this.timeline.runUntil(nowMs);
    this.flourishes.forgetEnded(nowMs);
  }

  /**
   * @param {Moment} moment
   * @param {import("./moves.js").Move[]} moves
   * @param {number} nowMs
   */
  #play({ departures, arrivals, events }, moves, nowMs) {
    for (const id of departures) this.#depart(id, nowMs);
    const newcomers = arrivals.map((arrival) => this.#arrive(arrival, nowMs));
    playEvents(this, this.#catalogue, events, nowMs);
    for (const move of moves) {
      const actor = this.actors.get(move.id);
      if (!actor) continue;
      actor.stepMs = stepMsUnder(actor.usualStepMs, actor.effects, this.#catalogue);
      if (actor !== this.own)
        playMove(actor.walker, move, move.pushed ? Math.max(actor.settledMs, nowMs) : nowMs, actor.stepMs);
    }
    const fallen = events.filter(isDeath).flatMap(({ target }) => this.actors.get(target) ?? []);
    for (const drop of newcomers) if (drop instanceof Drop && drop.arrivedMs === nowMs) spill(drop, fallen);
  }

  /**
   * @param {Arrival & Partial<Entity>} arrival
   * @param {number} nowMs
   * @returns {Subject}
   */
  #arrive(arrival, nowMs) {
    const { id, spot, part, drop, facing, effects, phase, max_health: maxHealth } = arrival;
    if (drop) return this.#place(new Drop(arrival, drop, nowMs), nowMs);
    if (spot) return this.#place(new Spot(arrival, this.#catalogue.spots[spot - 1], this.#model.holdings), nowMs);
    if (part) return this.#place(new Part(arrival, this.#catalogue.parts[part - 1]), nowMs);
    const actor =
      id === this.own.id
        ? this.own
        : new Actor(id, npcKindOf(this.#catalogue, arrival), new Walker(arrival, facing), 0);
    const health = healthOf(this.#model, this.#catalogue, arrival);
    const marks = arrival.marks && new Marks(arrival.marks, this.#catalogue, arrival.markedAtMs ?? nowMs);
    this.actors.set(
      id,
      Object.assign(actor, { health, maxHealth, phase, marks, effects, arrivedMs: nowMs, leftMs: Infinity }),
    );
    return actor;
  }

  /**
   * One that has only changed, as a tree that is felled, does not fade in again.
   * @param {import("./props.js").Prop} prop
   * @param {number} nowMs
   */
  #place(prop, nowMs) {
    const last = this.props.get(prop.id);
    prop.arrivedMs = last && !last.hasLeft ? last.arrivedMs : nowMs;
    if (prop instanceof Part && last instanceof Part && !last.hasLeft) prop.succeed(last, nowMs);
    this.props.set(prop.id, prop);
    return prop;
  }

  /**
   * @param {number} id
   * @param {number} nowMs
   */
  #depart(id, nowMs) {
    for (const cast of [this.actors, this.props]) {
      const subject = cast.get(id);
      if (!subject || subject.hasLeft) continue;
      subject.leftMs = nowMs;
      this.timeline.at(nowMs + FADE_MS, () => {
        if (cast.get(id)?.leftMs === nowMs) cast.delete(id);
      });
    }
  }
}
