import assert from "node:assert/strict";
import { test } from "node:test";
import { Close } from "../../web/src/net/protocol.js";
import { FAULTS, Ordeal, listenFor } from "./ordeal.js";

const DROPPED = 1006;
/** How the sockets of those who have moved on end, and whether the others' outlast the fault. */
const OUTCOMES = {
  killed: { code: DROPPED, keepsSockets: false },
  paused: { code: Close.CLOSE_REPLACED, keepsSockets: true },
  "cut off": { code: Close.CLOSE_RESTARTING, keepsSockets: false },
};

test("players carry on, through another gateway or the same, when a gateway is", async (t) => {
  const town = await Ordeal.begin(t);
  const { cluster } = town;
  for (const [name, fault] of Object.entries(FAULTS))
    await t.test(name, (t) =>
      town.undergo(t, async () => {
        const { code, keepsSockets } = OUTCOMES[name];
        const usersOf = (gateway) => town.players.filter((bot) => bot.gateway === gateway);
        const [spare, victim] = cluster.gateways.sort((a, b) => usersOf(a).length - usersOf(b).length);
        const [hasty, patient] = [0, 1].map((half) => usersOf(victim).filter((_, i) => i % 2 === half));
        const missed = listenFor(cluster.home, /role gateway, has gone/);

        await fault.begin(victim, cluster);
        for (const { account } of hasty) town.connect(account, spare);
        await missed();
        await town.atWork(usersOf(spare));
        if (!keepsSockets) for (const bot of patient) assert.equal(await bot.closed(), code);

        await fault.end(victim, cluster);
        for (const bot of hasty) assert.equal(await bot.closed(), code);
        if (keepsSockets) return;
        await town.acquainted();
        for (const { account } of patient) town.connect(account, victim);
      }),
    );
});
