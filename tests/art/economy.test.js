/** @file Promises of the shipped economy that `tilehold check` does not ask of every pack. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { definitions, readJson } from "./shipped.js";

const items = definitions("items");
const [recipes, resources, shops, monsters] = ["recipes", "resources", "shops", "monsters"].map((kind) =>
  Object.values(definitions(kind)),
);
const sold = shops.flatMap(({ sells }) => Object.keys(sells));
const dropped = ({ loot }) => loot.map(({ item }) => item);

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
    Object.keys(items).filter((key) => !held.has(key)),
    [],
  );
});

test("one who has lost everything can still gather something to sell", () => {
  const byHand = resources.filter(({ tool, level }) => !tool && level === 1);
  assert.ok(byHand.flatMap(dropped).some((key) => items[key].value));
});

test("crafted gear beats whatever shops sell for the same slot", () => {
  const slotOf = (key) => (items[key].damage ? "weapon" : items[key].slot);
  const strengthOf = (key) =>
    items[key].damage ? items[key].damage[0] + items[key].damage[1] : items[key].stats.armour;
  for (const bought of sold.filter(slotOf)) {
    const rivals = recipes.map(({ makes }) => makes).filter((key) => slotOf(key) === slotOf(bought));
    assert.ok(rivals.length, bought);
    assert.deepEqual(
      rivals.filter((key) => strengthOf(key) <= strengthOf(bought)),
      [],
      bought,
    );
  }
});

test("what is crafted is worth at least what went into it", () => {
  const worth = (stacks) => stacks.reduce((sum, [key, count]) => sum + items[key].value * count, 0);
  const losses = recipes.filter(
    ({ makes, count = 1, inputs }) => worth([[makes, count]]) < worth(Object.entries(inputs)),
  );
  assert.deepEqual(losses, []);
});

test("every material goes into some recipe", () => {
  const materials = Object.keys(items).filter(
    (key) => !["damage", "slot", "tool", "use"].some((role) => role in items[key]),
  );
  assert.deepEqual(
    materials.filter((key) => !recipes.some(({ inputs }) => key in inputs)),
    [],
  );
});
