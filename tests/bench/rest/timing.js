/** @file How one thing is timed. */

import { round } from "../driving.js";

const REPEATS = 5;

export const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

/** Resolves to the milliseconds that `act` takes. */
export async function timeOnce(act) {
  const start = performance.now();
  await act();
  return round(performance.now() - start, 2);
}

/** Each case makes ready, untimed, and resolves to what is to be timed. Resolves to the median for each title. */
export async function timeCases(cases) {
  const ms = {};
  for (const [title, prepare] of Object.entries(cases)) {
    const times = [];
    try {
      while (times.length < REPEATS) times.push(await timeOnce(await prepare()));
    } catch (cause) {
      throw new Error(`${title} has failed`, { cause });
    }
    ms[title] = median(times);
  }
  return ms;
}
