/** @file What operators and staff see of a cluster, and what crosses it. */

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { PbfReader } from "pbf";
import { compile } from "pbf/compile";
import { resolve } from "pbf/resolve";
import { openPanel } from "../support/admin-panel.js";
import { openSite, siteAt } from "../support/browser.js";
import { Cluster } from "../support/cluster.js";
import { member, poll } from "../support/company.js";
import { eventually, logged } from "../support/eventually.js";
import { createVisitor, succeeds } from "../support/http.js";
import { METRICS_TOKEN, metricsOf, promtool, scrape } from "../support/monitoring.js";
import { seedVisitors } from "../support/staff.js";
import { drawShire, enter, farApart, hostOf } from "./shire.js";

const TICK_MS = 50;
const CROWD = 16;
const wire = compile(resolve(fileURLToPath(new URL("../../server/protocol/cluster.proto", import.meta.url))));

/** The letters in a message that a node publishes, which is of one piece. */
function lettersIn(bytes) {
  const { piece } = wire.readCrossing(new PbfReader(bytes.subarray(bytes.indexOf("\r\n") + 2, -2)));
  return piece ? wire.readBundle(new PbfReader(piece)).envelopes.map(({ letter }) => letter) : [];
}

describe("a cluster", () => {
  let cluster, moderator, crowd;
  before(async () => {
    cluster = await Cluster.start({ args: [...drawShire(), "--metrics-token", METRICS_TOKEN] });
    moderator = member(cluster.home, "Warden", "moderator");
    await farApart(cluster, "Ada", "Bea");
    const accounts = Array.from({ length: CROWD }, (_, i) => ({ name: `Walker ${i}` }));
    crowd = await Promise.all(seedVisitors(cluster.home, accounts).map((each, i) => enter(cluster, each, i % 2)));
  });
  after(() => cluster.stop());

  const charactersOn = (host) => (host === hostOf(cluster, "yard") ? CROWD + 1 : 1);

  test("has a zone send each gateway at most one batch a tick, for all its players", async () => {
    async function pace(bot) {
      for (const x of [4, 1, 4]) await bot.walkTo(x, 1);
    }
    const startedMs = performance.now();
    const heard = await cluster.servers[0].overhear("*.*.*.letters", () => Promise.all(crowd.map(pace)));
    const ticks = Math.ceil((performance.now() - startedMs) / TICK_MS) + 1;
    for (const gateway of cluster.gateways) {
      const sizes = heard
        .filter(({ subject }) => subject.endsWith(`.${cluster.idOf(gateway)}.letters`))
        .flatMap(({ bytes }) => lettersIn(bytes))
        .flatMap(({ deliveries }) => deliveries?.connections.length ?? []);
      assert.ok(sizes.length <= ticks, `${sizes.length} batches in ${ticks} ticks`);
      assert.ok(Math.max(...sizes) > 1, `the batches are for ${sizes} players`);
    }
  });

  test("has each node answer /healthz, and give the metrics of its role", async () => {
    const ofRole = {
      home: () => ({ 'tilehold_zone_players{zone="arena:yard"}': CROWD + 1, tilehold_zones_occupied: 2 }),
      gateway: () => ({ tilehold_players: CROWD / 2 + 1, tilehold_sockets: CROWD / 2 + 1, tilehold_node_zones: 0 }),
      zones: (node) => ({ tilehold_players: 0, tilehold_node_zones: 1, tilehold_node_characters: charactersOn(node) }),
    };
    for (const node of cluster.nodes) {
      await succeeds(createVisitor(node).get("/healthz"));
      const expected = Object.entries({
        ...{ tilehold_healthy: 1, tilehold_nats_connected: 1, tilehold_lease_held: 1 },
        ...{ [`tilehold_node_info{role="${node.role}"}`]: 1, 'tilehold_nodes{role="zones"}': 2 },
        ...ofRole[node.role](node),
      });
      let metrics;
      await eventually(
        async () => ((metrics = await metricsOf(node)), expected.every(([name, value]) => metrics[name] === value)),
        () => `${node.name} has ${JSON.stringify(metrics)}`,
      );
      assert.equal(metrics.tilehold_tick_duration_seconds_count > 0, node.role === "zones");
      assert.equal(metrics.tilehold_database_bytes > 0, node.role === "home");
      promtool(["check", "metrics"], (await scrape(node)).bytes);
    }
  });

  test("has the whole world on its dashboard, and each node", async () => {
    const total = (rows) => rows.reduce((sum, { players }) => sum + players, 0);
    const { zones, nodes } = await poll(
      moderator,
      "/api/admin/dashboard",
      ({ nodes, samples }) => total(nodes) === 2 * (CROWD + 2) && samples.at(-1).players === CROWD + 2,
    );
    assert.deepEqual(Object.fromEntries(zones.map(({ name, players }) => [name, players])), {
      yard: CROWD + 1,
      cave: 1,
      vault: 0,
    });
    const rowOf = (node, players, zones) => ({
      ...{ id: cluster.idOf(node), name: node.name, role: node.role },
      ...{ state: "serving", healthy: true, players, zones },
    });
    assert.deepEqual(nodes, [
      rowOf(cluster.home, 0, 0),
      ...cluster.gateways.map((node) => rowOf(node, CROWD / 2 + 1, 0)),
      ...cluster.hosts.map((node) => rowOf(node, charactersOn(node), 1)),
    ]);
    const { players } = await succeeds(moderator.get("/api/admin/zone?key=arena:cave"));
    assert.equal(players[0].name, "Bea");
  });

  test("has its nodes on the panel, which warns once no gateway is left; a single daemon has none", async (t) => {
    const site = await openSite(t, { args: drawShire() });
    const alone = await openPanel(site, { name: "Root" });
    await alone.sees("Players online");
    assert.equal(await alone.page.locator(".node-table, [role=alert]").count(), 0);
    await alone.leave();

    const { home, gateways } = cluster;
    const staff = await openPanel({ ...site, url: siteAt(home.port) }, { cookie: moderator.cookieHeader() });
    const row = staff.page.locator(".node-table tr", { hasText: hostOf(cluster, "yard").name });
    assert.deepEqual((await row.innerText()).split(/\s*\t\s*/).slice(1), ["Zone host", "Serving", `${CROWD + 1}`, "1"]);
    await Promise.all(gateways.map((node) => node.stop()));
    await staff.sees("No gateway is serving");
  });

  test("has each node fail /healthz without NATS", async () => {
    await cluster.servers[0].kill();
    for (const node of [cluster.home, ...cluster.hosts]) {
      const check = () => createVisitor(node).get("/healthz");
      await eventually(async () => (await check()).status === 503);
      assert.match(String((await check()).bytes), /NATS cannot be reached/);
    }
    await cluster.servers[0].start();
    for (const node of [cluster.home, ...cluster.hosts]) await logged(node, /healthy again/);
  });
});
