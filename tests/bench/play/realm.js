/** @file A ring of zones, each of districts that have all that a player comes for. */

import { mapOf, writeArena } from "../../support/arena.js";
import { pick, seededRandom } from "../../support/random.js";
import { VETERANS_MARKET, veteran } from "../economy/bazaar.js";

/** The dead all rise in the first zone, and must find room under its default cap of 1,000. */
const PLAYERS_IN_A_ZONE = 700;
/** A district is as large as a player's view, so one of each thing is nearly always in sight. */
const DISTRICT = { width: 32, height: 24 };
const ACROSS = 5;
const DOWN = 7;
const ROCKS_IN_A_DISTRICT = 48;
const FIXTURES = [
  [16, "monster", "rat"],
  [2, "monster", "wolf"],
  [1, "monster", "ogre"],
  [4, "resource", "herbs"],
  [1, "npc", "factor"],
];

const { "pack.json": pack, "monsters.json": monsters, "items.json": items } = VETERANS_MARKET;
const rat = { ...monsters.packrat, name: "Rat", health: 40, damage: [2, 4], wander: 3, respawn_ms: 8000 };

/** The market's definitions, at the pace of the shipped pack. */
const FILES = {
  ...VETERANS_MARKET,
  "pack.json": { ...pack, start: { ...pack.start, skills: ["shoot", "taint"] } },
  "skills.json": {
    shoot: { name: "Shoot", family: "bow", range: 5, cooldown_ms: 1000 },
    taint: { name: "Taint", family: "bow", range: 5, cooldown_ms: 4000, cost: 5, effect: "poison" },
    bite: { name: "Bite", cooldown_ms: 1000 },
  },
  "effects.json": {
    might: { name: "Might", duration_ms: 20000, stats: { damage: 1 } },
    poison: { name: "Poison", duration_ms: 5000, damage: 2 },
  },
  "items.json": { ...items, tonic: { ...items.tonic, use: { effect: "might", cooldown_ms: 2000 } } },
  "monsters.json": {
    rat,
    wolf: { ...rat, name: "Wolf", health: 60, notice: 4, step_ms: 250, respawn_ms: 20000 },
    ogre: { ...rat, name: "Ogre", health: 100000, damage: [40, 60] },
  },
  "resources.json": {
    herbs: { ...VETERANS_MARKET["resources.json"].herbs, time_ms: 1500, uses: [5, 10], regrow_ms: 5000 },
  },
  "recipes.json": {
    ...VETERANS_MARKET["recipes.json"],
    potion: { ...VETERANS_MARKET["recipes.json"].potion, time_ms: 1500 },
  },
};

/** Returns a function that hands out a district's tiles, each once, from those with this parity in x and y. */
function dealTiles(random, district, parity) {
  const [left, top] = [(district % ACROSS) * DISTRICT.width, Math.floor(district / ACROSS) * DISTRICT.height];
  const tiles = [];
  for (let y = parity; y < DISTRICT.height; y += 2)
    for (let x = parity; x < DISTRICT.width; x += 2) tiles.push({ x: left + x, y: top + y });
  return () => tiles.splice(random(tiles.length), 1)[0];
}

/** Rocks stand on even tiles and all else on odd ones, so nothing is walled in. */
function drawDistrict(random, district, { isSafe, next }) {
  const [even, odd] = [0, 1].map((parity) => dealTiles(random, district, parity));
  return [
    { ...odd(), type: "spawn", name: `gate_${district}`, properties: { safe: isSafe } },
    { ...odd(), type: "portal", properties: { zone: next, spawn: `gate_${ACROSS * DOWN - 1 - district}` } },
    ...Array.from({ length: ROCKS_IN_A_DISTRICT }, () => ({ ...even(), type: "collision" })),
    ...FIXTURES.flatMap(([count, type, name]) => Array.from({ length: count }, () => ({ ...odd(), type, name }))),
  ];
}

/** Returns `serve`'s options, the accounts to seed, and each zone's portals by its key. */
export function writeRealm(players) {
  const random = seededRandom(0x2545f491);
  const count = Math.max(2, Math.ceil(players / PLAYERS_IN_A_ZONE));
  const names = Array.from({ length: count }, (_, i) => (i ? `wild_${i}` : "yard"));
  const [width, height] = [ACROSS * DISTRICT.width, DOWN * DISTRICT.height];
  const maps = {};
  const portals = {};
  for (const [i, name] of names.entries()) {
    const zone = { isSafe: i === 0, next: names[(i + 1) % count] };
    const objects = Array.from({ length: ACROSS * DOWN }, (_, district) => drawDistrict(random, district, zone)).flat();
    maps[name] = mapOf(width, height, objects);
    portals[`arena:${name}`] = objects.filter(({ type }) => type === "portal").map(({ x, y }) => ({ x, y }));
  }
  const accounts = Array.from({ length: players }, (_, id) => ({
    name: `Player ${id}`,
    character: { ...veteran(id), zone: `arena:${pick(random, names)}`, x: random(width) | 1, y: random(height) & ~1 },
  }));
  return { args: writeArena(maps, FILES), accounts, portals };
}
