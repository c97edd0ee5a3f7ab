/** @file `tilehold map import`. */

import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { runTilehold, scratchFolder } from "../support/daemon.js";
import { limit } from "../support/limits.js";

const FIXTURES = fileURLToPath(new URL("../fixtures/maps", import.meta.url));
const FLIPS = join(FIXTURES, "flips.tmx");

function newPack(files = {}) {
  const pack = scratchFolder();
  const all = { "pack.json": JSON.stringify({ name: "mine", format: 1, depends: ["core"] }), ...files };
  for (const [path, text] of Object.entries(all)) {
    mkdirSync(join(pack, path, ".."), { recursive: true });
    writeFileSync(join(pack, path), text);
  }
  return pack;
}

const textOf = (pack, path) => readFileSync(join(pack, path), "utf8");
const objectsOf = (pack, name) =>
  JSON.parse(textOf(pack, `maps/${name}.tmj`)).layers.flatMap(({ objects }) => objects ?? []);
const snapshotOf = (pack) =>
  readdirSync(pack, { recursive: true })
    .filter((path) => statSync(join(pack, path)).isFile())
    .sort()
    .map((path) => [path, textOf(pack, path)]);

function imports(...args) {
  const { status, stdout, stderr } = runTilehold(["map", "import", ...args]);
  assert.equal(status, 0, stderr);
  return stdout + stderr;
}

function assertSound(pack) {
  const { status, stderr } = runTilehold(["check", pack]);
  assert.equal(status, 0, stderr);
}

/** A field of 8 by 8 tiles. Each object is `[class, name, properties]`, on a tile of its own. */
function fieldWith(name, objects) {
  const placed = objects.map(([type, name, properties], i) => ({
    type,
    name,
    properties,
    x: 16 * (i % 8) + 8,
    y: 16 * (i >> 3) + 8,
  }));
  const file = join(scratchFolder(), name);
  const layers = [{ type: "objectgroup", name: "things", objects: placed }];
  writeFileSync(
    file,
    JSON.stringify({ orientation: "orthogonal", width: 8, height: 8, tilewidth: 16, tileheight: 16, layers }),
  );
  return file;
}

test("a zone is added after the others, in a file that is otherwise as it was, and gets a spawn", () => {
  const before = '\ufeff{\r\n\t"zoo":  {"name": "Zoo", "map": "zoo.tmj"}\r\n';
  const pack = newPack({
    "zones.json": `${before}}\r\n`,
    "zoo.tmj": readFileSync(fieldWith("a.tmj", [["spawn", ""]])),
  });
  assert.match(imports(fieldWith("Old Mill (2).tmj", []), pack), /mine:old_mill_2[^]*no spawn.* 3, 3/);
  const added = '"old_mill_2": {"name": "Old mill 2", "map": "maps/old_mill_2.tmj"}';
  assert.equal(textOf(pack, "zones.json"), `${before.trimEnd()},\r\n  ${added}\r\n}\r\n`);
  assert.deepEqual(
    objectsOf(pack, "old_mill_2").map(({ type, name, x, y }) => [type, name, x, y]),
    [["spawn", "start", 48, 48]],
  );
  assertSound(pack);
});

