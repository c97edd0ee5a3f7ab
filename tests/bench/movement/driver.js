// Starts one server, loads it, checks what the probes decoded, and prints one JSON line.

import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "../../support/random.js";
import { Span, fail, joinAll, round, sampleProcess, sum, takeTurns } from "../driving.js";
import * as peers from "./peers/index.js";
import { DX, DY, STEP_MS, TICK_MS, Workload, inView } from "./workload.js";

const PROBES = 10;
const PARALLEL_JOINS = 50;
const WARMUP_MS = 5000;
const WINDOW_MS = 15000;
const SETTLE_MS = 1000;
const DEADLINE_MS = 120000;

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

async function join(server, player) {
  player.client = await (player.id < PROBES
    ? server.probe(player.id, (position) => recordEcho(player, position))
    : server.bot(player.id));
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

// Probes add jitter so as not to lock to the tick.
function takeTurn(player) {
  if (player.id < PROBES) setTimeout(step, Math.random() * TICK_MS, player);
  else step(player);
}

const sample = (pid) => ({
  ...sampleProcess(pid),
  bytes: sum(bots, (bot) => bot.client.traffic().bytes) / bots.length,
  frames: sum(bots, (bot) => bot.client.traffic().frames) / bots.length,
  steps: stepsSent,
});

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
await joinAll(players, PARALLEL_JOINS, (player) => join(server, player));
const walking = takeTurns(players, STEP_MS, takeTurn);
await sleep(WARMUP_MS);
const before = sample(server.pid);
await sleep(WINDOW_MS);
const span = new Span(before, sample(server.pid));
clearInterval(walking);
await sleep(SETTLE_MS);

const echo = span.latency(echoes);
console.log(
  JSON.stringify({
    peer,
    workload: workloadName,
    ...span.costs(playerCount),
    stepsPerPlayerSecond: round(span.perSecond("steps") / playerCount, 2),
    echoP50Ms: echo.p50,
    echoP99Ms: echo.p99,
    echoSamples: echo.samples,
    unechoedSteps: sum(probes, (probe) => probe.pending.length),
    viewErrors: sum(probes, countViewErrors),
    meanVisible: round(sum(probes, (probe) => probe.client.entities().size) / PROBES),
  }),
);
process.exit();
