// Raises one storm against the daemon, and prints one JSON line.

import { fork } from "node:child_process";
import { once } from "node:events";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { startDaemon } from "../../support/daemon.js";
import { DRIVER_CPU, SERVER_CPU, Span, fail, round, sampleProcess, sum } from "../driving.js";
import { populate, writeRealm } from "./realm.js";
import { startWalking } from "./walkers.js";

const PLAYERS_MAX = 15000;
/** Long enough for a page's first pong, after which its pauses start again from the shortest. */
const CALM_MS = 3000;
const SETTLE_MS = 1000;
const DEADLINE_MS = 120000;

/** The storm is measured from the calm to the last arrival. */
async function besideWalkers(storm) {
  const { probes, stop } = await startWalking(daemon, people.slice(0, players));
  await sleep(SETTLE_MS);
  const calm = sampleProcess(daemon.pid);
  await sleep(CALM_MS);
  const before = sampleProcess(daemon.pid);
  const lag = monitorEventLoopDelay({ resolution: 1 });
  lag.enable();
  const arrivals = await storm();
  lag.disable();
  const after = sampleProcess(daemon.pid);
  stop();
  await sleep(SETTLE_MS);

  const echoes = probes.flatMap((probe) => probe.echoes);
  const echo = new Span(before, after).latency(echoes);
  return {
    ...arrivals,
    serverCpuS: round(cpuS(after) - cpuS(before)),
    peakRssMib: round(after.peakRssKb / 1024),
    echoP50Ms: echo.p50,
    echoP99Ms: echo.p99,
    echoSamples: echo.samples,
    driverLagMs: round(lag.max / 1e6), // the most that this process can have added to an echo
    calmEchoP99Ms: new Span(calm, before).latency(echoes).p99,
    strayProbes: sum(probes, (probe) => probe.hasStrayed),
  };
}

async function reconnectAfter(mishap) {
  await order("gather", { url: daemon.url, people: people.slice(players) });
  await order("enter");
  return besideWalkers(() => order(mishap));
}

const STORMS = {
  outage: () => reconnectAfter("abandon"),
  dropped: () => reconnectAfter("drop"),

  async restart() {
    await order("gather", { url: daemon.url, people });
    await order("enter");
    await sleep(CALM_MS);
    const [start, arrivals] = [performance.now(), order("outlast")];
    await daemon.stop();
    const { pid } = await startDaemon({ ...options, state: daemon.state, port: daemon.port });
    const downS = round((performance.now() - start) / 1000, 2);
    return { ...(await arrivals), clients: people.length, downS, serverCpuS: round(cpuS(sampleProcess(pid))) };
  },

  async logins() {
    await order("gather", { url: daemon.url, people: people.slice(players) });
    return besideWalkers(() => order("logIn"));
  },
};

const cpuS = ({ userMs, systemMs }) => (userMs + systemMs) / 1000;

async function order(...message) {
  crowd.send(message);
  const [answer] = await once(crowd, "message");
  return answer;
}

const [name, ...counts] = process.argv.slice(2);
const [players, clients] = counts.map(Number);
const areCounts = [players, clients].every((count) => Number.isInteger(count) && count > 0);
if (!Object.hasOwn(STORMS, name) || !areCounts || players + clients > PLAYERS_MAX)
  fail(`usage: driver.js ${Object.keys(STORMS).join("|")} PLAYERS CLIENTS (at most ${PLAYERS_MAX} in all)`);
setTimeout(fail, DEADLINE_MS, "the run did not finish in time");

// The hashes alone are more than one core can do in the time.
const cores = name === "logins" ? `${SERVER_CPU},${DRIVER_CPU}` : SERVER_CPU;
const options = { args: writeRealm(players + clients), under: ["taskset", "-c", cores] };
const daemon = await startDaemon(options);
const people = await populate(daemon, players + clients);
const crowd = fork(new URL("crowd.js", import.meta.url)).on("exit", () => fail("the crowd has failed"));

const { halfBackMs, allBackMs, ...figures } = await STORMS[name]();
const back = { halfBackS: round(halfBackMs / 1000), allBackS: round(allBackMs / 1000) };
console.log(JSON.stringify({ peer: "tilehold", workload: `storm ${name}`, players, clients, ...back, ...figures }));
process.exit();
