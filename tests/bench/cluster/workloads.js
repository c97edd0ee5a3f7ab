/** @file What is played on each layout. Each workload starts a world and its players, and can later be finished. */

import { joinAll, round, sum } from "../driving.js";
import { delays, findings } from "../movement/findings.js";
import { tilehold } from "../movement/peers/tilehold.js";
import { Population, createPlayers } from "../movement/population.js";
import { PAIRED_PLAYERS, Workload, ZONE_PLAYERS } from "../movement/workload.js";
import { startPlaying } from "../play/playing.js";
import { writeRealm } from "../play/realm.js";
import { startWorld } from "../worlds.js";
import { TimedAdventurer } from "./timed.js";

const PARALLEL_JOINS = 100;
const ZONES_LEAST = 4;

/**
 * @callback Start
 * @param {string} layout
 * @param {number} count Of players.
 * @returns {Promise<{ world: import("../worlds.js").World, totals?: () => object, finish: (span) => object }>}
 *   `totals` are running counts. `finish` gives the figures of a span, with `faults` for all that went wrong.
 */

/** @type {Start} */
export async function roam(layout, count) {
  const zones = Math.max(ZONES_LEAST, Math.ceil(count / ZONE_PLAYERS));
  const workload = new Workload("roam", 2 * Math.ceil(count / zones / 2)); // Even, since probes go in pairs.
  const players = createPlayers(workload, count);
  const server = await tilehold({ workload, players, layout });
  const population = new Population({ peer: "tilehold", server, workload, players, probesPerZone: PAIRED_PLAYERS });
  await joinAll(players, PARALLEL_JOINS, (player) => population.join(player));
  population.walk();
  return {
    world: server.world,
    async finish(span) {
      const { unechoedSteps, unseenSteps, viewErrors } = findings(await population.restAndCheck(), population.probes);
      const faults = { unechoedSteps, unseenSteps, viewErrors, absentPlayers: count - population.playing };
      return { zones, ...delays(span, population.probes), faults };
    },
  };
}

/** @type {Start} */
export async function play(layout, count) {
  const realm = writeRealm(count);
  const world = await startWorld(layout, realm.args);
  const { bots, tally, turns } = await startPlaying(world, realm, TimedAdventurer);
  const totals = () => ({ ...tally.actions, save: sum(bots, (bot) => bot.savesHeardOf) });
  return {
    world,
    totals,
    finish(span) {
      turns.forEach(clearInterval);
      const [echo, saves] = ["echoes", "saves"].map((kind) => span.latency(bots.flatMap((bot) => bot[kind].timings)));
      const rates = Object.keys(totals()).map((action) => [action, round(span.perSecond(action))]);
      return {
        zones: Object.keys(realm.portals).length,
        ...{ echoP50Ms: echo.p50, echoP99Ms: echo.p99, echoSamples: echo.samples },
        ...{ confirmP50Ms: saves.p50, confirmP99Ms: saves.p99, confirmSamples: saves.samples },
        actionsPerSecond: Object.fromEntries(rates),
        faults: { nothingEchoed: !echo.samples, nothingSaved: !saves.samples },
      };
    },
  };
}

/** @type {Start} */
export async function idle(layout) {
  return { world: await startWorld(layout, writeRealm(0).args), finish: () => ({ faults: {} }) };
}
