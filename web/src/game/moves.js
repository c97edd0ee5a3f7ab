// @ts-check
/** @file Reads a moment's steps, and tells those walked from those forced by a blow. */

import { neighbour } from "../net/grid.js";
import { EventKind, directionOf, stepperOf } from "../net/protocol.js";

/** @import { Direction, Event, Moment } from "../net/protocol.js" */

/** @typedef {{ id: number, direction: Direction, pushed: boolean }} Move */

const PUSH_MS = 60;

/** @param {Event} event */
export const isHit = ({ kind }) => kind === EventKind.HIT || kind === EventKind.CRITICAL_HIT;

/** @type {(moment: Moment, skills: import("../net/catalogue.js").Skill[]) => Move[]} */
export function movesOf({ steps, events }, skills) {
  const pushed = new Set(events.filter((e) => isHit(e) && skills[e.skill]?.knockback).map((e) => e.target));
  // A charge is as quick, and is shown in the same way.
  for (const { kind, actor } of events) if (kind === EventKind.LANDED) pushed.add(actor);
  return steps.map((step) => ({
    id: stepperOf(step),
    direction: directionOf(step),
    pushed: pushed.has(stepperOf(step)),
  }));
}

/** @type {(walker: import("./walker.js").Walker, move: Move, dueMs: number, stepMs: number) => void} */
export function playMove(walker, { direction, pushed }, dueMs, stepMs) {
  const to = neighbour(walker.end, direction);
  if (pushed) walker.moveTo(to, dueMs, PUSH_MS);
  else walker.moveTo(to, dueMs, stepMs, direction);
}
