// Starts one server, loads it, checks what the probes decoded, and prints one JSON line.

import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { Span, fail, joinAll, round, sampleProcess, sum } from "../driving.js";
import { delays, findings } from "./findings.js";
import * as peers from "./peers/index.js";
import { Population, createPlayers } from "./population.js";
import { PAIRED_PLAYERS, PLAYERS_MAX, Workload, ZONE_PLAYERS } from "./workload.js";

const PARALLEL_JOINS = 100;
const NEWCOMERS_PER_SECOND = 250;
const PROBES_IN_EACH_OF_MANY_ZONES = 4;
const ANSWER_MS = 10000;
const PATIENCE_MS = 180000;
const INTERVALS = ["default", "50", "100"];

function readNumber(name, text, least, most) {
  if (Number(text) >= least && Number(text) <= most) return Number(text);
  return fail(`${name} must be a number from ${least} to ${most}`);
}

function readPlan() {
  const options = Object.fromEntries(
    ["interval", "offered", "packets", "bytes"].map((name) => [name, { type: "string" }]),
  );
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const [peer, name, count] = positionals;
  const { interval = "default", offered = count, packets, bytes } = values;
  const hasManyZones = name === "capacity";
  if (!Object.hasOwn(peers, peer) || (hasManyZones && peer !== "tilehold"))
    fail(`usage: driver.js tilehold|colyseus|json roam|crowd PLAYERS [--interval MS]
       driver.js floor roam|crowd PLAYERS --packets PER_SECOND --bytes PER_SECOND
       driver.js tilehold capacity PLAYERS [--offered PLAYERS]`);
  if (!INTERVALS.includes(interval)) fail(`--interval takes ${INTERVALS.join(", ")}`);

  const first = Math.floor(readNumber("--players", count, PAIRED_PLAYERS + 1, PLAYERS_MAX));
  const workload = hasManyZones ? new Workload("roam", ZONE_PLAYERS) : new Workload(name, first);
  return {
    peer,
    name,
    workload,
    first,
    players: createPlayers(workload, hasManyZones ? readNumber("--offered", offered, first, PLAYERS_MAX) : first),
    probesPerZone: hasManyZones ? PROBES_IN_EACH_OF_MANY_ZONES : PAIRED_PLAYERS,
    intervalMs: Number(interval) || undefined,
    traffic: { packets, bytes },
    warmupMs: readNumber("WARMUP_MS", process.env.WARMUP_MS ?? 5000, 0, 3600000),
    windowMs: readNumber("WINDOW_MS", process.env.WINDOW_MS ?? 15000, 100, 3600000),
  };
}

/** The traffic is the mean of the bots that are playing. */
async function sample(population) {
  const { bytes, frames, steps } = await population.bots.count();
  const bots = population.playing - population.probes.length;
  const server = sampleProcess(population.server.pid);
  return {
    ...server,
    driverMs: server.driverMs + sampleProcess(population.bots.pid).runMs,
    bytes: bytes / bots,
    frames: frames / bots,
    steps: steps / bots,
  };
}

async function spanOf(population, work) {
  const before = await sample(population);
  await work();
  return new Span(before, await sample(population));
}

/** They come at a steady rate, however the server answers, and the last are not waited for long. */
async function offer(population, newcomers) {
  const start = performance.now();
  const answers = [];
  for (const player of newcomers) {
    await sleep(Math.max(0, start + (answers.length * 1000) / NEWCOMERS_PER_SECOND - performance.now()));
    answers.push(population.join(player));
  }
  await Promise.race([Promise.all(answers), sleep(ANSWER_MS)]);
}

const plan = readPlan();
setTimeout(fail, plan.warmupMs + plan.windowMs + PATIENCE_MS, "The run did not finish in time");
const server = await peers[plan.peer](plan);
const population = new Population({ ...plan, server });
const newcomers = plan.players.slice(plan.first);

await joinAll(plan.players.slice(0, plan.first), PARALLEL_JOINS, (player) => population.join(player));
population.walk();
await sleep(plan.warmupMs);
const arrivals = newcomers.length > 0 && (await spanOf(population, () => offer(population, newcomers)));
const window = await spanOf(population, () => sleep(plan.windowMs));
const view = await population.restAndCheck();

const { playing, probes, turnedAway, lost } = population;
console.log(
  JSON.stringify({
    peer: plan.peer,
    workload: plan.name,
    intervalMs: server.intervalMs,
    equalIntervalMs: plan.intervalMs,
    ...window.costs(playing),
    cpuMsPerPlayerSecond: round(window.perSecond("runMs") / playing, 4),
    peakRssMib: round(window.after.peakRssKb / 1024),
    offered: plan.players.length,
    turnedAway,
    lostPlayers: lost.length,
    closeCodes: [...new Set(lost)],
    unanswered: plan.players.length - playing - turnedAway - lost.length,
    stepsPerPlayerSecond: round(window.perSecond("steps"), 2),
    refusedSteps: (await population.bots.count()).refusals + sum(probes, (probe) => probe.refusals),
    ...(server.probe && { ...delays(window, probes), ...findings(view, probes) }),
    ...(arrivals && { whileArriving: delays(arrivals, probes) }),
  }),
);
process.exit();
