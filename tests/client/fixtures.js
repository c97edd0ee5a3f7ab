/** @file Updates, a catalogue and terrain for the client's tests. */

import { PbfWriter } from "pbf";
import { Pocket, decodeUpdate, writeUpdate } from "../../web/src/net/protocol.js";

export const YOU = 1;
export const SLIME = 2;
export const [SLASH, SHOOT, REPEL, MEND, WHIRL, BURST, RUSH, QUAKE] = [0, 1, 2, 3, 4, 5, 6, 7];
export const [SWORD, CROSSBOW, ARBALEST, GREATSWORD, AXE, HELM, BREAD] = [0, 1, 2, 3, 4, 5, 6];
/** As in an arrival, which counts from 1. */
export const [TELLER, HEN, KING] = [2, 3, 4];
export const [OAK, ANVIL] = [1, 2];
export const [SLOW, HASTE, STUN, POISON] = [0, 1, 2, 3];

const skill = (more) => ({ family: null, target: "enemy", range: 1, radius: 0, pose: "swing", knockback: 0, ...more });
const item = (more) => ({
  level: 1,
  stack: 1,
  hides: [],
  stats: { damage: 0 },
  slot: null,
  family: null,
  skill: null,
  tool: null,
  tool_speed: 100,
  ...more,
});
const weapon = (family, skill, damage, level = 1) =>
  item({ slot: "weapon", sheet: `/${family}.png`, family, skill, damage, level });

export const CATALOGUE = {
  skills: [
    skill({ family: "sword" }),
    skill({ family: "crossbow", range: 7, pose: "shoot", projectile: "/bolt.png" }),
    skill({ family: "crossbow", range: 4, pose: "shoot", knockback: 3, projectile: "/bolt.png" }),
    skill({ target: "ally", range: 5, projectile: "/mote.png" }),
    skill({ family: "sword", target: "around", radius: 2 }),
    skill({ range: 6, radius: 1, pose: "shoot", projectile: "/bolt.png" }),
    skill({ name: "Rush", range: 5, marks: { shape: "line", warning_ms: 1000, charges: true } }),
    skill({ name: "Quake", marks: { shape: "room", warning_ms: 1000 } }),
  ],
  items: [
    weapon("sword", SLASH, [2, 4]),
    weapon("crossbow", SHOOT, [2, 4]),
    weapon("crossbow", SHOOT, [5, 8]),
    weapon("sword", SLASH, [9, 12], 5),
    item({ name: "Axe", tool: "axe", sheet: "/axe.png" }),
    item({ slot: "head", sheet: "/helm.png", hides: ["hat"] }),
    item({ stack: 5, use: { health: 10 } }),
  ],
  effects: [{ speed: 50 }, { speed: 125 }, { speed: 100, stuns: true }, { speed: 100, colour: "#68a64e" }],
  npcs: [
    { name: "Slime", hostile: true, health: 20, step_ms: 400, shop: null, teaches: [] },
    { name: "Teller", health: 1, step_ms: 400, shop: null, bank: true, teaches: [] },
    { name: "Hen", health: 1, step_ms: 400, shop: null, teaches: [] },
    {
      name: "King",
      hostile: true,
      boss: true,
      health: 100,
      step_ms: 400,
      phases: [{ below: 50, pace: 200 }],
      shop: null,
      teaches: [],
    },
  ],
  spots: [
    { name: "Oak", loot: [{ item: BREAD }], profession: 0, level: 2, tool: "axe", guises: [] },
    { name: "Anvil", loot: [], profession: null, tool: null, guises: [] },
  ],
  professions: [{ name: "Woodcutting", levels: [0, 50, 150] }],
  recipes: [],
};

/** The stacks of a character who holds one item, and has one of each of the others in the bag. */
export const stacksOf = (held, ...bagged) => [
  { pocket: Pocket.WORN, slot: 1, item: held, count: 1 },
  ...bagged.map((item, index) => ({ pocket: Pocket.BAG, slot: index + 1, item, count: 1 })),
];

export function encodeUpdate(fields) {
  const writer = new PbfWriter();
  writeUpdate(fields, writer);
  return writer.finish();
}

/** An update as it comes off the wire, with every default filled in. */
export const updateOf = (fields) => decodeUpdate(encodeUpdate(fields));

export const stepOf = (id, direction) => (id << 2) | direction;

/** The player at 5, 5, and a slime with 15 of its 20 health at 8, 5. */
export const WELCOME = {
  welcome: { you: YOU, zone: "core:field", zone_name: "Field", map_url: "/map", catalogue_url: "/catalogue" },
  profiles: [{ id: YOU, name: "Wren", level: 1, max_health: 60, worn: [SWORD] }],
  moments: [
    {
      arrivals: [
        { id: YOU, x: 5, y: 5 },
        { id: SLIME, x: 8, y: 5, npc: 1, wounds: 5 },
      ],
    },
  ],
  vitals: { health: 60, max_health: 60, step_ms: 200 },
  holdings: { level: 1, stacks: stacksOf(SWORD, CROSSBOW), skills: [SLASH, SHOOT, REPEL] },
};

/** Open ground, but for the tiles listed as "x,y". */
export function terrainOf({ walls = [], portals = [] } = {}) {
  const isBlocked = (x, y) => Math.min(x, y) < 0 || Math.max(x, y) > 99 || walls.includes(`${x},${y}`);
  const isPortal = (x, y) => portals.includes(`${x},${y}`);
  const map = { width: 100, height: 100, isBlocked, isOpaque: isBlocked, isPortal };
  return Object.assign(map, { conceal: (secrets) => (map.secrets = secrets) });
}

/** Numbers from 0 to 1, the same for the same seed. */
export const seeded = (seed) => () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
