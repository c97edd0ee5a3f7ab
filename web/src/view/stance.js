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
/** In tiles, how far from a boss's feet a player's tag would be on its face. */
const BEFORE_BOSS = { across: 2.5, down: 2.5 };
/** @type {Stance} */
const AT_EASE = { isNamed: true, side: "over", lean: 1 };

/** @type {(actor: Actor) => boolean} A monster's last words outlive it. */
const fights = ({ kind, health, pose }) => Boolean(kind?.hostile && (health || pose));

/** @type {(actor: Actor, boss: Actor) => boolean} */
function standsBefore({ place }, boss) {
  const [x, y] = [place.x - boss.place.x, place.y - boss.place.y];
  return Math.abs(x) < BEFORE_BOSS.across && y >= 0 && y < BEFORE_BOSS.down;
}

/** @type {(actor: Actor, own: Actor, inView: Actor[], boss?: Actor) => Stance} */
export function stanceOf(actor, own, inView, boss) {
  if (boss && !actor.kind && standsBefore(actor, boss))
    return { isNamed: true, side: "under", lean: actor.place.x < boss.place.x ? -1 : 1 };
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
