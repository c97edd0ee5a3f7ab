/** @file Publishing, restoring, and what becomes of a version when the files or the daemon change. */

import assert from "node:assert/strict";
import { readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { packOf } from "../cli/packs.js";
import { drawArena, mapOf, writeArena } from "../support/arena.js";
import { Bot } from "../support/bot.js";
import { runTilehold, scratchFolder, startDaemon } from "../support/daemon.js";
import { query, sql } from "../support/database.js";
import { amended, draftOf, itemName } from "../support/drafts.js";
import { eventually } from "../support/eventually.js";
import { PASSWORD, refused, signUp, succeeds } from "../support/http.js";
import { limit } from "../support/limits.js";
import { editPack, hangUp, redraw } from "../support/reloading.js";
import { accountCommand, castOfRoles } from "../support/staff.js";

const SWORD = "items/arena:sword";
const YARD = "maps/arena:yard";
const widened = (map) => ({ ...map, width: map.width + 4 });
const MILL = { "zones/built:mill": { name: "Mill" }, "maps/built:mill": mapOf(2, 1, [{ x: 0, y: 0, type: "spawn" }]) };

async function openWorld(t, args = drawArena({ yard: ["@.."] })) {
  const world = { args, daemon: await startDaemon({ args }) };
  t.after(() => world.daemon.stop());
  const cast = castOfRoles(world.daemon);
  /** After a stop or a kill, with further options. */
  const start = async (...more) => {
    const { state, port } = world.daemon;
    world.daemon = await startDaemon({ args: [...args, ...more], state, port });
  };
  const run = (...words) => runTilehold([...words, "--state", world.daemon.state]);
  return Object.assign(world, { cast, start, run, ada: draftOf(cast.builder), bo: draftOf(cast.admin) });
}
const setSword = (args, keys) => editPack(args, "items.json", (all) => ({ ...all, sword: { ...all.sword, ...keys } }));

describe("publishing", { concurrency: 2 }, () => {
  test("a version is swapped in live, and outlasts a reload, a crash and a backup", async (t) => {
    const world = await openWorld(t);
    const { daemon, cast, ada, run } = world;
    const bot = await Bot.enter(daemon, cast.player.cookieHeader());
    await ada.write({ [SWORD]: amended({ name: "Sabre" }), [YARD]: widened });
    await hangUp(daemon, bot);
    assert.equal(await itemName(daemon, "arena:sword"), "Sword");

    const { edition } = bot.model.welcome;
    assert.equal((await succeeds(ada.publish(" A wider yard "))).version, 1);
    await bot.until(() => bot.model.welcome.edition > edition);
    await bot.walkTo(6, 0);
    assert.equal(await itemName(daemon, "arena:sword"), "Sabre");
    assert.equal((await ada.row(SWORD)).state, "published");
    const [{ at, ...version }] = (await succeeds(ada.get("versions"))).versions;
    assert.ok(Math.abs(at - Date.now()) < 60_000);
    assert.deepEqual(version, {
      ...{ version: 1, by: cast.builder.name, note: "A wider yard", restored: null },
      ...{ documents: [SWORD, YARD], document_count: 2 },
    });
    assert.deepEqual(query(daemon, "SELECT staff, action, detail FROM audit"), [
      { staff: cast.builder.id, action: "publish", detail: '{"version":1}' },
    ]);

    await ada.write({ [SWORD]: amended({ name: "Unfinished" }) });
    await hangUp(daemon, bot);
    await succeeds(cast.admin.post("/api/admin/reload"));
    assert.equal(await itemName(daemon, "arena:sword"), "Sabre");
    const backup = join(scratchFolder(), "backup.db");
    assert.equal(run("backup", backup).status, 0);
    await succeeds(ada.publish());
    await daemon.kill();
    await world.start();
    assert.equal(await itemName(daemon, "arena:sword"), "Unfinished");

    await world.daemon.stop();
    assert.equal(run("restore", backup).status, 0);
    await world.start();
    assert.equal(await itemName(daemon, "arena:sword"), "Sabre");
    assert.equal(sql(daemon, "SELECT name FROM draft"), SWORD);
  });

  test("only a sound draft is published, and only the one that its builder saw", async (t) => {
    const { daemon, cast, ada, bo } = await openWorld(t);
    await refused(ada.publish(), "nothing_to_publish");
    await ada.write({ [SWORD]: amended({ skill: "flail" }) });
    const { error } = (await refused(ada.publish(), "faulty_content")).json;
    assert.deepEqual([error.faults[0].document, error.faults[0].place], [SWORD, "arena:sword.skill"]);

    await ada.write({ [SWORD]: amended({ skill: "cut", name: "Sabre" }) });
    const { draft } = await ada.index();
    await bo.write({ "items/built:jam": { name: "Jam" } });
    assert.equal((await refused(ada.post("publish", { draft }), "conflict")).json.error.by, cast.admin.name);
    await refused(ada.publish("a".repeat(limit("A version's note") + 1)), "bad_text");

    sql(daemon, "CREATE TRIGGER full BEFORE INSERT ON audit BEGIN SELECT raise(ABORT, 'no room'); END");
    await refused(ada.publish(), "cannot_save");
    assert.deepEqual([(await ada.index()).version, await itemName(daemon, "arena:sword")], [0, "Sword"]);
    sql(daemon, "DROP TRIGGER full");
    const seen = { draft: (await ada.index()).draft };
    const racing = await Promise.all([ada, bo].map((builder) => builder.post("publish", seen)));
    assert.deepEqual(racing.map(({ code }) => code).sort(), ["conflict", undefined]);
  });

  test("any version can be restored, which leaves the draft alone and copies no contents", async (t) => {
    const { daemon, ada } = await openWorld(t);
    const names = () => Promise.all(["arena:sword", "built:jam"].map((key) => itemName(daemon, key)));
    await ada.write({ [SWORD]: amended({ name: "One" }), "items/built:jam": { name: "Jam" } });
    await succeeds(ada.publish());
    await ada.write({ [SWORD]: amended({ name: "Two" }), "items/built:jam": null });
    assert.equal((await ada.row("items/built:jam")).state, "removed");
    await succeeds(ada.publish());
    await ada.write({ "items/built:tea": { name: "Tea" }, [SWORD]: amended({ name: "One" }) });
    const contents = sql(daemon, "SELECT count(*) FROM content");

    for (const [version, expected] of [
      [1, ["One", "Jam"]],
      [0, ["Sword", undefined]],
      [2, ["Two", undefined]],
      [3, ["One", "Jam"]],
    ]) {
      await succeeds(ada.post("restore", { version }));
      assert.deepEqual(await names(), expected);
    }
    await refused(ada.post("restore", { version: 7 }), "not_found");
    const { versions } = await succeeds(ada.get("versions"));
    assert.deepEqual(
      versions.map(({ restored, document_count }) => [restored, document_count]),
      [3, 2, 0, 1, null, null].map((restored) => [restored, restored === 2 ? 1 : 2]),
    );
    assert.deepEqual([sql(daemon, "SELECT name FROM draft"), contents], ["items/built:tea", "4"]);
    assert.equal(sql(daemon, "SELECT count(*) FROM content"), contents);
  });

  test("a change beneath an edit is reported everywhere until it is settled, and neither side is lost", async (t) => {
    const world = await openWorld(t);
    const { args, daemon, cast, ada, run } = world;
    await ada.write({ [SWORD]: amended({ name: "Sabre" }), [YARD]: widened });
    await succeeds(ada.publish());
    const { revision, value } = await ada.read("items/arena:bow");
    editPack(args, "items.json", (all) => ({ ...all, bow: { ...all.bow, value: 9 } }));
    await refused(ada.post("save", { changes: [{ name: "items/arena:bow", revision, value }] }), "conflict");

    redraw(args, { yard: ["@...."] });
    setSword(args, { name: "Rapier" });
    const warned = ({ faults }) => faults.filter(({ cause }) => /changed beneath/.test(cause)).map((f) => f.document);
    const outdated = async () => (await ada.index()).documents.filter((row) => row.outdated).map(({ name }) => name);
    assert.deepEqual(warned(await succeeds(cast.admin.post("/api/admin/reload"))), [SWORD, YARD]);
    await ada.write({ [SWORD]: amended({ value: 6 }) });
    assert.deepEqual(await outdated(), [SWORD, YARD]);
    assert.deepEqual(warned(await succeeds(ada.post("check"))), [SWORD, YARD]);
    assert.deepEqual(warned(await succeeds(ada.publish())), [SWORD, YARD]);
    assert.match(run("doctor", ...args).stdout, /warning +packs +their files have changed beneath 2 /);
    await daemon.stop();
    await world.start();
    assert.match(world.daemon.output(), /changed beneath "maps\/arena:yard"/);
    assert.equal(await itemName(daemon, "arena:sword"), "Sabre");
    assert.equal((await ada.read(YARD, { beneath: 1 })).value.width, 5);

    await succeeds(ada.choose("settle", SWORD, { keep: "files" }));
    await succeeds(ada.choose("settle", YARD, { keep: "mine" }));
    assert.deepEqual([await outdated(), warned(await succeeds(ada.publish()))], [[], []]);
    assert.deepEqual([await itemName(daemon, "arena:sword"), (await ada.read(YARD)).value.width], ["Rapier", 7]);
    assert.equal((await ada.row(SWORD)).state, "files");
  });

  test("so is a change in a template that an edited map had applied", async (t) => {
    const { args, ada } = await openWorld(t);
    // As an unpacked archive leaves them, so that neither the size nor the date gives a change away.
    const backdate = (file) => utimesSync(join(args.at(-1), file), 1e9, 1e9);
    function place(name) {
      const template = JSON.stringify({ type: "template", object: { type: "monster", name } });
      writeFileSync(join(args.at(-1), "foe.tj"), template.padEnd(100));
      backdate("foe.tj");
    }
    place("rat");
    editPack(args, "yard.tmj", (map) => {
      map.layers[0].objects.push({ id: 9, x: 32, y: 0, template: "foe.tj" });
      return map;
    });
    backdate("yard.tmj");
    await ada.write({ [YARD]: widened });
    assert.equal((await ada.row(YARD)).outdated, false);
    place("dummy");
    assert.equal((await ada.row(YARD)).outdated, true);
    place("rat");
    assert.equal((await ada.row(YARD)).outdated, false);
    editPack(args, "yard.tmj", (map) => ({ ...map, width: 5 }));
    assert.equal((await ada.row(YARD)).outdated, true);
  });

  test("a map keeps its own pack's scripts when another pack replaces only its zone", async (t) => {
    const yard = mapOf(3, 1, [
      { x: 0, y: 0, type: "spawn", properties: { safe: true } },
      { x: 2, y: 0, type: "area", name: "porch", properties: { script: "porch.lua" } },
    ]);
    const args = writeArena({ yard }, { "porch.lua": Buffer.from("function on_enter() end") });
    const { ada } = await openWorld(t, args);
    await ada.write({ "zones/arena:yard": amended({ name: "Court" }) });
    const errorsOf = ({ faults }) => faults.filter(({ severity }) => severity === "error");
    assert.deepEqual(errorsOf(await succeeds(ada.post("check"))), []);
    assert.equal((await ada.get("export", { zone: "arena:yard" })).status, 200);

    const addOn = packOf(
      { name: "court", depends: ["arena"] },
      { "zones.json": { "arena:yard": { name: "Court", map: "../arena/yard.tmj" } } },
    );
    const stacked = await openWorld(t, [...args, "--pack", addOn]);
    await stacked.ada.write({ [YARD]: widened });
    assert.deepEqual(errorsOf(await succeeds(stacked.ada.post("check"))), []);
  });

  test("whenever the daemon is killed, it comes back with a whole version, and no older than the last", async (t) => {
    const world = await openWorld(t);
    const { ada } = world;
    /** A file of several commits, and a name, that must always agree. */
    const fileFor = (name) => name.repeat(100_000);
    const sure = { drafted: 0, published: 0 };
    async function build() {
      for (;;) {
        const name = `No ${sure.drafted + 1}`;
        await ada.write({ [SWORD]: amended({ name }), "files/notes.txt": fileFor(name) });
        sure.drafted++;
        await succeeds(ada.publish());
        sure.published = sure.drafted;
      }
    }
    const numberIn = (name) => Number(name.split(" ")[1] ?? 0);

    for (let kills = 0; kills < 4; kills++) {
      const building = assert.rejects(build(), { code: /^(ECONN|EPIPE)/ });
      await eventually(() => sure.published > kills);
      await sleep(Math.random() * 200);
      await world.daemon.kill();
      await building;
      await world.start();
      const live = numberIn(await itemName(world.daemon, "arena:sword"));
      const { name } = (await ada.read(SWORD)).value;
      assert.ok(live >= sure.published && numberIn(name) >= Math.max(live, sure.drafted), `${live}, ${name}`);
      assert.ok((await ada.read("files/notes.txt")).value === fileFor(name));
      assert.equal((await ada.row(SWORD)).state, live === numberIn(name) ? "published" : "changed");
      sure.drafted = numberIn(name);
    }
    await ada.write({ "files/notes.txt": null });
    const unused = "revision NOT IN (SELECT revision FROM published UNION SELECT coalesce(revision, '') FROM draft)";
    assert.equal(sql(world.daemon, `SELECT count(*) FROM content WHERE ${unused}`), "0");
  });

  test("a version that no longer loads stops the daemon, which can start without it for builders to mend", async (t) => {
    const world = await openWorld(t);
    const { args, daemon, cast, ada, run } = world;
    const potion = { name: "Jam", use: { effect: "arena:spice" } };
    editPack(args, "effects.json", (all) => ({ ...all, spice: all.might }));
    await ada.write({ "items/built:jam": potion });
    await succeeds(ada.publish());
    editPack(args, "effects.json", (all) => ({ ...all, spice: undefined }));
    await refused(cast.admin.post("/api/admin/reload"), "faulty_content");
    await daemon.stop();
    await assert.rejects(world.start(), /arena:spice[^]*version 1 .* --without-published/);
    assert.match(run("doctor", ...args).stdout, /FAULT +packs +published version 1 .*\n.*--without-published/);

    await world.start("--without-published");
    await succeeds(cast.admin.post("/api/admin/reload"));
    assert.deepEqual([await itemName(daemon, "built:jam"), (await ada.index()).set_aside], [undefined, true]);
    await refused(ada.publish(), "faulty_content");
    await ada.write({ "items/built:jam": amended({ use: { effect: "arena:might" } }) });
    await succeeds(ada.publish());
    await succeeds(cast.admin.post("/api/admin/reload"));
    assert.deepEqual([await itemName(daemon, "built:jam"), (await ada.index()).set_aside], ["Jam", false]);
    await refused(ada.post("restore", { version: 1 }), "faulty_content");
  });

  test("what a builder made outlasts their account, but not under their name", async (t) => {
    const { daemon, bo } = await openWorld(t);
    const visitor = await signUp(daemon, "Wren");
    assert.equal(accountCommand(daemon, "grant", "Wren", "builder").status, 0);
    const wren = draftOf(visitor);
    await wren.write({ [SWORD]: amended({ name: "Sabre" }) });
    await succeeds(wren.publish());
    await wren.write(MILL);
    await succeeds(visitor.post("/api/account/delete", { password: PASSWORD }));
    const rows = [await bo.row(SWORD), await bo.row("maps/built:mill")];
    assert.deepEqual(
      rows.map(({ title, by }) => [title, by]),
      [
        ["Sabre", null],
        ["Mill", null],
      ],
    );
    assert.equal((await succeeds(bo.get("versions"))).versions[0].by, null);
    await succeeds(bo.publish());
  });

  test("an export is the same world on a fresh state, and builders can go on from it", async (t) => {
    const world = await openWorld(t);
    const { args, daemon, ada, run } = world;
    const [folder, zip] = ["out", "out.zip"].map((name) => join(scratchFolder(), name));
    assert.match(run("pack", "export", folder).stderr, /nothing has been published/);
    const icon = readFileSync(join(args.at(-1), "sprites/spots/birch-spent.png"));
    await succeeds(ada.upload("files/jam.png", "", icon));
    await ada.write({
      ...MILL,
      [SWORD]: amended({ name: "Sabre" }),
      [YARD]: widened,
      pack: amended({ title: "Ours" }),
    });
    await ada.write({ "items/built:jam": { name: "Jam", icon: "jam.png" }, "items/built:tea": { name: "Tea" } });
    await succeeds(ada.publish());
    await ada.write({ [SWORD]: amended({ name: "Unfinished" }) });
    for (const path of [folder, zip]) assert.equal(run("pack", "export", path).status, 0);
    assert.match(run("pack", "export", zip).stderr, /already exists/);
    await succeeds(ada.choose("discard", SWORD));

    const seen = async ({ cast, ada: builder }) => ({
      info: await succeeds(cast.player.get("/api/info")),
      documents: Object.fromEntries((await builder.index()).documents.map((row) => [row.name, row.revision])),
    });
    const [original, copy] = [await seen(world), await openWorld(t, [...args, "--pack", zip])];
    assert.deepEqual(await seen(copy), original);
    await copy.ada.write({ "items/built:tea": null, "items/built:jam": amended({ name: "Jelly" }) });
    await succeeds(copy.ada.publish());
    const names = ["built:tea", "built:jam", "arena:sword"].map((key) => itemName(copy.daemon, key));
    assert.deepEqual(await Promise.all(names), [undefined, "Jelly", "Sabre"]);
    assert.equal((await copy.ada.read("maps/built:mill")).value.width, 2);

    await daemon.stop();
    await world.start("--pack", folder);
    assert.deepEqual(await seen(world), original);
    assert.ok(!(await ada.index()).documents.some(({ outdated }) => outdated));
  });

  test("versions come in pages, and builders' requests are throttled", async (t) => {
    const { daemon, ada, bo } = await openWorld(t);
    const listed = limit("Documents listed for a version");
    const changes = Array.from({ length: listed + 1 }, (_, at) => ({ name: `files/${at}`, revision: "", value: "" }));
    await succeeds(bo.post("save", { changes }));
    await succeeds(bo.publish());

    /** Allowance comes back meanwhile, so a few more than the burst may pass. */
    async function exhaust(row, send) {
      let passed = 0;
      while ((await send()).code !== "too_many") assert.ok(++passed < 2 * limit(row), row);
      assert.ok(passed >= limit(row), row);
    }
    await exhaust("New versions, by account", () => ada.post("restore", { version: 0 }));
    await exhaust("Changes to the draft, by account", () =>
      ada.post("save", { changes: [{ ...changes[0], name: "" }] }),
    );
    const third = draftOf(castOfRoles(daemon, "Another").builder);
    await exhaust("Loads of the draft, by account", () => third.post("restore", { version: 999 }));

    const { versions, next } = await succeeds(bo.get("versions"));
    assert.equal(versions.length, limit("A page of a list"));
    const first = (await succeeds(bo.get("versions", { after: next }))).versions.at(-1);
    assert.deepEqual([first.version, first.documents.length, first.document_count], [1, listed, listed + 1]);
  });
});
