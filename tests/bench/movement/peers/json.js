import WebSocket from "ws";
import { HOST } from "../workload.js";
import { PORT, botOn, startNodeServer } from "./common.js";

const STEP = 0;
const HIDE = 3;
const STEPS = [0, 1, 2, 3].map((dir) => JSON.stringify([STEP, dir]));

function bot(id, onMessage) {
  const socket = new WebSocket(`ws://${HOST}:${PORT}/${id}`, { perMessageDeflate: false, skipUTF8Validation: true });
  return botOn(socket, (dir) => STEPS[dir], onMessage);
}

async function probe(id, onUpdate) {
  const entities = new Map();
  const { step } = await bot(id, (text) => {
    for (const [type, entityId, x, y] of JSON.parse(text)) {
      if (type === HIDE) entities.delete(entityId);
      else entities.set(entityId, { x, y });
    }
    onUpdate(entities.get(id));
  });
  return { step, entities: () => entities };
}

export const json = {
  start: async (workload) => ({ pid: await startNodeServer("server-json.js", workload), bot, probe }),
};
