/** @file What the panels work out about items and recipes. */

import assert from "node:assert/strict";
import test from "node:test";
import { GOLD, INERT, ReceiptCause } from "../../web/src/net/protocol.js";
import { itemLines } from "../../web/src/panels/logic/describe.js";
import { progressOf, totalsOf } from "../../web/src/panels/logic/gear.js";
import { roomFor } from "../../web/src/panels/logic/goods.js";
import { newsOf } from "../../web/src/panels/logic/news.js";
import { withChanges } from "../../web/src/panels/logic/offers.js";
import { prospectOf, prospectsOf } from "../../web/src/panels/logic/recipes.js";
import { matches } from "../../web/src/panels/logic/search.js";
import { obstaclesOf, sourcesOf } from "../../web/src/panels/logic/sources.js";
import { placeNear } from "../../web/src/ui/placing.js";
import {
  BLADE,
  BREW,
  CLOAK,
  FORGE,
  FORGE_BLADE,
  HAMMER,
  INGOT,
  MAIL,
  ORE,
  SMELT,
  SWORD,
  WORKSHOP,
  holdingsOf,
  plain,
} from "./workshop.js";

const DRESSED = holdingsOf({ worn: { 1: SWORD, 4: MAIL } });
const textsOf = (lines) => lines.map(({ text }) => plain(text));
const changesOf = (holdings, item) =>
  itemLines(WORKSHOP, holdings, item).flatMap(({ text, change }) => (change ? [[text, change]] : []));

test("a tooltip compares with what is worn, and shows what would be lost too", () => {
  assert.deepEqual(changesOf(DRESSED, BLADE), [["5–8 damage", 3.5]]);
  assert.deepEqual(changesOf(DRESSED, CLOAK), [
    ["5 armour", -15],
    ["0 health", -10],
    ["8 energy", 8],
  ]);
  assert.deepEqual(changesOf(DRESSED, MAIL), []);
  assert.deepEqual(changesOf(holdingsOf(), MAIL), [
    ["20 armour", 20],
    ["10 health", 10],
  ]);
});

test("a tooltip marks a level not reached, and explains an inert item", () => {
  const toneAt = (level) =>
    itemLines(WORKSHOP, holdingsOf({ level }), BLADE).find(({ text }) => /level 2/.test(text)).tone;
  assert.deepEqual([toneAt(1), toneAt(2)], ["bad", undefined]);
  assert.match(textsOf(itemLines(WORKSHOP, DRESSED, INERT, "old:lamp")).join(), /^old:lamp,.*will work again/);
});

test("totals add the level, what is worn and the effects", () => {
  const veteran = { ...DRESSED, level: 2 };
  assert.deepEqual(totalsOf(WORKSHOP, veteran, []), { health: 80, energy: 34, damage: 1, armour: 20, blow: [3, 5] });
  assert.deepEqual(totalsOf(WORKSHOP, veteran, [0]), { health: 80, energy: 34, damage: 11, armour: 0, blow: [13, 15] });
  assert.equal(totalsOf(WORKSHOP, holdingsOf({ worn: { 1: INERT } }), []).blow, undefined);
  assert.deepEqual(progressOf([0, 20, 100], 20), { level: 2, value: 0, max: 80 });
  assert.deepEqual(progressOf([0, 20, 100], 500), { level: 3, value: 0, max: 0 });
});

test("a recipe counts the bag, mentions the bank, and names all that it lacks", () => {
  const prospect = (recipe, held, spots = [FORGE]) => prospectOf(WORKSHOP, holdingsOf(held), spots, recipe);
  const smelting = prospect(SMELT, {
    bag: [
      [ORE, 4],
      [ORE, 3],
    ],
    bank: [[ORE, 50]],
  });
  assert.deepEqual([smelting.times, smelting.lacks], [3, []]);
  assert.deepEqual(smelting.inputs, [{ item: ORE, need: 2, have: 7, banked: 50 }]);
  assert.deepEqual(prospect(FORGE_BLADE, { bank: [[HAMMER, 1]] }, []).lacks, ["level", "inputs", "tool", "station"]);
  assert.deepEqual(
    prospect(FORGE_BLADE, {
      bag: [
        [HAMMER, 1],
        [INGOT, 2],
      ],
      professions: [20],
    }).lacks,
    [],
  );
  assert.deepEqual(prospect(BREW, { bag: [[ORE, 1]] }).lacks, ["learning"]);
});

