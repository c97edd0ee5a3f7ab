// Puts each trial of a workload to one pathfinder, checks every answer, and prints one JSON line.

import { execFileSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { BINARY } from "../../support/daemon.js";
import { fail, sum } from "../driving.js";
import { extremeTrials, generatedTrials, sampleTrials, setGate } from "./trials.js";

const REPEAT_MS = 400;

const [peer, workload, seedText, samples] = process.argv.slice(2);
const seed = Number(seedText) | 0;
if (!seed) fail("The seed must be a whole number other than 0");
if (workload === "samples" && !existsSync(join(samples, "grids"))) fail(`${samples} has no folder named grids`);
const WORKLOADS = {
  samples: () => sampleTrials(join(samples, "grids")),
  generated: () => generatedTrials(seed),
  extremes: () => extremeTrials(seed),
};

/** @returns {import("./trials.js").Outcome} */
function run(trial) {
  const [program, ...args] =
    peer === "l1-path-finder"
      ? [process.execPath, "--expose-gc", fileURLToPath(new URL("l1.js", import.meta.url))]
      : [join(dirname(realpathSync(BINARY)), "path_bench"), peer];
  return JSON.parse(execFileSync(program, args, { input: JSON.stringify(trial), maxBuffer: Infinity }));
}

function countWrongAnswers({ map, changes = [], sets }, outcome) {
  const afterChanges = sum([...changes.entries()], ([index, change]) => {
    setGate(map, change);
    return !map.accepts(change, outcome.changes[index].answer);
  });
  const inSet = ([name, set]) =>
    set.filter((question, index) => !map.accepts(question, outcome.sets[name].answers[index])).length;
  return afterChanges + sum(Object.entries(sets), inSet);
}

const figure = (value) => (Number.isFinite(value) ? Number(value.toPrecision(3)) : undefined);

function measure(trial) {
  const outcome = run({ ...trial, repeatMs: REPEAT_MS });
  const mean = (name) => figure(outcome.sets[name]?.passUs / trial.sets[name]?.length);
  const worst = (key) => figure(Math.max(...outcome.changes.map((change) => change[key])));
  return {
    longUs: mean("long"),
    chaseUs: mean("chase"),
    unreachableUs: mean("unreachable"),
    prepareMs: figure(outcome.prepareUs / 1000),
    heldMib: figure(outcome.heldBytes / 2 ** 20),
    worstChangeUs: worst("changeUs"),
    worstNextSearchUs: worst("searchUs"),
    wrong: countWrongAnswers(trial, outcome),
  };
}

const maps = {};
for (const trial of WORKLOADS[workload]()) maps[trial.name] = measure(trial);
const all = (key) => Object.values(maps).flatMap((map) => map[key] ?? []);
const geometricMean = (values) => figure(Math.exp(sum(values, Math.log) / values.length));
console.log(
  JSON.stringify({
    peer,
    workload: `path ${workload}`,
    longUs: geometricMean(all("longUs")),
    chaseUs: geometricMean(all("chaseUs")),
    unreachableUs: figure(Math.max(...all("unreachableUs"))),
    wrong: sum(all("wrong"), Number),
    maps,
  }),
);
