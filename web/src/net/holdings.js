// @ts-check
/** @file Questions about what the player holds. Before the first Holdings has come, that is nothing. */

import { BAG_SLOTS, GOLD, Pocket, WEAR_SLOTS } from "./protocol.js";

/** @import { Catalogue } from "./catalogue.js" */
/** @import { Stack, WearSlot } from "./protocol.js" */
/** @typedef {import("./protocol.js").Holdings | undefined} Held */

/** @type {(holdings: Held, pocket: Pocket) => Stack[]} */
export const stacksIn = (holdings, pocket) => holdings?.stacks.filter((stack) => stack.pocket === pocket) ?? [];

/** @type {(holdings: Held, pocket: Pocket, slot: number) => Stack | undefined} */
export const stackAt = (holdings, pocket, slot) => stacksIn(holdings, pocket).find((stack) => stack.slot === slot);

/** @type {(holdings: Held, slot: WearSlot) => Stack | undefined} */
export const wornIn = (holdings, slot) => stackAt(holdings, Pocket.WORN, WEAR_SLOTS.indexOf(slot) + 1);

/** @param {Held} holdings */
export const freeBagSlots = (holdings) => BAG_SLOTS - stacksIn(holdings, Pocket.BAG).length;

/** @type {(holdings: Held, catalogue: Catalogue, item: number) => boolean} Whether one more fits in the bag. */
export const hasRoomFor = (holdings, { items }, item) =>
  item === GOLD ||
  freeBagSlots(holdings) > 0 ||
  stacksIn(holdings, Pocket.BAG).some((stack) => stack.item === item && stack.count < items[item]?.stack);

/** @type {(holdings: Held, item: number, pocket?: Pocket) => number} The item may be gold. */
export function countOf(holdings, item, pocket = Pocket.BAG) {
  if (item === GOLD) return (pocket === Pocket.BANK ? holdings?.bank_gold : holdings?.gold) ?? 0;
  return stacksIn(holdings, pocket).reduce((sum, stack) => sum + (stack.item === item ? stack.count : 0), 0);
}

/** @type {(holdings: Held) => number[]} Each item that is worn or in the bag, once, but for the inert. */
export const carriedItems = (holdings) => [
  ...new Set(holdings?.stacks.flatMap(({ pocket, item }) => (pocket !== Pocket.BANK && item >= 0 ? item : []))),
];

/** @type {(holdings: Held, catalogue: Catalogue, tool: string) => number | undefined} The fastest that may be used. */
export const bestTool = (holdings, { items }, tool) =>
  carriedItems(holdings)
    .filter((item) => items[item].tool === tool && items[item].level <= (holdings?.level ?? 1))
    .sort((a, b) => items[b].tool_speed - items[a].tool_speed)
    .at(0);

/** @type {(holdings: Held, catalogue: Catalogue, profession: number) => number} */
export function professionLevel(holdings, { professions }, profession) {
  const experience = holdings?.professions[profession] ?? 0;
  return professions[profession].levels.findLastIndex((needed) => needed <= experience) + 1;
}

/** @type {(holdings: Held, catalogue: Catalogue, recipe: number) => boolean} */
export const knowsRecipe = (holdings, { recipes }, recipe) =>
  !recipes[recipe].learned || Boolean(holdings?.recipes.includes(recipe));
