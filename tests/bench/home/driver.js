// Has a real home do one kind of errand as fast as it can, and prints one JSON line.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { mapOf, writeArena } from "../../support/arena.js";
import { Cluster } from "../../support/cluster.js";
import { scratchFolder } from "../../support/daemon.js";
import { query } from "../../support/database.js";
import { logged } from "../../support/eventually.js";
import { DRIVER_CPU, SERVER_CPU, Span, fail, round, sampleProcess, sampleThreads } from "../driving.js";
import { VETERANS_MARKET, veteran } from "../economy/bazaar.js";
import { nativeProgram, startProgram } from "../movement/programs.js";
import { seedPlayers } from "../play/playing.js";

const ZONE_PLAYERS = 700;
/** As in a world that has run for a while: its ledger is full, and its first backup is not under way. */
const SETTLED = ["--ledger-entries-max", "20000", "--backup-every", "off"];
const WARMUP_S = 2;
const WINDOW_S = 8;
const PATIENCE_MS = 240000;

const [errand, count] = process.argv.slice(2);
const players = Number(count);
if (!Number.isInteger(players) || players < 1) fail("usage: driver.js ERRAND PLAYERS");
setTimeout(fail, PATIENCE_MS, "The run did not finish in time");

const names = Array.from({ length: Math.ceil(players / ZONE_PLAYERS) }, (_, i) => (i ? `wild_${i}` : "yard"));
const zones = names.map((name) => `arena:${name}`);
const map = mapOf(8, 8, [{ x: 0, y: 0, type: "spawn" }]);
const cluster = await Cluster.start({
  gateways: 0,
  hosts: 0,
  args: [...writeArena(Object.fromEntries(names.map((name) => [name, map])), VETERANS_MARKET), ...SETTLED],
  under: ["taskset", "-c", SERVER_CPU],
});
const { home, servers } = cluster;
const cookies = seedPlayers(
  home,
  Array.from({ length: players }, (_, id) => ({
    name: `Player ${id}`,
    character: { ...veteran(id), zone: zones[id % zones.length] },
  })),
);
const characters = query(home, "SELECT id, name FROM account ORDER BY id").map(({ id, name }, i) => {
  return [id, name, cookies[i].replace(/^\w+=/, ""), i % zones.length];
});
const plan = join(scratchFolder(), "plan.json");
writeFileSync(plan, JSON.stringify({ zones, characters }));

const command = [nativeProgram("home_load"), `nats://127.0.0.1:${servers[0].port}`, plan, errand];
const load = startProgram(DRIVER_CPU, command, { stdio: ["pipe", "pipe", 2] });
await logged(home, /load is here/);
load.stdin.write("\n");

const samples = [];
for await (const done of createInterface(load.stdout)) {
  const othersMs = sampleProcess(load.pid).runMs + sampleProcess(servers[0].pid).runMs;
  const sample = { done: Number(done), othersMs, ...sampleThreads(home.pid), ...sampleProcess(home.pid) };
  if (samples.push(sample) > WARMUP_S + WINDOW_S) break;
}
const span = new Span(samples[WARMUP_S], samples.at(-1));
const percent = (key) => round(span.perSecond(key) / 10);
console.log(
  JSON.stringify({
    errand,
    players,
    perSecond: round(span.perSecond("done"), 0),
    homeCpuPercent: percent("runMs"),
    storeCpuPercent: percent("store"),
    socialCpuPercent: percent("social"),
    loadCpuPercent: percent("othersMs"),
    rssMib: round(span.after.rssKb / 1024),
  }),
);
process.exit();
