/** @file Quests, gifts and achievements enough to last a run, and what a character's progress in them is worth. */

import { MARKET } from "../support/market.js";

const STEPS = Array.from({ length: 30 }, (_, i) => i);
const GIFTS = STEPS.slice(0, 8);
const DONE = 3;

const each = (steps, prefix, define) => Object.fromEntries(steps.map((i) => [`${prefix}${i}`, define(i)]));

const DEPOSIT = 2;
const BOTTLE_SCRIPT = `
function on_use(_, player)
  if player:give({gold = ${DEPOSIT}}) then player.saved.bottles = (player.saved.bottles or 0) + 1 end
end`;

/** For `drawArena`, on top of the market: `n` is a notary, who has one errand after another. A tonic's script pays. */
export const STORY = {
  "bottle.lua": Buffer.from(BOTTLE_SCRIPT),
  "items.json": { ...MARKET["items.json"], tonic: { ...MARKET["items.json"].tonic, script: "bottle.lua" } },
  "npcs.json": { ...MARKET["npcs.json"], notary: { name: "Notary", sheet: MARKET["npcs.json"].factor.sheet } },
  "quests.json": each(STEPS, "errand", (i) => ({
    ...{ name: "Errand", giver: "notary", offer: ["A herb."], requires: { done: i ? [`errand${i - 1}`] : [] } },
    gives: { gold: 3 },
    stages: [
      {
        journal: "A herb.",
        goals: [
          { do: "bring", item: "herb" },
          { do: "talk", npc: "notary", say: ["Good."] },
        ],
      },
    ],
    rewards: { gold: 10, items: { pebble: 2 } },
  })),
  "dialogues.json": {
    notary: {
      npc: "notary",
      say: ["Yes?"],
      choices: GIFTS.map((i) => ({ text: "A gift?", once: `gift${i}`, then: { gold: 5 } })),
    },
  },
  "achievements.json": each(STEPS, "hunter", (i) => ({
    name: "Hunter",
    goal: { do: "kill", count: i + 1 },
    rewards: { gold: 7 },
  })),
};

/** The keys of the quests that are done and of the achievements that are earned, by a save's facts. */
export const finishedIn = (facts) =>
  facts.flatMap(({ fact, value }) => {
    const [kind, key, ...more] = fact.split(" ");
    return !more.length && (kind === "achievement" || value === DONE) ? key : [];
  });

/** The gold that the script must have given for a save's variables. */
export const depositsFor = (variables) =>
  DEPOSIT * Number(variables.find(({ name }) => name === "arena:bottles")?.value ?? 0);

/** What the ledger must have given for a save's facts, each as an item's key and a count. */
export const rewardsFor = (facts) =>
  facts.flatMap(({ fact, value }) => {
    const [kind, , ...more] = fact.split(" ");
    if (more.length) return [];
    if (kind !== "quest") return [["gold", kind === "flag" ? 5 : 7]];
    return value === DONE
      ? [
          ["gold", 13],
          ["arena:herb", -1],
          ["arena:pebble", 2],
        ]
      : [["gold", 3]];
  });
