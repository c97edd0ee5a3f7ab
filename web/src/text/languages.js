// @ts-check
/** @file Keeps the page in the player's languages, and fetches no more of them than can be shown. */

import { SHIPPED_LANGUAGES } from "../../../build/generated/languages.js";
import { preferences, preferencesChanged } from "../ui/preferences.js";
import { orderOf } from "./order.js";
import { ENGLISH, pageTongue, speak } from "./tongues.js";

/** @import { Catalogue, PackLanguage } from "../net/catalogue.js" */
/** @import { Message } from "./tongues.js" */

/**
 * @typedef {"game" | "admin" | "builder"} Part Of the interface. Each page fetches only its own.
 * @typedef {PackLanguage & { parts?: Record<Part, { url: string, is_whole: boolean }> }} Language
 * @typedef {Partial<Record<"interface" | "texts", Record<string, Message>>>} Words
 */

/** A slow language must not keep a player out. It is shown when it comes. */
const PATIENCE_MS = 5000;

/** @type {Part[]} */
const parts = ["game"];
/** @type {Pick<Catalogue, "language" | "languages">} */
let packs = { language: ENGLISH.tag, languages: [] };
/** @type {Map<string, Promise<Words>>} */
const fetched = new Map();
/** What the page shows or is about to, so that nothing is done twice. */
let plan = { signature: "", ready: Promise.resolve() };

/** @returns {Language[]} */
export function offeredLanguages() {
  const offered = new Map();
  for (const language of [...SHIPPED_LANGUAGES, ...packs.languages])
    offered.set(language.tag, { ...offered.get(language.tag), ...language });
  return [...offered.values()];
}

/** Those that the player has chosen, which come before the browser's. */
export const chosenLanguages = () => [preferences().languages].flat().map(String);

/** @param {string[]} chosen */
export const languageOrder = (chosen) => orderOf([...chosen, ...navigator.languages], offeredLanguages());

/** @param {string} url One that fails is passed over, and is tried again with the next zone. */
function fetchWords(url) {
  const forget = () => (fetched.delete(url), (plan.signature = ""), /** @type {Words} */ ({}));
  /** @type {Promise<Words>} */
  const words =
    fetched.get(url) ??
    fetch(url)
      .then((response) => (response.ok ? response.json() : forget()))
      .catch(forget);
  fetched.set(url, words);
  return words;
}

/** Nothing is fetched that only comes after a whole interface, or after every text's own language. */
function planOrder() {
  const originals = packs.languages.filter(({ originals }) => originals);
  const unmet = new Set([packs.language, ...originals.map(({ tag }) => tag)]);
  let lacking = parts;
  return languageOrder(chosenLanguages()).map((language) => {
    const { tag, locale, direction, url, parts: shipped } = language;
    const urls = lacking.flatMap((part) => shipped?.[part].url ?? []);
    if (url && ((language.interface && lacking.length) || (language.texts && unmet.size))) urls.push(url);
    lacking = lacking.filter((part) => tag !== ENGLISH.tag && !shipped?.[part].is_whole);
    unmet.delete(tag);
    return { tag, locale, direction, urls };
  });
}

/** @param {ReturnType<typeof planOrder>[number]} planned */
async function loadTongue({ urls, ...language }) {
  const layers = await Promise.all(urls.map(fetchWords));
  const merged = (/** @type {keyof Words} */ table) =>
    new Map(layers.flatMap((words) => Object.entries(words[table] ?? {})));
  return { ...language, interface: merged("interface"), texts: merged("texts") };
}

/** @param {ReturnType<typeof planOrder>} order */
async function show(order) {
  const own = plan;
  const loaded = await Promise.all(order.map(loadTongue));
  if (plan !== own) return;
  speak(loaded);
  const { tag, direction } = pageTongue();
  Object.assign(document.documentElement, { lang: tag, dir: direction });
}

function settle() {
  const order = planOrder();
  const signature = JSON.stringify(order);
  if (signature !== plan.signature) {
    plan = { ...plan, signature };
    plan.ready = Promise.race([show(order), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  }
  return plan.ready;
}

/** @param {Part} part Resolves once its words have come. */
export function needWordsOf(part) {
  if (!parts.includes(part)) parts.push(part);
  return settle();
}

/** @param {Catalogue} catalogue Likewise. */
export function offerLanguages({ language, languages }) {
  packs = { language, languages };
  return settle();
}

/** @param {Part} part The page's own. */
export function followLanguages(part) {
  preferencesChanged.listen(settle);
  addEventListener("languagechange", settle);
  return needWordsOf(part);
}
