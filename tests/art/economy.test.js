/** @file Promises of the shipped economy that `tilehold check` does not ask of every pack. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { bestCrafted, isGear, kindOf, levelOf, outfitting, strengthOf, TOP_LEVEL } from "./outfitting.js";
import { definitions, readJson } from "./shipped.js";

const FAMILIES = ["sword", "crossbow", "bow", "staff"];
const WORK_A_LEVEL_MAX_S = 6 * 60;

const items = definitions("items");
const [recipes, resources, shops, monsters] = ["recipes", "resources", "shops", "monsters"].map((kind) =>
  Object.values(definitions(kind)),
);
const sold = shops.flatMap(({ sells }) => Object.keys(sells));
const dropped = ({ loot }) => loot.map(({ item }) => item);
const givenByQuests = Object.values(definitions("quests"))
  .flatMap(({ gives, stages, rewards }) => [gives, ...stages.map((stage) => stage.gives), rewards])
  .flatMap((outcome) => Object.keys(outcome?.items ?? {}));
const givenInTalk = Object.values(definitions("dialogues"))
  .flatMap(({ choices = [] }) => choices)
  .flatMap(({ then }) => Object.keys(then?.items ?? {}));

test("a newcomer can master every profession, and then make everything", () => {
  const held = new Set([...Object.keys(readJson("pack.json").start.items), ...sold, ...monsters.flatMap(dropped)]);
  const practised = new Set();
  const isPossible = ({ profession, level, tool, inputs = {} }) =>
    (level === 1 || practised.has(profession)) &&
    (!tool || [...held].some((key) => items[key].tool === tool)) &&
    Object.keys(inputs).every((key) => held.has(key));

  const left = new Set([...resources, ...recipes]);
  for (let work; (work = [...left].find(isPossible)); left.delete(work)) {
    if (work.experience) practised.add(work.profession);
    for (const key of work.loot ? dropped(work) : [work.makes]) held.add(key);
  }
  assert.deepEqual([...left], []);
  assert.deepEqual([...practised].sort(), Object.keys(definitions("professions")).sort());
  assert.deepEqual(
    Object.keys(items).filter((key) => !held.has(key) && ![...givenByQuests, ...givenInTalk].includes(key)),
    [],
  );
});

test("one who has lost everything can still gather something to sell", () => {
  const byHand = resources.filter(({ tool, level }) => !tool && level === 1);
  assert.ok(byHand.flatMap(dropped).some((key) => items[key].value));
});

test("at every level, crafted gear beats whatever is bought, dropped or given", () => {
  const crafted = new Set(recipes.map(({ makes }) => makes));
  assert.deepEqual(
    sold.filter((key) => isGear(key) && crafted.has(key)),
    [],
  );
  // What is best at an item's own level stays wearable, so the later levels follow.
  for (const key of Object.keys(items).filter((key) => isGear(key) && !crafted.has(key))) {
    const rival = bestCrafted(kindOf(key), levelOf(key));
    assert.ok(rival && strengthOf(rival) > strengthOf(key), `${key} is no worse than ${rival}`);
  }
});

for (const family of FAMILIES) {
  test(`with a ${family}, the best gear is a few minutes' work a level, in the zones reached by then`, () => {
    const levels = outfitting(family);
    assert.deepEqual(
      levels.filter(({ seconds }) => seconds > WORK_A_LEVEL_MAX_S),
      [],
    );
    for (const { level, worn } of levels) {
      const weapon = bestCrafted(family, level);
      assert.ok(worn.includes(weapon), `${weapon} cannot be made by level ${level}`);
    }
  });

  test(`with a ${family}, most levels bring a skill, and every level a skill or gear`, () => {
    const skills = definitions("skills");
    const suits = (key) => (skills[key].family ?? family) === family;
    const brings = readJson("pack.json").levels.map((level) => level.skills?.some(suits));
    assert.ok(brings.filter(Boolean).length > TOP_LEVEL * 0.6);
    assert.deepEqual(
      outfitting(family).filter(({ level, made }) => !made.length && !brings[level - 1]),
      [],
    );
  });
}

test("nothing can be bought, made into something and sold at a profit", () => {
  const priceOf = (key) => Math.min(...shops.map(({ sells }) => sells[key] ?? Infinity));
  const offerFor = (key) => Math.max(...shops.map(({ buys }) => buys?.[key] ?? items[key].value ?? 0));
  const costOf = (inputs) => Object.entries(inputs).reduce((sum, [key, count]) => sum + priceOf(key) * count, 0);
  assert.deepEqual(
    recipes.filter(({ makes, count = 1, inputs }) => offerFor(makes) * count > costOf(inputs)),
    [],
  );
});

test("what is crafted is worth at least what went into it", () => {
  const worth = (stacks) => stacks.reduce((sum, [key, count]) => sum + items[key].value * count, 0);
  const losses = recipes.filter(
    ({ makes, count = 1, inputs }) => worth([[makes, count]]) < worth(Object.entries(inputs)),
  );
  assert.deepEqual(losses, []);
});

test("whatever is gathered or dropped has a use, or goes into some recipe", () => {
  const materials = [...resources, ...monsters]
    .flatMap(dropped)
    .filter((key) => !["damage", "slot", "tool", "use"].some((role) => role in items[key]));
  assert.deepEqual(
    materials.filter((key) => !recipes.some(({ inputs }) => key in inputs)),
    [],
  );
});
