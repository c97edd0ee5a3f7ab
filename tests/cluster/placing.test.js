/** @file Which host runs which zone. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { drawArena } from "../support/arena.js";
import { Bot } from "../support/bot.js";
import { clusterFor } from "../support/cluster.js";
import { query, seedAccounts } from "../support/database.js";
import { eventually, logged } from "../support/eventually.js";
import { MARKET } from "../support/market.js";

const ROOM = ["...", ".@.", "..."];
const world = drawArena({ yard: [".A.", "B@C", "..."], attic: ROOM, barn: ROOM, cellar: ROOM }, MARKET);
const DOORS = { attic: [1, 0], barn: [0, 1], cellar: [2, 1] };

/** A player in each zone that is named, one after another. */
async function populate(cluster, zones) {
  const site = cluster.through(cluster.gateways[0]);
  const names = zones.map((_, i) => ({ name: `Player${"ABCDEFGH"[i]}` }));
  const bots = [];
  for (const [i, account] of seedAccounts(site, names).entries()) {
    const bot = await Bot.enter(site, account);
    if (zones[i] in DOORS) await bot.takePortal(...DOORS[zones[i]]);
    bots.push(bot);
  }
  return bots;
}

/** How many zones each host has opened at the store. */
function zonesByHost(cluster) {
  const rows = query(cluster.home, "SELECT address >> 32 AS node FROM zone");
  return cluster.hosts.map((host) => rows.filter(({ node }) => node === cluster.idOf(host)).length);
}

test("zones start on the host that has least to do", async (t) => {
  const cluster = await clusterFor(t, { args: world, gateways: 1 });
  await populate(cluster, ["yard", "attic", "barn", "cellar"]);
  assert.deepEqual(zonesByHost(cluster), [2, 2]);
});

test("home's log names a host that has gone", async (t) => {
  const cluster = await clusterFor(t, { args: world, gateways: 1, hosts: 1 });
  const [host] = cluster.hosts;
  await host.stop();
  cluster.forget(host);
  await logged(cluster.home, /has gone/);
  assert.match(cluster.home.output(), new RegExp(`${host.name}, node \\d+ with the role zones, has gone`));
});

test("a host that is added takes over a running zone, whose players keep their sockets and goods", async (t) => {
  const cluster = await clusterFor(t, { args: [...world, "--rebalance-players=2"], gateways: 1, hosts: 1 });
  const bots = await populate(cluster, ["yard", "yard", "attic", "attic"]);
  const drop = (bot) => bot.confirm({ drop: { item: bot.item("herb"), count: 1 } });
  await Promise.all(bots.map(drop));
  const before = bots.map((bot) => ({ welcome: bot.model.welcome, zone: bot.zone, herbs: bot.count("herb") }));

  const added = await cluster.add("zones", "zones-2");
  await logged(added, /now runs here/);
  const hasMoved = (bot, i) => bot.model.welcome !== before[i].welcome && bot.model.holdings;
  await eventually(() => bots.filter(hasMoved).length === 2);
  assert.deepEqual(zonesByHost(cluster), [1, 1]);
  await Promise.all(bots.map(drop));
  for (const [i, bot] of bots.entries())
    assert.deepEqual([bot.zone, bot.count("herb")], [before[i].zone, before[i].herbs - 1]);
  assert.doesNotMatch(cluster.output(), /lost its right to save/);
});
