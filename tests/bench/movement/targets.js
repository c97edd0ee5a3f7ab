/** @file What Tilehold aims for, and how a run's results compare. A miss is reported, and fails nothing. */

import { round } from "../driving.js";
import { CAPACITY_TARGET, STEP_MS } from "./workload.js";

const HOLDING_ECHO_MS = 100;
const OVERLOADED_ECHO_MS = 200;
const LEAST_STEPS_PER_SECOND = (0.98 * 1000) / STEP_MS;

const FIGURES = {
  CPU: "cpuMsPerPlayerSecond",
  bytes: "bytesDownPerPlayerSecond",
  memory: "peakRssMib",
  "echo p99": "echoP99Ms",
  "others' steps p99": "othersP99Ms",
};

/** Rows of a figure, the peer whose figure divides ours (if one does), and the most that may come of it. */
const TARGETS = {
  roam: [
    ["CPU", "colyseus", 1 / 4],
    ["CPU", "json", 0.4],
    ["CPU", "floor", 1.4],
    ["bytes", "colyseus", 2 / 3],
    ["memory", "json", 1 / 4],
    ["echo p99", "json", 1.2],
    ["others' steps p99", null, 110],
  ],
  crowd: [
    ["CPU", "colyseus"],
    ["CPU", "json", 1 / 3],
    ["CPU", "floor", 1.4],
    ["bytes", "colyseus", 1 / 2],
  ],
};

const verdict = (measured, target, isMet) => ({ measured, target, verdict: isMet ? "met" : "missed" });

/** At equal intervals, only the floor sets a target. */
export function printRatios(results) {
  const ours = results.tilehold;
  const rows = {};
  for (const [figure, peer, most] of TARGETS[ours?.workload] ?? []) {
    if (peer && !results[peer]) continue;
    const value = ours[FIGURES[figure]] / (peer ? results[peer][FIGURES[figure]] : 1);
    const hasTarget = most && (!ours.equalIntervalMs || peer === "floor");
    rows[peer ? `${figure}, over ${peer}'s` : `${figure}, ms`] = hasTarget
      ? verdict(round(value, 3), `at most ${round(most, 3)}`, value <= most)
      : { measured: round(value, 3) };
  }
  if (Object.keys(rows).length) console.table(rows);
}

/** Whether a size of `capacity` was offered in full, admitted in full, and answered in time. */
export const holds = (result) =>
  result.players === result.offered &&
  result.stepsPerPlayerSecond >= LEAST_STEPS_PER_SECOND &&
  result.echoSamples > 0 &&
  result.echoP99Ms < HOLDING_ECHO_MS;

export const mostHeld = (results) =>
  Math.max(0, ...Object.values(results).map((result) => (holds(result) ? result.players : 0)));

export function printCapacityTargets(results) {
  const rows = {};
  const most = mostHeld(results);
  const overload = Object.values(results).find((result) => result.whileArriving);
  if (Object.keys(results).length > 1)
    rows["most players that held"] = verdict(most, `at least ${CAPACITY_TARGET}`, most >= CAPACITY_TARGET);
  if (overload)
    for (const [when, delays] of Object.entries({ "while more arrive": overload.whileArriving, after: overload })) {
      const { echoP99Ms, echoSamples, othersP99Ms } = delays;
      const isMet = echoSamples > 0 && echoP99Ms < OVERLOADED_ECHO_MS;
      rows[`echo p99 ${when}, ms`] = verdict(echoP99Ms, `under ${OVERLOADED_ECHO_MS}`, isMet);
      rows[`others' steps p99 ${when}, ms`] = { measured: othersP99Ms };
    }
  if (Object.keys(rows).length) console.table(rows);
}
