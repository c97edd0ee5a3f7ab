// @ts-check
/** @file Puts things into the staff's words, from the game's catalogue and the panel's. */

import { perLocale } from "../text/tongues.js";
import { t as translate } from "../text/words.js";

/** @typedef {import("../text/words.js").MessageKey | keyof typeof import("./messages.js").ADMIN_MESSAGES} MessageKey */

export const t =
  /** @type {(key: MessageKey, values?: Record<string, import("../text/tongues.js").Value>) => string} */ (translate);

const relatives = perLocale((locales) => new Intl.RelativeTimeFormat(locales, { style: "short" }));
const moments = perLocale((locales) => new Intl.DateTimeFormat(locales, { dateStyle: "medium", timeStyle: "long" }));

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["year", 365 * DAY_MS],
  ["month", 30 * DAY_MS],
  ["day", DAY_MS],
  ["hour", 60 * MINUTE_MS],
  ["minute", MINUTE_MS],
];

/** @param {number} timeMs Past or future. */
export function relativeTime(timeMs, nowMs = Date.now()) {
  const aheadMs = timeMs - nowMs;
  // Nearly a unit counts as one, so that a day's ban does not at once end "in 24 hr".
  const unit = UNITS.find(([, unitMs]) => Math.abs(aheadMs) >= 0.98 * unitMs);
  if (!unit) return t("time.now");
  return relatives().format(Math.sign(aheadMs) * Math.round(Math.abs(aheadMs) / unit[1]), unit[0]);
}

/** @param {number} timeMs */
export const exactTime = (timeMs) => moments().format(timeMs);
