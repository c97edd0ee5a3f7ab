/** @file `tilehold check` finds what no player can come by, and blames only the cause. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { runTilehold, startDaemon } from "../support/daemon.js";
import { ADDON, TINY, WORKSHOP, addItems, addRecipe, check, checkWorkshop, copyOf, set, swap } from "./packs.js";

const unplace = (name) => swap("smithy.tmx", new RegExp(`<object id="\\d" name="${name}".*`, "g"), "");
const unstock = (item) => set("shops.json", `store.sells.${item}`, undefined);
const NO_COAL =
  'recipes.json: ingot.inputs: "works:coal" cannot be obtained: no start item, loot, shop, recipe or reward gives "works:coal"';

// prettier-ignore
const ERRORS = {
  "an input, and not all that is made of it": [[unstock("coal")], NO_COAL],
  "a tool that nothing gives": [[unstock("pick")],
    'resources.json: lode.tool: "pick" cannot be obtained: no start item, loot, shop, recipe or reward gives "works:pick"'],
  "a kind of tool that no item is": [[set("resources.json", "lode.tool", "pik")],
    'resources.json: lode.tool: "pik" cannot be obtained: no item is a tool of the kind "pik"; did you mean "pick"?'],
  "a recipe that nothing teaches": [[set("npcs.json", "smith.teaches", null)],
    'recipes.json: helm.learned: "works:helm" cannot be learned: no item, NPC or reward teaches "works:helm"'],
  "a recipe whose scroll nothing gives": [
    [set("npcs.json", "smith.teaches", null), set("items.json", "scroll", { name: "Scroll", use: { teaches: "helm" } })],
    'recipes.json: helm.learned: "works:helm" cannot be learned: no start item, loot, shop, recipe or reward gives "works:scroll"'],
  "recipes that only make each other's inputs": [
    [addItems({ egg: 0, hen: 0 }), addRecipe("egg", 1, { hen: 1 }), addRecipe("hen", 1, { egg: 1 })],
    'recipes.json: egg.inputs: "works:hen" cannot be obtained: the way to it goes in a circle: it needs the recipe ' +
      '"works:hen", which needs "works:egg", which needs the recipe "works:egg", which needs "works:hen"'],
  "a tool that is made of what it gathers": [[unstock("pick"), addRecipe("pick", 1, { ore: 1 })],
    'resources.json: lode.tool: "pick" cannot be obtained: the way to it goes in a circle: it needs "works:pick", which ' +
      'needs the recipe "works:pick", which needs "works:ore", which needs the resource "works:lode", which needs the tool "pick"'],
  "a lack, and not the circle that it strands": [
    [unstock("coal"), addItems({ bar: 0 }), addRecipe("bar", 1, { ingot: 9 }), addRecipe("ingot", 9, { bar: 1 }, { name: "cut" })],
    NO_COAL],
};

for (const [name, [edits, line]] of Object.entries(ERRORS))
  test(`what nothing defined could give is an error: ${name}`, () => {
    const { ok, lines } = checkWorkshop(...edits);
    assert.deepEqual({ ok, lines }, { ok: false, lines: [line] });
  });

test("a source that is defined but never placed is a warning, given once", () => {
  const { ok, lines } = checkWorkshop(...["keeper", "smith", "boar", "forge", "lode"].map(unplace));
  assert.equal(ok, true);
  assert.deepEqual(lines, [
    'resources.json: lode.tool: "pick" cannot be obtained: the NPC "works:keeper" is on no map',
    'recipes.json: ingot.inputs: "works:ore" cannot be obtained: the resource "works:lode" is on no map',
    'recipes.json: ingot.station: "works:forge" cannot be found: the station "works:forge" is on no map',
    'recipes.json: helm.inputs: "works:hide" cannot be obtained: the monster "works:boar" is on no map',
    'recipes.json: helm.learned: "works:helm" cannot be learned: the NPC "works:smith" is on no map',
  ]);
});

test("a shop without a keeper, and a level out of reach, are warnings", () => {
  const { ok, lines } = checkWorkshop(set("npcs.json", "keeper.shop", null), set("recipes.json", "ingot.level", 2));
  assert.equal(ok, true);
  assert.deepEqual(lines, [
    'resources.json: lode.tool: "pick" cannot be obtained: no NPC keeps the shop "works:store"',
    'professions.json: smithing.levels: "works:smithing" cannot be raised above level 1: nothing that can be done at level 1 gives experience',
  ]);
});

test("a start item is a source, and a pack that replaces the start only gets a warning", () => {
  const works = copyOf(WORKSHOP, unstock("pick"), set("pack.json", "start.items.pick", 1));
  assert.deepEqual(check(TINY, works).lines, []);
  const { ok, lines } = check(TINY, works, ADDON);
  assert.equal(ok, true);
  assert.match(lines.join("\n"), /^[^\n]*lode.tool: .*: a later pack's start.items leaves out "works:pick"$/);
});

test("a fault in a source is not blamed again on what it would have given", () => {
  for (const edit of [
    swap("shops.json", '"Store",', '"Store"'),
    swap("shops.json", '"sells"', '"sels"'),
    swap("shops.json", '"coal"', '"caol"'),
    swap("items.json", '"Ore",', '"Ore"'),
    swap("npcs.json", '"Smith",', '"Smith"'),
    swap("recipes.json", '"makes": "ingot"', '"makes": "ignot"'),
    swap("smithy.tmx", "</map>", ""),
  ]) {
    const { lines } = checkWorkshop(edit);
    assert.equal(lines.length, 1, lines.join("\n"));
  }
});

test("a file that is cut short is the only error, though what it may have given is named", () => {
  const { stderr } = runTilehold(["check", TINY, copyOf(WORKSHOP, swap("monsters.json", /"armour".*/s, ""))]);
  assert.match(stderr, /^error: .* bad JSON.*\nwarning: .*"works:hide" .* perhaps because a file is cut short: .*\n$/);
  assert.equal(checkWorkshop(swap("skills.json", /"radius".*/s, ""), unstock("coal")).lines[1], NO_COAL);
});

test("bad JSON in one file hides no kind of fault in the others", () => {
  const { lines } = checkWorkshop(
    swap("monsters.json", '"Boar",', '"Boar"'),
    swap("items.json", '"stack": 5', '"stakc": 5'),
    set("recipes.json", "helm.profession", "smiting"),
    swap("smithy.tmx", 'name="smith" type="npc" x="32" y="0"', 'name="smith" type="npc" x="32" y="48"'),
    unplace("forge"),
    unstock("coal"),
    set("shops.json", "store.buys.pick", 11),
  );
  const expected = [/bad JSON/, /unknown key/, /no profession/, /in a wall/, /gives "works:coal"/, /no map/, /profit/];
  assert.equal(lines.length, expected.length, lines.join("\n"));
  expected.forEach((pattern, index) => assert.match(lines[index], pattern));
});

test("a lone map places nothing of the packs', and starts without a word of it", async () => {
  const map = copyOf(WORKSHOP, ...["keeper", "smith", "boar", "forge", "lode"].map(unplace));
  const packs = ["--no-shipped-pack", "--pack", TINY, "--pack", WORKSHOP];
  const daemon = await startDaemon({ args: [...packs, "--map", join(map, "smithy.tmx")] });
  await daemon.stop();
  assert.doesNotMatch(daemon.output(), /\.(json|tmx): /);
});
