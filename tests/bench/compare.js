/** @file Measures each server in turn with driver.js. Started by scripts/bench. */

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const DEFAULT_PLAYERS = { roam: "1000", crowd: "400" };
const PEERS = ["tilehold", "colyseus", "json"];
const COLUMNS = {
  "CPU ms per player-second": "cpuMsPerPlayerSecond",
  "RSS MiB": "rssMib",
  "bytes/s down": "bytesDownPerPlayerSecond",
  "packets/s down": "framesPerPlayerSecond",
  "echo p50 ms": "echoP50Ms",
  "echo p99 ms": "echoP99Ms",
  "view errors": "viewErrors",
};

function readOptions() {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: { players: { type: "string" }, peer: { type: "string", multiple: true }, json: { type: "boolean" } },
    });
    const [name] = positionals;
    const options = { name, players: DEFAULT_PLAYERS[name], peer: PEERS, ...values };
    if (positionals.length === 1 && Object.hasOwn(DEFAULT_PLAYERS, name)) return options;
  } catch (error) {
    console.error(error.message);
  }
  console.error(`usage: scripts/bench roam|crowd [--players N] [--peer ${PEERS.join("|")}]... [--json]`);
  process.exit(2);
}

function measure(peer, { name, players }) {
  const driver = [process.execPath, fileURLToPath(new URL("driver.js", import.meta.url)), peer, name, players];
  try {
    const output = execFileSync("taskset", ["-c", process.env.DRIVER_CPU ?? "1", ...driver], {
      stdio: ["ignore", "pipe", 2],
    });
    return JSON.parse(output);
  } catch {
    process.exit(1); // The driver has said why.
  }
}

const options = readOptions();
const table = {};
for (const peer of options.peer) {
  console.error(`Measuring ${peer}, for about 25 s`);
  const result = measure(peer, options);
  if (options.json) console.log(JSON.stringify(result));
  table[peer] = Object.fromEntries(Object.entries(COLUMNS).map(([title, key]) => [title, result[key]]));
  if (peer === "tilehold" && (result.viewErrors || result.unechoedSteps)) process.exitCode = 1;
}
if (!options.json) console.table(table);
if (process.exitCode) console.error("Tilehold's probes did not see the world that their steps should have made");
