// Has bots play the whole game for some minutes, and prints one JSON line.

import { setTimeout as sleep } from "node:timers/promises";
import { Span, fail, sampleMemory, sampleProcess, stopAndReadTicks, takeTurns } from "../driving.js";
import { startWorld } from "../worlds.js";
import { startPlaying } from "./playing.js";
import { writeRealm } from "./realm.js";
import { countTrend, memoryTrend } from "./trends.js";

/** TRANSCRIPT_LINES_MAX, and a line's cost to its speaker. */
const TRANSCRIPT_LINES = 65536;
const WHISPER_MS = 1000;
const WARMUP_MAX_MS = 45000;
const SAMPLE_MS = 1000;
const STUCK_AFTER_MS = 90000;
const SPARE_MS = 180000;

const [minutes, players] = process.argv.slice(2).map(Number);
if (!(minutes >= 0.1 && minutes <= 1440) || !Number.isInteger(players) || players < 1)
  fail("usage: driver.js MINUTES (0.1 to 1,440) PLAYERS (at least 1)");
const windowMs = minutes * 60000;
setTimeout(fail, windowMs + SPARE_MS, "the run did not finish in time");

const realm = writeRealm(players);
const world = await startWorld("single", realm.args);
const daemon = world.home;
const { bots, tally, turns, whisper } = await startPlaying(world, realm);

/** The record of chat grows to its limit, which at a human pace would take the whole run and pass for a leak. */
async function fillTranscript() {
  const chatter = takeTurns(bots, WHISPER_MS, whisper);
  const end = performance.now() + WARMUP_MAX_MS;
  while (tally.actions.whisper < TRANSCRIPT_LINES && performance.now() < end) await sleep(SAMPLE_MS);
  clearInterval(chatter);
  await sleep(SAMPLE_MS);
}

const sample = () => ({
  ...tally.actions,
  bytes: tally.bytes / players,
  frames: tally.frames / players,
  refusals: tally.refusals,
  driverKib: process.memoryUsage.rss() / 1024,
  ...sampleMemory(daemon.pid),
  ...sampleProcess(daemon.pid),
});

await fillTranscript();
const samples = [sample()];
while (samples.at(-1).time - samples[0].time < windowMs) samples.push(await sleep(SAMPLE_MS).then(sample));
turns.forEach(clearInterval);

const counts = (keys) => Object.fromEntries(keys.map((key) => [key, countTrend(samples, key)]));
console.log(
  JSON.stringify({
    peer: "tilehold",
    workload: "play",
    minutes,
    ...new Span(samples[0], samples.at(-1)).costs(players),
    memory: {
      resident: memoryTrend(samples, "residentKib"),
      anonymous: memoryTrend(samples, "anonymousKib"),
      driver: memoryTrend(samples, "driverKib"),
    },
    actions: counts(Object.keys(tally.actions)),
    ...counts(["refusals"]),
    inParties: bots.filter(({ fellowship }) => fellowship?.party).length,
    stuck: bots.filter(({ actedAtMs }) => performance.now() - actedAtMs > STUCK_AFTER_MS).length,
    ...(await stopAndReadTicks(daemon, bots)),
  }),
);
process.exit();
