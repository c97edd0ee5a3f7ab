/** @file Definitions for a world in which everything of value can be done, often, and without a long walk. */

import { readFixture } from "./arena.js";

const sheet = "sprites/monsters/slime.png";
const QUICK_MS = 50;
const LESSONS = Array.from({ length: 200 }, (_, i) => `lesson_${i}`);

/** Seals are only ever traded, so their total never changes. */
export const SEALS_EACH = 500;
/** A packrat dies of any blow. It leaves this, and a point of experience. */
export const LOOT = { gold: 7, "arena:pebble": 3 };

const recipe = { makes: "potion", inputs: { herb: 2 }, profession: "making", experience: 3, time_ms: QUICK_MS };

/** For `drawArena`: `f` is a factor who sells, banks and teaches, `h` herbs and `p` a packrat. */
export const MARKET = {
  "pack.json": {
    ...readFixture("pack.json"),
    start: { zone: "yard", gold: 100000, items: { bow: 1, mail: 1, seal: SEALS_EACH, herb: 20, tonic: 5 } },
    levels: [0, 5, 50].map((experience) => ({ experience, health: 100, energy: 20 })),
  },
  "skills.json": {
    shoot: { name: "Shoot", family: "bow", range: 7, cooldown_ms: QUICK_MS },
    bite: { name: "Bite", cooldown_ms: 1000 },
  },
  "effects.json": { might: { name: "Might", duration_ms: 1000, stats: { damage: 1 } } },
  "items.json": {
    bow: { name: "Bow", family: "bow", damage: [10, 10], skill: "shoot" },
    mail: { name: "Mail", slot: "body", stats: { armour: 10 } },
    seal: { name: "Seal", stack: 1000 },
    herb: { name: "Herb", stack: 50, value: 1 },
    pebble: { name: "Pebble", stack: 50, value: 1 },
    potion: { name: "Potion", stack: 50, value: 2 },
    tonic: { name: "Tonic", stack: 50, value: 1, use: { effect: "might", cooldown_ms: QUICK_MS } },
  },
  "monsters.json": {
    packrat: {
      ...{ name: "Packrat", sheet, level: 1, health: 1, experience: 1, damage: [1, 1], skill: "bite", wander: 0 },
      respawn_ms: QUICK_MS,
      gold: [LOOT.gold, LOOT.gold],
      loot: [{ item: "pebble", count: [LOOT["arena:pebble"], LOOT["arena:pebble"]] }],
    },
  },
  "npcs.json": {
    factor: {
      name: "Factor",
      sheet,
      shop: "store",
      bank: true,
      teaches: Object.fromEntries(LESSONS.map((name) => [name, 1])),
    },
  },
  "shops.json": { store: { name: "Store", sells: { herb: 2, pebble: 2, tonic: 2 } } },
  "resources.json": {
    herbs: {
      name: "Herbs",
      profession: "gathering",
      experience: 2,
      time_ms: QUICK_MS,
      uses: [1000, 1000],
      regrow_ms: QUICK_MS,
      loot: [{ item: "herb" }],
    },
  },
  "stations.json": {},
  "recipes.json": {
    potion: recipe,
    ...Object.fromEntries(LESSONS.map((name) => [name, { ...recipe, learned: true }])),
  },
};
