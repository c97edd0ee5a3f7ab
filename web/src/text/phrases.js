// @ts-check
/** @file Puts the packs' texts into the player's words. A translation is filed under its original. No DOM. */

import { ENGLISH, fill, tongues } from "./tongues.js";

/** @import { Catalogue } from "../net/catalogue.js" */
/** @import { Value } from "./tongues.js" */

/** The keys under which the catalogue has something to read. */
const READ = ["name", "description", "journal", "text", "found_in"];
/** A script's `text` puts one of these before each value. */
const [NUMBER_MARK, TEXT_MARK] = ["\x1e", "\x1f"];
const BEFORE_VALUE = new RegExp(`(?=[${NUMBER_MARK}${TEXT_MARK}])`);

let usualTag = ENGLISH.tag;
/** @type {Map<string, string>} The language of each text that is not written in the usual one. */
let writtenIn = new Map();

/** @param {string} original */
function lookUp(original) {
  const tag = writtenIn.get(original) ?? usualTag;
  const tongue = tongues.find((tongue) => tongue.tag === tag || tongue.texts.has(original));
  return { message: tongue?.texts.get(original) ?? original, tongue: tongue ?? { tag, locale: tag } };
}

/**
 * @param {string} sent As the server sent it, with any values of a script's.
 * @param {Record<string, Value>} [values]
 * @returns {{ text: string, lang: string }}
 */
export function phraseOf(sent, values = {}) {
  const [original, ...pairs] = sent.split(BEFORE_VALUE);
  const { message, tongue } = lookUp(original);
  const given = pairs.map((pair) => {
    const [name, ...rest] = pair.slice(1).split("=");
    return [name, (pair[0] === NUMBER_MARK ? Number : phrase)(rest.join("="))];
  });
  return { text: fill(message, tongue, { ...values, ...Object.fromEntries(given) }, String), lang: tongue.tag };
}

/** @type {(sent: string) => string} */
export const phrase = (sent) => phraseOf(sent).text;

/** @param {unknown} part Its texts become getters, so that all who hold it follow a change of language. */
function translateWithin(part) {
  if (typeof part !== "object" || !part) return;
  for (const [key, value] of Object.entries(part)) {
    const isRead = READ.includes(key) && [value].flat().every((text) => typeof text === "string");
    const get = () => (Array.isArray(value) ? value.map(phrase) : phrase(value));
    if (isRead) Object.defineProperty(part, key, { get });
    else translateWithin(value);
  }
}

/** @param {Catalogue} catalogue */
export function translateCatalogue({ language, languages, ...rest }) {
  usualTag = language;
  writtenIn = new Map(languages.flatMap(({ tag, originals = [] }) => originals.map((text) => [text, tag])));
  translateWithin(rest);
}
