/** @file The routes for tilesets and walls, and a zone's way out as a ZIP and back. */

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { runTilehold, scratchFolder, startDaemon } from "../support/daemon.js";
import { sql } from "../support/database.js";
import { draftOf } from "../support/drafts.js";
import { refused, succeeds } from "../support/http.js";
import { limit } from "../support/limits.js";
import { castOfRoles } from "../support/staff.js";
import { zipOf as zipOfEntries } from "../support/zip.js";

const daemon = await startDaemon();
after(() => daemon.stop());
const ada = draftOf(castOfRoles(daemon).builder);
afterEach(() => sql(daemon, "DELETE FROM draft; DELETE FROM content"));

const fixture = (path) => readFileSync(new URL(`../fixtures/maps/${path}`, import.meta.url));
const zipOf = (files) => zipOfEntries(Object.entries(files).map(([name, data]) => ({ name, data })));
const changed = async () =>
  (await ada.index()).documents.filter(({ state }) => state !== "files").map(({ name }) => name);
const cellsOf = (zone) => succeeds(ada.get("cells", { zone }));
const objectsOf = ({ layers }) => layers.flatMap(({ objects }) => objects ?? []);
const portalsOf = (map) =>
  objectsOf(map).flatMap(({ type, properties }) =>
    type === "portal" ? properties.find(({ name }) => name === "zone").value : [],
  );

async function exported(zone) {
  const { status, bytes } = await ada.get("export", { zone });
  assert.equal(status, 200);
  return bytes;
}

async function refusalOf(query, files) {
  const { json } = await ada.import(query, Buffer.isBuffer(files) ? files : zipOf(files));
  assert.equal(json.error?.code, "faulty_content");
  return json.error;
}

/** A map of two tiles, each from an image of its own. */
function pairOf(...images) {
  const tiles = images.map((image, id) => ({ id, image }));
  const layers = [{ type: "tilelayer", name: "floor", data: [1, 2] }];
  const size = { width: 2, height: 1, tilewidth: 16, tileheight: 16 };
  return Buffer.from(
    JSON.stringify({ orientation: "orthogonal", ...size, tilesets: [{ firstgid: 1, tiles }], layers }),
  );
}

test("a tileset has stack paths, and is read from nowhere but the packs", async () => {
  const { image, wangsets } = await succeeds(ada.get("tileset", { path: "core/sprites/tiles/outdoors.tsj" }));
  assert.equal(image, "core/sprites/tiles/outdoors.png");
  assert.equal(wangsets[0].wangtiles[0].wangid.length, 8);
  await refused(ada.get("tileset", { path: "core/none.tsj" }), "not_found");
  await refused(ada.get("tileset", { path: "core/items.json" }), "faulty_content");
  const outside = new URL("../fixtures/maps/parts/tiles.tsx", import.meta.url).pathname;
  await refused(ada.get("tileset", { path: outside }), "faulty_content");
  await refused(ada.get("cells", { zone: "core:none" }), "not_found");
  await refused(ada.get("export", { zone: "core:none" }), "not_found");
});

test("an exported zone is a sound pack, and imported over itself it is the same", async () => {
  const [before, zip] = [await ada.read("maps/core:village"), await exported("core:village")];
  const file = join(scratchFolder(), "village.zip");
  writeFileSync(file, zip);
  assert.deepEqual(JSON.parse(runTilehold(["check", "--json", file]).stdout).faults, []);
  assert.ok(portalsOf(JSON.parse(strFromU8(unzipSync(zip)["maps/village.tmj"]))).includes("core:forest"));

  await refused(ada.import({ zone: "core:village" }, zip), "conflict");
  const { faults } = await succeeds(ada.import({ zone: "core:village", revision: before.revision }, zip));
  assert.deepEqual(faults, []);
  assert.deepEqual((await ada.read("maps/core:village")).value, before.value);
  assert.deepEqual(await changed(), ["maps/core:village"]);
});

test("as a new zone it has the same walls, settings and meanings, and goes round again", async () => {
  const { faults } = await succeeds(ada.import({ zone: "built:copy", title: "Copy" }, await exported("core:cellar")));
  assert.deepEqual(faults, []);
  assert.deepEqual(await cellsOf("built:copy"), await cellsOf("core:cellar"));
  const entrance = { zone: "core:inn", spawn: "from_cellar" };
  assert.deepEqual((await ada.read("zones/built:copy")).value, { name: "Copy", music: "cellar", entrance });
  const copy = await ada.read("maps/built:copy");
  assert.deepEqual(new Set(portalsOf(copy.value)), new Set(["core:inn"]));

  await succeeds(ada.import({ zone: "built:again" }, await exported("built:copy")));
  assert.deepEqual((await ada.read("maps/built:again")).value, copy.value);
});

