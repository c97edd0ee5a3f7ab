/** @file One zone of stalls, and characters that have been played for a while. */

import { mapOf, writeArena } from "../../support/arena.js";
import { MARKET } from "../../support/market.js";

const PLAYERS_AT_A_STALL = 10;
/** Out of sight of each other. */
const STALLS_APART = 20;
const STALLS_IN_A_ROW = 10;
const WORK_MS = 500;
const CURIOS = Array.from({ length: 80 }, (_, i) => `old_curio_${i}`);

/** Defines all that a `veteran` has. */
export const VETERANS_MARKET = {
  ...MARKET,
  "items.json": {
    ...MARKET["items.json"],
    ...Object.fromEntries(CURIOS.map((name) => [name, { name, stack: 50 }])),
  },
};

function stallOf(player) {
  const stall = Math.floor(player / PLAYERS_AT_A_STALL);
  return { x: 2 + (stall % STALLS_IN_A_ROW) * STALLS_APART, y: 2 + Math.floor(stall / STALLS_IN_A_ROW) * STALLS_APART };
}

/** Returns `serve`'s options. */
export function writeBazaar(players) {
  const objects = [{ x: 0, y: 0, type: "spawn" }];
  for (let player = 0; player < players; player += PLAYERS_AT_A_STALL) {
    const { x, y } = stallOf(player);
    objects.push({ x, y: y - 1, type: "npc", name: "factor" }, { x, y: y + 1, type: "resource", name: "herbs" });
  }
  const slowed = (file, name) => ({ [file]: { ...MARKET[file], [name]: { ...MARKET[file][name], time_ms: WORK_MS } } });
  const map = mapOf(STALLS_IN_A_ROW * STALLS_APART, stallOf(players).y + STALLS_APART, objects);
  const args = writeArena(
    { yard: map },
    {
      ...VETERANS_MARKET,
      ...slowed("resources.json", "herbs"),
      ...slowed("recipes.json", "potion"),
    },
  );
  return [...args, "--zone-players-max", String(players)];
}

const stacksOf = (names, count) => names.map((name, i) => ({ slot: i + 1, item: `arena:${name}`, count }));

/** A `SavedCharacter` with 20 stacks in its bag and 60 in its bank. */
export const veteran = (player) => ({
  zone: "arena:yard",
  ...stallOf(player),
  experience: 1000,
  gold: 5000,
  bank_gold: 20000,
  worn: [
    { slot: 1, item: "arena:bow", count: 1 },
    { slot: 4, item: "arena:mail", count: 1 },
  ],
  bag: stacksOf(["herb", "pebble", "tonic", "seal", ...CURIOS.slice(0, 16)], 40),
  bank: stacksOf(["pebble", ...CURIOS.slice(16, 75)], 200),
  recipes: Object.keys(MARKET["recipes.json"])
    .slice(1, 11)
    .map((name) => `arena:${name}`),
  professions: ["gathering", "making"].map((name) => ({ profession: `arena:${name}`, experience: 500 })),
  bar: CURIOS.slice(0, 8).map((name, i) => ({ slot: i + 1, item: `arena:${name}` })),
});
