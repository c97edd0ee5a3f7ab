import assert from "node:assert/strict";
import { test } from "node:test";
import { query } from "../support/database.js";
import { FAULTS, Ordeal } from "./ordeal.js";

const TAKEN_OVER_WITHIN_MS = 10_000;

/** The node that has opened a zone at the store, and so alone can save it. */
function hostOf({ cluster }, zone) {
  const [{ node }] = query(cluster.home, `SELECT address >> 32 AS node FROM zone WHERE key = '${zone}'`);
  return cluster.hosts.find((host) => cluster.idOf(host) === node);
}

test("players carry on, on the same sockets, when a zone host is", async (t) => {
  const town = await Ordeal.begin(t);
  for (const [name, fault] of Object.entries(FAULTS))
    await t.test(name, (t) =>
      town.undergo(t, async () => {
        const victim = hostOf(town, "arena:yard");
        const stranded = town.players.filter(({ zone }) => zone === "arena:yard");
        const views = stranded.map((bot) => bot.views);
        const startMs = performance.now();
        await fault.begin(victim, town.cluster);
        await Promise.all(stranded.map((bot, i) => bot.until(() => bot.views > views[i])));
        const tookMs = Math.round(performance.now() - startMs);
        t.diagnostic(`${stranded.length} players were back after ${tookMs} ms`);
        await town.atWork();
        assert.notEqual(hostOf(town, "arena:yard"), victim);
        await fault.end(victim, town.cluster);
        assert.ok(tookMs < TAKEN_OVER_WITHIN_MS);
      }),
    );
});
