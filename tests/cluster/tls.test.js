/** @file TLS to NATS, under traffic and with servers that stall or change. server/cluster/tls_guard.h has the dangers. */

import assert from "node:assert/strict";
import { Transform } from "node:stream";
import { test } from "node:test";
import { drawArena } from "../support/arena.js";
import { Bot } from "../support/bot.js";
import { clusterFor } from "../support/cluster.js";
import { seedAccounts } from "../support/database.js";
import { eventually } from "../support/eventually.js";
import { Relay } from "../support/relay.js";
import { makeSecrets } from "../support/secrets.js";
import { listenFor } from "./ordeal.js";

const HERE = "127.0.0.1";
const PLAYERS = 12;

/** How many of a node's writes reach the server. In TLS 1.3, it has shaken hands once it has the answer to its first. */
const STALLS = { "the handshake": 0, "the login": 1 };

test("a zone host carries on over TLS", async (t) => {
  const secrets = makeSecrets([HERE]);
  // Or the server itself would end a stall.
  const patience = ['ping_interval: "60s"', 'authorization { user: "u", password: "p", timeout: 60 }'];
  const cluster = await clusterFor(t, {
    gateways: 1,
    hosts: 0,
    nats: { settings: [secrets.tls(HERE), ...patience] },
    args: [
      ...drawArena({ yard: ["@...."] }),
      ...[`--nats-ca-file=${secrets.path("ca.pem")}`, "--nats-user=u", "--nats-password=p"],
    ],
  });
  const [server] = cluster.servers;
  const stalls = [];
  const relay = await Relay.open(server.port, () => {
    let writes = stalls.shift() ?? Infinity;
    return new Transform({ transform: (chunk, _, done) => done(null, writes-- > 0 ? chunk : null) });
  });
  t.after(() => relay.close());
  const host = await cluster.add("zones", "zones-1", { servers: [relay] });
  const site = cluster.through(cluster.gateways[0]);
  const names = Array.from({ length: PLAYERS }, (_, i) => ({ name: `Player${"ABCDEFGHIJKL"[i]}` }));
  const bots = await Promise.all(seedAccounts(site, names).map((cookie) => Bot.enter(site, cookie)));
  const pace = () => Promise.all(bots.map((bot) => bot.walkTo(bot.self.x < 2 ? 3 : 1, 0)));

  async function reconnect() {
    const isBack = listenFor(host, /connected to NATS again/);
    relay.mend();
    await isBack();
  }

  await t.test("with no break, while players walk", async () => {
    for (let lap = 0; lap < 4; lap++) await pace();
    assert.doesNotMatch(server.output(), /TLS.*error|bad record/i);
  });

  await t.test("when its connection breaks again and again, while it sends", async () => {
    for (let i = 0; i < 10; i++) {
      for (const bot of bots) bot.connection.send({ walk_to: { x: i % 2 ? 0 : 4, y: 0 } });
      await reconnect();
    }
  });

  for (const [name, writes] of Object.entries(STALLS))
    await t.test(`when a server stalls in ${name}`, async () => {
      stalls.push(writes);
      await reconnect();
      assert.deepEqual(stalls, []);
    });

  await t.test("once the server's certificate is renewed", async () => {
    makeSecrets([HERE], secrets.folder);
    await server.reload();
    await reconnect();
  });

  await t.test("and takes a newcomer after all that", async () => {
    // A reload may close every node's connection, and a page tries again.
    const [cookie] = seedAccounts(site, [{ name: "Ada" }]);
    const ada = await eventually(() => Bot.enter(site, cookie).catch(() => undefined));
    await ada.until(() => names.every(({ name }) => ada.sees(name)));
  });
});
