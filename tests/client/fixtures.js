/** @file Updates, a catalogue and terrain for the client's tests. */

import { PbfWriter } from "pbf";
import { decodeUpdate, writeUpdate } from "../../web/src/net/protocol.js";

export const YOU = 1;
export const SLIME = 2;
export const [SLASH, SHOOT, REPEL] = [0, 1, 2];

export const CATALOGUE = {
  skills: [
    { family: "sword", range: 1, pose: "swing", knockback: 0 },
    { family: "crossbow", range: 7, pose: "shoot", knockback: 0, projectile: "/bolt.png" },
    { family: "crossbow", range: 4, pose: "shoot", knockback: 3, projectile: "/bolt.png" },
  ],
  items: [
    { family: "sword", skill: SLASH },
    { family: "crossbow", skill: SHOOT },
  ],
  npcs: [{ name: "Slime", hostile: true, health: 20, step_ms: 400 }],
};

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
  profiles: [{ id: YOU, name: "Wren", level: 1, max_health: 60, weapon: 1 }],
  moments: [
    {
      arrivals: [
        { id: YOU, x: 5, y: 5 },
        { id: SLIME, x: 8, y: 5, npc: 1, wounds: 5 },
      ],
    },
  ],
  vitals: { health: 60, max_health: 60 },
  holdings: { level: 1, items: [0, 1], skills: [SLASH, SHOOT, REPEL] },
};

/** Open ground, but for the tiles listed as "x,y". */
export function terrainOf({ walls = [], portals = [] } = {}) {
  const isBlocked = (x, y) => Math.min(x, y) < 0 || Math.max(x, y) > 99 || walls.includes(`${x},${y}`);
  return { width: 100, height: 100, isBlocked, isOpaque: isBlocked, isPortal: (x, y) => portals.includes(`${x},${y}`) };
}

/** Numbers from 0 to 1, the same for the same seed. */
export const seeded = (seed) => () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
