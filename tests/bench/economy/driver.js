// Starts the daemon with each sync delayed, has every player save something each second, and prints one JSON line.

import { setTimeout as sleep } from "node:timers/promises";
import { Disk } from "../../crash/disk.js";
import { startDaemon } from "../../support/daemon.js";
import { query } from "../../support/database.js";
import { SERVER_CPU, Span, fail, round, sampleProcess, stopAndReadTicks, sum } from "../driving.js";
import { writeBazaar } from "./bazaar.js";
import { admitCustomers, awaitConfirmations, startTrading } from "./trading.js";

const WARMUP_MS = 5000;
const WINDOW_MS = 20000;
const DEADLINE_MS = 120000;

const [syncDelayMs, players] = process.argv.slice(2).map(Number);
if (!(syncDelayMs >= 0) || !Number.isInteger(players) || players < 1)
  fail("usage: driver.js SYNC_DELAY_MS PLAYERS (at least 1)");
setTimeout(fail, DEADLINE_MS, "the run did not finish in time");

const disk = new Disk({ syncDelayMs });
const daemon = await startDaemon({ args: writeBazaar(players), env: disk.env, under: ["taskset", "-c", SERVER_CPU] });
const customers = await admitCustomers(daemon, players);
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

const turns = await startTrading(daemon, customers);
await sleep(WARMUP_MS);
const before = sample();
await sleep(WINDOW_MS);
const span = new Span(before, sample());
clearInterval(turns);
const unconfirmed = await awaitConfirmations(customers);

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
    unconfirmed,
    commitsPerSecond: round(span.perSecond("commits")),
    syncsPerSecond: round(span.perSecond("syncs")),
    ...(await stopAndReadTicks(daemon, customers)),
  }),
);
process.exit();