test("the recipes that can be made come first, and the unlearned last", () => {
  const order = (held) => prospectsOf(WORKSHOP, holdingsOf(held), [FORGE]).map(({ number }) => number);
  assert.deepEqual(order({ bag: [[ORE, 1]] }), [SMELT, FORGE_BLADE, BREW]);
  assert.deepEqual(order({ bag: [[ORE, 1]], recipes: [BREW] }), [BREW, SMELT, FORGE_BLADE]);
});

test("an input's sources are those on a map, the likeliest first, and its own recipe leads on", () => {
  assert.deepEqual(textsOf(sourcesOf(WORKSHOP, ORE)), [
    "Gather from Lode in Cave",
    "Dropped by Golem in Cave",
    "Dropped by Rat in Cellar and Cave",
  ]);
  assert.deepEqual(
    sourcesOf(WORKSHOP, INGOT).map(({ recipe }) => recipe),
    [SMELT],
  );
  assert.deepEqual(sourcesOf(WORKSHOP, MAIL), []);
});

test("a missing level, tool, station or lesson says where it is to be had", () => {
  const obstacles = (recipe) =>
    obstaclesOf(WORKSHOP, DRESSED, prospectOf(WORKSHOP, DRESSED, [], recipe)).map((it) => textsOf([it, ...it.sources]));
  assert.deepEqual(obstacles(FORGE_BLADE), [
    ["Needs Smithing level 2", "Practise on Ingot"],
    ["Needs a tool: hammer", "Hammer: Smith in Town sells it for 10 gold"],
    ["Needs the Forge", "There is one in Town"],
  ]);
  assert.deepEqual(obstacles(BREW), [
    ["You have not learned this", "Smith in Town teaches it for 30 gold", "Scroll: Dropped by Rat in Cellar and Cave"],
  ]);
});

test("room in the bag is what its stacks and its free slots would take", () => {
  const swords = (count) => Array(count).fill([SWORD, 1]);
  assert.equal(roomFor(WORKSHOP, holdingsOf({ bag: [[ORE, 17], ...swords(28)] }), ORE), 23);
  assert.equal(roomFor(WORKSHOP, holdingsOf({ bag: swords(30) }), INERT), 0);
});

test("receipts are told a line to a cause, and then what has been learned", () => {
  const receipts = [
    ["START", SWORD, 1],
    ["PICK_UP", ORE, 1],
    ["PICK_UP", GOLD, 7],
    ["PICK_UP", ORE, 1],
    ["CRAFT", ORE, -2],
    ["CRAFT", INGOT, 1],
    ["TRADE", SWORD, -1],
  ].map(([cause, item, count]) => ({ cause: ReceiptCause[cause], item, count }));
  const now = holdingsOf({ receipts, level: 2, recipes: [BREW], professions: [20, 19] });
  assert.deepEqual(newsOf(WORKSHOP, now, holdingsOf()).map(plain), [
    "You pick up [Ore] ×2 and 7 gold",
    "You make [Ingot]",
    "You trade [Sword] for nothing",
    "You have learned to make [Potion]",
    "You have learned the skill [Skill 3]",
    "Your Smithing has reached level 2!",
  ]);
  assert.deepEqual(newsOf(WORKSHOP, { ...now, receipts: [] }, undefined), []);
});

test("what is taken out of an offer stays on show, where it was", () => {
  const amounts = (...pairs) => pairs.map(([item, count]) => ({ item, count }));
  assert.deepEqual(withChanges(amounts([GOLD, 10], [SWORD, 1]), amounts([BLADE, 1], [GOLD, 100])), [
    { item: BLADE, count: 0, change: -1 },
    { item: GOLD, count: 10, change: -90 },
    { item: SWORD, count: 1, change: 1 },
  ]);
});

test("a search takes words in any order, whatever their capitals and accents", () => {
  assert.ok(matches(" EPEE fer ", "Fer", "Épée") && matches("", "Ore"));
  assert.ok(!matches("iron .*", "Iron Ore"));
});

test("a tooltip stays on the screen and off its slot", () => {
  const [size, screen] = [
    { width: 200, height: 100 },
    { width: 800, height: 600 },
  ];
  assert.deepEqual(placeNear(size, { x: 760, y: 300, width: 40, height: 40 }, screen), { x: 600, y: 192 });
  assert.deepEqual(placeNear(size, { x: 0, y: 50, width: 40, height: 40 }, screen), { x: 0, y: 98 });
  assert.deepEqual(placeNear(size, { x: 500, y: 560, width: 300, height: 40 }, screen), { x: 292, y: 500 });
});
