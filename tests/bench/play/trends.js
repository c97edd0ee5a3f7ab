/** @file How a run's figures changed from its start to its end, by samples taken each second. */

import { Span, round, sum } from "../driving.js";

const mean = (samples, value) => sum(samples, value) / samples.length;

/** The first and the last of that many equal parts, each of at least two samples. */
function endsOf(samples, parts) {
  const length = Math.max(2, Math.round(samples.length / parts));
  return [samples.slice(0, length), samples.slice(-length)];
}

/** By least squares. */
function slopePerMinute(samples, value) {
  const [meanTime, meanValue] = [mean(samples, ({ time }) => time), mean(samples, value)];
  const covariance = sum(samples, (sample) => (sample.time - meanTime) * (value(sample) - meanValue));
  return (60000 * covariance) / sum(samples, ({ time }) => (time - meanTime) ** 2);
}

/** Of a key in KiB: its means over the first and last tenths, and its slopes. */
export function memoryTrend(samples, key) {
  const kib = (sample) => sample[key];
  const [earlyMib, lateMib] = endsOf(samples, 10).map((part) => round(mean(part, kib) / 1024));
  return {
    earlyMib,
    lateMib,
    kibPerMinute: round(slopePerMinute(samples, kib), 0),
    secondHalfKibPerMinute: round(slopePerMinute(endsOf(samples, 2)[1], kib), 0),
  };
}

/** Of a running count: its total, and its rates over the first and last thirds. */
export function countTrend(samples, key) {
  const [earlyPerSecond, latePerSecond] = endsOf(samples, 3).map((part) =>
    round(new Span(part[0], part.at(-1)).perSecond(key), 2),
  );
  return { count: samples.at(-1)[key] - samples[0][key], earlyPerSecond, latePerSecond };
}
