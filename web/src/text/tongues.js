// @ts-check
/** @file The languages in which the player reads, best first, and what has been loaded of each. No DOM. */

import { Signal } from "../game/signal.js";

/**
 * @typedef {string | Record<string, string>} Message It may have `{values}`, and a form for each plural of `count`.
 * @typedef {string | number | ((locale: string) => string)} Value A function writes a list or a date, say.
 *
 * @typedef {object} Tongue
 * @property {string} tag
 * @property {string} locale The player's variety of it, for numbers and dates: es-MX, where the tag is es.
 * @property {string} direction
 * @property {Map<string, Message>} interface By key.
 * @property {Map<string, Message>} texts The packs', by their originals.
 */

/** @type {Tongue} */
export const ENGLISH = { tag: "en", locale: "en", direction: "ltr", interface: new Map(), texts: new Map() };

/** English is always among them. */
export let tongues = [ENGLISH];

export const tonguesChanged = new Signal();

/** @param {Tongue[]} order */
export function speak(order) {
  tongues = order;
  tonguesChanged.emit();
}

/** The first that has any of the interface. */
export const pageTongue = () => tongues.find((tongue) => tongue.interface.size || tongue.tag === "en") ?? ENGLISH;

/**
 * Making one of Intl's formats takes far longer than using it.
 * @type {<T>(make: (locales: string[]) => T) => (locale?: string) => T} By default, for the page's language.
 */
export function perLocale(make) {
  const made = new Map();
  return (locale = pageTongue().locale) => {
    if (!made.has(locale)) made.set(locale, make([locale, ENGLISH.tag]));
    return made.get(locale);
  };
}

const plurals = perLocale((locales) => new Intl.PluralRules(locales));
const numbers = perLocale((locales) => new Intl.NumberFormat(locales, { maximumFractionDigits: 1 }));

/**
 * @param {Message} message
 * @param {Pick<Tongue, "tag" | "locale">} tongue The one that the message is in.
 * @param {Record<string, Value>} values
 * @param {(text: string) => string} wrap For each value that is not a number.
 */
export function fill(message, { tag, locale }, values, wrap) {
  const text =
    typeof message === "string" ? message : (message[plurals(tag).select(Number(values.count))] ?? message.other);
  return text.replace(/\{(\w+)\}/g, (blank, name) => {
    if (!Object.hasOwn(values, name)) return blank;
    const value = values[name];
    if (typeof value === "number") return numbers(locale).format(value);
    return wrap(typeof value === "function" ? value(locale) : value);
  });
}

/** Keeps a right-to-left name from reordering the sentence round it. */
const isolate = (/** @type {string} */ text) => `\u2068${text}\u2069`;

/**
 * In the first of the languages that has it.
 * @param {string} key
 * @param {Message} english
 * @param {Record<string, Value>} [values] Fill the message's `{names}`. `count` chooses its plural.
 */
export function translated(key, english, values = {}) {
  const tongue = tongues.find((tongue) => tongue.interface.has(key) || tongue.tag === ENGLISH.tag) ?? ENGLISH;
  const text = fill(tongue.interface.get(key) ?? english, tongue, values, isolate);
  return tongue.direction === pageTongue().direction
    ? text
    : `${tongue.direction === "rtl" ? "\u2067" : "\u2066"}${text}\u2069`;
}
