// Runs one workload on one layout, and prints one JSON line.

import { setTimeout as sleep } from "node:timers/promises";
import { metricsOf } from "../../support/monitoring.js";
import { Span, fail, round, sampleProcess, sum } from "../driving.js";
import { PLAYERS_MAX } from "../movement/workload.js";
import { LAYOUTS } from "../worlds.js";
import * as workloads from "./workloads.js";

const WARMUP_MS = Number(process.env.WARMUP_MS ?? 3000);
const WINDOW_MS = Number(process.env.WINDOW_MS ?? 8000);
const PATIENCE_MS = 120000;
const PLAYERS_LEAST = 48;
const TRAFFIC = {
  messages: "tilehold_nats_sent_messages_total",
  bytes: "tilehold_nats_sent_bytes_total",
  gaps: "tilehold_gaps_total",
};

const [workload, layout, count] = process.argv.slice(2);
const players = workload === "idle" ? 0 : Number(count);
if (!Object.hasOwn(workloads, workload) || !LAYOUTS.includes(layout))
  fail(`usage: driver.js ${Object.keys(workloads).join("|")} ${LAYOUTS.join("|")} PLAYERS`);
if (workload !== "idle" && !(Number.isInteger(players) && players >= PLAYERS_LEAST && players <= PLAYERS_MAX))
  fail(`each case needs from ${PLAYERS_LEAST} to ${PLAYERS_MAX} players`);
setTimeout(fail, WARMUP_MS + WINDOW_MS + PATIENCE_MS, "The run did not finish in time");

const { world, totals, finish } = await workloads[workload](layout, players);
const { gateways = [], hosts = [] } = world.roles;
const nodes = [world.home, ...gateways, ...hosts];
const byRole = (figure) =>
  Object.fromEntries(Object.entries(world.roles).map(([role, parts]) => [role, figure(role, parts)]));

async function sample() {
  const metrics = await Promise.all(nodes.map(metricsOf));
  return {
    ...totals?.(),
    loadLevel: Math.max(...metrics.map((each) => each.tilehold_load_level ?? 0)),
    ...Object.fromEntries(Object.entries(TRAFFIC).map(([key, name]) => [key, sum(metrics, (each) => each[name] ?? 0)])),
    ...byRole((_, parts) => sum(parts, ({ pid }) => sampleProcess(pid).runMs)),
    ...sampleProcess(world.home.pid),
  };
}

await sleep(WARMUP_MS);
const before = await sample();
await sleep(WINDOW_MS);
const span = new Span(before, await sample());
const cpuMsPerSecond = byRole((role) => round(span.perSecond(role)));
console.log(
  JSON.stringify({
    workload,
    layout,
    players,
    cpuMsPerSecond,
    totalCpuMsPerSecond: round(sum(Object.values(cpuMsPerSecond), Number)),
    rssMib: byRole((_, parts) => round(sum(parts, ({ pid }) => sampleProcess(pid).rssKb) / 1024)),
    messagesPerSecond: round(span.perSecond("messages"), 0),
    crossingKibPerSecond: round(span.perSecond("bytes") / 1024),
    loadLevels: [before.loadLevel, span.after.loadLevel],
    gaps: span.after.gaps - before.gaps,
    nodeDriverCpuPercent: round(span.perSecond("driverMs") / 10),
    ...(await finish(span)),
  }),
);
process.exit();
