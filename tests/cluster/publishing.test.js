/** @file Changing the content of a world on several nodes, and nodes that may not join it. */

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { Close } from "../../web/src/net/protocol.js";
import { mapOf } from "../support/arena.js";
import { Cluster } from "../support/cluster.js";
import { hears, member, whispers } from "../support/company.js";
import { BINARY, scratchFolder, startDaemon } from "../support/daemon.js";
import { amended, draftOf } from "../support/drafts.js";
import { logged } from "../support/eventually.js";
import { createVisitor, refused, succeeds } from "../support/http.js";
import { startPlaytest } from "../support/playtests.js";
import { editPack, hangUp } from "../support/reloading.js";
import { CAVE, drawShire, enter, farApart, hostOf, refreshedBy } from "./shire.js";

/** So small that what is published crosses in several pieces. */
const PAYLOAD_MAX = 1024;
const HERB = "items/arena:herb";
const renameHerb = (args, name) =>
  editPack(args, "items.json", (items) => ({ ...items, herb: { ...items.herb, name } }));

describe("a cluster's content", () => {
  const args = drawShire();
  let cluster, admin, draft, ada, bea;
  before(async () => {
    cluster = await Cluster.start({ args, nats: { settings: [`max_payload: ${PAYLOAD_MAX}`] } });
    admin = member(cluster.home, "Root", "admin");
    draft = draftOf(admin);
    [ada, bea] = await farApart(cluster, "Ada", "Bea");
  });
  after(() => cluster.stop());

  const change = (request) => refreshedBy(() => succeeds(request()), ada.bot, bea.bot);
  const startNode = (role, options) =>
    startDaemon({ ...options, args: [...cluster.joining(role, "stranger"), ...options.args] });

  /** In the catalogue that each player's zone has named. */
  const herbsSeen = () =>
    Promise.all(
      [ada, bea].map(async ({ bot }) => {
        const { items } = await (await fetch(cluster.home.url + bot.model.welcome.catalogue_url)).json();
        return items.find(({ key }) => key === "arena:herb").name;
      }),
    );

  test("is reloaded on every host, even if no file has changed", async () => {
    await hangUp(cluster.home, ada.bot, bea.bot);
    renameHerb(args, "Weed");
    await change(() => admin.post("/api/admin/reload"));
    assert.deepEqual(await herbsSeen(), ["Weed", "Weed"]);
  });

  test("is play-tested by a builder who stays in touch, and then returns", async () => {
    await draft.write({
      "zones/built:mill": { name: "Mill" },
      "maps/built:mill": mapOf(3, 1, [{ x: 0, y: 0, type: "spawn" }]),
    });
    const real = await enter(cluster, admin, 0);
    const playtest = await startPlaytest(admin, { zone: "built:mill", x: 0, y: 0 });
    const tester = { ...admin, bot: await enter(cluster, admin, 1, { playtest }) };
    assert.deepEqual([tester.bot.zone, await real.closed()], ["built:mill", Close.CLOSE_REPLACED]);
    await ada.bot.until(() => !ada.bot.sees("Root"));
    await tester.bot.walkTo(2, 0);
    await whispers(bea, "How is it?", tester);
    await hears(tester, "How is it?");

    const back = await enter(cluster, admin, 0);
    assert.deepEqual([back.zone, await tester.bot.closed()], ["arena:yard", Close.CLOSE_REPLACED]);
    back.leave();
  });

  test("is published to every node, and to those that join afterwards", async () => {
    await draft.write({ [HERB]: amended({ name: "Thyme" }), "maps/arena:cave": (map) => ({ ...map, width: 8 }) });
    const questions = await cluster.servers[0].overhear("*.*.*.built", () => change(() => draft.publish()));
    assert.deepEqual(await herbsSeen(), ["Thyme", "Thyme"]);
    const offsetsAsked = new Set(questions.map(({ bytes }) => bytes.toString("hex", bytes.indexOf("\r\n"))));
    assert.ok(offsetsAsked.size > 2, "a single piece is asked for at its start and at its end");
    await bea.bot.walkTo(6, 0);

    const [gateway, host] = await Promise.all([cluster.add("gateway", "gateway-3"), cluster.add("zones", "zones-3")]);
    await cluster.acquainted();
    const earlier = hostOf(cluster, "cave");
    await refreshedBy(() => earlier.stop(), bea.bot);
    cluster.forget(earlier);
    assert.equal(hostOf(cluster, "cave"), host);
    bea.bot = await enter(cluster, bea, 2);
    await bea.bot.walkTo(7, 0);
    const { edition, catalogue_url, map_url } = bea.bot.model.welcome;
    assert.deepEqual([edition, catalogue_url], [ada.bot.model.welcome.edition, ada.bot.model.welcome.catalogue_url]);
    assert.equal((await createVisitor(gateway).get(map_url)).status, 200);
  });

  test("is rolled back on every node", async () => {
    await change(() => draft.post("restore", { version: 0 }));
    assert.deepEqual(await herbsSeen(), ["Weed", "Weed"]);
    assert.ok(bea.bot.self.x < 5);
    await ada.bot.takePortal(...CAVE);
    await bea.bot.until(() => bea.bot.sees("Ada"));
  });

  test("is not reloaded while one node's files differ", async () => {
    const own = drawShire();
    renameHerb(own, "Weed");
    const stranger = await startNode("zones", { args: own });
    await logged(cluster.home, /stranger is here/);
    renameHerb(own, "Nettle");
    const { faults } = (await refused(admin.post("/api/admin/reload"), "faulty_content")).json.error;
    assert.match(JSON.stringify(faults), /stranger.*this node's packs differ from home's/);
    await stranger.stop();
  });

  describe("keeps out", { concurrency: true }, () => {
    test("a node with other packs", async () => {
      for (const role of ["gateway", "zones"])
        await assert.rejects(startNode(role, { args: drawShire() }), /packs differ from home's: every node needs/);
    });

    test("a node of another protocol", async () => {
      const [{ subject }] = await cluster.servers[0].overhear("*.*.*.letters", () => ada.bot.do({ stop: {} }));
      const [, protocol] = subject.split(".");
      const [other, folder] = ["0".repeat(protocol.length), join(scratchFolder(), "bin")];
      const binary = join(folder, "tilehold");
      mkdirSync(folder);
      writeFileSync(binary, readFileSync(BINARY, "latin1").replaceAll(protocol, other), {
        encoding: "latin1",
        mode: 0o700,
      });
      const message = new RegExp(`speaks protocol ${other}, and home ${protocol}: run the same version`);
      await assert.rejects(startNode("zones", { args, binary }), message);
    });

    test("a second home, while the first carries on", async () => {
      await assert.rejects(startNode("home", { args }), /the world tilehold already has a home, home: stop that first/);
      await whispers(ada, "Still here", bea);
      await hears(bea, "Still here");
    });
  });
});
