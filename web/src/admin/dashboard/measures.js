// @ts-check
/** @file What the dashboard charts, and how its numbers read. */

import { perLocale } from "../../text/tongues.js";
import { linearAxis, logAxis } from "./scales.js";

/** @import { MessageKey } from "../words.js" */
/** @import { Axis, Sample } from "./scales.js" */
/**
 * @typedef {object} Measure
 * @property {MessageKey} title
 * @property {{ label: MessageKey, valueOf: (sample: Sample) => number }[]} lines
 * @property {(value: number) => string} words
 * @property {(highest: number) => Axis} axis
 * @property {number} [budget]
 */

export const TICK_BUDGET_MS = 50;
const TICK_SHOWN_MIN_MS = 0.01;

/** @type {(unit: string, digits: Intl.NumberFormatOptions) => () => Intl.NumberFormat} */
const inUnits = (unit, digits) =>
  perLocale((locales) => new Intl.NumberFormat(locales, { style: "unit", unit, ...digits }));
const briefMs = inUnits("millisecond", { maximumSignificantDigits: 2 });
const wholeMs = inUnits("millisecond", { maximumFractionDigits: 0 });
const seconds = inUnits("second", { maximumFractionDigits: 1 });

/** @param {number} ms Short enough for an axis. */
export const msWords = (ms) => (ms >= 1000 ? seconds().format(ms / 1000) : (ms < 10 ? briefMs : wholeMs)().format(ms));

const counts = perLocale((locales) => new Intl.NumberFormat(locales));

/** @param {number} count */
export const countWords = (count) => counts().format(count);

/** @type {Measure[]} */
export const MEASURES = [
  {
    title: "dash.players",
    lines: [{ label: "dash.online", valueOf: ({ players }) => players }],
    words: countWords,
    axis: linearAxis,
  },
  {
    title: "dash.runningZones",
    lines: [{ label: "dash.running", valueOf: ({ zones }) => zones }],
    words: countWords,
    axis: linearAxis,
  },
  {
    title: "dash.ticks",
    lines: [
      { label: "dash.median", valueOf: ({ tick_p50_us }) => tick_p50_us / 1000 },
      { label: "dash.slowest", valueOf: ({ tick_max_us }) => tick_max_us / 1000 },
    ],
    words: msWords,
    // A healthy tick takes a hundredth of its budget, and would lie flat on a linear axis that showed both.
    axis: (highest) => logAxis(TICK_SHOWN_MIN_MS, Math.max(highest, TICK_BUDGET_MS)),
    budget: TICK_BUDGET_MS,
  },
  {
    title: "dash.store",
    lines: [{ label: "dash.longest", valueOf: ({ store_ms }) => store_ms }],
    words: msWords,
    axis: linearAxis,
  },
];
