// @ts-check
/** @file What the server has told us, as of its last update. No guesses, no animation and no DOM. */

import { neighbour } from "./grid.js";
import { EventKind, directionOf, stepperOf } from "./protocol.js";

/** @import { Arrival, Holdings, Moment, Profile, Update, Vitals, Welcome } from "./protocol.js" */
/** @import { Catalogue } from "./catalogue.js" */

/**
 * An arrival, kept current. `health` is set by the first event that changes it: read it with `healthOf`.
 * @typedef {Arrival & { health?: number }} Entity
 */

/**
 * @typedef {object} Model
 * @property {number} you The player's entity.
 * @property {Welcome | undefined} welcome The zone.
 * @property {Map<number, Entity>} entities Those in view.
 * @property {Map<number, Profile>} profiles
 * @property {number} ack The last command to have taken effect or been refused.
 * @property {Vitals | undefined} vitals
 * @property {Holdings | undefined} holdings
 * @property {Map<number, number>} readyAtMs When each skill's cooldown ends.
 */

/** @type {Set<number>} */
const SETS_HEALTH = new Set([EventKind.HIT, EventKind.CRITICAL_HIT, EventKind.HEALED, EventKind.REVIVED]);

/** @returns {Model} */
export const createModel = () => ({
  you: 0,
  welcome: undefined,
  entities: new Map(),
  profiles: new Map(),
  ack: 0,
  vitals: undefined,
  holdings: undefined,
  readyAtMs: new Map(),
});

/** @type {(entities: Map<number, Entity>, moment: Moment) => void} */
function applyMoment(entities, moment) {
  for (const id of moment.departures) entities.delete(id);
  for (const arrival of moment.arrivals) entities.set(arrival.id, { ...arrival });
  for (const step of moment.steps) {
    const entity = entities.get(stepperOf(step));
    if (entity) Object.assign(entity, neighbour(entity, directionOf(step)), { facing: directionOf(step) });
  }
  for (const event of moment.events) {
    const target = entities.get(event.target);
    if (target && SETS_HEALTH.has(event.kind)) target.health = event.health;
  }
}

/**
 * @param {Model} model
 * @param {Update} update
 * @param {number} [nowMs] The clock that `readyAtMs` is kept by.
 */
export function applyUpdate(model, update, nowMs = performance.now()) {
  if (update.welcome) {
    model.welcome = update.welcome;
    model.you = update.welcome.you;
    model.entities.clear();
    model.profiles.clear();
  }
  for (const profile of update.profiles) model.profiles.set(profile.id, profile);
  for (const moment of update.moments) applyMoment(model.entities, moment);
  model.ack = update.ack || model.ack;
  model.vitals = update.vitals ?? model.vitals;
  for (const { skill, remaining_ms } of update.cooldowns) model.readyAtMs.set(skill, nowMs + remaining_ms);
  model.holdings = update.holdings ?? model.holdings;
}

/** @param {Model} model */
export const ownEntity = (model) => model.entities.get(model.you);

/** @type {(model: Model, catalogue: Catalogue, entity: Entity) => number} */
export const maxHealthOf = (model, catalogue, entity) =>
  (entity.npc ? catalogue.npcs[entity.npc - 1]?.health : model.profiles.get(entity.id)?.max_health) || 1;

/** @type {(model: Model, catalogue: Catalogue, entity: Entity) => number} */
export const healthOf = (model, catalogue, entity) =>
  entity.health ?? Math.max(0, maxHealthOf(model, catalogue, entity) - entity.wounds);
