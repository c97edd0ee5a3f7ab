// @ts-check
/** @file Acts out the events of one moment: poses, shots, wounds, effects and work. */

import { directionTowards, distance } from "../net/grid.js";
import { effectsAfter } from "../net/model.js";
import { EventKind } from "../net/protocol.js";
import { Marks } from "./marks.js";
import { isHit } from "./moves.js";
import { Spot } from "./props.js";

/** @import { Actor } from "./actor.js" */
/** @import { Flourish } from "./flourishes.js" */
/** @import { Catalogue, Skill } from "../net/catalogue.js" */
/** @import { Event } from "../net/protocol.js" */

/**
 * `landsMs` is when the last helpful or area skill of the moment lands, which the events that follow it wait for.
 * @typedef {{ scene: import("./scene.js").Scene, catalogue: Catalogue, events: Event[], nowMs: number, landsMs: number }} Act
 * @typedef {(act: Act, event: Event, actor: Actor | undefined, target: Actor | undefined) => void} Happening
 */

/** From the start of a pose to the blow or the shot. */
const WIND_UP_MS = 80;
const FLIGHT_MS_A_TILE = 28;

/** @type {(act: Act, skill: Skill, actor: Actor | undefined, target: Actor | undefined) => number} When it lands. */
function perform({ scene, nowMs }, { pose, projectile }, actor, target) {
  const loosedMs = nowMs + WIND_UP_MS;
  if (!actor) return loosedMs;
  const isAimed = target && target !== actor;
  if (isAimed) actor.walker.facing = directionTowards(actor.walker.end, target.walker.end);
  actor.pose = { name: pose, startMs: nowMs, facing: actor.walker.facing };
  if (!isAimed || !projectile) return loosedMs;
  const endMs = loosedMs + distance(actor.place, target.place) * FLIGHT_MS_A_TILE;
  scene.flourishes.show("projectile", target, loosedMs, { image: projectile, from: actor.place, endMs });
  return endMs;
}

/** @type {(act: Act, actor: Actor, dueMs: number, change: (dueMs: number) => void) => void} */
function inTurn({ scene }, actor, dueMs, change) {
  actor.settledMs = Math.max(actor.settledMs, dueMs);
  scene.timeline.at(actor.settledMs, change);
}

/** @type {Happening} */
function use(act, event, actor, target) {
  const skill = act.catalogue.skills[event.skill];
  act.landsMs = perform(act, skill, actor, target);
  if (!target) return;
  const helps = skill.target === "ally" || skill.target === "self";
  const details = {
    amount: skill.radius,
    from: target.place,
    colour: act.catalogue.effects[skill.effect ?? -1]?.colour,
  };
  act.scene.flourishes.show(helps ? "blessing" : "blast", target, act.landsMs, details);
  if (helps && actor?.kind && actor !== target)
    act.scene.flourishes.show("tended", target, act.nowMs, { from: actor.place });
}

/** @type {Happening} */
function hit(act, event, actor, target) {
  const { flourishes, own } = act.scene;
  const skill = act.catalogue.skills[event.skill];
  const landsMs = skill.radius || skill.marks ? act.landsMs : perform(act, skill, actor, target);
  if (!target) return;
  const ownBlow = event.kind === EventKind.CRITICAL_HIT ? "critical" : "dealt";
  const kind = target === own ? "taken" : actor === own ? ownBlow : "watched";
  inTurn(act, target, landsMs, (dueMs) => {
    target.strike(event.health, dueMs);
    flourishes.show("spark", target, dueMs);
    flourishes.show(kind, target, dueMs, { amount: event.amount });
  });
}

/** @type {Happening} */
function suffer(act, { effect, amount, health }, _, target) {
  if (!target) return;
  inTurn(act, target, act.nowMs, (dueMs) => {
    target.wound(health, dueMs);
    act.scene.flourishes.show("suffered", target, dueMs, { amount, colour: act.catalogue.effects[effect].colour });
  });
}

/** @type {Happening} */
function heal(act, { amount, health }, _, target) {
  if (!target) return;
  inTurn(act, target, act.landsMs, (dueMs) => {
    target.health = health;
    if (amount) act.scene.flourishes.show("healed", target, dueMs, { amount });
  });
}

/** @type {Happening} */
function announceEffect(act, { effect }, _, target) {
  if (!target || target.effects.includes(effect)) return;
  const { name: text } = act.catalogue.effects[effect];
  inTurn(act, target, act.landsMs, (dueMs) => act.scene.flourishes.show("affected", target, dueMs, { text }));
}

