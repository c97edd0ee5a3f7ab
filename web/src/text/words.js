// @ts-check
/** @file Puts things into the player's words, from the catalogue in messages.js. */

import { RefusalReason } from "../net/protocol.js";
import { LANGUAGE, MESSAGES } from "./messages.js";

/** @typedef {keyof typeof MESSAGES} MessageKey */

const plurals = new Intl.PluralRules(LANGUAGE);
const numbers = new Intl.NumberFormat(LANGUAGE, { maximumFractionDigits: 1 });

/** Keeps a right-to-left name from reordering the sentence round it. */
const isolate = (/** @type {string} */ text) => `\u2068${text}\u2069`;

/**
 * @param {MessageKey} key
 * @param {Record<string, string | number>} [values] Fill the message's `{names}`. `count` chooses its plural.
 */
export function t(key, values = {}) {
  /** @type {string | Record<string, string>} */
  const message = MESSAGES[key];
  const text = typeof message === "string" ? message : (message[plurals.select(Number(values.count))] ?? message.other);
  return text.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? numbers.format(value) : isolate(value);
  });
}

/** @type {(key: string) => key is MessageKey} */
export const hasWords = (key) => Object.hasOwn(MESSAGES, key);

/** @param {import("../net/protocol.js").Refusal} refusal */
export function refusalWords({ reason, detail }) {
  const key = `refusal.${Object.entries(RefusalReason).find(([, number]) => number === reason)?.[0]}`;
  return t(hasWords(key) ? key : "refusal.NONE", { count: detail, seconds: Math.ceil(detail / 100) / 10 });
}
