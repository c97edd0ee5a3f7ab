// @ts-check
/** @file Finds the way across the world, by its portals. */

import { distance } from "../../net/grid.js";

/** @import { Whereabouts, Zone } from "../../net/catalogue.js" */
/** @import { Tile } from "../../net/grid.js" */

/**
 * @typedef {object} Route
 * @property {Whereabouts} end
 * @property {Tile} next Where to walk in this zone: to the end, or to a portal.
 * @property {number} [through] The zone beyond that portal.
 */

/** @type {(place: Whereabouts) => Tile} */
export const tileOf = ([, x, y]) => ({ x, y });

/**
 * The way to the nearest of some places, reckoning each zone as open ground. One in this zone is always preferred.
 * @type {(zones: Zone[], start: Whereabouts, places: Whereabouts[]) => Route | undefined}
 */
export function routeTo(zones, start, places) {
  const local = places.filter(([zone]) => zone === start[0]);
  const ends = local.length ? local : places;
  /** @type {{ at: Whereabouts, length: number, first?: Zone["portals"][number], isEnd?: boolean }[]} */
  const frontier = [{ at: start, length: 0 }];
  const entered = new Set();
  for (let leg; (leg = frontier.sort((a, b) => b.length - a.length).pop());) {
    const { at, length, first, isEnd } = leg;
    if (isEnd) return { end: at, next: first ? { x: first.x, y: first.y } : tileOf(at), through: first?.to[0] };
    const [zone] = at;
    if (entered.has(zone)) continue;
    entered.add(zone);
    const lengthTo = (/** @type {Tile} */ tile) => length + distance(tileOf(at), tile);
    for (const end of ends)
      if (end[0] === zone) frontier.push({ at: end, length: lengthTo(tileOf(end)), first, isEnd: true });
    for (const portal of zones[zone].portals)
      frontier.push({ at: portal.to, length: lengthTo(portal), first: first ?? portal });
  }
  return undefined;
}
