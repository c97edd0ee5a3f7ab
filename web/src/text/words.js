// @ts-check
/** @file Puts things into the player's words, in the first of their languages that has each message. */

import { GOLD, RefusalReason } from "../net/protocol.js";
import { MESSAGES } from "./messages.js";
import { phrase } from "./phrases.js";
import { asSpan } from "./time.js";
import { perLocale, translated } from "./tongues.js";

/** @import { Catalogue } from "../net/catalogue.js" */
/** @typedef {keyof typeof MESSAGES} MessageKey */

const changes = perLocale(
  (locales) => new Intl.NumberFormat(locales, { maximumFractionDigits: 1, signDisplay: "exceptZero" }),
);
const compacts = perLocale((locales) => new Intl.NumberFormat(locales, { notation: "compact" }));
const lists = perLocale((locales) => new Intl.ListFormat(locales));

/** @param {object} messages Of a page that is not the game, for `t` and the parts that both use. */
export const addWords = (messages) => void Object.assign(MESSAGES, messages);

/** @type {(key: MessageKey, values?: Record<string, import("./tongues.js").Value>) => string} */
export const t = (key, values) => translated(key, MESSAGES[key], values);

/** @type {(catalogue: Catalogue, item: number) => string} The item may be gold, or inert. */
export const nameOf = ({ items }, item) => items[item]?.name ?? t(item === GOLD ? "item.goldName" : "item.inert");

/** @type {(key: string) => key is MessageKey} */
export const hasWords = (key) => Object.hasOwn(MESSAGES, key);

/** @param {number} change */
export const signed = (change) => changes().format(change);

/** @param {number} count In at most five characters, to fit a slot. */
export const brief = (count) => (count < 100_000 ? String(count) : compacts().format(count));

/** @param {string[]} parts */
export const listOf = (parts) => lists().format(parts);

/** @type {(parts: string[]) => (locale: string) => string} For a message, in whichever language that is shown. */
export const asList = (parts) => (locale) => lists(locale).format(parts);

/** @param {number} ms Rounded up: to a tenth while that matters, and past 10 s to a whole. */
const secondsToWait = (ms) => (ms > 10_000 ? Math.ceil(ms / 1000) : Math.ceil(ms / 100) / 10);

/** The refusals whose `detail` is a kind of spot, and those whose `detail` is a recipe. */
const OF_A_SPOT = ["NO_TOOL_TO_GATHER", "UNSKILLED_TO_GATHER"];
const OF_A_RECIPE = ["NO_TOOL_TO_CRAFT", "UNSKILLED_TO_CRAFT", "NO_STATION", "NO_INPUTS", "ALREADY_KNOWN"];

/** @type {(catalogue: Catalogue, work: { tool: string | null, profession: number | null, level: number }) => {}} */
const needsOf = ({ items, professions }, { tool, profession, level }) => ({
  tool: items.find((item) => item.tool === tool)?.name ?? phrase(tool ?? ""),
  profession: professions[profession ?? -1]?.name,
  level,
});

/** @type {(catalogue: Catalogue, spot: Catalogue["spots"][number] | undefined) => {} | undefined} */
const spotValues = (catalogue, spot) => spot && { ...needsOf(catalogue, spot), name: spot.name };

/** @type {(catalogue: Catalogue, recipe: Catalogue["recipes"][number] | undefined) => {} | undefined} */
function recipeValues(catalogue, recipe) {
  if (!recipe) return undefined;
  const { items, spots } = catalogue;
  return {
    ...needsOf(catalogue, recipe),
    name: items[recipe.makes].name,
    station: spots[recipe.station ?? -1]?.name,
    inputs: asList(recipe.inputs.map(({ item, count }) => t("item.times", { name: items[item].name, count }))),
  };
}

/**
 * @param {Pick<import("../net/protocol.js").Refusal, "reason" | "detail">} refusal
 * @param {Catalogue} [catalogue] Names what `detail` stands for. There is none while a zone loads.
 */
export function refusalWords({ reason, detail }, catalogue) {
  const [name = ""] = Object.entries(RefusalReason).find(([, number]) => number === reason) ?? [];
  /** @type {{} | undefined} */
  let values = { count: detail, seconds: secondsToWait(detail) };
  if (OF_A_SPOT.includes(name)) values = catalogue && spotValues(catalogue, catalogue.spots[detail]);
  if (OF_A_RECIPE.includes(name)) values = catalogue && recipeValues(catalogue, catalogue.recipes[detail]);
  if (name === "NO_SHARE" && detail) return t("refusal.NO_SHARE_BELOW", { count: detail });
  const key = `refusal.${name}`;
  const timedKey = `${key}_FOR`; // Its `detail` is the seconds that are left.
  if (detail && hasWords(timedKey)) return t(timedKey, { time: asSpan(detail) });
  return values && hasWords(key) ? t(key, values) : t("refusal.NONE");
}
