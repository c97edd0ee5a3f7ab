/** @file The real daemon, with the workload as a pack and its players seeded into the database. */

import { applyUpdate, createModel, ownEntity } from "../../../../web/src/net/model.js";
import { Direction, decodeUpdate, encodeCommand } from "../../../../web/src/net/protocol.js";
import { mapOf, writeArena } from "../../../support/arena.js";
import { openSocket } from "../../../support/bot.js";
import { startDaemon } from "../../../support/daemon.js";
import { seedAccounts } from "../../../support/database.js";
import { SERVER_CPU } from "../../driving.js";
import { NPC_STEP_MS, SIZE } from "../workload.js";
import { botOn } from "./common.js";

const DIRECTIONS = [Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT];
const NAME = "Player ";

/** In a pack no two NPCs share a home, so the few that would get the next free tile. */
function placeNpcs(workload) {
  const taken = new Set([workload.spawns[0].y * SIZE + workload.spawns[0].x]);
  return workload.spawns.slice(workload.players).map(({ x, y }) => {
    let cell = y * SIZE + x;
    while (taken.has(cell) || workload.blocked[cell]) cell = (cell + 1) % (SIZE * SIZE);
    taken.add(cell);
    return { x: cell % SIZE, y: Math.floor(cell / SIZE), type: "npc", name: "walker" };
  });
}

function writePack(workload) {
  const npcs = placeNpcs(workload);
  const map = mapOf(SIZE, SIZE, [{ ...workload.spawns[0], type: "spawn" }, ...npcs]);
  const data = Array.from({ length: SIZE * SIZE }, (_, i) =>
    Number(!workload.walkable(i % SIZE, Math.floor(i / SIZE))),
  );
  map.layers.push({ type: "tilelayer", name: "collision", visible: false, width: SIZE, height: SIZE, data });
  const sheet = "sprites/monsters/slime.png";
  map.tilesets.push({
    firstgid: 1,
    name: "mask",
    image: sheet,
    tilewidth: 16,
    tileheight: 16,
    tilecount: 1,
    columns: 1,
  });
  const walker = { name: "Walker", sheet, wander: 32, wander_ms: NPC_STEP_MS };
  return writeArena({ yard: map }, { "npcs.json": { walker } });
}

async function start(workload) {
  const args = [...writePack(workload), "--zone-players-max", String(workload.players)];
  const daemon = await startDaemon({ args, under: ["taskset", "-c", SERVER_CPU] });
  const cookies = seedAccounts(
    daemon,
    workload.spawns.slice(0, workload.players).map((at, id) => ({
      name: NAME + id,
      character: {
        zone: "arena:yard",
        ...at,
        worn: [{ slot: 1, item: "arena:sword", count: 1 }],
        bag: [{ slot: 1, item: "arena:bow", count: 1 }],
      },
    })),
  );

  function bot(id, onMessage) {
    let sequence = 0;
    const encodeStep = (dir) => encodeCommand({ sequence: ++sequence, step: DIRECTIONS[dir] });
    return botOn(openSocket(daemon, cookies[id]), encodeStep, onMessage);
  }

  async function probe(id, onUpdate) {
    const model = createModel();
    const { step } = await bot(id, (bytes) => {
      applyUpdate(model, decodeUpdate(bytes));
      onUpdate(ownEntity(model));
    });
    const workloadId = (entity) =>
      entity.npc ? workload.players + entity.id : Number(model.profiles.get(entity.id).name.slice(NAME.length));
    return { step, entities: () => new Map([...model.entities.values()].map((each) => [workloadId(each), each])) };
  }

  return { pid: daemon.pid, bot, probe };
}

export const tilehold = { start };
