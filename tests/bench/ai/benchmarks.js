import { LAYOUTS } from "./fields.js";

/** Of the hounds. The rest may be turning for home. */
const SHARE_CHASING = 0.9;
/** Hounds that are walled off cannot follow, so at any moment about a tenth are out of range. */
const SHARE_NEAR = 0.85;

function fault(result) {
  const { workload, hounds, reachable, houndsNear, chasers, bitesPerSecond, setbacks } = result;
  const cause =
    (setbacks && "a player died, was refused a step, or lost their socket") ||
    (!(Math.min(result.stepsPerHoundSecond, result.stepsPerStrollerSecond) >= 1) && "the monsters hardly moved") ||
    (houndsNear < SHARE_NEAR * hounds && `only ${houndsNear} hounds had a player within their notice`) ||
    (reachable && (chasers < SHARE_CHASING * hounds || !bitesPerSecond) && `only ${chasers} hounds gave chase`) ||
    (!reachable && (chasers || bitesPerSecond) && "hounds got at players who were walled off");
  return cause && `${workload}: ${cause}`;
}

export const ai = {
  driver: new URL("driver.js", import.meta.url),
  options: { npcs: "10000", seconds: "20", case: Object.keys(LAYOUTS) },
  cases: (options) => options.case.map((name) => [name, [name, options.npcs, options.seconds]]),
  columns: {
    "hounds near": "houndsNear",
    chasing: "chasers",
    "steps/hound/s": "stepsPerHoundSecond",
    "steps/stroller/s": "stepsPerStrollerSecond",
    "CPU %": "serverCpuPercent",
    "tick p50 ms": "tickP50Ms",
    "tick p99 ms": "tickP99Ms",
    "longest ms": "tickLongestMs",
  },
  fault,
};
