// @ts-check
/** @file The arithmetic of charts: axes, lines and the samples that they are drawn from. */

/**
 * @typedef {{ time_ms: number, players: number, zones: number, tick_p50_us: number, tick_max_us: number,
 *   store_ms: number }} Sample
 * @typedef {{ ticks: number[], fractionOf: (value: number) => number }} Axis The fraction is 0 at its start, 1 at its end.
 */

/** As long as the server keeps them. */
export const HISTORY_MS = 15 * 60_000;
/** Samples come each second. A line is not drawn across a longer silence than this. */
const GAP_MS = 5000;
const INTERVALS_MAX = 4;
const TIME_STEPS_MS = [15, 30, 60, 120, 300, 600].map((seconds) => seconds * 1000);

/** @type {(count: number, at: (index: number) => number) => number[]} */
const series = (count, at) => Array.from({ length: count }, (_, index) => at(index));

/** @type {(held: Sample[], fresh: Sample[], nowMs: number) => Sample[]} */
export function mergeSamples(held, fresh, nowMs) {
  const freshFromMs = fresh[0]?.time_ms ?? Infinity;
  return [...held.filter(({ time_ms }) => time_ms > nowMs - HISTORY_MS && time_ms < freshFromMs), ...fresh];
}

/** @type {(highest: number) => Axis} From 0, in whole steps of 1, 2 or 5 times a power of ten. */
export function linearAxis(highest) {
  const least = Math.max(1, highest / INTERVALS_MAX);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
  const intervals = Math.max(1, Math.ceil(highest / step));
  return { ticks: series(intervals + 1, (index) => index * step), fractionOf: (value) => value / (intervals * step) };
}

/** @type {(lowest: number, highest: number) => Axis} In powers of ten. What is below `lowest` sits at its start. */
export function logAxis(lowest, highest) {
  const [first, last] = [Math.floor(Math.log10(lowest)), Math.ceil(Math.log10(highest))];
  return {
    ticks: series(last - first + 1, (index) => 10 ** (first + index)),
    fractionOf: (value) => Math.max(0, Math.log10(value) - first) / (last - first),
  };
}

/** @type {(endMs: number, spanMs: number, ticksMax: number) => Axis} With ticks at round times. */
export function timeAxis(endMs, spanMs, ticksMax) {
  const stepMs = TIME_STEPS_MS.find((stepMs) => spanMs / stepMs <= ticksMax) ?? spanMs;
  const startMs = endMs - spanMs;
  const [first, last] = [Math.ceil(startMs / stepMs), Math.floor(endMs / stepMs)];
  return {
    ticks: series(last - first + 1, (index) => (first + index) * stepMs),
    fractionOf: (timeMs) => (timeMs - startMs) / spanMs,
  };
}

/** @type {(samples: Sample[], pointOf: (sample: Sample) => number[]) => string} An SVG path. */
export const pathThrough = (samples, pointOf) =>
  samples
    .map((sample, index) => {
      const isJoined = index > 0 && sample.time_ms - samples[index - 1].time_ms <= GAP_MS;
      return `${isJoined ? "L" : "M"}${pointOf(sample).map((part) => part.toFixed(1))}`;
    })
    .join("");

/** @type {(samples: Sample[], timeMs: number) => number} The index of the nearest, or 0 if there are none. */
export function nearestTo(samples, timeMs) {
  const distance = (/** @type {number} */ index) => Math.abs(samples[index].time_ms - timeMs);
  return samples.reduce((best, _, index) => (distance(index) < distance(best) ? index : best), 0);
}
