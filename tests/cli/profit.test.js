/** @file `tilehold check` finds every way to make money by buying, crafting and selling alone. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { runTilehold, scratchFolder } from "../support/daemon.js";
import { TINY, WORKSHOP, add, addItems, addRecipe, checkWorkshop, copyOf, set } from "./packs.js";

const sell = (item, gold) => set("shops.json", `store.sells.${item}`, gold);
const pay = (item, gold) => set("shops.json", `store.buys.${item}`, gold);
const linesAfter = (...edits) => checkWorkshop(...edits).lines;

test("a shop that pays more than it charges, and a buy-craft-sell loop, are both named", () => {
  const edits = [pay("pick", 11), sell("ore", 1)];
  assert.deepEqual(linesAfter(...edits), [
    "shops.json: store.buys: a shop pays more than is charged, for a profit of 1 gold each: " +
      'buy "works:pick" from "works:store" at 10; sell it to "works:store" at 11',
    "recipes.json: ingot: each craft costs 4 gold and sells for 6, a profit of 2: " +
      'buy "works:ore" from "works:store" at 1; buy "works:coal" from "works:store" at 2; ' +
      'craft "works:ingot" (2 "works:ore" + 1 "works:coal" into 1 "works:ingot"); sell "works:ingot" to "works:store" at 6',
  ]);

  const packs = ["--no-shipped-pack", "--pack", TINY, "--pack", copyOf(WORKSHOP, ...edits)];
  const { status, stderr } = runTilehold(["serve", "--listen", "127.0.0.1:0", "--state", scratchFolder(), ...packs]);
  assert.equal(status, 1);
  assert.equal(stderr.match(/a profit of/g).length, 2);
});

test("an item's value is paid by any shop that names no price of its own", () => {
  const dearPick = [set("items.json", "pick.value", 12), pay("pick", 0)];
  assert.deepEqual(linesAfter(...dearPick), []);
  assert.match(
    linesAfter(...dearPick, set("shops.json", "stall", { name: "Stall" })).join("\n"),
    /^shops.json: store.sells: .* profit of 2 gold each: .* sell it to "works:stall" at its value, 12$/,
  );
});

test("breaking even is no fault, even in thirds, and nor is a profit on what is gathered", () => {
  const thirds = [
    addItems({ chip: 0, dust: 0, gem: 2, jewel: 1000 }),
    addRecipe("chip", 3, { coal: 1 }),
    addRecipe("dust", 7, { chip: 1 }),
    addRecipe("gem", 1, { dust: 21 }),
    addRecipe("coal", 1, { gem: 1 }),
    addRecipe("jewel", 1, { coal: 1, hide: 1 }),
  ];
  assert.deepEqual(linesAfter(...thirds, pay("pick", 10)), []);
  assert.match(
    linesAfter(...thirds, pay("gem", 3)).join("\n"),
    /^recipes.json: gem: each craft costs 2 gold and sells for 3, a profit of 1: buy .* craft "works:chip" .* craft "works:dust" .* craft "works:gem" .* at 3$/,
  );
});

test("several outputs to a craft count, and what merely passes a profit on is not blamed", () => {
  const nails = [addItems({ nail: 1, box: 5 }), addRecipe("nail", 3, { coal: 1 }), addRecipe("box", 1, { nail: 5 })];
  assert.match(linesAfter(...nails).join("\n"), /^recipes.json: nail: each craft costs 2 gold and sells for 3, .*$/);
  assert.match(linesAfter(...nails, pay("box", 6))[1], /^recipes.json: box: each craft costs 3.333333 gold /);
});

test("recipes that multiply items from nothing are an error, however slowly and whatever they fetch", () => {
  const loop = (hides) => [
    addItems({ rug: 0 }),
    addRecipe("rug", 1, { hide: 499 }),
    addRecipe("hide", hides, { rug: 1 }),
  ];
  assert.deepEqual(linesAfter(...loop(499)), []);
  assert.deepEqual(linesAfter(...loop(500)), [
    'recipes.json: hide: multiplies items from nothing: craft "works:rug" (499 "works:hide" into 1 "works:rug"); ' +
      'craft "works:hide" (1 "works:rug" into 500 "works:hide"); go round again',
  ]);
  assert.match(linesAfter(...loop(500), pay("rug", 9)).join("\n"), /^.*profit of 9 gold on each spare "works:rug" .*$/);
});

test("a loop that one find starts, and purchases keep going, costs what its purchases do", () => {
  // Each spare hide takes one coal, at 2.
  const breed = (feed) => [
    addItems({ calf: 0 }),
    addRecipe("calf", 1, { hide: 1, [feed]: 1 }),
    addRecipe("hide", 2, { calf: 1 }),
  ];
  assert.deepEqual(linesAfter(...breed("coal"), pay("hide", 2)), []);
  assert.deepEqual(linesAfter(...breed("ore"), pay("hide", 99)), []);
  assert.match(
    linesAfter(...breed("coal"), pay("hide", 3)).join("\n"),
    /^recipes.json: hide: each craft costs 4 gold and sells for 6, a profit of 2: buy "works:coal" .*$/,
  );
});

test("a loop is found at any length, in whatever order its recipes are written", () => {
  const length = 2000;
  const links = Array.from({ length }, (_, index) => length - index);
  const items = links.map((link) => [`link${link}`, { name: "Link", value: link === length ? 3 : 0 }]);
  const recipes = links.map((link) => [
    `link${link}`,
    { makes: `link${link}`, inputs: { [link > 1 ? `link${link - 1}` : "coal"]: 1 }, profession: "smithing" },
  ]);
  assert.match(
    linesAfter(add("items.json", items), add("recipes.json", recipes)).join("\n"),
    /^recipes.json: link2000: each craft costs 2 gold and sells for 3, .*: buy "works:coal" .* by further recipes; .* at 3$/,
  );
});
