/** @file The real daemon, with the workload as a pack and its players seeded into the database. */

import { applyUpdate, createModel } from "../../../../web/src/net/model.js";
import { Direction, decodeUpdate, encodeCommand } from "../../../../web/src/net/protocol.js";
import { mapOf, writeArena } from "../../../support/arena.js";
import { openSocket } from "../../../support/bot.js";
import { seedAccounts } from "../../../support/database.js";
import { startWorld } from "../../worlds.js";
import { NPC_STEP_MS, SIZE } from "../workload.js";
import { listen } from "./common.js";

const DIRECTIONS = [Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT];
const NAME = "Player ";
const DEFAULT_WATCH_MS = 100;

const zoneKey = (zone) => (zone ? `yard${zone}` : "yard");
const idOf = (profile) => Number(profile.name.slice(NAME.length));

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

function writePack(workload, zones) {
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
  return writeArena(Object.fromEntries(Array.from({ length: zones }, (_, zone) => [zoneKey(zone), map])), {
    "npcs.json": { walker },
  });
}

const accountOf = ({ id, zone, x, y }) => ({
  name: NAME + id,
  character: {
    zone: `arena:${zoneKey(zone)}`,
    x,
    y,
    worn: [{ slot: 1, item: "arena:sword", count: 1 }],
    bag: [{ slot: 1, item: "arena:bow", count: 1 }],
  },
});

async function probeOn(socket, { onUpdate, onRefusal, onClose }) {
  const model = createModel();
  const entityIds = new Map();
  await listen(socket, onClose, (bytes) => {
    const update = decodeUpdate(bytes);
    applyUpdate(model, update);
    for (const profile of update.profiles) entityIds.set(idOf(profile), profile.id);
    for (const { sequence } of update.refusals) onRefusal(sequence);
    onUpdate((id) => model.entities.get(entityIds.get(id)));
  });
  return {
    step: (dir, sequence) => socket.send(encodeCommand({ sequence, step: DIRECTIONS[dir] })),
    entities: () =>
      [...model.entities.values()].map(({ id, npc, x, y }) => ({
        player: npc ? undefined : idOf(model.profiles.get(id)),
        x,
        y,
      })),
  };
}

/** @type {import("./index.js").Start} */
export async function tilehold({ workload, players, intervalMs, layout = "single" }) {
  const world = await startWorld(layout, [
    ...writePack(workload, players.at(-1).zone + 1),
    ...["--zone-players-max", String(workload.players)],
    ...(intervalMs ? ["--watch-ms", String(intervalMs)] : []),
  ]);
  const cookies = seedAccounts(world.home, players.map(accountOf));
  return {
    world,
    pid: world.home.pid,
    intervalMs: intervalMs ?? DEFAULT_WATCH_MS,
    entrance: (id) => ({ path: "/ws", port: world.gatewayOf(id).port, headers: { Cookie: cookies[id] } }),
    probe: (id, handlers) => probeOn(openSocket(world.gatewayOf(id), cookies[id]), handlers),
  };
}
