import WebSocket from "ws";
import { HOST } from "../workload.js";
import { PORT, listen, startNodeServer } from "./common.js";

const STEP = 0;
const [SHOW, MOVE] = [1, 2];
const PLAYER = 0;

async function probe(id, { onUpdate, onClose }) {
  const socket = new WebSocket(`ws://${HOST}:${PORT}/${id}`, { perMessageDeflate: false });
  const entities = new Map();
  await listen(socket, onClose, (text) => {
    for (const [type, entity, x, y, kind] of JSON.parse(text)) {
      if (type === SHOW) entities.set(entity, { player: kind === PLAYER ? entity : undefined, x, y });
      else if (type === MOVE) Object.assign(entities.get(entity), { x, y });
      else entities.delete(entity);
    }
    onUpdate((player) => entities.get(player));
  });
  return { step: (dir) => socket.send(JSON.stringify([STEP, dir])), entities: () => [...entities.values()] };
}

/** @type {import("./index.js").Start} */
export const json = async (plan) => ({
  ...(await startNodeServer("server-json.js", plan)),
  entrance: (id) => ({ path: `/${id}` }),
  probe,
});
