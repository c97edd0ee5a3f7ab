// Measures what players who do nothing cost, or zones with nobody in them, and prints one JSON line.

import { setTimeout as sleep } from "node:timers/promises";
import { startDaemon } from "../../support/daemon.js";
import { query, seedAccounts } from "../../support/database.js";
import { SERVER_CPU, Span, fail, joinAll, round, sampleMemory, sampleProcess, sum, takeTurns } from "../driving.js";
import { Idler } from "./idler.js";
import { writeTowns, writeWilds } from "./lands.js";
import { sampleThreads } from "./threads.js";

const PARALLEL_JOINS = 200;
/** As often as the browser does. */
const PING_MS = 2000;
const SETTLE_MS = 2000;
/** Every character is looked over for saving in this time. */
const WINDOW_MS = 10000;
const DEADLINE_MS = 180000;

const start = (args) => startDaemon({ args, under: ["taskset", "-c", SERVER_CPU] });

async function admit(daemon, cookies) {
  const idlers = cookies.map(() => new Idler());
  await joinAll([...idlers.keys()], PARALLEL_JOINS, (id) => idlers[id].enter(daemon, cookies[id]));
  return idlers;
}

async function measurePlayers(players) {
  const { args, accounts } = writeTowns(players);
  const daemon = await start(args);
  const vacant = sampleMemory(daemon.pid);
  const idlers = await admit(daemon, seedAccounts(daemon, accounts));
  const total = (key) => sum(idlers, (idler) => idler[key]);
  const sample = () => ({
    bytes: sum(idlers, ({ connection }) => connection.traffic.bytesIn) / players,
    frames: (total("pongs") + total("otherUpdates")) / players,
    otherUpdates: total("otherUpdates"),
    ...sampleThreads(daemon.pid),
    ...sampleProcess(daemon.pid),
  });

  const turns = takeTurns(idlers, PING_MS, (idler) => idler.ping());
  await sleep(SETTLE_MS);
  const before = sample();
  await sleep(WINDOW_MS);
  const span = new Span(before, sample());
  const full = sampleMemory(daemon.pid);
  clearInterval(turns);
  await sleep(SETTLE_MS);
  return {
    workload: "idle players",
    ...span.costs(players),
    zonesCpuPercent: round(span.perSecond("zonesCpuUs") / 1e4),
    kibPerPlayer: round(full.residentKib / players, 2),
    addedKibPerPlayer: round((full.anonymousKib - vacant.anonymousKib) / players, 2),
    neighbours: round(total("neighbours") / players),
    unanswered: idlers.filter(({ pings, pongs }) => !pings || pongs !== pings).length,
    updatesBesidesPongs: span.after.otherUpdates - before.otherUpdates,
  };
}

async function watchThreads({ pid }) {
  await sleep(SETTLE_MS);
  const { threads, ...before } = sampleThreads(pid);
  await sleep(WINDOW_MS);
  const after = sampleThreads(pid);
  const spent = Object.keys(before).map((key) => [key, round(after[key] - before[key], 0)]);
  return { threads, ...Object.fromEntries(spent), rssMib: round(sampleMemory(pid).residentKib / 1024) };
}

async function measureZones(zones) {
  const { args, accounts } = writeWilds(zones);
  const daemon = await start(args);
  const cookies = seedAccounts(daemon, accounts);
  const unvisited = await watchThreads(daemon);
  for (const { connection } of await admit(daemon, cookies)) connection.close();
  while (query(daemon, "SELECT 1 FROM character WHERE owner IS NOT NULL LIMIT 1").length) await sleep(100);
  return { workload: "empty zones", zones, stages: { unvisited, left: await watchThreads(daemon) } };
}

const measure = new Map(Object.entries({ players: measurePlayers, zones: measureZones })).get(process.argv[2]);
const count = Number(process.argv[3]);
if (!measure || !Number.isInteger(count) || count < 1) fail("usage: driver.js players|zones COUNT (at least 1)");
setTimeout(fail, DEADLINE_MS, "the run did not finish in time");
console.log(JSON.stringify({ peer: "tilehold", windowMs: WINDOW_MS, ...(await measure(count)) }));
process.exit();
