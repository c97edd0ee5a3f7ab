/** @file What an operator does to a running cluster: draining nodes, restarting home, and restoring it elsewhere. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { Channel, Close, NoticeKind } from "../../web/src/net/protocol.js";
import { Cluster } from "../support/cluster.js";
import { formParty, hears, member, poll, says, whispers } from "../support/company.js";
import { runTilehold, scratchFolder } from "../support/daemon.js";
import { savedCharacter } from "../support/database.js";
import { amended, draftOf } from "../support/drafts.js";
import { createVisitor, signUp, succeeds } from "../support/http.js";
import { act, told } from "../support/moderation.js";
import { CAVE, VAULT, WAY_OUT, arrive, drawShire, dropHerb, enter, hostOf, refreshedBy } from "./shire.js";

async function publishHerb(admin, name) {
  await draftOf(admin).write({ "items/arena:herb": amended({ name }) });
  await succeeds(draftOf(admin).publish());
}

describe("an operator", () => {
  let cluster, admin, ada, bea;
  before(async () => {
    cluster = await Cluster.start({ args: [...drawShire(), "--stop-warning-s=60"], hosts: 1 });
    admin = member(cluster.home, "Root", "admin");
    [ada, bea] = await arrive(cluster, "Ada", "Bea");
    await formParty(ada, bea);
  });
  after(() => cluster.stop());

  const isListedAs = ({ name }, state) =>
    poll(admin, "/api/admin/dashboard", ({ nodes }) => nodes.find((node) => node.name === name)?.state === state);
  const stateOf = ({ bot }) => [bot.zone, bot.tile, bot.count("herb"), bot.model.party.members.length];

  test("drains a host, whose players keep their sockets and all that they have, once its instance is over", async () => {
    const [host] = cluster.hosts;
    const [{ bot: delver }] = await arrive(cluster, "Cal");
    await delver.takePortal(...VAULT);
    await cluster.add("zones", "zones-2");
    await cluster.acquainted();
    await ada.bot.confirm(dropHerb(ada.bot));
    await bea.bot.walkTo(3, 1);
    const earlier = [ada, bea].map(stateOf);

    let stopped;
    await refreshedBy(() => void (stopped = host.stop()), ada.bot, bea.bot);
    for (const { bot } of [ada, bea]) await bot.until(() => bot.model.party);
    assert.deepEqual([ada, bea].map(stateOf), earlier);
    assert.equal(hostOf(cluster, "yard").name, "zones-2");
    await isListedAs(host, "draining");
    await delver.confirm(dropHerb(delver));
    await delver.takePortal(...WAY_OUT);
    await stopped;
    await ada.bot.until(() => ada.bot.sees("Cal"));
    await isListedAs(host, undefined);
    await cluster.startAgain(host);
  });

  test("drains a gateway, whose players alone are warned, and come back through another", async () => {
    const [, gateway] = cluster.gateways;
    const earlier = stateOf(bea);
    process.kill(gateway.pid, "SIGTERM");
    await told(bea.bot, NoticeKind.RESTARTING);
    await isListedAs(gateway, "draining");
    await gateway.stop();
    assert.equal(await bea.bot.closed(), Close.CLOSE_RESTARTING);
    bea.bot = await enter(cluster, bea, 0);
    await bea.bot.until(() => bea.bot.model.party);
    assert.deepEqual([stateOf(bea), ada.bot.notices], [earlier, []]);
    await cluster.startAgain(gateway);
    bea.bot = await enter(cluster, bea, 1);
  });

  test("restarts home: walking and chat go on, value waits or is refused, and all resumes on the same sockets", async () => {
    const { home } = cluster;
    const [{ bot }, herbs] = [ada, ada.bot.count("herb")];
    await home.stop();
    const waiting = bot.connection.send(dropHerb(bot));
    await bot.until(() => bot.model.vitals.paused);
    await bot.walkTo(2, 1);
    await bea.bot.until(() => bea.bot.sees("Ada").x === 2);
    await says(ada, Channel.ZONE, "Anyone home?");
    await hears(bea, "Anyone home?");
    assert.equal(await bot.do(dropHerb(bot)), "PAUSED");
    assert.equal(await bot.do({ say: { channel: Channel.WHISPER, text: "Lost", to: "Bea" } }), "PAUSED");
    assert.equal(bot.count("herb"), herbs);

    await cluster.startAgain(home);
    const wasTaken = !(await bot.answerTo(waiting));
    await bot.until(() => !bot.model.vitals.paused);
    await bot.confirm(dropHerb(bot));
    assert.equal(bot.count("herb"), herbs - (wasTaken ? 2 : 1));
    await poll(admin, "/api/admin/players?only=online", ({ items }) => items.length === 3);
    await says(ada, Channel.PARTY, "Still together");
    await hears(bea, "Still together");
    await bea.bot.takePortal(...CAVE);
    await whispers(bea, "And whispers", ada);
    await hears(ada, "And whispers");
    await succeeds(act(admin, "kick", bea, { reason: "Bedtime" }));
    assert.equal(await bea.bot.closed(), Close.CLOSE_KICKED);
  });

  test("restarts home while a party is split by an instance's door, and the rest still join their own", async () => {
    const [fay, gus, hal] = await arrive(cluster, "Fay", "Gus", "Hal");
    await formParty(fay, gus);
    await fay.bot.takePortal(...VAULT);
    await cluster.home.stop();
    await cluster.startAgain(cluster.home);
    await says(gus, Channel.PARTY, "Wait for me");

    for (const { bot } of [hal, gus]) await bot.takePortal(...VAULT);
    const ownerOf = ({ name }) => savedCharacter(cluster.home, name).owner;
    assert.equal(ownerOf(gus), ownerOf(fay));
    assert.notEqual(ownerOf(hal), ownerOf(fay));
  });

  function backUp({ state }) {
    const file = join(scratchFolder(), "backup.db");
    assert.equal(runTilehold(["backup", file, "--state", state]).status, 0);
    return file;
  }

  /** Once home has ended, starts another on a new folder. */
  function restore(backup, name) {
    const state = scratchFolder();
    const { status, stderr } = runTilehold(["restore", backup, "--state", state]);
    assert.equal(status, 0, stderr);
    cluster.forget(cluster.home);
    return cluster.add("home", name, { state });
  }

  async function logIn(name, gateway) {
    const visitor = createVisitor(cluster.home);
    await succeeds(visitor.logIn(name));
    return enter(cluster, visitor, gateway);
  }

  test("restores home elsewhere from a dead one's disk, as the guide says, and nothing is lost", async () => {
    const dee = await signUp(cluster.home, "Dee");
    const earlier = await enter(cluster, dee, 0);
    await refreshedBy(() => publishHerb(admin, "Sage"), earlier);
    const { catalogue_url } = earlier.model.welcome;
    await earlier.takePortal(...CAVE);
    // The cave's host may be a moment behind the yard's.
    await earlier.until(() => earlier.model.welcome.catalogue_url === catalogue_url && earlier.model.holdings);
    await earlier.confirm(dropHerb(earlier));
    await cluster.home.kill();

    const backup = backUp(cluster.home);
    const others = [...cluster.gateways, ...cluster.hosts];
    await Promise.all(others.map((node) => node.kill()));
    await restore(backup, "heir");
    await Promise.all(others.map((node) => cluster.startAgain(node)));

    await assert.rejects(enter(cluster, dee, 0), /closed while waiting/);
    const bot = await logIn("Dee", 1);
    const kept = (each) => [each.zone, each.count("herb"), each.model.welcome.catalogue_url];
    assert.deepEqual(kept(bot), kept(earlier));
    await bot.confirm(dropHerb(bot));
  });

  test("restores an older backup under nodes left running, which go back to it", async () => {
    const earlier = await logIn("Dee", 0);
    await earlier.takePortal(...WAY_OUT);
    const [backup, herbs, { catalogue_url }] = [backUp(cluster.home), earlier.count("herb"), earlier.model.welcome];

    await earlier.confirm(dropHerb(earlier));
    const [unborn] = await arrive(cluster, "Eli");
    await refreshedBy(() => publishHerb(member(cluster.home, "Regent", "admin"), "Thyme"), earlier);
    await cluster.home.kill();
    earlier.connection.send(dropHerb(earlier));
    await restore(backup, "last-heir");
    await cluster.acquainted();

    for (const bot of [earlier, unborn.bot]) assert.equal(await bot.closed(), Close.CLOSE_SESSION_ENDED);
    const bot = await logIn("Dee", 1);
    await bot.until(() => bot.model.welcome.catalogue_url === catalogue_url && bot.model.holdings);
    assert.deepEqual([bot.count("herb"), bot.sees("Eli")], [herbs, undefined]);
    await bot.confirm(dropHerb(bot));
    assert.equal(bot.count("herb"), herbs - 1);
  });
});
