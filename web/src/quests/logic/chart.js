// @ts-check
/** @file Lays the world's zones out on squares, each on the side of its neighbour where the portal to it is. */

import { distance } from "../../net/grid.js";

/** @import { Catalogue, Zone } from "../../net/catalogue.js" */
/** @import { Tile } from "../../net/grid.js" */

/** Of a larger world, those that are fewest portals from the player are shown. */
export const CHARTED_MAX = 24;
/** How many squares from its neighbour a zone may be put. */
const REACH = 3;
/** What a square off a portal's bearing costs, beside a square of road. */
const BEARING_COST = 1.5;
/** And what making the chart too wide does: it is the last resort. */
const WIDENING_COST = 100;

/** @type {(zones: Zone[], first: number, isKept?: (zone: number) => boolean) => number[]} The nearest first. */
function zonesFrom(zones, first, isKept = () => true) {
  const found = new Set([first]);
  for (const zone of found) for (const { to } of zones[zone].portals) if (isKept(to[0])) found.add(to[0]);
  return [...found];
}

/** @type {(zone: Zone, portal: Tile) => Tile} From its middle, one square long. */
function bearingOf({ width, height }, { x, y }) {
  const angle = Math.atan2((y + 0.5) / height - 0.5, (x + 0.5) / width - 0.5);
  return { x: Math.cos(angle), y: Math.sin(angle) };
}

/** @type {(a: Tile, b: Tile) => number} */
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {(zones: Zone[], squares: Map<number, Tile>, zone: number, columnsMax: number) => Tile} The best that is free. */
function squareFor(zones, squares, zone, columnsMax) {
  const pulls = [...squares].flatMap(([other, from]) => {
    const portal = zones[other].portals.find(({ to }) => to[0] === zone);
    const { x, y } = portal ? bearingOf(zones[other], portal) : from;
    return portal ? { from, wanted: { x: from.x + x, y: from.y + y } } : [];
  });
  const taken = [...squares.values()];
  const costOf = (/** @type {Tile} */ square) =>
    (taken.some(({ x }) => Math.abs(x - square.x) >= columnsMax) ? WIDENING_COST : 0) +
    pulls.reduce((sum, { from, wanted }) => sum + apart(square, from) + BEARING_COST * apart(square, wanted), 0);
  const middle = pulls.at(0)?.from ?? { x: 0, y: 0 };
  const offsets = Array.from({ length: 2 * REACH + 1 }, (_, index) => index - REACH);
  return offsets
    .flatMap((dy) => offsets.map((dx) => ({ x: middle.x + dx, y: middle.y + dy })))
    .filter((square) => taken.every((other) => distance(square, other)))
    .sort((a, b) => costOf(a) - costOf(b) || apart(a, middle) - apart(b, middle))[0];
}

/**
 * @param {Zone[]} zones
 * @param {number} here
 * @param {number} [columnsMax]
 * @returns {{ squares: Map<number, Tile>, roads: [number, number][], width: number, height: number }}
 */
export function chartOf(zones, here, columnsMax = Infinity) {
  const shown = zonesFrom(zones, here).slice(0, CHARTED_MAX);
  // From the first in the catalogue, so that the chart is the same wherever the player stands.
  const order = new Set([...zonesFrom(zones, Math.min(...shown), (zone) => shown.includes(zone)), ...shown]);
  /** @type {Map<number, Tile>} */
  const squares = new Map();
  for (const zone of order) squares.set(zone, squareFor(zones, squares, zone, columnsMax));

  const [xs, ys] = [[...squares.values()].map(({ x }) => x), [...squares.values()].map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  for (const [zone, { x, y }] of squares) squares.set(zone, { x: x - left, y: y - top });
  /** @type {(from: number, to: number) => boolean} */
  const leads = (from, to) => zones[from].portals.some((portal) => portal.to[0] === to);
  const roads = shown.flatMap((a) =>
    shown.filter((b) => a < b && (leads(a, b) || leads(b, a))).map((b) => /** @type {[number, number]} */ ([a, b])),
  );
  return { squares, roads, width: Math.max(...xs) - left + 1, height: Math.max(...ys) - top + 1 };
}

/** @type {(catalogue: Catalogue, zone: number) => [least: number, most: number] | undefined} Those of its monsters. */
export function levelsIn({ npcs, zones }, zone) {
  const levels = npcs.flatMap(({ hostile, found_in, level }) =>
    hostile && found_in.includes(zones[zone].name) ? level : [],
  );
  return levels.length ? [Math.min(...levels), Math.max(...levels)] : undefined;
}
