import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually } from "../support/eventually.js";
import { FAULTS, Ordeal } from "./ordeal.js";

const ROUNDS = Number(process.env.CRASH_ROUNDS ?? 1);
const VICTIMS = 3;
/** Some faults are over before a lease is, and some outlast it. */
const [ONSET_MAX_MS, LENGTH_MAX_MS] = [3000, 9000];
const RETRY_MS = 1000;

function drawTroubles({ cluster, random }) {
  const parts = [...cluster.nodes, ...cluster.servers];
  return Array.from({ length: VICTIMS }, () => ({
    victim: parts.splice(random(parts.length), 1)[0],
    fault: Object.keys(FAULTS)[random(3)],
    onsetMs: random(ONSET_MAX_MS),
    lengthMs: random(LENGTH_MAX_MS),
  }));
}

async function inflict(cluster, { victim, fault, onsetMs, lengthMs }) {
  await sleep(onsetMs);
  await FAULTS[fault].begin(victim, cluster);
  await sleep(lengthMs);
  await FAULTS[fault].end(victim, cluster);
  await victim.caughtUp?.();
}

/** As a page would, each player whose socket has closed tries again, through any gateway. */
function rejoin(town) {
  for (const { account, closedWith } of town.players)
    if (closedWith) town.connect(account, town.cluster.gateways[town.random(2)]);
}

test("nothing is lost or doubled while zones move and, all at once,", async (t) => {
  const town = await Ordeal.begin(t, ["--rebalance-players=1"]);
  const retries = setInterval(rejoin, RETRY_MS, town);
  try {
    for (let round = 0; round < ROUNDS; round++) {
      const troubles = drawTroubles(town);
      await t.test(troubles.map(({ victim, fault }) => `${victim.name} is ${fault}`).join(", "), (t) =>
        town.undergo(t, async () => {
          await Promise.all(troubles.map((trouble) => inflict(town.cluster, trouble)));
          await town.acquainted();
          await eventually(() => town.players.every(({ model, closedWith }) => model.holdings && !closedWith));
        }),
      );
    }
  } finally {
    clearInterval(retries);
  }
});
