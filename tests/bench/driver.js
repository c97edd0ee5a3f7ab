// Starts one server, loads it, checks what the probes decoded, and prints one JSON line.

import { readFileSync, readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "../support/random.js";
import * as peers from "./peers/index.js";
import { DX, DY, STEP_MS, TICK_MS, Workload, inView } from "./workload.js";

const PROBES = 10;
const PARALLEL_JOINS = 50;
const WARMUP_MS = 5000;
const WINDOW_MS = 15000;
const SETTLE_MS = 1000;
const DEADLINE_MS = 120000;
const JIFFY_MS = 10;

const [peer, workloadName, count] = process.argv.slice(2);
const playerCount = Number(count);
if (!Object.hasOwn(peers, peer) || !Number.isInteger(playerCount) || playerCount <= PROBES) {
  fail(`usage: driver.js ${Object.keys(peers).join("|")} roam|crowd PLAYERS (more than ${PROBES})`);
}
const workload = new Workload(workloadName, playerCount);
const players = workload.spawns.slice(0, playerCount).map(({ x, y }, id) => ({
  id,
  x,
  y,
  client: null,
  random: seededRandom(Math.imul(id + 1, 0x9e3779b1)),
  pending: [],
}));
const probes = players.slice(0, PROBES);
const bots = players.slice(PROBES);
const echoes = [];
let stepsSent = 0;

function fail(message) {
  console.error(message);
  process.exit(1);
}

async function joinAll(server) {
  const waiting = players.values();
  const joinWaiting = async () => {
    for (const player of waiting) {
      player.client = await (player.id < PROBES
        ? server.probe(player.id, (position) => recordEcho(player, position))
        : server.bot(player.id));
    }
  };
  await Promise.all(Array.from({ length: PARALLEL_JOINS }, joinWaiting));
}

// Seeing itself on a tile confirms a probe's oldest pending step to that tile, and all before it.
function recordEcho({ pending }, position) {
  const index = pending.findIndex(({ x, y }) => x === position?.x && y === position?.y);
  for (const { sentAt } of pending.splice(0, index + 1)) echoes.push({ sentAt, ms: performance.now() - sentAt });
}

function step(player) {
  const dir = workload.randomStep(player, player.random);
  player.x += DX[dir];
  player.y += DY[dir];
  if (player.id < PROBES) player.pending.push({ x: player.x, y: player.y, sentAt: performance.now() });
  player.client.step(dir);
  stepsSent++;
}

// Open loop, evenly spread over the step period. Probes add jitter so as not to lock to the tick.
function startWalking() {
  const start = performance.now();
  let turn = 0;
  return setInterval(() => {
    for (const due = ((performance.now() - start) / STEP_MS) * playerCount; turn < due; turn++) {
      const player = players[turn % playerCount];
      if (player.id < PROBES) setTimeout(step, Math.random() * TICK_MS, player);
      else step(player);
    }
  }, 1);
}

const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);
const round = (value, digits = 1) => Number(value.toFixed(digits));

function sample(pid) {
  const stat = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
  const driver = process.cpuUsage();
  return {
    time: performance.now(),
    userMs: stat[11] * JIFFY_MS,
    systemMs: stat[12] * JIFFY_MS,
    driverMs: (driver.user + driver.system) / 1000,
    waitMs: sum(
      readdirSync(`/proc/${pid}/task`),
      (thread) => readFileSync(`/proc/${pid}/task/${thread}/schedstat`, "utf8").split(" ")[1] / 1e6,
    ),
    rssKb: Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]),
    bytes: sum(bots, (bot) => bot.client.traffic().bytes),
    frames: sum(bots, (bot) => bot.client.traffic().frames),
    steps: stepsSent,
  };
}

// At rest a probe must see exactly the players in range, each where its own steps took it.
// The driver does not simulate NPCs, so those it sees need only be in range and on open ground.
function countViewErrors(probe) {
  const seen = probe.client.entities();
  const wrongPlayer = ({ id, x, y }) =>
    inView(probe, { x, y }) ? seen.get(id)?.x !== x || seen.get(id)?.y !== y : seen.has(id);
  const wrongNpc = ([id, at]) => id >= playerCount && !(inView(probe, at) && workload.walkable(at.x, at.y));
  return players.filter(wrongPlayer).length + [...seen].filter(wrongNpc).length;
}

setTimeout(fail, DEADLINE_MS, "the run did not finish in time");
const server = await peers[peer].start(workload);
await joinAll(server);
const walking = startWalking();
await sleep(WARMUP_MS);
const before = sample(server.pid);
await sleep(WINDOW_MS);
const after = sample(server.pid);
clearInterval(walking);
await sleep(SETTLE_MS);

const perSecond = (key) => ((after[key] - before[key]) * 1000) / (after.time - before.time);
const serverMs = perSecond("userMs") + perSecond("systemMs");
const latencies = echoes
  .filter(({ sentAt }) => sentAt >= before.time && sentAt < after.time)
  .map(({ ms }) => ms)
  .sort((a, b) => a - b);
const percentile = (share) => round(latencies[Math.floor(latencies.length * share)] ?? NaN);

console.log(
  JSON.stringify({
    peer,
    workload: workloadName,
    players: playerCount,
    node: process.version,
    cpuMsPerPlayerSecond: round(serverMs / playerCount, 3),
    serverCpuPercent: round(serverMs / 10),
    serverSystemPercent: round(perSecond("systemMs") / 10),
    rssMib: round(after.rssKb / 1024),
    bytesDownPerPlayerSecond: round(perSecond("bytes") / bots.length, 0),
    framesPerPlayerSecond: round(perSecond("frames") / bots.length),
    stepsPerPlayerSecond: round(perSecond("steps") / playerCount, 2),
    echoP50Ms: percentile(0.5),
    echoP99Ms: percentile(0.99),
    echoSamples: latencies.length,
    unechoedSteps: sum(probes, (probe) => probe.pending.length),
    viewErrors: sum(probes, countViewErrors),
    meanVisible: round(sum(probes, (probe) => probe.client.entities().size) / PROBES),
    driverCpuPercent: round(perSecond("driverMs") / 10),
    serverWaitPercent: round(perSecond("waitMs") / 10), // runnable but not running: high on a busy machine
  }),
);
process.exit();
