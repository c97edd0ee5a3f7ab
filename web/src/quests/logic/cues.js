// @ts-check
/** @file Which control a step points at, given what is open. */

import { stacksIn } from "../../net/holdings.js";
import { Pocket } from "../../net/protocol.js";

/** @import { Desk } from "../../panels/logic/desk.js" */

/** Up to this level, a player with less than this share of their health is shown what would heal them. */
const NURSED = { levelMax: 5, health: 0.4 };

/**
 * @param {Desk} desk
 * @param {import("./steps.js").Step} step
 * @returns {string[]} The first of these that is on show is next. With none, the step is in the world.
 */
export function cuesOf({ layout, station, catalogue, counter }, { act, item, recipe = -1, kinds }) {
  if (act === "wear" || act === "use") return [`${act} ${item}`, `bag ${item}`, "open bag"];
  if (act === "talk" && counter === "shop") return [`buy ${item}`, `ware ${item}`];
  if (act !== "craft") return [];
  const isAtStation = layout.shown.includes("crafting") && station === catalogue.recipes[recipe].station;
  return kinds.length && !isAtStation ? [] : [`craft ${recipe}`, `recipe ${recipe}`, "open crafting"];
}

/** @type {(desk: Desk, nowMs: number) => string[]} The bar's food and potions, the best first, if one is needed and ready. */
export function remedyCues({ game: { model }, holdings, catalogue }, nowMs) {
  const { vitals, vitalsAtMs } = model;
  if (!vitals || !holdings || holdings.level > NURSED.levelMax) return [];
  if (vitals.health >= vitals.max_health * NURSED.health || nowMs < vitalsAtMs + vitals.item_ready_ms) return [];
  const healing = (/** @type {number} */ item) => catalogue.items[item]?.use?.health ?? 0;
  return stacksIn(holdings, Pocket.BAG)
    .filter(({ item }) => healing(item) > 0)
    .sort((a, b) => healing(b.item) - healing(a.item))
    .map(({ item }) => `bar ${item}`);
}
