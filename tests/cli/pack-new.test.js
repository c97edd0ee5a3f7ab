/** @file `tilehold pack new`. tests/builder/tutorial.test.js plays what it makes. */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import Ajv from "ajv";
import { runTilehold, scratchFolder } from "../support/daemon.js";
import { check } from "./packs.js";

const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));
const start = (cwd, ...args) => runTilehold(["pack", "new", ...args], { cwd });

test("a new pack is sound, has its folder's name, follows its own schemas, and opens in Tiled", () => {
  const home = scratchFolder();
  assert.match(start(home, "My World/").stdout, /serve --pack "My World\/"/);
  const pack = join(home, "My World");
  assert.deepEqual([readJson(pack, "pack.json").name, check(pack).lines], ["my_world", []]);

  for (const file of readdirSync(pack).filter((name) => name.endsWith(".json"))) {
    const json = readJson(pack, file);
    assert.ok(new Ajv({ strict: false }).validate(readJson(pack, json.$schema), json), file);
  }
  for (const { url } of readJson(pack, ".vscode/settings.json")["json.schemas"]) assert.ok(existsSync(join(pack, url)));

  const map = join(pack, "maps/glade.tmj");
  for (const { source } of readJson(map).tilesets) assert.ok(existsSync(join(map, "..", source)), source);
  const env = { ...process.env, QT_QPA_PLATFORM: "offscreen" };
  assert.equal(spawnSync("tmxrasterizer", [map, join(home, "glade.png")], { env }).status, 0);
});

test("it fills an empty folder, and overwrites nothing", () => {
  const pack = scratchFolder();
  mkdirSync(join(pack, ".git"));
  assert.equal(start(pack, ".", "--name", "Mine").status, 0);
  writeFileSync(join(pack, "items.json"), "mine");
  const { status, stderr } = start(pack, ".", "--name", "mine");
  assert.deepEqual([status, stderr], [1, "tilehold pack new: . is not empty; name a new folder\n"]);
  assert.equal(readFileSync(join(pack, "items.json"), "utf8"), "mine");
});

test("a name or a folder that will not do is refused", () => {
  const home = scratchFolder();
  for (const [args, status, cause] of [
    [["core"], 1, /"core" is the game's own/],
    [["wörld"], 1, /must be 1 to 48 .* choose one with --name/],
    [["no/such"], 1, /no\/such cannot be made: No such file/],
    [[], 2, /^Usage/],
    [["a", "b"], 2, /"b" makes no sense here/],
  ]) {
    const result = start(home, ...args);
    assert.equal(result.status, status);
    assert.match(result.stderr, cause);
  }
  assert.deepEqual(readdirSync(home), []);
  assert.match(runTilehold(["pack", "old"]).stderr, /there is no verb "old"/);
});
