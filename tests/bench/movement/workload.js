// The rules that the servers and the driver share: map, spawn points, rates and view range.

import { seededRandom } from "../../support/random.js";

export const HOST = "127.0.0.1";
export const SIZE = 256;
export const VIEW_X = 16;
export const VIEW_Y = 12;
export const TICK_MS = 50;
export const STEP_MS = 200;
export const NPC_STEP_MS = 1500;
export const ZONE_PLAYERS = 1000; // in `capacity`
export const CAPACITY_TARGET = 6000;
export const PLAYERS_MAX = 18000;
/** The first players of a zone start in pairs, each on one tile, so that probes can watch each other. */
export const PAIRED_PLAYERS = 10;
export const DX = [0, 1, 0, -1];
export const DY = [-1, 0, 1, 0];

const BLOCKED_SHARE = 0.15;
const SHAPES = {
  roam: { left: 0, top: 0, width: SIZE, height: SIZE, npcsPerPlayer: 1 },
  crowd: { left: 116, top: 119, width: 24, height: 18, npcsPerPlayer: 0 },
};

export const stepFrom = ({ x, y }, dir) => ({ x: x + DX[dir], y: y + DY[dir] });
export const inView = (a, b) => Math.abs(a.x - b.x) <= VIEW_X && Math.abs(a.y - b.y) <= VIEW_Y;

/** One zone. Ids below `players` are players and the rest are NPCs. Entities do not block each other. */
export class Workload {
  constructor(name, players) {
    if (!Object.hasOwn(SHAPES, name)) throw new Error(`unknown workload: ${name}`);
    const random = seededRandom(0x2545f491);
    const { left, top, width, height, npcsPerPlayer } = (this.shape = SHAPES[name]);
    this.name = name;
    this.players = players;
    this.blocked = Uint8Array.from({ length: SIZE * SIZE }, () => random(1000) < BLOCKED_SHARE * 1000);
    this.spawns = [];
    while (this.spawns.length < players * (1 + npcsPerPlayer)) {
      const at = { x: left + random(width), y: top + random(height) };
      if (this.walkable(at.x, at.y) && DX.some((_, dir) => this.canStep(at, dir))) this.spawns.push(at);
    }
    for (let id = 1; id < Math.min(PAIRED_PLAYERS, players); id += 2) this.spawns[id] = this.spawns[id - 1];
  }

  walkable(x, y) {
    const { left, top, width, height } = this.shape;
    return x >= left && x < left + width && y >= top && y < top + height && !this.blocked[y * SIZE + x];
  }

  canStep(from, dir) {
    return this.walkable(from.x + DX[dir], from.y + DY[dir]);
  }

  /** Picks uniformly among the legal steps; every spawn point has at least one. */
  randomStep(from, random) {
    for (;;) {
      const dir = random(4);
      if (this.canStep(from, dir)) return dir;
    }
  }
}
