// @ts-check
/** @file Decides what a click is meant for, where several things overlap. */

import { Part } from "../game/parts.js";
import { Drop, Spot } from "../game/props.js";

/** @import { Subject } from "../game/scene.js" */
/** @import { Tile } from "../net/grid.js" */

/**
 * Something as it stands in this frame, in the canvas's pixels.
 * @template {Subject} [S=Subject]
 * @typedef {{ subject: S, foot: Tile, box: import("../map/tile-map.js").Rect }} Sighting
 */

/** The lowest wins. A fight cannot wait, and what is small would be lost against a tree or in a crowd. */
const RANKS = { attack: 0, loot: 1, talk: 1, gather: 2, craft: 2, pull: 2, none: 4 };
/** A near miss loses to a direct hit on anything that a click acts on, unless it is on a monster. */
const NEAR_MISS = 1.5;

/** @param {Subject} subject Scenery, or a part that is meant to be hidden. */
const isUnnoticed = (subject) =>
  subject instanceof Spot ? subject.kind.scenery : subject instanceof Part && !subject.image && !subject.verb;

/**
 * All that is under a point, or within `slack` of it: the likeliest first.
 * @type {(sightings: Sighting[], point: Tile, slack: number, nowMs: number) => Subject[]}
 */
export function subjectsAt(sightings, { x, y }, slack, nowMs) {
  const hits = sightings.flatMap(({ subject, box }) => {
    const [dx, dy] = [Math.abs(x - box.x - box.width / 2), Math.abs(y - box.y - box.height / 2)];
    const outside = Math.max(dx - box.width / 2, dy - box.height / 2);
    if (outside > slack || subject.hasLeft || isUnnoticed(subject)) return [];
    const rank = RANKS[subject instanceof Drop && subject.isBarred(nowMs) ? "gather" : (subject.verb ?? "none")];
    return { subject, rank: rank && outside > 0 ? rank + NEAR_MISS : rank, miss: dx + dy };
  });
  return hits.sort((a, b) => a.rank - b.rank || a.miss - b.miss).map(({ subject }) => subject);
}
