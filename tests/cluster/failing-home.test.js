import assert from "node:assert/strict";
import { test } from "node:test";
import { Channel } from "../../web/src/net/protocol.js";
import { FAULTS, Ordeal, listenFor } from "./ordeal.js";

/** Those who were half way through a portal are in no zone until home is back. */
async function checkLifeGoesOn({ players }, words) {
  const present = players.filter(({ model }) => model.vitals.paused);
  const speaker = present.find((bot) => present.some((other) => other !== bot && other.sees(bot.name)));
  const hearer = present.find((other) => other !== speaker && other.sees(speaker.name));
  assert.equal(await speaker.do({ say: { channel: Channel.NEARBY, text: words } }), undefined);
  await hearer.until(() => hearer.chat.some(({ text }) => text === words));

  const [x, y] = [speaker.self.x === 1 ? 3 : 1, 1];
  await speaker.walkTo(x, y);
  await hearer.until(() => hearer.sees(speaker.name).x === x);
  assert.equal(await speaker.do({ use: { item: speaker.item("tonic"), count: 1 } }), "PAUSED");
}

test("players walk and chat, and then carry on, when home is", async (t) => {
  const town = await Ordeal.begin(t);
  const { cluster } = town;
  for (const [name, fault] of Object.entries(FAULTS))
    await t.test(name, (t) =>
      town.undergo(t, async () => {
        const missed = listenFor(cluster.hosts[0], /role home, has gone/);
        await fault.begin(cluster.home, cluster);
        await missed();
        await checkLifeGoesOn(town, `Home is ${name}`);
        await fault.end(cluster.home, cluster);
      }),
    );
});
