import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { INERT } from "../../web/src/net/protocol.js";
import { drawArena } from "../support/arena.js";
import { Bot, daemonFor } from "../support/bot.js";
import { query } from "../support/database.js";
import { refused, succeeds } from "../support/http.js";
import { limit } from "../support/limits.js";
import { editPack, hangUp, redraw } from "../support/reloading.js";
import { seedVisitors } from "../support/staff.js";

const ZONES = { yard: ["C@.r.", "....d"], cave: ["Y.@."] };

async function openWorld(t) {
  const args = drawArena(ZONES);
  const daemon = await daemonFor(t, { args });
  const [admin, other] = seedVisitors(daemon, [{ name: "Ada", role: "admin" }, { name: "Bo" }]);
  const [ada, bo] = await Promise.all([admin, other].map((each) => Bot.enter(daemon, each.cookieHeader())));
  return { args, daemon, admin, ada, bo };
}

describe("reloading the content", { concurrency: true }, () => {
  test("SIGHUP renumbers everything, and players keep their sockets, places, goods and ground", async (t) => {
    const { args, daemon, ada, bo } = await openWorld(t);
    await ada.walkTo(1, 1);
    await ada.confirm({ drop: { item: ada.item("bow"), count: 1 } });
    const stale = { edition: bo.model.welcome.edition, drop: { item: bo.item("bow"), count: 1 } };

    editPack(args, "items.json", (items) => ({ acorn: { name: "Acorn" }, ...items }));
    editPack(args, "pack.json", (pack) => ({ ...pack, title: "The new arena" }));
    await hangUp(daemon, ada, bo);
    assert.notEqual(bo.item("bow"), stale.drop.item);
    assert.deepEqual([ada.tile, ada.count("gold"), ada.count("bow"), bo.count("bow")], [[1, 1], 100, 0, 1]);
    assert.equal(await bo.do(stale), "OLD_EDITION");
    assert.equal((await (await fetch(`${daemon.url}/api/info`)).json()).title, "The new arena");

    await bo.do({ interact: bo.seesDrop("bow").id });
    await bo.until(() => bo.count("bow") === 2);
  });

  test("a faulty pack is refused whole, with its faults, and play goes on", async (t) => {
    const { args, daemon, admin, ada } = await openWorld(t);
    const { welcome } = ada.model;
    editPack(args, "pack.json", (pack) => ({ ...pack, title: "Half done" }));
    editPack(args, "monsters.json", (monsters) => ({ ...monsters, rat: { ...monsters.rat, skill: "gnaw" } }));
    process.kill(daemon.pid, "SIGHUP");
    const { faults } = (await refused(admin.post("/api/admin/reload", {}), "faulty_content")).json.error;
    assert.match(`${faults[0].severity} ${faults[0].file} ${faults[0].cause}`, /^error .*monsters\.json .*gnaw/);
    await ada.walkTo(1, 1);
    assert.equal(ada.model.welcome, welcome);
    assert.equal((await succeeds(admin.get("/api/info"))).title, "Arena");
    assert.match(daemon.output(), /gnaw[^]*was not reloaded/);

    editPack(args, "monsters.json", (monsters) => ({ ...monsters, rat: { ...monsters.rat, skill: "bite" } }));
    await succeeds(admin.post("/api/admin/reload", {}));
    await ada.until(() => ada.model.welcome.edition === welcome.edition + 1);
    assert.deepEqual(query(daemon, "SELECT action FROM audit"), [{ action: "reload" }]);
  });

  test("a long list of faults is cut short, with the errors first", async (t) => {
    const { args, admin } = await openWorld(t);
    const most = limit("Faults in an answer");
    const nameless = Array.from({ length: most + 1 }, (_, index) => [`thing${index}`, {}]);
    editPack(args, "items.json", (items) => ({ ...items, ...Object.fromEntries(nameless) }));
    const { error } = (await refused(admin.post("/api/admin/reload", {}), "faulty_content")).json;
    assert.deepEqual(
      error.faults.map(({ severity }) => severity),
      Array(most).fill("error"),
    );
    assert.ok(error.fault_count > most);
  });

  test("an item whose definition goes is kept, and works when that comes back", async (t) => {
    const { args, daemon, ada } = await openWorld(t);
    editPack(args, "pack.json", (pack) => ({ ...pack, start: { ...pack.start, items: { sword: 1 } } }));
    editPack(args, "items.json", ({ bow, ...items }) => ({ ...items, longbow: bow }));
    await hangUp(daemon, ada);
    assert.equal(ada.model.holdings.stacks.find(({ item }) => item === INERT).key, "arena:bow");
    redraw(args, ZONES);
    await hangUp(daemon, ada);
    assert.equal(ada.count("bow"), 1);
  });

  test("players leave a zone that has gone or a tile that is walled up, and can enter a new zone", async (t) => {
    const { args, daemon, ada, bo } = await openWorld(t);
    await ada.takePortal(0, 0);
    await bo.walkTo(0, 1);
    redraw(args, { yard: ["H@.r.", "#...d"], hall: ["Y.@."] });
    await hangUp(daemon, ada, bo);
    assert.deepEqual([ada.zone, ada.count("bow")], ["arena:yard", 1]);
    assert.notDeepEqual(bo.tile, [0, 1]);
    await ada.takePortal(0, 0);
    assert.equal(ada.zone, "arena:hall");
  });
});