/** @type {Happening} */
function work({ scene, nowMs }, { target, amount }, actor) {
  const prop = scene.props.get(target);
  actor?.beginWork(prop instanceof Spot ? prop : undefined, nowMs, amount);
}

/** @type {Happening} */
function windUp({ scene, catalogue, nowMs }, { marks }, actor, target) {
  if (!actor || !marks) return;
  if (target && distance(actor.walker.end, target.walker.end))
    actor.walker.facing = directionTowards(actor.walker.end, target.walker.end);
  actor.pose = undefined;
  actor.marks = new Marks(marks, catalogue, nowMs);
  const { name: text, marks: marking, projectile } = actor.marks.skill;
  actor.marks.threatened = actor.marks.covers(scene.own.walker.end);
  const cry = marking?.shape === "room" ? "takeCover" : "windsUp";
  // The monster's head may be under a panel, or off the screen. The player's never is.
  const crier = cry === "takeCover" && actor.marks.threatened ? scene.own : actor;
  scene.flourishes.show(cry, crier, nowMs, { text, endMs: actor.marks.dueMs });
  for (const flight of actor.marks.flights(actor.walker.end))
    scene.flourishes.show("thrown", actor, flight.startMs, { ...flight, image: projectile ?? undefined });
}

/** @type {(scene: Act["scene"], actor: Actor) => void} Its own time may not be up, if word of it came late. */
function endWarning({ flourishes, own }, actor) {
  if (actor.windUp?.threatened && actor.windUp.skill.marks?.shape === "room") flourishes.end(own, ["takeCover"]);
  flourishes.end(actor, ["windsUp", "takeCover", "thrown"]);
}

/** @type {Happening} */
function land(act, { skill }, actor) {
  act.landsMs = act.nowMs;
  if (!actor) return;
  perform(act, act.catalogue.skills[skill], actor, undefined);
  endWarning(act.scene, actor);
  const { own, flourishes } = act.scene;
  const isStruck = act.events.some((event) => isHit(event) && event.actor === actor.id && event.target === own.id);
  if (actor.windUp?.threatened && own.health && !isStruck) flourishes.show("missed", own, act.nowMs);
  if (actor.windUp) actor.windUp.landedMs = act.nowMs;
}

/** @type {Happening} */
function breakOff({ scene }, _, actor) {
  if (!actor) return;
  endWarning(scene, actor);
  actor.marks = undefined;
}

/** @type {Happening} */
function scale(act, { health, amount: maxHealth }, _, target) {
  if (target) inTurn(act, target, act.nowMs, () => Object.assign(target, { health, maxHealth }));
}

/** @type {(kind: Flourish["kind"]) => Happening} */
const mark =
  (kind) =>
  ({ scene, nowMs }, { amount }, actor) => {
    if (actor) scene.flourishes.show(kind, actor, nowMs, { amount });
  };

/** @type {(kind: Flourish["kind"]) => Happening} Giving up, which has no `amount`, takes a boss back to its opening. */
const changePhase = (kind) => (act, event, actor, target) => {
  if (actor) actor.phase = event.amount;
  mark(kind)(act, event, actor, target);
};

/** @type {Record<number, Happening | undefined>} */
const HAPPENINGS = {
  [EventKind.HIT]: hit,
  [EventKind.CRITICAL_HIT]: hit,
  [EventKind.HEALED]: heal,
  [EventKind.REVIVED]: heal,
  [EventKind.SUFFERED]: suffer,
  [EventKind.USED]: use,
  [EventKind.AFFECTED]: announceEffect,
  [EventKind.WORKING]: work,
  [EventKind.RESTED]: (_act, _event, actor) => actor?.rest(),
  [EventKind.NOTICED]: mark("noticed"),
  [EventKind.GAVE_UP]: changePhase("gaveUp"),
  [EventKind.FLED]: mark("fled"),
  [EventKind.LEVELLED]: mark("levelled"),
  [EventKind.MARKED]: windUp,
  [EventKind.LANDED]: land,
  [EventKind.UNMARKED]: breakOff,
  [EventKind.CALLED]: mark("called"),
  [EventKind.PHASED]: changePhase("phased"),
  [EventKind.SCALED]: scale,
};

/** @type {(scene: Act["scene"], catalogue: Catalogue, events: Event[], nowMs: number) => void} */
export function playEvents(scene, catalogue, events, nowMs) {
  const act = { scene, catalogue, events, nowMs, landsMs: nowMs };
  for (const event of events) {
    const target = scene.actors.get(event.target);
    HAPPENINGS[event.kind]?.(act, event, scene.actors.get(event.actor), target);
    if (target) target.effects = effectsAfter(target.effects, event);
  }
}
