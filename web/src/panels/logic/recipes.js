// @ts-check
/** @file What can be crafted, and what stands in the way of the rest. */

import { bestTool, countOf, knowsRecipe, professionLevel } from "../../net/holdings.js";
import { Pocket } from "../../net/protocol.js";

/** @import { Catalogue, Recipe } from "../../net/catalogue.js" */
/** @import { Held } from "../../net/holdings.js" */

/**
 * @typedef {object} Prospect
 * @property {number} number
 * @property {Recipe} recipe
 * @property {{ item: number, need: number, have: number, banked: number }[]} inputs
 * @property {number} times That the inputs would last.
 * @property {Lack[]} lacks The gravest first. With none, it can be made.
 *
 * @typedef {(typeof LACKS)[number]} Lack
 */

const LACKS = /** @type {const} */ (["learning", "level", "inputs", "tool", "station"]);
/** The most that one command crafts. */
const TIMES_MAX = 1000;

/**
 * @param {Catalogue} catalogue
 * @param {Held} holdings
 * @param {number[]} spots The kinds in view.
 * @param {number} number
 * @returns {Prospect}
 */
export function prospectOf(catalogue, holdings, spots, number) {
  const recipe = catalogue.recipes[number];
  const inputs = recipe.inputs.map(({ item, count }) => ({
    item,
    need: count,
    have: countOf(holdings, item),
    banked: countOf(holdings, item, Pocket.BANK),
  }));
  const times = Math.min(TIMES_MAX, ...inputs.map(({ have, need }) => Math.floor(have / need)));
  const isLacking = {
    learning: !knowsRecipe(holdings, catalogue, number),
    level: professionLevel(holdings, catalogue, recipe.profession) < recipe.level,
    inputs: !times,
    tool: recipe.tool !== null && bestTool(holdings, catalogue, recipe.tool) === undefined,
    station: recipe.station !== null && !spots.includes(recipe.station),
  };
  return { number, recipe, inputs, times, lacks: LACKS.filter((lack) => isLacking[lack]) };
}

/** @param {Prospect} prospect */
const gravityOf = ({ lacks }) => (lacks.length ? LACKS.length - LACKS.indexOf(lacks[0]) : 0);

/** @type {(catalogue: Catalogue, holdings: Held, spots: number[]) => Prospect[]} The nearest to being made first. */
export const prospectsOf = (catalogue, holdings, spots) =>
  catalogue.recipes
    .map((_, number) => prospectOf(catalogue, holdings, spots, number))
    .sort((a, b) => gravityOf(a) - gravityOf(b) || a.recipe.level - b.recipe.level);
