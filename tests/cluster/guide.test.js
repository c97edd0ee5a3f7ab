/** @file What docs/scaling.md promises, that no other file tries. */

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { RefusalReason } from "../../web/src/net/protocol.js";
import { Bot } from "../support/bot.js";
import { clusterFor } from "../support/cluster.js";
import { member } from "../support/company.js";
import { runTilehold, startDaemon } from "../support/daemon.js";
import { eventually, logged } from "../support/eventually.js";
import { limit } from "../support/limits.js";
import { Clock } from "../support/monitoring.js";
import { freePort } from "../support/network.js";
import { CAVE, STEP, VAULT, arrive, drawShire, dropHerb, enter, hostOf } from "./shire.js";

const args = drawShire();

/** Resolves with a bot in an instance, on the first of two hosts. */
async function delve(cluster) {
  const [{ bot }] = await arrive(cluster, "Ada");
  await bot.takePortal(...VAULT);
  await cluster.add("zones", "zones-2");
  await cluster.acquainted();
  return bot;
}

const reachesEntrance = (bot) => bot.until(() => bot.zone.endsWith("yard") && bot.self && `${bot.tile}` === `${STEP}`);

describe("as the guide says", { concurrency: 2 }, () => {
  test("a single daemon becomes home, and goes back, with its game", async (t) => {
    const single = await startDaemon({ args });
    const ada = member(single, "Ada");
    let herbs;
    async function play(site) {
      const bot = await Bot.enter(site, ada.cookieHeader());
      assert.equal(bot.count("herb"), (herbs ??= bot.count("herb")));
      await bot.confirm(dropHerb(bot));
      herbs--;
    }
    await play(single);
    await single.stop();

    const cluster = await clusterFor(t, { args, gateways: 1, hosts: 1, home: { state: single.state } });
    await play(cluster.through(cluster.gateways[0]));
    await cluster.stop();

    const again = await single.startAgain();
    t.after(() => again.stop());
    await play(again);
  });

  test("a node waits for NATS, and then exits", async () => {
    const clock = new Clock({ steadyToo: true });
    const speed = 20;
    clock.set(`+0 x${speed}`);
    const node = ["serve", "--role=gateway", `--nats-url=nats://127.0.0.1:${await freePort()}`, ...args];
    const startedMs = performance.now();
    const { status, stderr } = runTilehold(node, { env: clock.env, timeout: 30_000 });
    assert.match(stderr, /warning: cannot yet connect to NATS[^]*error: cannot connect to NATS/);
    assert.equal(status, 1);
    assert.ok((performance.now() - startedMs) * speed >= limit("A node's wait for NATS and home"));
  });

  test("a node waits for home, and then exits, naming the world in case that is mistyped", async (t) => {
    const cluster = await clusterFor(t, { args, gateways: 0, hosts: 0 });
    const clock = new Clock({ steadyToo: true });
    clock.set("+0 x10");
    const stray = startDaemon({
      args: [...cluster.joining("zones", "stray"), "--world=tilehodl", ...args],
      env: clock.env,
    });
    await assert.rejects(stray, /waiting for the home of the world tilehodl[^]*error: the world tilehodl has no home/);
  });

  test("a zone with nothing to save pauses when home has gone, so nobody is caught in a portal", async (t) => {
    const cluster = await clusterFor(t, { args, gateways: 1, hosts: 1 });
    const [{ bot }] = await arrive(cluster, "Ada");
    await bot.confirm(dropHerb(bot));
    await cluster.home.stop();
    await bot.until(() => bot.model.vitals.paused);
    bot.connection.send({ walk_to: { x: CAVE[0], y: CAVE[1] } });
    await bot.until(() => bot.refusals.some(({ reason }) => reason === RefusalReason.PAUSED));
    await bot.walkTo(...STEP);
    await cluster.startAgain(cluster.home);
    await bot.until(() => !bot.model.vitals.paused);
    await bot.takePortal(...CAVE);
  });

  test("with two NATS servers down a running zone goes on, and another starts once one is back", async (t) => {
    const cluster = await clusterFor(t, { args, servers: 3, gateways: 1, hosts: 1 });
    const [{ bot: ada }, { bot: bea }] = await arrive(cluster, "Ada", "Bea");
    const [first, second] = cluster.servers;
    await Promise.all([first.kill(), second.kill()]);
    for (const node of cluster.nodes) await logged(node, /JetStream does not answer/);
    const crossed = bea.takePortal(...CAVE);
    await eventually(async () => !(await ada.do(dropHerb(ada))));
    await ada.walkTo(3, 1);
    await ada.confirm(dropHerb(ada));
    assert.doesNotMatch(cluster.output(), /cave now runs here/);

    await first.start();
    await crossed;
    assert.match(bea.zone, /cave/);
  });

  test("an instance dies with its host, and its players go to the entrance", async (t) => {
    const cluster = await clusterFor(t, { args, gateways: 1, hosts: 1 });
    const bot = await delve(cluster);
    const host = hostOf(cluster, "vault/1");
    await host.kill();
    cluster.forget(host);
    await reachesEntrance(bot);
  });

  test("an instance that has died along with home stops counting towards instances-max", async (t) => {
    const cluster = await clusterFor(t, { args: [...args, "--instances-max=1"], gateways: 1, hosts: 1 });
    const [{ bot: ada }] = await arrive(cluster, "Ada");
    await ada.takePortal(...VAULT);
    await Promise.all(cluster.nodes.map((node) => node.kill()));
    await Promise.all(cluster.nodes.map((node) => cluster.startAgain(node)));

    const [{ bot: bea }] = await arrive(cluster, "Bea");
    await eventually(async () => {
      await bea.takePortal(...VAULT);
      return bea.zone === "arena:vault";
    });
  });

  for (const [ending, more, signals] of [
    ["drain-s is over", ["--drain-s=1"], 1],
    ["a second SIGTERM comes", [], 2],
  ])
    test(`a host stops waiting for its instance when ${ending}`, async (t) => {
      const cluster = await clusterFor(t, { args: [...args, ...more], gateways: 1, hosts: 1 });
      const bot = await delve(cluster);
      const [host] = cluster.hosts;
      if (signals > 1) {
        process.kill(host.pid, "SIGTERM");
        await logged(host, /drain/);
      }
      await host.stop();
      await reachesEntrance(bot);
    });

  test("nobody can connect while home is away", async (t) => {
    const cluster = await clusterFor(t, { args, gateways: 1, hosts: 1 });
    const ada = member(cluster.home, "Ada");
    await cluster.home.stop();
    await assert.rejects(enter(cluster, ada, 0), /closed while waiting/);
    await cluster.startAgain(cluster.home);
    await eventually(() => enter(cluster, ada, 0).catch(() => undefined));
  });
});
