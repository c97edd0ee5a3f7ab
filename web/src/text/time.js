// @ts-check
/** @file Lengths of time and dates, in the player's words. */

import { LANGUAGE } from "./messages.js";

const UNIT_SECONDS = { day: 86_400, hour: 3600, minute: 60, second: 1 };

const dates = new Intl.DateTimeFormat(LANGUAGE, { dateStyle: "medium", timeStyle: "short" });

/** @param {number} seconds In the largest unit that it has two of, or exactly one: "90 minutes", "1 day". */
export function spanWords(seconds) {
  const [unit, each] = Object.entries(UNIT_SECONDS).find(([, each]) => seconds >= 2 * each || seconds === each) ?? [
    "second",
    1,
  ];
  return Math.round(seconds / each).toLocaleString(LANGUAGE, { style: "unit", unit, unitDisplay: "long" });
}

/** @param {number} timeMs Since 1970. */
export const dateWords = (timeMs) => dates.format(timeMs);
