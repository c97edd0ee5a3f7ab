/** @file The cluster's shipped configurations, in the real Caddy and nginx. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { Channel } from "../../web/src/net/protocol.js";
import { lastAddressOf } from "../support/addresses.js";
import { drawArena } from "../support/arena.js";
import { Bot } from "../support/bot.js";
import { clusterBehind } from "../support/cluster.js";
import { seedAccounts } from "../support/database.js";
import { eventually } from "../support/eventually.js";
import { createVisitor, signUp, succeeds } from "../support/http.js";
import { METRICS_TOKEN, metricsOf } from "../support/monitoring.js";
import { PROXIES } from "../support/proxies.js";

const world = drawArena({ yard: ["@...."] });

const hasSockets = (gateway, count) => eventually(async () => (await metricsOf(gateway)).tilehold_sockets === count);

for (const name of Object.keys(PROXIES)) {
  test(`a cluster behind ${name}`, async (t) => {
    const { cluster, site } = await clusterBehind(t, name, {
      hosts: 1,
      isRelayed: true,
      args: world,
      env: { TILEHOLD_METRICS_TOKEN: METRICS_TOKEN },
    });
    const [first, second] = cluster.gateways;
    const cookies = seedAccounts(
      cluster.home,
      ["Bo", "Cy", "Di", "Ed"].map((each) => ({ name: each })),
    );
    let bots = [];
    /** As a page does. */
    const enter = (cookie) => eventually(() => Bot.enter(site, cookie).catch(() => undefined));
    async function enterAll() {
      for (const bot of bots) bot.leave();
      await hasSockets(second, 0);
      bots = [];
      for (const cookie of cookies) bots.push(await enter(cookie));
    }

    await t.test("a player is known by the true address, whatever they claim", async () => {
      await signUp(
        site,
        "Ada",
        {},
        { from: "127.0.0.2", headers: { origin: site.url, "x-forwarded-for": "127.0.0.9" } },
      );
      assert.equal(lastAddressOf(cluster.home, "Ada"), "127.0.0.2");
    });

    await t.test("players are spread over the gateways, and hear each other", async () => {
      await enterAll();
      for (const gateway of cluster.gateways) await hasSockets(gateway, 2);
      await bots[0].do({ say: { channel: Channel.NEARBY, text: "One world" } });
      for (const bot of bots) await bot.until(() => bot.chat.some(({ text }) => text === "One world"));
    });

    await t.test("while home is away the page is served, and players walk", async () => {
      await cluster.home.stop();
      const visitor = createVisitor(site);
      const page = await visitor.get("/");
      assert.equal(page.status, 200);
      for (const path of [...String(page.bytes).match(/\/static\/[\w.-]+/g), bots[0].model.welcome.catalogue_url])
        assert.equal((await visitor.get(path, { "accept-encoding": "gzip" })).status, 200, path);
      for (const path of ["/api/info", "/healthz"]) assert.equal((await visitor.get(path)).status, 502, path);
      await bots[0].walkTo(3, 0);
      await cluster.startAgain(cluster.home);
      await succeeds(visitor.get("/api/info"));
    });

    await t.test("a gateway that is cut off, or dead, is passed over", async () => {
      for (const relay of first.relays) relay.cut();
      await eventually(async () => (await createVisitor(first).get("/healthz")).status === 503);
      await enterAll();
      await hasSockets(second, cookies.length);

      await first.kill();
      cluster.forget(first);
      await enterAll();
      await hasSockets(second, cookies.length);
      for (const bot of bots) bot.leave();
    });
  });
}
