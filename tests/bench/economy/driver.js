// Starts the daemon with each sync delayed, has every player save something each second, and prints one JSON line.

import { setTimeout as sleep } from "node:timers/promises";
import { Disk } from "../../crash/disk.js";
import { startDaemon } from "../../support/daemon.js";
import { query, seedAccounts } from "../../support/database.js";
import { seededRandom } from "../../support/random.js";
import { Span, fail, joinAll, round, sampleProcess, sum, takeTurns } from "../driving.js";
import { SERVER_CPU } from "../peers/common.js";
import { TICK_MS } from "../workload.js";
import { veteran, writeBazaar } from "./bazaar.js";
import { Customer, createMix } from "./customer.js";

const PARALLEL_JOINS = 25;
const ACTION_MS = 1000;
const WARMUP_MS = 5000;
const WINDOW_MS = 20000;
const SETTLE_MS = 1000;
const DEADLINE_MS = 120000;

const [syncDelayMs, players] = process.argv.slice(2).map(Number);
if (!(syncDelayMs >= 0) || !Number.isInteger(players) || players < 1)
  fail("usage: driver.js SYNC_DELAY_MS PLAYERS (at least 1)");
setTimeout(fail, DEADLINE_MS, "the run did not finish in time");

const disk = new Disk({ syncDelayMs });
const daemon = await startDaemon({ args: writeBazaar(players), env: disk.env, under: ["taskset", "-c", SERVER_CPU] });
const customers = Array.from({ length: players }, () => new Customer());
const total = (count) => sum(customers, ({ counts }) => counts[count]);

const sample = () => ({
  // With one zone, each of its batches is a commit.
  commits: query(daemon, "SELECT sequence FROM zone")[0].sequence,
  syncs: disk.syncs,
  bytes: sum(customers, ({ connection }) => connection.traffic.bytesIn) / players,
  frames: total("frames") / players,
  saves: total("saves") / players,
  refusals: total("refusals") / players,
  ...sampleProcess(daemon.pid),
});

/** From the line that a zone logs as it stops. */
async function stopAndReadTicks() {
  for (const { connection } of customers) connection.close();
  await daemon.stop();
  const [, ...microseconds] = /median (\d+) us, p99 (\d+) us, longest (\d+) us/.exec(daemon.output());
  const [tickP50Ms, tickP99Ms, tickLongestMs] = microseconds.map((us) => round(us / 1000, 2));
  return { tickP50Ms, tickP99Ms, tickLongestMs };
}

const cookies = seedAccounts(
  daemon,
  customers.map((_, id) => ({ name: `Player ${id}`, character: veteran(id) })),
);
await joinAll([...customers.keys()], PARALLEL_JOINS, (id) => customers[id].enter(daemon, cookies[id]));
const catalogue = await (await fetch(daemon.url + customers[0].model.welcome.catalogue_url)).json();
const random = seededRandom(0x2545f491);
const act = createMix(catalogue, random);

// The jitter keeps a player from locking to one phase of the tick.
const turns = takeTurns(customers, ACTION_MS, (customer) => setTimeout(act, random(TICK_MS), customer));
await sleep(WARMUP_MS);
const before = sample();
await sleep(WINDOW_MS);
const span = new Span(before, sample());
clearInterval(turns);
await sleep(SETTLE_MS);

const confirmation = span.latency(customers.flatMap(({ timings }) => timings));
console.log(
  JSON.stringify({
    peer: "tilehold",
    workload: "economy",
    syncDelayMs,
    ...span.costs(players),
    savesPerPlayerSecond: round(span.perSecond("saves"), 2),
    refusalsPerPlayerSecond: round(span.perSecond("refusals"), 3),
    confirmP50Ms: confirmation.p50,
    confirmP99Ms: confirmation.p99,
    confirmSamples: confirmation.samples,
    unconfirmed: sum(customers, ({ pending }) => pending.size),
    commitsPerSecond: round(span.perSecond("commits")),
    syncsPerSecond: round(span.perSecond("syncs")),
    ...(await stopAndReadTicks()),
  }),
);
process.exit();
