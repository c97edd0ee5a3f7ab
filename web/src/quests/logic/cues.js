// @ts-check
/** @file Which control a step points at, given what is open. */

/** @import { Desk } from "../../panels/logic/desk.js" */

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
