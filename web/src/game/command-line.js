// @ts-check
/** @file Takes a typed command apart: its word, names that may have spaces, and lengths of time. */

import { asSpan } from "../text/time.js";
import { t } from "../text/words.js";

/** @typedef {{ name: string, rest: string }} Split */

const NAME_MAX = 24;
const UNIT_MINUTES = { m: 1, h: 60, d: 24 * 60, w: 7 * 24 * 60 };

/** A pattern for such as 10m, 2h, 7d or 1w. */
export const SPAN = "[1-9]\\d{0,4}[mhdw]";

/** A command that cannot be carried out as typed. With no message, its usage is shown. */
export class Misuse extends Error {}

/** @type {(typed: string) => { word: string, rest: string } | undefined} Undefined for plain speech. */
export function splitCommand(typed) {
  const [, word, rest] = /^\/(\S*)\s*(.*)/su.exec(typed.trim()) ?? [];
  return word === undefined ? undefined : { word: word.toLowerCase(), rest };
}

/** @type {(a: string, b: string) => boolean} */
export const isSameName = (a, b) => a.normalize().toLowerCase() === b.normalize().toLowerCase();

/** @type {(typed: string) => Split | undefined} */
export function splitQuoted(typed) {
  const [, name, rest] = /^["“”]([^"“”]+)["“”]\s*(.*)/su.exec(typed) ?? [];
  return name ? { name, rest } : undefined;
}

/** @type {(typed: string) => Split[]} Each place at which a leading name could end, the earliest first. */
export function splitsOf(typed) {
  const quoted = splitQuoted(typed);
  if (quoted) return [quoted];
  return Array.from(typed.matchAll(/\S+/gu), ({ 0: word, index }) => index + word.length)
    .map((end) => ({ name: typed.slice(0, end).replace(/\s+/gu, " "), rest: typed.slice(end).trim() }))
    .filter(({ name }, index) => index === 0 || [...name].length <= NAME_MAX);
}

/** @param {string} typed A name and nothing else. */
export function wholeName(typed) {
  const split = splitsOf(typed).at(-1);
  if (!split || split.rest) throw new Misuse();
  return split.name;
}

/** @param {string} span One that matches `SPAN`. */
export const minutesOf = (span) =>
  parseInt(span) * UNIT_MINUTES[/** @type {keyof typeof UNIT_MINUTES} */ (span.slice(-1).toLowerCase())];

/** @type {(span: string, daysMax: number) => number} */
export function minutesWithin(span, daysMax) {
  const [minutes, minutesMax] = [minutesOf(span), daysMax * UNIT_MINUTES.d];
  if (minutes > minutesMax) throw new Misuse(t("command.tooLong", { time: asSpan(minutesMax * 60) }));
  return minutes;
}
