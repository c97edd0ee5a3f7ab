// Times the staff's lists on a large database, then players' saves beside each load, and prints one JSON line.

import { setTimeout as sleep } from "node:timers/promises";
import { startDaemon } from "../../support/daemon.js";
import { succeeds } from "../../support/http.js";
import { SERVER_CPU, Span, fail, round, sampleProcess } from "../driving.js";
import { writeBazaar } from "../economy/bazaar.js";
import { admitCustomers, awaitConfirmations, startTrading } from "../economy/trading.js";
import { sizesFor, writeHistory } from "./history.js";
import { listsOf, timeLists } from "./lists.js";
import { browsing, sustain, uploading } from "./loads.js";

const [ACCOUNTS_MIN, ACCOUNTS_MAX] = [1000, 1500000];
const LEDGER_ENTRIES_MAX = "100000000";
const REQUESTS_AT_ONCE = 2;
const WARMUP_MS = 5000;
const WINDOW_MS = 15000;
const SETTLE_MS = 2000;
/** Not counting the seeding, which depends on the size. */
const DEADLINE_MS = 300000;

const [accounts, players] = process.argv.slice(2).map(Number);
if (![accounts, players].every(Number.isInteger) || accounts < ACCOUNTS_MIN || accounts > ACCOUNTS_MAX || players < 1)
  fail(`usage: driver.js ACCOUNTS (${ACCOUNTS_MIN} to ${ACCOUNTS_MAX}) PLAYERS (at least 1)`);

const args = [...writeBazaar(players), "--ledger-entries-max", LEDGER_ENTRIES_MAX];
const sizes = sizesFor(accounts);
const empty = await startDaemon({ args });
const admin = await writeHistory(empty, sizes);
setTimeout(fail, DEADLINE_MS, "the run did not finish in time");

const { state, port } = empty;
const daemon = await startDaemon({ args, state, port, under: ["taskset", "-c", SERVER_CPU] });
const lists = listsOf(daemon, sizes);
const [browse, upload] = [browsing(daemon, admin, lists), uploading(daemon)];
const customers = await admitCustomers(daemon, players);

/** The zone's own figures, from the dashboard's sample of each second. */
async function ticksBetween(startMs, endMs) {
  const dashboard = await succeeds(admin.get(`/api/admin/dashboard?since_ms=${startMs}`));
  const samples = dashboard.samples.filter(({ time_ms }) => time_ms <= endMs);
  const sorted = (key) => samples.map((sample) => sample[key]).sort((a, b) => a - b);
  return {
    tickP50Ms: round(sorted("tick_p50_us")[Math.floor(samples.length / 2)] / 1000, 2),
    tickLongestMs: round(sorted("tick_max_us").at(-1) / 1000, 2),
    storeLongestMs: sorted("store_ms").at(-1),
  };
}

/** With no load, it measures the players alone. */
async function measureBeside(load) {
  const [startMs, before] = [Date.now(), { ...sampleProcess(daemon.pid), requests: 0 }];
  const [requests] = await Promise.all([
    load ? sustain(load, REQUESTS_AT_ONCE, AbortSignal.timeout(WINDOW_MS)) : 0,
    sleep(WINDOW_MS),
  ]);
  const [endMs, span] = [Date.now(), new Span(before, { ...sampleProcess(daemon.pid), requests })];
  await sleep(SETTLE_MS);

  const { serverCpuPercent, driverCpuPercent, rssMib } = span.costs(players);
  const confirmation = span.latency(customers.flatMap(({ timings }) => timings));
  return {
    requestsPerSecond: round(span.perSecond("requests")),
    serverCpuPercent,
    driverCpuPercent,
    rssMib,
    confirmP50Ms: confirmation.p50,
    confirmP99Ms: confirmation.p99,
    confirmSamples: confirmation.samples,
    ...(await ticksBetween(startMs, endMs)),
  };
}

await sleep(SETTLE_MS);
const listFigures = await timeLists(daemon, admin, lists);

const turns = await startTrading(daemon, customers);
await sleep(WARMUP_MS);
const loads = {
  quiet: await measureBeside(),
  "staff's lists": await measureBeside(browse),
  "largest uploads": await measureBeside(upload),
};
clearInterval(turns);

const unconfirmed = await awaitConfirmations(customers);
for (const { connection } of customers) connection.close();
await daemon.stop();
console.log(
  JSON.stringify({ peer: "tilehold", workload: "admin", players, ...sizes, lists: listFigures, loads, unconfirmed }),
);
process.exit();
