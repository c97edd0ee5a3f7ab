/** @file Runs a benchmark's driver for each of its cases in turn. Started by scripts/bench. */

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const PEERS = ["tilehold", "colyseus", "json"];
const SLOW_SYNC_MS = 20;

/** Prints a row for each result, under these `columns`. */
function printTable(results, columns) {
  const row = (result) => Object.fromEntries(Object.entries(columns).map(([column, key]) => [column, result[key]]));
  console.table(Object.fromEntries(Object.entries(results).map(([title, result]) => [title, row(result)])));
}

const CONFIRMATION = { "confirm p50 ms": "confirmP50Ms", "confirm p99 ms": "confirmP99Ms" };
const neverConfirmed = ({ unconfirmed }) => unconfirmed && `${unconfirmed} actions were never confirmed`;

/**
 * `cases` gives a title and the driver's arguments for each run. `print` takes their results by title, if `columns`
 * will not do. `fault` says what is wrong with a result.
 */
const movement = (name, players) => ({
  players,
  driver: "driver.js",
  cases: ({ peer: peers }) => peers.map((peer) => [peer, [peer, name]]),
  columns: {
    "CPU ms per player-second": "cpuMsPerPlayerSecond",
    "RSS MiB": "rssMib",
    "bytes/s down": "bytesDownPerPlayerSecond",
    "packets/s down": "framesPerPlayerSecond",
    "echo p50 ms": "echoP50Ms",
    "echo p99 ms": "echoP99Ms",
    "view errors": "viewErrors",
  },
  fault: ({ peer, viewErrors, unechoedSteps }) =>
    peer === "tilehold" &&
    (viewErrors || unechoedSteps) &&
    "Tilehold's probes did not see the world that their steps should have made",
});

const BENCHMARKS = {
  roam: movement("roam", "1000"),
  crowd: movement("crowd", "400"),
  economy: {
    players: "1000",
    driver: "economy/driver.js",
    cases: () => [
      ["tilehold", [0]],
      [`with ${SLOW_SYNC_MS} ms syncs`, [SLOW_SYNC_MS]],
    ],
    columns: {
      "CPU %": "serverCpuPercent",
      "saves/player/s": "savesPerPlayerSecond",
      "commits/s": "commitsPerSecond",
      ...CONFIRMATION,
      "tick p50 ms": "tickP50Ms",
      "tick p99 ms": "tickP99Ms",
    },
    fault: neverConfirmed,
  },
  admin: {
    players: "1000",
    driver: "admin/driver.js",
    duration: "a few minutes",
    cases: ({ accounts = "100000" }) => [["tilehold", [accounts]]],
    print({ tilehold: { lists, loads } }) {
      printTable(lists, { rows: "rows", "median ms": "medianMs", "slowest ms": "slowestMs" });
      printTable(loads, {
        "requests/s": "requestsPerSecond",
        "CPU %": "serverCpuPercent",
        ...CONFIRMATION,
        "tick p50 ms": "tickP50Ms",
        "longest tick ms": "tickLongestMs",
        "longest commit ms": "storeLongestMs",
      });
    },
    fault: neverConfirmed,
  },
};

function readOptions() {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: {
        players: { type: "string" },
        accounts: { type: "string" },
        peer: { type: "string", multiple: true },
        json: { type: "boolean" },
      },
    });
    const [name] = positionals;
    if (["economy", "admin"].includes(name) && values.peer?.some((peer) => peer !== "tilehold"))
      throw new Error(`${name} measures only tilehold`);
    if (name !== "admin" && values.accounts) throw new Error("only admin takes --accounts");
    if (positionals.length === 1 && Object.hasOwn(BENCHMARKS, name))
      return { ...BENCHMARKS[name], peer: PEERS, ...values };
  } catch (error) {
    console.error(error.message);
  }
  const names = Object.keys(BENCHMARKS).join("|");
  console.error(`usage: scripts/bench ${names} [--players N] [--accounts N] [--peer ${PEERS.join("|")}]... [--json]`);
  process.exit(2);
}

function measure({ driver, players }, args) {
  const command = [process.execPath, fileURLToPath(new URL(driver, import.meta.url)), ...args, players];
  try {
    const output = execFileSync("taskset", ["-c", process.env.DRIVER_CPU ?? "1", ...command], {
      stdio: ["ignore", "pipe", 2],
    });
    return JSON.parse(output);
  } catch {
    process.exit(1); // The driver has said why.
  }
}

const options = readOptions();
const { duration = "about 30 s", print = printTable } = options;
const results = {};
for (const [title, args] of options.cases(options)) {
  console.error(`Measuring ${title}, for ${duration}`);
  results[title] = measure(options, args);
  if (options.json) console.log(JSON.stringify(results[title]));
}
if (!options.json) print(results, options.columns);
for (const fault of Object.values(results).map(options.fault).filter(Boolean)) {
  console.error(fault);
  process.exitCode = 1;
}
