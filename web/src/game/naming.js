// @ts-check
/** @file Works out whom and what a command is about. It never guesses between two. */

import { withQuery } from "../account/api.js";
import { asList, t } from "../text/words.js";
import { Misuse, isSameName, splitsOf } from "./command-line.js";

/** @import { Split } from "./command-line.js" */
/** @import { Catalogue } from "../net/catalogue.js" */
/** @import { Call } from "./moderation.js" */

/** @type {<T extends Split>(splits: T[]) => T | undefined} */
export function onlyOne(splits) {
  if (splits.length > 1) throw new Misuse(t("command.ambiguous", { names: asList(splits.map(({ name }) => name)) }));
  return splits.at(0);
}

/** @type {(call: Call, name: string) => Promise<boolean>} A search gives an exact match first, however many are like it. */
async function exists(call, name) {
  /** @type {{ items: { name: string }[] }} */
  const { items } = await call(withQuery("/api/admin/players", { search: name }));
  return items.some((player) => isSameName(player.name, name));
}

/**
 * Reads "NAME the rest", for staff. Where the name could end in several places the server says who exists,
 * since whoever is meant may be far away or offline.
 * @param {{ call: Call, rest: string }} context
 * @param {string} tail A pattern for what follows the name.
 * @returns {Promise<string[]>} The name, then the pattern's groups.
 */
export async function takePlayer({ call, rest }, tail) {
  const pattern = new RegExp(`^(?:${tail})$`, "isu");
  const splits = splitsOf(rest).filter((split) => pattern.test(split.rest));
  if (!splits.length) throw new Misuse();
  const found = splits.length > 1 ? await Promise.all(splits.map(({ name }) => exists(call, name))) : [];
  const chosen = onlyOne(splits.filter((_, index) => found[index])) ?? splits[0];
  return [chosen.name, ...(pattern.exec(chosen.rest) ?? []).slice(1)];
}

/** @param {Catalogue["items"]} items A pattern for any of their names, or for one word that may be a key. */
export const itemPattern = (items) =>
  [...items.map(({ name }) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")), "\\S*[^\\s\\d]\\S*"].join("|");

/** @type {(items: Catalogue["items"], typed: string) => string} The key of the only item so named, or else what was typed. */
export function itemKeyOf(items, typed) {
  const isKey = typed === "gold" || items.some(({ key }) => key === typed || key.endsWith(`:${typed}`));
  const named = items.filter(({ name }) => isSameName(name, typed));
  return !isKey && named.length === 1 ? named[0].key : typed;
}
