import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually } from "../support/eventually.js";
import { metricsOf } from "../support/monitoring.js";
import { FAULTS, Ordeal } from "./ordeal.js";

const MISHAPS = 150;

/** Its loss is the worst, since no lease can be renewed until the others have elected another. */
function leaderOf({ servers }) {
  const electedAt = (server) =>
    [...server.output().matchAll(/\] (\S+ \S+) .*new stream leader for/g)].at(-1)?.[1] ?? "";
  return servers.reduce((latest, server) => (electedAt(server) > electedAt(latest) ? server : latest));
}

async function countGaps({ nodes }) {
  const all = await Promise.all(nodes.map(metricsOf));
  return all.reduce((sum, metrics) => sum + metrics.tilehold_gaps_total, 0);
}

/** Of each fifty letters between nodes, one is dropped, one is sent twice and one is overtaken. */
async function meddleWithLetters({ cluster, random }) {
  const [usual, late] = [cluster.meddle, []];
  let mishaps = 0;
  const fates = [() => [], (bytes) => [bytes, bytes], (bytes) => (late.push(bytes), [])];
  cluster.meddle = (subject, bytes) => {
    if (!subject.endsWith(".letters")) return [bytes];
    const fate = fates[random(50)];
    mishaps += Boolean(fate);
    return fate?.(bytes) ?? [bytes, ...late.splice(0, random(2))];
  };
  await eventually(() => mishaps >= MISHAPS);
  cluster.meddle = usual;
}

test("players carry on, on the same sockets, when", async (t) => {
  const town = await Ordeal.begin(t);
  const { cluster } = town;

  await t.test("letters are dropped, repeated and reordered", (t) =>
    town.undergo(t, async () => {
      await meddleWithLetters(town);
      assert.ok((await countGaps(cluster)) > 0);
    }),
  );

  for (const [name, fault] of Object.entries(FAULTS))
    await t.test(`the leading NATS server is ${name}`, (t) =>
      town.undergo(t, async () => {
        const victim = leaderOf(cluster);
        await fault.begin(victim, cluster);
        await eventually(() => leaderOf(cluster) !== victim);
        await town.whole();
        await fault.end(victim, cluster);
        await victim.caughtUp();
      }),
    );
});

test("players come back when every NATS server has been killed, and has lost its files", async (t) => {
  const town = await Ordeal.begin(t);
  const { cluster } = town;
  await town.undergo(t, async () => {
    await Promise.all(cluster.servers.map((server) => server.kill()));
    await Promise.all(town.players.map((bot) => bot.closed()));
    for (const server of cluster.servers) server.loseFiles();
    await Promise.all(cluster.servers.map((server) => server.start()));
    await town.acquainted();
    for (const { account, gateway } of town.players) town.connect(account, gateway);
  });
});
