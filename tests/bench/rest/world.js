/** @file A pack drawn from the seed, which at a scale of 1 has about as much as the shipped one, and its players. */

import { once } from "node:events";
import { mapOf, readFixture, writeArena } from "../../support/arena.js";
import { openSocket } from "../../support/bot.js";
import { seedAccounts } from "../../support/database.js";
import { pick } from "../../support/random.js";
import { joinAll } from "../driving.js";
import { VETERANS_MARKET, veteran } from "../economy/bazaar.js";
import { inLetters } from "../members.js";

const USUAL = { zones: 3, items: 60, recipes: 30, monsters: 6, quests: 15 };
const WILDS_SIDE = 128;
const MONSTERS_A_ZONE = 50;
const WALL_PERCENT = 20;
const PARALLEL_JOINS = 50;
export const BLOW_MS = 600;

const { dummy } = readFixture("monsters.json");
const keys = (prefix, count) => Array.from({ length: count }, (_, i) => `${prefix}${i}`);
const define = (names, definition) => Object.fromEntries(names.map((name) => [name, { name, ...definition() }]));

/** A square Tiled map with walls at random, but for its top row, which has the objects. */
export function drawWilds(side, random, objects = []) {
  const map = mapOf(side, side, [{ x: 0, y: 0, type: "spawn" }, ...objects]);
  const data = Array.from({ length: side * side }, (_, cell) => Number(cell >= side && random(100) < WALL_PERCENT));
  map.layers.push({ type: "tilelayer", name: "collision", visible: false, width: side, height: side, data });
  const tile = { tilewidth: map.tilewidth, tileheight: map.tileheight, tilecount: 1, columns: 1 };
  map.tilesets.push({ firstgid: 1, name: "mask", image: dummy.sheet, ...tile });
  return map;
}

/** Wherever veterans stand, there is a herald, with a factor on one side and a dummy on the other. */
function drawYard(players) {
  const places = new Map(Array.from({ length: players }, (_, i) => veteran(i)).map((at) => [`${at.x} ${at.y}`, at]));
  const objects = [...places.values()].flatMap(({ x, y }) => [
    { x, y: y - 1, type: "npc", name: "factor" },
    { x, y, type: "npc", name: "herald" },
    { x, y: y + 1, type: "monster", name: "dummy" },
  ]);
  const reach = (axis) => Math.max(...objects.map((object) => object[axis])) + 10;
  return mapOf(reach("x"), reach("y"), [{ x: 0, y: 0, type: "spawn" }, ...objects]);
}

function drawDefinitions(scale, random) {
  const items = keys("ware", USUAL.items * scale);
  const recipe = () => ({
    makes: pick(random, items),
    inputs: { herb: 1 + random(5), pebble: 1 + random(5) },
    profession: "making",
  });
  const monster = () => ({ ...dummy, loot: [{ item: pick(random, items) }] });
  const quests = keys("quest", USUAL.quests * scale);
  const stages = [{ journal: "Hunt.", goals: [{ do: "kill", monster: "dummy", count: 5 }] }];
  const more = {
    "npcs.json": { herald: { name: "Herald", sheet: dummy.sheet } },
    "quests.json": define(quests, () => ({ giver: "herald", offer: ["Hunt."], stages })),
    "items.json": {
      ...define(items, () => ({ stack: 1 + random(50) })),
      hemlock: { name: "Hemlock", stack: 50, use: { effect: "doom", cooldown_ms: 50 } },
    },
    "effects.json": { doom: { name: "Doom", duration_ms: 1000, every_ms: 100, damage: 1000 } },
    "skills.json": { shoot: { ...VETERANS_MARKET["skills.json"].shoot, cooldown_ms: BLOW_MS } },
    "recipes.json": Object.fromEntries(keys("craft", USUAL.recipes * scale).map((key) => [key, recipe()])),
    "monsters.json": { ...define(keys("beast", USUAL.monsters * scale), monster), dummy },
  };
  const added = Object.entries(more).map(([file, some]) => [file, { ...VETERANS_MARKET[file], ...some }]);
  return { ...VETERANS_MARKET, ...Object.fromEntries(added) };
}

/** Returns `serve`'s `args`, and the pack's `folder`. */
export function writeWorld(players, scale, random) {
  const beast = (_, i) => ({ x: 2 + 2 * i, y: 0, type: "monster", name: `beast${random(USUAL.monsters * scale)}` });
  const wilds = (key) => [key, drawWilds(WILDS_SIDE, random, Array.from({ length: MONSTERS_A_ZONE }, beast))];
  const maps = { yard: drawYard(players), ...Object.fromEntries(keys("wilds", USUAL.zones * scale).map(wilds)) };
  const args = writeArena(maps, drawDefinitions(scale, random));
  return { args, folder: args.at(-1) };
}

export const veteranName = (index) => `veteran ${inLetters(index)}`;

/** Adds those veterans, who each carry some hemlock, and returns their cookies. */
export function seedVeterans(daemon, first, count) {
  const account = (_, i) => {
    const saved = veteran(first + i);
    const bag = [...saved.bag, { slot: saved.bag.length + 1, item: "arena:hemlock", count: 50 }];
    return { name: veteranName(first + i), character: { ...saved, bag } };
  };
  return seedAccounts(daemon, Array.from({ length: count }, account));
}

/** They stand in the yard and do nothing. */
export const admitBystanders = (daemon, first, count) =>
  joinAll(seedVeterans(daemon, first, count), PARALLEL_JOINS, (cookie) => once(openSocket(daemon, cookie), "message"));