test("maps share their files, and nothing is written over unless --replace says so", () => {
  const pack = newPack({ "tilesets/tiles.png": "the author's own", "maps/taken.tmj": "likewise" });
  imports(FLIPS, pack);
  const shared = readdirSync(join(pack, "tilesets"));
  assert.ok(shared.includes("tiles-2.png") && shared.includes("tiles.tsj"), shared.join());
  imports(FLIPS, pack, "--name", "Again");
  assert.deepEqual(readdirSync(join(pack, "tilesets")), shared);
  assert.equal(textOf(pack, "tilesets/tiles.png"), "the author's own");

  const before = snapshotOf(pack);
  const withoutImage = scratchFolder();
  cpSync(FIXTURES, withoutImage, { recursive: true, filter: (path) => !path.endsWith("tiles.png") });
  for (const [args, cause] of [
    [[FLIPS, pack], /already has the zone "flips"; choose another --name, or --replace/],
    [[FLIPS, pack, "--name=taken", "--replace"], /taken.tmj: already exists/],
    [[FLIPS, pack, "--name", "../up"], /a zone's name must be/],
    [[join(withoutImage, "flips.tmx"), pack, "--name", "bare"], /tiles.png does not exist/],
    [[FLIPS, withoutImage], /pack.json: does not exist/],
  ]) {
    const { status, stderr } = runTilehold(["map", "import", ...args]);
    assert.equal(status, 1);
    assert.match(stderr, cause);
  }
  assert.equal(runTilehold(["map", "import", FLIPS]).status, 2);
  assert.deepEqual(snapshotOf(pack), before);
  assertSound(pack);
});

test("names find their packs, and what would be an error is disabled until it is sound", () => {
  const pack = newPack();
  const town = fieldWith("town.json", [
    ["monster", "Rat"],
    ["npc", "Somebody Else"],
    ["portal", "", { zone: "farm" }],
    ["portal", "", { zone: "town" }],
    ["route", "dot"],
    ["monster", "rat", { patrol: "dot" }],
  ]);
  const classes = () => objectsOf(pack, "town").map(({ type }) => type);
  assert.match(imports(town, pack), /no NPC "Somebody Else".*"disabled npc"/i);
  assert.equal(classes().join(), "monster,disabled npc,disabled portal,portal,disabled route,disabled monster,spawn");
  assert.equal(objectsOf(pack, "town")[0].name, "core:rat");
  assertSound(pack);

  imports(fieldWith("farm.json", []), pack);
  assert.match(imports(town, pack, "--replace"), /^Replaced/);
  assert.equal(classes()[2], "portal");
  assert.deepEqual(Object.keys(JSON.parse(textOf(pack, "zones.json"))), ["town", "farm"]);
});

test("a map from another pack keeps its meanings and its zone's settings", () => {
  const pack = newPack();
  imports(fieldWith("inn.json", []), pack);
  const cellar = fileURLToPath(new URL("../../data/maps/cellar.tmj", import.meta.url));
  assert.doesNotMatch(imports(cellar, pack), /warning/);
  const { music, entrance } = JSON.parse(textOf(pack, "zones.json")).cellar;
  assert.deepEqual([music, entrance.zone], ["cellar", "core:inn"]);
  const portal = objectsOf(pack, "cellar").find(({ type }) => type === "portal");
  assert.equal(portal.properties.find(({ name }) => name === "zone").value, "core:inn");
});

test("a chain of faults is followed only so far", () => {
  const rounds = limit("Rounds of an import's repairs");
  const links = Array.from({ length: rounds + 1 }, (_, i) => ["part", "not", { alias: `n${i}`, links: `n${i + 1}` }]);
  const pack = newPack();
  assert.match(imports(fieldWith("chain.json", links), pack), /has errors \(1\)/);
  assert.equal(objectsOf(pack, "chain").filter(({ type }) => type === "disabled part").length, rounds);
});

test("a script comes along with those that it requires", () => {
  const properties = [{ name: "script", type: "file", value: "../lua/door.lua" }];
  const source = newPack({
    "pack.json": JSON.stringify({ name: "theirs", format: 1 }),
    "maps/hut.tmj": readFileSync(fieldWith("hut.tmj", [["area", "door", properties]])),
    "lua/door.lua": 'local rules = require("lua/rules.lua")\nfunction on_enter(self, player) end\n',
    "lua/rules.lua": "return {}\n",
    "lua/unused.lua": "",
  });
  const pack = newPack();
  assert.doesNotMatch(imports(join(source, "maps/hut.tmj"), pack), /error|disabled/);
  assert.deepEqual(readdirSync(join(pack, "lua")), ["door.lua", "rules.lua"]);
  assert.deepEqual(objectsOf(pack, "hut")[0].properties, [{ name: "script", type: "string", value: "lua/door.lua" }]);
});
