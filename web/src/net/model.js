// @ts-check
/** @file What the server has told us, as of its last update. No guesses, no animation and no DOM. */

import { neighbour } from "./grid.js";
import { EventKind, RefusalReason, TradeStage, directionOf, stepperOf } from "./protocol.js";

/** @import { Arrival, Duty, Event, Holdings, Moment, Profile, Trade, Update, Vitals, Welcome } from "./protocol.js" */
/** @import { Conversation, Fellowship, PartyMember, Ties } from "./protocol.js" */
/** @import { Catalogue } from "./catalogue.js" */

/**
 * An arrival, kept current. `health` is set by the first event that changes it: read it with `healthOf`.
 * A drop's times count from `arrivedAtMs`, as do those of marks unless there is a `markedAtMs`.
 * @typedef {Arrival & { arrivedAtMs: number, markedAtMs?: number, health?: number }} Entity
 */

/**
 * @typedef {object} Model
 * @property {number} you The player's entity.
 * @property {Welcome | undefined} welcome The zone.
 * @property {Map<number, Entity>} entities Those in view.
 * @property {Map<number, Profile>} profiles
 * @property {number} ack The last command to have taken effect or been refused.
 * @property {boolean} isHeldUp The player is between zones, and the server cannot save.
 * @property {Vitals | undefined} vitals
 * @property {number} vitalsAtMs When they came, which their remaining times count from.
 * @property {Holdings | undefined} holdings
 * @property {Trade | undefined} trade Undefined while it is closed.
 * @property {Conversation | undefined} conversation Undefined while there is none.
 * @property {Map<number, number>} readyAtMs When each skill's cooldown ends.
 * @property {Duty | undefined} duty What waits for staff. Other players are not told.
 * @property {Fellowship | undefined} party Undefined while the player has none. Its frames are kept current.
 * @property {{ inviter: string, lapsesAtMs: number } | undefined} invitation One to a party, until it is answered.
 * @property {Ties | undefined} ties Friends and guild in brief. Undefined may stand for none.
 */

/** @type {Set<number>} */
const SETS_HEALTH = new Set([
  EventKind.HIT,
  EventKind.CRITICAL_HIT,
  EventKind.HEALED,
  EventKind.REVIVED,
  EventKind.SUFFERED,
  EventKind.SCALED,
]);

/** @returns {Model} */
export const createModel = () => ({
  you: 0,
  welcome: undefined,
  entities: new Map(),
  profiles: new Map(),
  ack: 0,
  isHeldUp: false,
  vitals: undefined,
  vitalsAtMs: 0,
  holdings: undefined,
  trade: undefined,
  conversation: undefined,
  readyAtMs: new Map(),
  duty: undefined,
  party: undefined,
  invitation: undefined,
  ties: undefined,
});

/** @param {Event} event */
export const isDeath = ({ kind, health }) => SETS_HEALTH.has(kind) && !health;

/** @type {(effects: number[], event: Event) => number[]} The effects of an event's target, after it. */
export function effectsAfter(effects, event) {
  const { kind, effect } = event;
  if (isDeath(event)) return [];
  if (kind === EventKind.RELIEVED) return effects.filter((other) => other !== effect);
  return kind === EventKind.AFFECTED && !effects.includes(effect) ? [...effects, effect] : effects;
}

/** @type {(monster: Entity, event: Event, nowMs: number) => void} For an event of which it is the actor. */
function applyDeed(monster, { kind, marks, amount }, nowMs) {
  if (kind === EventKind.MARKED || kind === EventKind.LANDED || kind === EventKind.UNMARKED)
    Object.assign(monster, { marks, markedAtMs: nowMs });
  if (kind === EventKind.PHASED || kind === EventKind.GAVE_UP) monster.phase = amount;
}

/** @type {(entities: Map<number, Entity>, moment: Moment, nowMs: number) => void} */
function applyMoment(entities, moment, nowMs) {
  for (const id of moment.departures) entities.delete(id);
  for (const arrival of moment.arrivals) entities.set(arrival.id, { ...arrival, arrivedAtMs: nowMs });
  for (const step of moment.steps) {
    const entity = entities.get(stepperOf(step));
    if (entity) Object.assign(entity, neighbour(entity, directionOf(step)), { facing: directionOf(step) });
  }
  for (const event of moment.events) {
    const [actor, target] = [entities.get(event.actor), entities.get(event.target)];
    if (actor) applyDeed(actor, event, nowMs);
    if (!target) continue;
    if (event.kind === EventKind.SCALED) target.max_health = event.amount;
    if (SETS_HEALTH.has(event.kind)) target.health = event.health;
    target.effects = effectsAfter(target.effects, event);
  }
}

