// @ts-check
/** @file What a Holdings has to tell: its receipts, and what has been learned. */

import { professionLevel, stacksIn } from "../../net/holdings.js";
import { GOLD, Pocket, ReceiptCause, ShortcutKind } from "../../net/protocol.js";
import { hasWords, listOf, nameOf, t } from "../../text/words.js";

/** @import { Catalogue } from "../../net/catalogue.js" */
/** @import { Holdings, Receipt } from "../../net/protocol.js" */

/** @type {(catalogue: Catalogue, receipts: Receipt[], sign: 1 | -1) => string} What came, or what went. */
function goodsOf(catalogue, receipts, sign) {
  /** @type {Map<number, number>} */
  const counts = new Map();
  for (const { item, count } of receipts)
    if (count * sign > 0) counts.set(item, (counts.get(item) ?? 0) + count * sign);
  const parts = Array.from(counts, ([item, count]) =>
    item === GOLD ? t("item.gold", { count }) : t("news.goods", { name: nameOf(catalogue, item), count }),
  );
  return parts.length ? listOf(parts) : t("news.nothing");
}

/** @type {(catalogue: Catalogue, receipts: Receipt[]) => string[]} A line for each cause. */
const receiptLines = (catalogue, receipts) =>
  [...new Set(receipts.map(({ cause }) => cause))].flatMap((cause) => {
    const name = Object.entries(ReceiptCause).find(([, number]) => number === cause)?.[0];
    const [key, outKey] = [`receipt.${name}`, `receipt.${name}.out`];
    const own = receipts.filter((receipt) => receipt.cause === cause);
    // A cause with words for each way tells only of the ways that goods went.
    const keys = hasWords(outKey)
      ? [own.some(({ count }) => count < 0) && outKey, own.some(({ count }) => count > 0) && key]
      : [key];
    const goods = { came: goodsOf(catalogue, own, 1), went: goodsOf(catalogue, own, -1) };
    return keys.flatMap((each) => (each && hasWords(each) ? t(each, goods) : []));
  });

/**
 * Not from `Holdings.skills`, which also come and go with weapons.
 * @type {(catalogue: Catalogue, from: number, to: number) => number[]} What rising from one level to another brings.
 */
export const skillsBetween = ({ levels }, from, to) => levels.slice(from, to).flatMap((level) => level.skills);

/**
 * The keys of the skills just learned that found no slot on the bar. Those for a weapon that is neither held nor on
 * the bar are of no concern.
 * @type {(catalogue: Catalogue, now: Holdings, before: Holdings) => string[]}
 */
export function skillsLeftOut(catalogue, now, before) {
  const { items, skills } = catalogue;
  const onBar = now.bar?.shortcuts.filter(({ kind }) => kind === ShortcutKind.SKILL).map(({ id }) => id) ?? [];
  const inUse = [...stacksIn(now, Pocket.WORN).map(({ item }) => items[item]), ...onBar.map((skill) => skills[skill])];
  return skillsBetween(catalogue, before.level, now.level)
    .filter((skill) => !onBar.includes(skill))
    .map((skill) => skills[skill])
    .filter(({ family }) => !family || inUse.some((other) => other?.family === family))
    .map(({ key }) => key);
}

/** @type {(catalogue: Catalogue, now: Holdings, before: Holdings) => string[]} */
function learningLines(catalogue, now, before) {
  const { items, professions, recipes, skills } = catalogue;
  const learned = now.recipes.filter((recipe) => !before.recipes.includes(recipe));
  const mastered = skillsBetween(catalogue, before.level, now.level);
  return [
    ...learned.map((recipe) => t("news.recipe", { name: items[recipes[recipe].makes].name })),
    ...mastered.map((skill) => t("news.skill", { name: skills[skill].name })),
    ...professions.flatMap(({ name }, profession) => {
      const level = professionLevel(now, catalogue, profession);
      return level > professionLevel(before, catalogue, profession) ? t("news.profession", { name, level }) : [];
    }),
  ];
}

/** @type {(catalogue: Catalogue, now: Holdings, before: Holdings | undefined) => string[]} */
export const newsOf = (catalogue, now, before) => [
  ...receiptLines(catalogue, now.receipts),
  ...(before ? learningLines(catalogue, now, before) : []),
];
