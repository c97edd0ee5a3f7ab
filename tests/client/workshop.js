/** @file A catalogue with an economy in it, for the tests of the panels. */

import { Pocket } from "../../web/src/net/protocol.js";
import { CATALOGUE } from "./fixtures.js";

export const [SWORD, BLADE, MAIL, CLOAK, ORE, INGOT, HAMMER, POTION, SCROLL] = Array(9).keys();
export const [SMELT, FORGE_BLADE, BREW] = Array(3).keys();
export const [SMITH, BANKER] = Array(2).keys();
export const [LODE, FORGE] = Array(2).keys();

const NO_STATS = { health: 0, energy: 0, damage: 0, armour: 0 };
const NO_USE = { health: 0, energy: 0, effect: null, cures: [], teaches: null, cooldown_ms: 1000 };
const NOTHING = { description: null, icon: null, slot: null, damage: null, tool: null, use: null };
const item = (name, { stats, ...more } = {}) => ({
  ...{ ...NOTHING, name, stack: 1, value: 0, level: 1, tool_speed: 100 },
  ...{ ...more, stats: { ...NO_STATS, ...stats } },
});
const npc = (name, more) => ({ name, step_ms: 400, loot: [], shop: null, teaches: [], found_in: ["Town"], ...more });
const recipe = (makes, inputs, more) => ({
  ...{ makes, count: 1, profession: 0, level: 1, experience: 10, tool: null, station: null, learned: false },
  ...{ ...more, inputs: inputs.map(([item, count]) => ({ item, count })) },
});
const ore = (chance) => [{ item: ORE, chance }];

export const WORKSHOP = {
  skills: CATALOGUE.skills.map((skill, number) => ({ ...skill, key: `core:skill${number}`, name: `Skill ${number}` })),
  items: [
    item("Sword", { slot: "weapon", damage: [2, 4] }),
    item("Blade", { slot: "weapon", damage: [5, 8], level: 2, value: 30 }),
    item("Mail", { slot: "body", stats: { armour: 20, health: 10 } }),
    item("Cloak", { slot: "body", stats: { armour: 5, energy: 8 } }),
    item("Ore", { stack: 20, value: 2 }),
    item("Ingot", { stack: 20, value: 5 }),
    item("Hammer", { tool: "hammer" }),
    item("Potion", { stack: 10, use: { ...NO_USE, health: 30 } }),
    item("Scroll", { use: { ...NO_USE, teaches: BREW } }),
  ],
  effects: [{ name: "Might", speed: 100, stats: { ...NO_STATS, damage: 10, armour: -50 } }],
  npcs: [
    npc("Smith", { shop: 0, teaches: [{ recipe: BREW, gold: 30 }] }),
    npc("Banker", { bank: true }),
    npc("Rat", { loot: [...ore(5), { item: SCROLL, chance: 1 }], found_in: ["Cellar", "Cave"] }),
    npc("Golem", { loot: ore(90), found_in: ["Cave"] }),
    npc("Dragon", { loot: ore(100), found_in: [] }),
  ],
  spots: [
    { name: "Lode", loot: ore(100), profession: 1, level: 1, tool: null, found_in: ["Cave"] },
    { name: "Forge", loot: [], profession: null, tool: null, found_in: ["Town"] },
  ],
  shops: [
    {
      sells: [{ item: HAMMER, gold: 10 }],
      buys: [
        { item: BLADE, gold: 50 },
        { item: INGOT, gold: 0 },
      ],
    },
  ],
  professions: [
    { name: "Smithing", levels: [0, 20] },
    { name: "Mining", levels: [0, 20] },
  ],
  recipes: [
    recipe(INGOT, [[ORE, 2]], { station: FORGE }),
    recipe(BLADE, [[INGOT, 2]], { station: FORGE, tool: "hammer", level: 2 }),
    recipe(POTION, [[ORE, 1]], { learned: true }),
  ],
  levels: [
    { experience: 0, health: 60, energy: 30, damage: 0, skills: [] },
    { experience: 20, health: 70, energy: 34, damage: 1, skills: [3] },
  ],
};

/** Each of `bag` and `bank` is an item and its count; `worn` is by slot, from 1. */
export function holdingsOf({ bag = [], bank = [], worn = {}, ...more } = {}) {
  const fill = (pocket, stacks) => stacks.map(([item, count], at) => ({ pocket, slot: at + 1, item, count }));
  const clothes = Object.entries(worn).map(([slot, item]) => ({ pocket: Pocket.WORN, slot: +slot, item, count: 1 }));
  const stacks = [...fill(Pocket.BAG, bag), ...fill(Pocket.BANK, bank), ...clothes];
  return { level: 1, recipes: [], professions: [], receipts: [], stacks, ...more };
}

/** Words without the marks that isolate the names in them. */
export const plain = (words) => words.replace(/[\u2068\u2069]/g, "");
