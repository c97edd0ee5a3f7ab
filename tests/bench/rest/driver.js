// Times one part of everything else at one size, and prints one JSON line.

import { SOCKET_COMMANDS } from "../../support/guards.js";
import { startDaemon } from "../../support/daemon.js";
import { seededRandom } from "../../support/random.js";
import { METRICS_TOKEN } from "../../support/monitoring.js";
import { startSmtp } from "../../support/smtp.js";
import { routeTable } from "../../support/staff.js";
import { sizesFor, writeHistory } from "../admin/history.js";
import { SERVER_CPU, fail } from "../driving.js";
import { timeBuilding } from "./building.js";
import { timeCommands } from "./commands.js";
import { timeFiles } from "./files.js";
import { timeRoutes } from "./routes.js";
import { listSubcommands, timeStateTools, timeTools, STATE_TOOLS } from "./subcommands.js";
import { timeOnce } from "./timing.js";
import { admitBystanders, writeWorld } from "./world.js";

const USUAL = { accounts: 10000, ledger: 200000, players: 100 };
const DEADLINE_MS = 300000;
const under = ["taskset", "-c", SERVER_CPU];

/** Those of `names` that begin no title. */
const missing = (names, ms) =>
  names.filter((name) => !Object.keys(ms).some((title) => `${title} `.startsWith(`${name} `)));

const PARTS = {
  /** What depends on the database. */
  async daemon() {
    const smtp = await startSmtp();
    const empty = await startDaemon({ args: world.args });
    await writeHistory(empty, { ...sizesFor(USUAL.accounts * scale), ledger: USUAL.ledger * scale });

    const env = { ...smtp.env, TILEHOLD_METRICS_TOKEN: METRICS_TOKEN };
    const options = { args: world.args, env, state: empty.state, under };
    let daemon;
    const startMs = await timeOnce(async () => (daemon = await startDaemon(options)));
    await admitBystanders(daemon, 0, players - 10);
    const ms = {
      ...(await timeRoutes(daemon, smtp, random)),
      ...(await timeFiles(daemon, random)),
      ...(await timeStateTools(daemon, random)),
      ...(await timeBuilding(daemon, random)),
      "tilehold serve (start-up)": startMs,
      "tilehold serve (shutdown)": await timeOnce(() => daemon.stop()),
    };
    const routes = routeTable().map(({ method, path }) => `${method} ${path}`);
    return { ms, untimed: missing([...routes, ...STATE_TOOLS], ms) };
  },

  async socket() {
    const daemon = await startDaemon({ args: world.args, under });
    await admitBystanders(daemon, USUAL.players, players - USUAL.players);
    const ms = await timeCommands(daemon, USUAL.players, random);
    return { ms, untimed: missing(SOCKET_COMMANDS, ms) };
  },

  async tools() {
    const ms = await timeTools(world, scale, random);
    const stateless = listSubcommands().filter((name) => !STATE_TOOLS.includes(name));
    return { ms, untimed: missing(stateless, ms) };
  },
};

const [part, ...numbers] = process.argv.slice(2);
const [scale, seed] = numbers.map(Number);
if (!Object.hasOwn(PARTS, part) || ![scale, seed].every((number) => Number.isInteger(number) && number > 0))
  fail(`usage: driver.js ${Object.keys(PARTS).join("|")} SCALE SEED (both at least 1)`);
setTimeout(fail, DEADLINE_MS, "the run did not finish in time");

const random = seededRandom(seed);
const players = USUAL.players * scale;
const world = writeWorld(players, scale, random);
console.log(JSON.stringify({ peer: "tilehold", workload: `rest ${part}`, scale, seed, ...(await PARTS[part]()) }));
process.exit();
