// @ts-check
/** @file What the things worn add up to, and how another would compare. */

import { stacksIn, wornIn } from "../../net/holdings.js";
import { Pocket } from "../../net/protocol.js";

/** @import { Catalogue, Item, Range, Stats } from "../../net/catalogue.js" */
/** @import { Held } from "../../net/holdings.js" */

export const STATS = /** @type {const} */ (["damage", "armour", "health", "energy"]);

/** @type {(item: Item | undefined) => number} */
const meanBlow = (item) => (item?.damage ? (item.damage[0] + item.damage[1]) / 2 : 0);

/** @type {(catalogue: Catalogue, holdings: Held, item: Item) => Item | undefined} What it would replace. */
export const rivalOf = ({ items }, holdings, { slot }) =>
  slot ? items[wornIn(holdings, slot)?.item ?? -1] : undefined;

/** @type {(item: Item, rival: Item | undefined) => Stats & { blow: number }} `blow` is of a weapon's mean damage. */
export const gainsOver = (item, rival) => ({
  blow: meanBlow(item) - meanBlow(rival),
  ...statsBy((stat) => (item.stats[stat] ?? 0) - (rival?.stats[stat] ?? 0)),
});

/** @type {(valueOf: (stat: keyof Stats) => number) => Stats} */
const statsBy = (valueOf) => /** @type {Stats} */ (Object.fromEntries(STATS.map((stat) => [stat, valueOf(stat)])));

/**
 * The sum of the level, what is worn and the effects.
 * @param {Catalogue} catalogue
 * @param {Held} holdings
 * @param {number[]} effects
 * @param {Item} [weapon] In place of the one held.
 * @returns {Stats & { blow: Range | undefined }}
 */
export function totalsOf(catalogue, holdings, effects, weapon) {
  const worn = stacksIn(holdings, Pocket.WORN).flatMap(({ item }) => catalogue.items[item] ?? []);
  const held = weapon ?? worn.find(({ slot }) => slot === "weapon");
  /** @type {(Partial<Stats> | undefined)[]} */
  const parts = [
    catalogue.levels[(holdings?.level ?? 1) - 1],
    held?.stats,
    ...worn.filter(({ slot }) => slot !== "weapon").map(({ stats }) => stats),
    ...effects.map((effect) => catalogue.effects[effect].stats),
  ];
  const totals = statsBy((stat) => parts.reduce((sum, part) => sum + (part?.[stat] ?? 0), 0));
  const blow = held?.damage?.map((damage) => Math.max(0, damage + totals.damage));
  return { ...totals, armour: Math.max(0, totals.armour), blow: /** @type {Range | undefined} */ (blow) };
}

/**
 * How far `experience` is through its level. At the top, `max` is 0.
 * @type {(thresholds: number[], experience: number) => { level: number, value: number, max: number }}
 */
export function progressOf(thresholds, experience) {
  const level = thresholds.findLastIndex((needed) => needed <= experience) + 1;
  const [reached, next] = thresholds.slice(level - 1);
  return next === undefined ? { level, value: 0, max: 0 } : { level, value: experience - reached, max: next - reached };
}
