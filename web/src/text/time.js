// @ts-check
/** @file Lengths of time and dates, in the player's words. */

import { pageTongue, perLocale } from "./tongues.js";

const UNIT_SECONDS = { day: 86_400, hour: 3600, minute: 60, second: 1 };

const dates = perLocale((locales) => new Intl.DateTimeFormat(locales, { dateStyle: "medium", timeStyle: "short" }));

/** @param {number} seconds In the largest unit that it has two of, or exactly one: "90 minutes", "1 day". */
export function spanWords(seconds, locale = pageTongue().locale) {
  const [unit, each] = Object.entries(UNIT_SECONDS).find(([, each]) => seconds >= 2 * each || seconds === each) ?? [
    "second",
    1,
  ];
  return Math.round(seconds / each).toLocaleString([locale, "en"], { style: "unit", unit, unitDisplay: "long" });
}

/** @type {(timeMs: number, locale?: string) => string} Since 1970. */
export const dateWords = (timeMs, locale) => dates(locale).format(timeMs);

/** @type {(seconds: number) => (locale: string) => string} For a message, in whichever language that is shown. */
export const asSpan = (seconds) => (locale) => spanWords(seconds, locale);

/** @type {(timeMs: number) => (locale: string) => string} Likewise. */
export const asDate = (timeMs) => (locale) => dateWords(timeMs, locale);
