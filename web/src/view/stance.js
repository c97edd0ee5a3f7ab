// @ts-check
/** @file Keeps what is written about the two sides of a close fight off each other's bodies. */

/** @import { Actor } from "../game/actor.js" */

/**
 * @typedef {object} Stance
 * @property {boolean} isNamed Whether there is room for its name. Beside the player, a monster gives way.
 * @property {"over" | "under" | "none"} side Where its tag has room.
 * @property {number} lean The way that its words spread: -1 for left, 1 for right.
 */

/** In tiles, how far a tag and its words reach. */
const REACH = { across: 1.5, up: 2.5 };
/** Figures less than this many tiles apart, across or down, are in line. */
const IN_LINE = 0.75;
/** @type {Stance} */
const AT_EASE = { isNamed: true, side: "over", lean: 1 };

/** @type {(actor: Actor) => boolean} A monster's last words outlive it. */
const fights = ({ kind, health, pose }) => Boolean(kind?.hostile && (health || pose));

/** @type {(actor: Actor, own: Actor, inView: Actor[]) => Stance} */
export function stanceOf(actor, own, inView) {
  if (actor !== own && !actor.kind?.hostile) return AT_EASE;
  const opponents = actor === own ? inView.filter(fights) : [own];
  const offsets = opponents
    .map(({ place }) => ({ x: place.x - actor.place.x, y: place.y - actor.place.y }))
    .filter(({ x, y }) => Math.abs(x) < REACH.across && Math.abs(y) < REACH.up);
  const [above, below] = [-1, 1].map((way) => offsets.some(({ x, y }) => Math.abs(x) < IN_LINE && y * way > 0));
  const side = !above ? "over" : below ? "none" : "under";
  return {
    isNamed: actor === own ? side !== "none" : !offsets.length,
    side,
    lean: offsets.some(({ x }) => x >= IN_LINE) ? -1 : 1,
  };
}
