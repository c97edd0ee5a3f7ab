// The simulation behind both servers: step validation, NPCs and incremental interest management.

import { seededRandom } from "../../../support/random.js";
import { DX, DY, NPC_STEP_MS, SIZE, STEP_MS, VIEW_X, VIEW_Y } from "../workload.js";

const CELL_SHIFT = 3;
const CELLS = SIZE >> CELL_SHIFT;
const STEP_COST_MS = STEP_MS * 0.9;
const STEP_BURST_MS = 2000;

const cellOf = (coordinate) => Math.max(0, Math.min(SIZE - 1, coordinate)) >> CELL_SHIFT;

/**
 * `sync` tells clients what happens, through created(entity), moved(entity), removed(entity),
 * show(player, entity) and hide(player, entity). It may keep its own data in `entity.data`.
 */
export class Zone {
  cells = Array.from({ length: CELLS * CELLS }, () => []);
  players = new Map();
  npcs = [];
  ticks = 0;
  random = seededRandom(0x1b873593);

  constructor(workload, tickMs, sync) {
    this.npcStepTicks = NPC_STEP_MS / tickMs;
    this.workload = workload;
    this.sync = sync;
    for (let id = workload.players; id < workload.spawns.length; id++) this.npcs.push(this.#spawn(id, null));
  }

  /** Returns the new player, or null if the id is not a free player id. */
  join(id, client) {
    if (!Number.isInteger(id) || id < 0 || id >= this.workload.players || this.players.has(id)) return null;
    const player = this.#spawn(id, client);
    this.players.set(id, player);
    return player;
  }

  leave(player) {
    this.#unlink(player);
    this.#scan(player, player.x, player.y, VIEW_X, VIEW_Y, false);
    this.players.delete(player.id);
    this.sync.removed(player);
  }

  /** Applies a player's step at once, unless it is malformed, blocked or too fast. */
  step(player, dir) {
    const now = performance.now();
    if (!Number.isInteger(dir) || dir < 0 || dir > 3 || !this.workload.canStep(player, dir)) return;
    if (player.busyUntil > now + STEP_BURST_MS) return;
    player.busyUntil = Math.max(player.busyUntil, now) + STEP_COST_MS;
    this.#move(player, dir);
  }

  /** Steps the NPCs whose turn it is, an equal share on every tick. */
  tick() {
    for (let i = this.ticks++ % this.npcStepTicks; i < this.npcs.length; i += this.npcStepTicks) {
      this.#move(this.npcs[i], this.workload.randomStep(this.npcs[i], this.random));
    }
  }

  #spawn(id, client) {
    const { x, y } = this.workload.spawns[id];
    const entity = { id, kind: client ? 0 : 1, x, y, client, busyUntil: 0, data: null };
    this.sync.created(entity);
    if (client) this.sync.show(entity, entity);
    this.#scan(entity, x, y, VIEW_X, VIEW_Y, true);
    this.#cell(entity).push(entity);
    return entity;
  }

  // A step changes visibility only along the trailing and leading edges of the view.
  #move(entity, dir) {
    const edgeX = DX[dir] * VIEW_X;
    const edgeY = DY[dir] * VIEW_Y;
    const reachX = edgeX ? 0 : VIEW_X;
    const reachY = edgeY ? 0 : VIEW_Y;
    this.#unlink(entity);
    this.#scan(entity, entity.x - edgeX, entity.y - edgeY, reachX, reachY, false);
    entity.x += DX[dir];
    entity.y += DY[dir];
    this.sync.moved(entity);
    this.#scan(entity, entity.x + edgeX, entity.y + edgeY, reachX, reachY, true);
    this.#cell(entity).push(entity);
  }

  // Makes `entity` and everything within reach of (x, y) visible, or invisible, to each other.
  #scan(entity, x, y, reachX, reachY, visible) {
    for (let row = cellOf(y - reachY); row <= cellOf(y + reachY); row++) {
      for (let column = cellOf(x - reachX); column <= cellOf(x + reachX); column++) {
        for (const other of this.cells[row * CELLS + column]) {
          if (Math.abs(other.x - x) > reachX || Math.abs(other.y - y) > reachY) continue;
          this.#setVisible(entity, other, visible);
          this.#setVisible(other, entity, visible);
        }
      }
    }
  }

  #setVisible(viewer, entity, visible) {
    if (!viewer.client) return;
    if (visible) this.sync.show(viewer, entity);
    else this.sync.hide(viewer, entity);
  }

  #cell({ x, y }) {
    return this.cells[cellOf(y) * CELLS + cellOf(x)];
  }

  #unlink(entity) {
    const cell = this.#cell(entity);
    cell[cell.indexOf(entity)] = cell[cell.length - 1];
    cell.pop();
  }
}
