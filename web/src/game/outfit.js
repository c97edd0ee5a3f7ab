// @ts-check
/** @file What a player is seen to wear and to hold. */

import { bestTool } from "../net/holdings.js";

/** @import { Catalogue, Item } from "../net/catalogue.js" */
/** @import { Actor } from "./actor.js" */
/** @import { Model } from "../net/model.js" */

/**
 * The sheets to draw over a look, from the innermost out, and the keys of the look's parts to leave out.
 * `wielded` is the weapon or the tool among those held.
 * @typedef {{ clothes: string[], held: string[], hides: string[], wielded?: string }} Outfit
 */

const CLOTHES = ["feet", "body", "trinket", "head"];
const HELD = ["shield", "weapon"];

/**
 * The tool of a player at work. Others' bags and recipes are not known, so theirs is the first that would do.
 * @type {(model: Model, catalogue: Catalogue, actor: Actor) => Item | undefined}
 */
function toolOf({ you, vitals, holdings }, catalogue, { id, work }) {
  const { items, recipes, spots } = catalogue;
  const kind = work?.spot?.kind;
  const recipe =
    id === you
      ? recipes[(vitals?.work?.recipe ?? 0) - 1]
      : kind && recipes.find(({ station }) => spots[station ?? -1] === kind);
  const tool = (recipe ?? kind)?.tool;
  if (!tool) return undefined;
  const own = id === you ? bestTool(holdings, catalogue, tool) : undefined;
  return own === undefined ? items.find((item) => item.tool === tool && item.sheet) : items[own];
}

/** @type {(catalogue: Catalogue, worn: number[]) => Outfit} */
export function outfitOf({ items }, worn) {
  const sheetsIn = (/** @type {string[]} */ slots) =>
    slots.flatMap((slot) => worn.flatMap((item) => (items[item].slot === slot && items[item].sheet) || []));
  const hides = worn.flatMap((item) => items[item].hides);
  return { clothes: sheetsIn(CLOTHES), held: sheetsIn(HELD), hides, wielded: sheetsIn(["weapon"]).at(0) };
}

/**
 * At work, a player puts weapon and shield away, and holds the tool if there is one.
 * @type {(model: Model, catalogue: Catalogue, actor: Actor) => Outfit}
 */
export function outfitNow(model, catalogue, actor) {
  const outfit = outfitOf(catalogue, model.profiles.get(actor.id)?.worn ?? []);
  if (!actor.isWorking) return outfit;
  const sheet = toolOf(model, catalogue, actor)?.sheet;
  return { ...outfit, held: sheet ? [sheet] : [], wielded: sheet ?? undefined };
}