/** @type {(model: Model, update: Update, nowMs: number) => void} */
function applyCompany(model, { welcome, fellowship, frames, ties }, nowMs) {
  if (welcome) {
    model.invitation = model.ties = undefined;
    if (welcome.party !== model.party?.party) model.party = undefined;
  }
  if (fellowship) {
    const { party, inviter, lapses_ms } = fellowship;
    model.party = party ? fellowship : undefined;
    model.invitation = inviter ? { inviter, lapsesAtMs: nowMs + lapses_ms } : undefined;
  }
  if (model.party && frames.length) {
    const members = [...model.party.members];
    for (const frame of frames) members[frame.member] &&= { ...members[frame.member], frame };
    model.party = { ...model.party, members };
  }
  model.ties = ties ?? model.ties;
}

/** @type {(model: Model, update: Update) => void} One who is in a zone learns of a pause from their vitals. */
function applyHoldUp(model, { welcome, ack, refusals }) {
  if (welcome || ack) model.isHeldUp = false;
  else if (refusals.some(({ sequence, reason }) => !sequence && reason === RefusalReason.PAUSED))
    model.isHeldUp = !model.vitals?.paused;
}

/**
 * @param {Model} model
 * @param {Update} update
 * @param {number} [nowMs] The clock that the model's times are kept by.
 */
export function applyUpdate(model, update, nowMs = performance.now()) {
  if (update.welcome) {
    // Their numbers mean nothing in another catalogue.
    if (update.welcome.catalogue_url !== model.welcome?.catalogue_url) {
      model.holdings = undefined;
      model.readyAtMs.clear();
    }
    model.welcome = update.welcome;
    model.you = update.welcome.you;
    model.entities.clear();
    model.profiles.clear();
    model.trade = model.conversation = undefined;
  }
  for (const profile of update.profiles) model.profiles.set(profile.id, profile);
  for (const moment of update.moments) applyMoment(model.entities, moment, nowMs);
  model.ack = update.ack || model.ack;
  if (update.vitals) [model.vitals, model.vitalsAtMs] = [update.vitals, nowMs];
  for (const { skill, remaining_ms } of update.cooldowns) model.readyAtMs.set(skill, nowMs + remaining_ms);
  model.holdings = update.holdings ?? model.holdings;
  model.duty = update.duty ?? model.duty;
  if (update.trade) model.trade = update.trade.stage === TradeStage.CLOSED ? undefined : update.trade;
  applyCompany(model, update, nowMs);
  applyHoldUp(model, update);
  if (update.conversation) model.conversation = update.conversation.turn ? update.conversation : undefined;
}

/** @param {Model} model */
export const ownEntity = (model) => model.entities.get(model.you);

/** @param {Arrival} entity */
export const isPlayer = ({ npc, spot, drop, part }) => !npc && !spot && !drop && !part;

/** @param {Arrival} entity Whether it is a resource that has run out. */
export const isSpent = ({ spot, wounds }) => spot > 0 && wounds > 0;

/** @type {(model: Model, catalogue: Catalogue, entity: Arrival) => number} */
export const maxHealthOf = (model, catalogue, entity) =>
  (entity.npc
    ? entity.max_health || catalogue.npcs[entity.npc - 1]?.health
    : model.profiles.get(entity.id)?.max_health) || 1;

/** @type {(model: Model, catalogue: Catalogue, entity: Arrival & { health?: number }) => number} */
export const healthOf = (model, catalogue, entity) =>
  entity.health ?? Math.max(0, maxHealthOf(model, catalogue, entity) - entity.wounds);

/**
 * A member of the party as an entity, if they are in view. It is fresher than their frame, which for the player
 * themself is not kept current.
 * @type {(model: Model, member: PartyMember) => Entity | undefined}
 */
export function entityOfMember({ entities, profiles }, { name }) {
  for (const entity of entities.values()) if (isPlayer(entity) && profiles.get(entity.id)?.name === name) return entity;
  return undefined;
}
