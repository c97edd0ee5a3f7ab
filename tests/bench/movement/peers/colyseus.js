import { Client } from "@colyseus/sdk";
import WebSocket from "ws";
import { HOST } from "../workload.js";
import { PORT, botOn, startNodeServer } from "./common.js";

const STEP = 0;
const [JOIN_ROOM, ROOM_DATA] = [10, 13];
const STEPS = [0, 1, 2, 3].map((dir) => Buffer.of(ROOM_DATA, STEP, dir));

async function bot(id) {
  const response = await fetch(`http://${HOST}:${PORT}/matchmake/join/zone`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ id }),
  });
  const { processId, roomId, sessionId } = await response.json();
  const url = `ws://${HOST}:${PORT}/${processId}/${roomId}?sessionId=${sessionId}`;
  const client = await botOn(new WebSocket(url, { perMessageDeflate: false }), (dir) => STEPS[dir]);
  client.socket.send(Buffer.of(JOIN_ROOM));
  return client;
}

async function probe(id, onUpdate) {
  const room = await new Client(`ws://${HOST}:${PORT}`).join("zone", { id });
  room.onStateChange((state) => onUpdate(state.entities?.get(String(id))));
  return {
    step: (dir) => room.send(STEP, dir),
    entities: () => new Map([...room.state.entities].map(([key, entity]) => [Number(key), entity])),
  };
}

export const colyseus = {
  start: async (workload) => ({ pid: await startNodeServer("server-colyseus.js", workload), bot, probe }),
};