test("loose files are matched by name, in any letter case", async () => {
  const files = { "walls.tmx": fixture("walls.tmx") };
  assert.ok((await refusalOf({ zone: "built:walls" }, files)).missing.includes("tiles.tsx"));
  assert.deepEqual(await changed(), []);
  for (const name of ["tiles.tsx", "tall.tsx", "things.tsj", "gate.tx", "tiles.png", "tall.png", "crate.png"])
    files[name.toUpperCase()] = fixture(`parts/${name}`);
  const { faults } = await succeeds(ada.import({ zone: "built:walls" }, zipOf(files)));
  assert.deepEqual(faults, []);

  const { blocked } = JSON.parse(
    runTilehold(["map", "info", new URL("../fixtures/maps/walls.tmx", import.meta.url).pathname]).stdout,
  );
  const cells = Buffer.from((await cellsOf("built:walls")).cells, "base64");
  assert.deepEqual([cells.filter((cell) => cell & 1).length, [...new Set(cells)].sort()], [blocked, [0, 1, 3]]);
  assert.equal(
    (await succeeds(ada.get("tileset", { path: "built/tilesets/tiles.tsj" }))).image,
    "built/tilesets/tiles.png",
  );
});

test("a name that could mean two files is refused, unless its folder tells", async () => {
  const [crate, cloud, zone] = [fixture("parts/crate.png"), fixture("parts/cloud.png"), "built:pair"];
  const map = pairOf("C:\\art\\day\\a.png", "../night/a.png");
  assert.deepEqual((await refusalOf({ zone }, { "m.json": map, "a.png": crate })).ambiguous, ["a.png"]);
  assert.deepEqual((await refusalOf({ zone }, { "m.json": map, "0/a.png": crate, "1/a.png": cloud })).ambiguous, [
    "a.png",
  ]);

  const files = { "m.json": map, "n.json": map, "x/night/a.png": cloud, "x/Day/a.png": crate };
  assert.deepEqual((await refusalOf({ zone }, files)).maps, ["m.json", "n.json"]);
  await succeeds(ada.import({ zone, map: "n.json" }, zipOf(files)));
  const { tiles } = (await ada.read(`maps/${zone}`)).value.tilesets[0];
  assert.deepEqual((await ada.get("file", { path: `built/maps/${tiles[1].image}` })).bytes, cloud);
});

test("another game's map is repaired, so that the draft can still be published", async () => {
  const objects = [{ type: "npc", name: "Stranger" }];
  const size = { width: 3, height: 3, tilewidth: 16, tileheight: 16 };
  const map = JSON.stringify({ orientation: "orthogonal", ...size, layers: [{ type: "objectgroup", objects }] });
  const { faults, revisions } = await succeeds(ada.import({ zone: "built:far" }, zipOf({ "far.tmj": map })));
  assert.match(
    faults.map(({ severity, cause }) => `${severity} ${cause}`).join(),
    /^warning has no spawn.*,warning .*Stranger[^,]*$/,
  );
  const { revision, value } = await ada.read("maps/built:far");
  assert.deepEqual(
    [objectsOf(value).map(({ type }) => type), revision],
    [["disabled npc", "spawn"], revisions["maps/built:far"]],
  );
  assert.ok((await succeeds(ada.post("check"))).faults.every(({ severity }) => severity === "warning"));
});

test("what is no map, or too much, is refused with its cause", async () => {
  const causeOf = async (files) => (await refusalOf({ zone: "built:none" }, files)).faults[0].cause;
  assert.match(await causeOf(Buffer.from("not a ZIP")), /ZIP/i);
  assert.match(await causeOf({ "a.json": fixture("parts/tiles.tsj") }), /no Tiled map/);
  assert.match(await causeOf(zipOfEntries([{ name: "a.tmx", size: limit("A map's ZIP, unpacked") + 1 }])), /128 MiB/);
  await refused(ada.import({ zone: "core:none" }, zipOf({})), "bad_request");
  assert.deepEqual(await changed(), []);
});

test("a pack's script stays that pack's, and a builder's travels", async (t) => {
  const pack = scratchFolder();
  const script = "function on_enter(self, player) end\n";
  const area = (path) => ({ type: "area", name: "door", properties: [{ name: "script", value: path }] });
  const layers = [{ type: "objectgroup", objects: [{ type: "spawn" }, area("door.lua")] }];
  const files = {
    "pack.json": JSON.stringify({ name: "farm", format: 1 }),
    "zones.json": JSON.stringify({ hut: { name: "Hut", map: "hut.tmj" } }),
    "hut.tmj": JSON.stringify({
      orientation: "orthogonal",
      width: 2,
      height: 2,
      tilewidth: 16,
      tileheight: 16,
      layers,
    }),
    "door.lua": script,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(pack, name), text);
  const farm = await startDaemon({ args: ["--pack", pack] });
  t.after(() => farm.stop());
  const bo = draftOf(castOfRoles(farm).builder);
  await bo.write({
    "files/scripts/own.lua": `${script}-- Ours.\n`,
    "maps/farm:hut": (map) => (map.layers[0].objects.push(area("scripts/own.lua")), map),
  });

  const { bytes } = await bo.get("export", { zone: "farm:hut" });
  assert.deepEqual(
    Object.keys(unzipSync(bytes)).filter((path) => path.endsWith(".lua")),
    ["scripts/own.lua"],
  );
  assert.deepEqual((await succeeds(bo.import({ zone: "built:hut" }, bytes))).faults, []);
  const scripts = objectsOf((await bo.read("maps/built:hut")).value).flatMap(({ properties = [] }) => properties);
  assert.deepEqual(
    scripts.map(({ value }) => value),
    ["../farm/door.lua", "scripts/own.lua"],
  );
});
