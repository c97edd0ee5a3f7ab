/** @file What the probes have timed and seen, as a driver prints it. */

import { round, sum } from "../driving.js";

export function delays(span, probes) {
  const timed = (watch) => span.latency(probes.flatMap((probe) => probe[watch].timings));
  const [echo, others] = [timed("echo"), timed("seenByPartner")];
  return {
    echoP50Ms: echo.p50,
    echoP99Ms: echo.p99,
    echoSamples: echo.samples,
    othersP50Ms: others.p50,
    othersP99Ms: others.p99,
    othersSamples: others.samples,
  };
}

export const findings = (view, probes) => ({
  unechoedSteps: sum(probes, (probe) => probe.echo.pending.length),
  unseenSteps: sum(probes, (probe) => probe.seenByPartner.pending.length),
  viewErrors: view.errors,
  meanVisible: round(view.visible),
  meanVisibleNpcs: round(view.npcs),
});
