/** @file Runs a benchmark's driver for each of its cases in turn. Started by scripts/bench. */

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const PEERS = ["tilehold", "colyseus", "json"];
const SLOW_SYNC_MS = 20;

/** `cases` gives a title and the driver's arguments for each run. `fault` says what is wrong with a result. */
const movement = (name, players) => ({
  players,
  driver: "driver.js",
  cases: (peers) => peers.map((peer) => [peer, [peer, name]]),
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
      "confirm p50 ms": "confirmP50Ms",
      "confirm p99 ms": "confirmP99Ms",
      "tick p50 ms": "tickP50Ms",
      "tick p99 ms": "tickP99Ms",
    },
    fault: ({ unconfirmed }) => unconfirmed && `${unconfirmed} actions were never confirmed`,
  },
};

function readOptions() {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: { players: { type: "string" }, peer: { type: "string", multiple: true }, json: { type: "boolean" } },
    });
    const [name] = positionals;
    if (name === "economy" && values.peer?.some((peer) => peer !== "tilehold"))
      throw new Error("only tilehold has an economy");
    if (positionals.length === 1 && Object.hasOwn(BENCHMARKS, name))
      return { ...BENCHMARKS[name], peer: PEERS, ...values };
  } catch (error) {
    console.error(error.message);
  }
  const names = Object.keys(BENCHMARKS).join("|");
  console.error(`usage: scripts/bench ${names} [--players N] [--peer ${PEERS.join("|")}]... [--json]`);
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
const table = {};
const faults = [];
for (const [title, args] of options.cases(options.peer)) {
  console.error(`Measuring ${title}, for about 30 s`);
  const result = measure(options, args);
  if (options.json) console.log(JSON.stringify(result));
  table[title] = Object.fromEntries(Object.entries(options.columns).map(([column, key]) => [column, result[key]]));
  faults.push(options.fault(result));
}
if (!options.json) console.table(table);
for (const fault of faults.filter(Boolean)) {
  console.error(fault);
  process.exitCode = 1;
}
