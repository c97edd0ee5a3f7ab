// @ts-check
/** @file Chooses among the weapons that the player carries. `held` is an item's number, or -1 for none. */

import { carriedItems } from "../net/holdings.js";

/** @import { Catalogue, Item } from "../net/catalogue.js" */
/** @import { Held } from "../net/holdings.js" */

/** @param {Item} weapon */
const mightOf = ({ damage, stats }) => (damage ? damage[0] + damage[1] : 0) / 2 + stats.damage;

/** @type {(holdings: Held, catalogue: Catalogue) => number[]} Those that the player may hold, the best first. */
const weaponsOf = (holdings, { items }) =>
  carriedItems(holdings)
    .filter((item) => items[item].slot === "weapon" && items[item].level <= (holdings?.level ?? 1))
    .sort((a, b) => mightOf(items[b]) - mightOf(items[a]) || a - b);

/**
 * The weapon to use a skill with: the one held if that will do, and otherwise the best that will.
 * @type {(holdings: Held, catalogue: Catalogue, held: number, skill: number) => number | undefined}
 */
export function weaponFor(holdings, catalogue, held, skill) {
  const { items, skills } = catalogue;
  const { family, target } = skills[skill];
  const inHand = held < 0 ? [] : [held];
  if (!family && (target === "ally" || target === "self")) return inHand.at(0);
  const weapons = [...inHand, ...weaponsOf(holdings, catalogue)];
  // A weapon's own skill is known only while it is held.
  return (
    weapons.find((item) => items[item].skill === skill) ??
    weapons.find((item) => !family || items[item].family === family)
  );
}

/**
 * The best weapon of the family after the held one's, if the player carries another family.
 * @type {(holdings: Held, catalogue: Catalogue, held: number) => number | undefined}
 */
export function nextWeapon(holdings, catalogue, held) {
  const familyOf = (/** @type {number} */ item) => catalogue.items[item]?.family;
  const weapons = weaponsOf(holdings, catalogue);
  if (held < 0) return weapons.at(0);
  const families = [...new Set([held, ...weapons].map(familyOf))].sort();
  const next = families[(families.indexOf(familyOf(held)) + 1) % families.length];
  return next === familyOf(held) ? undefined : weapons.find((item) => familyOf(item) === next);
}
