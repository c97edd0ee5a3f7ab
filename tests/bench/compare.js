/** @file Runs a benchmark's driver for each of its cases in turn. Started by scripts/bench. */

import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { DRIVER_CPU, fail, printTable } from "./driving.js";

/**
 * What each folder's benchmarks.js exports, under the benchmark's name.
 * @typedef {object} Benchmark
 * @property {URL} driver Measures one case, and prints one line of JSON.
 * @property {Record<string, string | string[]>} options Those that it takes, with their defaults.
 * @property {(options: object, resultsByTitle: object) => Iterable<[title: string, args: unknown[]]>} cases A generator
 *   can choose each from the results so far.
 * @property {string} [duration] Of each case.
 * @property {Record<string, string>} [columns] A heading for each key of a result that the table shows.
 * @property {(resultsByTitle: object) => void} [print] If one table will not do.
 * @property {(result: object) => string | false} fault What is wrong with a result, other than its speed.
 */

/** @returns {Promise<Record<string, Benchmark>>} */
async function findBenchmarks() {
  const files = readdirSync(new URL(".", import.meta.url))
    .map((folder) => new URL(`${folder}/benchmarks.js`, import.meta.url))
    .filter(existsSync);
  return Object.assign({}, ...(await Promise.all(files.map((file) => import(file)))));
}

function failWithUsage(benchmarks, cause) {
  const flag = ([name, value]) => (Array.isArray(value) ? `[--${name} ${value.join("|")}]...` : `[--${name} ${value}]`);
  console.error(`${cause}\nusage: scripts/bench NAME [OPTION...] [--json], where the names and defaults are:`);
  for (const [name, { options }] of Object.entries(benchmarks))
    console.error(`  ${[name, ...Object.entries(options).map(flag)].join(" ")}`);
  process.exit(2);
}

function readOptions(defaults, args) {
  const declare = ([name, value]) => [name, { type: "string", multiple: Array.isArray(value) }];
  const options = { ...Object.fromEntries(Object.entries(defaults).map(declare)), json: { type: "boolean" } };
  const { values } = parseArgs({ args, options });
  for (const [name, chosen] of Object.entries(values))
    if (Array.isArray(chosen) && !chosen.every((each) => defaults[name].includes(each)))
      throw new Error(`--${name} takes ${defaults[name].join(", ")}`);
  return { ...defaults, ...values };
}

function readCommandLine(benchmarks, [name = "", ...args]) {
  try {
    if (!Object.hasOwn(benchmarks, name)) throw new Error(`There is no benchmark "${name}"`);
    return { benchmark: benchmarks[name], options: readOptions(benchmarks[name].options, args) };
  } catch (error) {
    return failWithUsage(benchmarks, error.message);
  }
}

function measure(driver, args) {
  const command = ["-c", DRIVER_CPU, process.execPath, fileURLToPath(driver), ...args];
  try {
    return JSON.parse(execFileSync("taskset", command, { stdio: ["ignore", "pipe", 2] }));
  } catch {
    return fail("The measurement has failed");
  }
}

const { benchmark, options } = readCommandLine(await findBenchmarks(), process.argv.slice(2));
const { duration = "about 30 s", print = printTable } = benchmark;
const results = {};
for (const [title, args] of benchmark.cases(options, results)) {
  console.error(`Measuring ${title}, for ${duration}`);
  results[title] = measure(benchmark.driver, args);
  if (options.json) console.log(JSON.stringify(results[title]));
}
if (!options.json) print(results, benchmark.columns);
for (const fault of Object.values(results).map(benchmark.fault).filter(Boolean)) {
  console.error(fault);
  process.exitCode = 1;
}
