// Starts the daemon with one zone full of monsters, runs players past them, and prints one JSON line.

import { setTimeout as sleep } from "node:timers/promises";
import { startDaemon } from "../../support/daemon.js";
import { seedAccounts } from "../../support/database.js";
import { seededRandom } from "../../support/random.js";
import { SERVER_CPU, Span, fail, joinAll, round, sampleProcess, stopAndReadTicks, sum, takeTurns } from "../driving.js";
import { HOUNDS_IN_A_FIELD, LAYOUTS, NPCS_IN_A_FIELD, writeFields } from "./fields.js";
import { Party } from "./party.js";

const PARALLEL_JOINS = 25;
const STEP_MS = 200;
const WARMUP_MS = 2000;
/** With their pillars and water, nearly as many objects as a map may have. */
const NPCS_MAX = 25000;
const SPARE_MS = 60000;

const name = process.argv[2];
const [npcs, seconds] = process.argv.slice(3).map(Number);
const fields = npcs / NPCS_IN_A_FIELD;
if (!Number.isInteger(fields) || fields < 1 || npcs > NPCS_MAX)
  fail(`--npcs takes a multiple of ${NPCS_IN_A_FIELD}, up to ${NPCS_MAX}`);
if (!(seconds > 0)) fail("--seconds takes a number above 0");
setTimeout(fail, seconds * 1000 + SPARE_MS, "the run did not finish in time");

const { args, corners } = writeFields(LAYOUTS[name], fields);
const daemon = await startDaemon({ args, under: ["taskset", "-c", SERVER_CPU] });
const parties = corners.map((corner) => new Party(corner));
const runners = parties.flatMap((party) => party.runners);
const accounts = runners.map(({ character }, id) => ({ name: `Runner ${id}`, character }));
seedAccounts(daemon, accounts).forEach((cookie, id) => (runners[id].cookie = cookie));
await joinAll(parties, PARALLEL_JOINS, (party) => party.enter(daemon));

const total = (key) => [key, sum(parties, ({ counts }) => counts[key])];
const sample = () => ({
  ...Object.fromEntries(Object.keys(parties[0].counts).map(total)),
  ...sampleProcess(daemon.pid),
});

const random = seededRandom(0x9e3779b9);
const turns = [
  takeTurns(runners, STEP_MS, (runner) => runner.step(random)),
  takeTurns(parties, STEP_MS, (party) => party.look()),
];
await sleep(WARMUP_MS);
const before = sample();
await sleep(seconds * 1000);
const span = new Span(before, sample());
turns.forEach(clearInterval);

const meanInView = (key) => (span.perSecond(key) / span.perSecond("looks")) * fields;
const hounds = fields * HOUNDS_IN_A_FIELD;
console.log(
  JSON.stringify({
    peer: "tilehold",
    workload: `ai ${name}`,
    npcs,
    hounds,
    reachable: Boolean(LAYOUTS[name].reachable),
    houndsNear: round(meanInView("houndsNear"), 0),
    chasers: round(meanInView("chasers"), 0),
    stepsPerHoundSecond: round(span.perSecond("houndSteps") / meanInView("hounds"), 2),
    stepsPerStrollerSecond: round(span.perSecond("strollerSteps") / meanInView("strollers"), 2),
    bitesPerSecond: round(span.perSecond("bites")),
    setbacks: span.after.setbacks,
    serverCpuPercent: round(span.perSecond("runMs") / 10),
    serverWaitPercent: round(span.perSecond("waitMs") / 10),
    rssMib: round(span.after.rssKb / 1024),
    ...(await stopAndReadTicks(
      daemon,
      runners.map(({ bot }) => bot),
    )),
  }),
);
process.exit();
