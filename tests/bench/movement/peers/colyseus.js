import { Client } from "@colyseus/sdk";
import { HOST } from "../workload.js";
import { PORT, startNodeServer } from "./common.js";

const STEP = 0;
const PLAYER = 0;

async function entrance(id) {
  const response = await fetch(`http://${HOST}:${PORT}/matchmake/join/zone`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ id }),
  });
  const { processId, roomId, sessionId } = await response.json();
  return { path: `/${processId}/${roomId}?sessionId=${sessionId}` };
}

async function probe(id, { onUpdate, onClose }) {
  const room = await new Client(`ws://${HOST}:${PORT}`).join("zone", { id });
  room.onLeave(onClose);
  room.onStateChange((state) => onUpdate((player) => state.entities?.get(String(player))));
  return {
    step: (dir) => room.send(STEP, dir),
    entities: () =>
      [...room.state.entities].map(([key, { kind, x, y }]) => ({
        player: kind === PLAYER ? Number(key) : undefined,
        x,
        y,
      })),
  };
}

/** @type {import("./index.js").Start} */
export const colyseus = async (plan) => ({ ...(await startNodeServer("server-colyseus.js", plan)), entrance, probe });
