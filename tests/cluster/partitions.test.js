/** @file One loss at a time, at a chosen moment. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { Channel, Close, Direction } from "../../web/src/net/protocol.js";
import { drawArena } from "../support/arena.js";
import { Bot } from "../support/bot.js";
import { clusterFor } from "../support/cluster.js";
import { query, savedCharacter, seedAccounts } from "../support/database.js";
import { eventually, logged } from "../support/eventually.js";
import { createVisitor } from "../support/http.js";
import { MARKET } from "../support/market.js";
import { FAULTS } from "./ordeal.js";

const args = drawArena({ yard: ["....", ".@f.", "...."] }, MARKET);

function enter(cluster, name, gateway) {
  const site = cluster.through(gateway);
  return Bot.enter(site, seedAccounts(site, [{ name }])[0]);
}

const lettersTo = (cluster, node) => `.${cluster.idOf(node)}.letters`;

/** Resolves once the first message to that node with those words has been met. `fate` says what is sent in its place. */
function intercept(cluster, node, words, fate) {
  const ending = lettersTo(cluster, node);
  return new Promise((resolve) => {
    const usual = cluster.meddle;
    cluster.meddle = (subject, bytes) => {
      if (!subject.endsWith(ending) || !bytes.includes(words)) return [bytes];
      cluster.meddle = usual;
      resolve();
      return fate(bytes);
    };
  });
}

const dropOf = (bot, item) => ({ drop: { item: bot.item(item), count: 1 } });
const dropsInLedger = ({ home }) => query(home, "SELECT item FROM ledger WHERE cause = 'drop'").map(({ item }) => item);
const say = (text) => ({ say: { channel: Channel.ZONE, text } });

test("a save that is lost or repeated applies once, and a lost update brings a fresh view", async (t) => {
  const cluster = await clusterFor(t, { args, isRelayed: true, hosts: 1 });
  const ada = await enter(cluster, "Ada", cluster.gateways[0]);
  for (const fate of [() => [], (bytes) => [bytes, bytes, bytes]]) {
    const held = ada.count("herb");
    const met = intercept(cluster, cluster.home, "arena:herb", fate);
    await ada.confirm(dropOf(ada, "herb"));
    await met;
    assert.equal(ada.count("herb"), held - 1);
  }
  assert.deepEqual(dropsInLedger(cluster), ["arena:herb", "arena:herb"]);

  // Nothing follows the update with Bob's line.
  const bob = await enter(cluster, "Bob", cluster.gateways[0]);
  const { welcome } = ada.model;
  const lost = intercept(cluster, cluster.gateways[0], "Over here", () => []);
  bob.connection.send({ step: Direction.DOWN });
  bob.connection.send(say("Over here"));
  await lost;
  await ada.until(() => ada.model.welcome !== welcome);
  await bob.until(() => bob.self.y === 2);
  await ada.until(() => ada.sees("Bob").y === 2);
});

for (const name of ["paused", "cut off"])
  test(`a host that was ${name} with a save under way cannot make it once it has been replaced`, async (t) => {
    const cluster = await clusterFor(t, { args, isRelayed: true, gateways: 1 });
    const ada = await enter(cluster, "Ada", cluster.gateways[0]);
    const stale = cluster.hosts.find((host) => /yard now runs here/.test(host.output()));
    const { welcome, holdings } = ada.model;

    const struck = intercept(cluster, cluster.home, "arena:tonic", () => (FAULTS[name].begin(stale, cluster), []));
    ada.connection.send(dropOf(ada, "tonic"));
    await struck;
    await ada.until(() => ada.model.welcome !== welcome && ada.model.holdings !== holdings);
    await ada.confirm(dropOf(ada, "herb"));

    FAULTS[name].end(stale, cluster);
    await logged(stale, /yard has been placed on another node/);
    await ada.confirm(dropOf(ada, "herb"));
    assert.deepEqual(dropsInLedger(cluster), ["arena:herb", "arena:herb"]);
    assert.equal(savedCharacter(cluster.home, "Ada").bag.find(({ item }) => item === "arena:tonic").count, 5);
  });

test("a host that was replaced while it was opening a zone cannot open it", async (t) => {
  const cluster = await clusterFor(t, { args, isRelayed: true, gateways: 1, hosts: 1 });
  const [stale] = cluster.hosts;
  const [toHome, staleLease] = [lettersTo(cluster, cluster.home), `${cluster.idOf(stale)},"zone"`];
  const isOpening = (subject, bytes) => subject.endsWith(toHome) && bytes.includes("arena:yard");
  cluster.meddle = (subject, bytes) => (isOpening(subject, bytes) ? [] : [bytes]);
  const entering = enter(cluster, "Ada", cluster.gateways[0]);
  await logged(stale, /yard now runs here/);
  FAULTS.paused.begin(stale);
  const heir = await cluster.add("zones", "heir");
  await logged(heir, /yard now runs here/);
  cluster.meddle = (subject, bytes) => [bytes];
  const ada = await entering;
  const epochs = () => query(cluster.home, "SELECT epoch, address FROM zone");
  const before = epochs();

  // It is kept from hearing that its lease has gone, until home has heard from it.
  let messagesHome = 0;
  const sender = Buffer.alloc(4);
  sender.writeUInt32LE(cluster.idOf(stale));
  cluster.meddle = (subject, bytes) => {
    messagesHome += subject.endsWith(toHome) && bytes.includes(sender);
    return bytes.includes(staleLease) ? [] : [bytes];
  };
  FAULTS.paused.end(stale);
  await eventually(() => messagesHome >= 5);
  await ada.confirm(dropOf(ada, "herb"));
  assert.deepEqual(epochs(), before);
  cluster.meddle = (subject, bytes) => [bytes];
  await logged(stale, /yard has been placed on another node/);
});

test("a gateway whose NATS server has lost the others sends its players elsewhere, until it is back", async (t) => {
  const cluster = await clusterFor(t, { args, isRelayed: true, servers: 3, gateways: 0, hosts: 0 });
  const [island, ...mainland] = cluster.servers;
  cluster.home.relays[0].cut();
  const stranded = await cluster.add("gateway", "stranded", { servers: [island] });
  await cluster.add("zones", "neighbour", { servers: [island] });
  const spare = await cluster.add("gateway", "spare", { servers: mainland });
  await cluster.acquainted();
  const ada = await enter(cluster, "Ada", stranded);
  await cluster.add("zones", "heir", { servers: mainland });
  const healthIs = (status) =>
    eventually(async () => (await createVisitor(stranded).get("/healthz")).status === status);

  for (const relay of island.routes) relay.cut();
  assert.equal(await ada.closed(), Close.CLOSE_RESTARTING);
  await healthIs(503);
  const moved = await Bot.enter(cluster.through(spare), ada.cookie);
  await moved.confirm(dropOf(moved, "herb"));

  for (const relay of island.routes) relay.mend();
  await healthIs(200);
  await logged(stranded, /heir is here/);
});
