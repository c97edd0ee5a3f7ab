/** @file What `tilehold check` says of faults within items, skills, effects, crafts and their spots. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { checkWorkshop, set, swap } from "./packs.js";

const item = (path, value) => set("items.json", path, value);
const skill = (path, value) => set("skills.json", path, value);
const recipe = (path, value) => set("recipes.json", path, value);
const lode = (key, value) => set("resources.json", `lode.${key}`, value);
const moveForge = (x, y) => swap("smithy.tmx", 'type="station" x="0" y="16"', `type="station" x="${x}" y="${y}"`);
const addArea = (name, y) =>
  swap("smithy.tmx", "</objectgroup>", `<object id="8" name="${name}" type="area" x="0" y="${y}"/>$&`);
const WEAPON = { name: "Club", family: "club", damage: [1, 2], skill: "tiny:jab" };

/** Each edit causes just the one error. */
// prettier-ignore
const ERRORS = [
  [item("ore.tool_speed", 200), 'items.json: ore.tool_speed: has no meaning without "tool"'],
  [item("ore.stats", { armour: 1 }), 'items.json: ore.stats: has no meaning without "slot"'],
  [item("ore.level", 2), 'items.json: ore.level: has no meaning without "slot" or "use"'],
  [swap("items.json", '"tool":', '"tol":'), 'items.json: pick.tol: unknown key; did you mean "tool"?'],
  [item("helm.slot", "hat"), 'items.json: helm.slot: must be weapon, shield, head, body, feet or trinket, not "hat"'],
  [item("helm.stack", 2), "items.json: helm.stack: must be 1 for an item that is worn"],
  [item("helm.use", { health: 1 }), "items.json: helm.use: has no meaning for an item that is worn"],
  [item("helm.damage", [1, 2]), 'items.json: helm.damage: has no meaning unless the slot is "weapon"'],
  [item("club", { ...WEAPON, family: null }), "items.json: club.family: is required of a weapon"],
  [item("club", { ...WEAPON, skill: "mend" }), 'items.json: club.skill: must have the target "enemy", but "works:mend" has "ally"'],
  [item("tea.use", { health: 0 }), 'items.json: tea.use: does nothing: it needs "health", "energy", "effect", "cures" or "teaches"'],
  [set("monsters.json", "boar.skill", "blaze"), 'monsters.json: boar.skill: must have the target "enemy", but "works:blaze" has "around"'],
  [skill("blaze.radius", null), 'skills.json: blaze.radius: must be at least 1 for the target "around"'],
  [skill("blaze.heal", [1, 1]), 'skills.json: blaze.heal: has no meaning unless the target is "ally" or "self"'],
  [skill("mend.knockback", 1), 'skills.json: mend.knockback: has no meaning for a helpful skill, whose target is "ally" or "self"'],
  [skill("mend.heal", null), 'skills.json: mend: does nothing: a helpful skill needs "heal" or "effect"'],
  [skill("mend.target", "friend"), 'skills.json: mend.target: must be enemy, around, ally or self, not "friend"'],
  [set("effects.json", "burn.duration_ms", 999), "effects.json: burn.every_ms: 1000 is beyond its duration_ms, 999, so it would never act"],
  [set("professions.json", "smithing.levels.2", 10), "professions.json: smithing.levels[2]: must be above that of the level before, 10"],
  [lode("level", 4), 'resources.json: lode.level: 4 is beyond the last level of "works:smithing", 3'],
  [lode("loot", [{ item: "ore", count: [1, 601] }]), "resources.json: lode.loot: would take 31 slots, but the bag has 30"],
  [lode("frames", 3), 'resources.json: lode.frames: "tile.png" is 16 pixels wide, which does not divide into 3 frames'],
  [recipe("ingot.inputs.ingot", 1), 'recipes.json: ingot.inputs: "works:ingot" is also what it makes'],
  [recipe("ingot.inputs.works:ore", 1), 'recipes.json: ingot.inputs.works:ore: an earlier entry is also the item "works:ore"'],
  [recipe("ingot.inputs.ore", 581), "recipes.json: ingot.inputs: would take 31 slots, but the bag has 30"],
  [recipe("ingot.station", "froge"), 'recipes.json: ingot.station: there is no station "froge"; did you mean "works:forge"?'],
  [set("pack.json", "start.items.tea", 146), "pack.json: start.items: would take 31 slots, but the bag has 30"],
  [moveForge(0, 48), 'smithy.tmx: layer "Things", object 5 "forge": nobody can stand beside it: it has walls on every side'],
  [moveForge(48, 48), 'smithy.tmx: layer "Things", object 5 "forge": nobody can stand beside it: no path leads there from a spawn'],
  [swap("smithy.tmx", 'type="spawn" x="0" y="0"', 'type="spawn" x="0" y="32"'), 'smithy.tmx: layer "Things", object 1 "start": is in a wall'],
  [addArea("nook", 32), 'smithy.tmx: layer "Things", object 8 "nook": is in a wall'],
  [addArea("a nook", 0), `smithy.tmx: layer "Things", object 8 "a nook": an area's name must be 1 to 48 lower-case letters, digits and _`],
];

for (const [edit, line] of ERRORS)
  test(`an error is named once: ${line}`, () => {
    const { ok, lines } = checkWorkshop(edit);
    assert.deepEqual({ ok, lines }, { ok: false, lines: [line] });
  });

test("a sound pack is counted by kind, with a start that just fills the bag", () => {
  const { lines, counts } = checkWorkshop(set("pack.json", "start.items.tea", 145));
  assert.deepEqual(lines, []);
  const added = { effects: 1, professions: 1, resources: 1, stations: 1, recipes: 2, shops: 1 };
  Object.assign(added, { quests: 0, dialogues: 0, achievements: 0 });
  assert.deepEqual(counts, { ...added, skills: 5, items: 8, monsters: 3, npcs: 3, parts: 0, themes: 0, zones: 3 });
});

test("what comes to nothing because of another definition is a warning", () => {
  const { ok, lines } = checkWorkshop(item("helm.hides", ["hta"]), item("helm.level", 3), recipe("helm.learned", null));
  assert.equal(ok, true);
  assert.deepEqual(lines, [
    "items.json: helm.level: 3 is beyond a character's last level, 2",
    'items.json: helm.hides: looks.json has no part "hta"; did you mean "hat"?',
    'npcs.json: smith.teaches: everyone knows "works:helm" already, since it is not "learned"',
  ]);
});
