// @ts-check
/** @file Commands about the player's stacks. Each counts only what no earlier command has already spoken for. */

import { countOf, freeBagSlots, stackAt, stacksIn } from "../../net/holdings.js";
import { GOLD, Pocket } from "../../net/protocol.js";

/** @import { Catalogue } from "../../net/catalogue.js" */
/** @import { Held } from "../../net/holdings.js" */
/** @import { Desk } from "./desk.js" */
/** @typedef {Pick<import("../../net/protocol.js").Stack, "pocket" | "slot" | "item">} Source Gold's slot is 0. */

/** @type {(desk: Desk, source: Source) => number} */
export function available({ holdings, pending }, source) {
  const { pocket, slot, item } = source;
  const stack = stackAt(holdings, pocket, slot);
  const held = item === GOLD ? countOf(holdings, GOLD, pocket) : stack?.item === item ? stack.count : 0;
  return Math.max(0, held - pending.leaving(source));
}

/** @type {(catalogue: Catalogue, holdings: Held, item: number) => number} How many more the bag would take. */
export function roomFor({ items }, holdings, item) {
  const limit = items[item]?.stack ?? Infinity;
  const own = stacksIn(holdings, Pocket.BAG).filter((stack) => stack.item === item && item >= 0);
  const inFreeSlots = freeBagSlots(holdings) && freeBagSlots(holdings) * limit;
  return own.reduce((room, { count }) => room + Math.max(0, limit - count), inFreeSlots);
}

/** @type {(desk: Desk, source: Source, count: number) => import("../../net/protocol.js").Goods | undefined} */
function take(desk, { pocket, slot, item }, count) {
  const goods = { pocket, slot, item, count: Math.min(count, available(desk, { pocket, slot, item })) };
  return goods.count ? goods : undefined;
}

/** @type {(desk: Desk, source: Source, count: number, pocket: Pocket, slot?: number) => void} */
export function move(desk, source, count, pocket, slot = 0) {
  const goods = take(desk, source, count);
  if (goods) desk.pending.send({ move: { goods, pocket, slot } });
}

/** @type {(desk: Desk, verb: "use" | "drop" | "sell", source: Source, count: number) => void} */
export function spend(desk, verb, source, count) {
  const goods = take(desk, source, count);
  if (goods) desk.pending.send({ [verb]: goods });
}

/** @type {(desk: Desk, source: Source) => void} The first use starts a cooldown, which would refuse a second. */
export function use(desk, source) {
  if (!desk.pending.all("use").length) spend(desk, "use", source, 1);
}

/** @type {(desk: Desk, recipe: number, count: number) => void} The server walks the player to the recipe's station. */
export function craft(desk, recipe, count) {
  const { game } = desk;
  const { station } = desk.catalogue.recipes[recipe];
  const isElsewhere = station !== null && station !== desk.station;
  const sequence = game.send({ craft: { recipe, count } });
  if (!game.stage) return;
  game.stage.scene.destination = undefined;
  if (!isElsewhere) return;
  desk.isCraftingBorrowed = false;
  game.stage.scene.prediction.handOver(sequence);
}
