// Plain ws + JSON. Each event is serialised once and appended to the queue of every player who
// sees it; each tick sends a player's queue as one array. Started by common.js.
//
// Up:   [STEP, dir]
// Down: [[SHOW, id, x, y, kind], [MOVE, id, x, y], [HIDE, id], ...]

import { WebSocketServer } from "ws";
import { HOST, Workload } from "../workload.js";
import { Zone } from "./zone.js";

const [workload, players, tickMs, port] = process.argv.slice(2);
const STEP = 0;
const [SHOW, MOVE, HIDE] = [1, 2, 3];

// entity.data is the set of clients that see the entity.
const zone = new Zone(new Workload(workload, Number(players)), Number(tickMs), {
  created(entity) {
    entity.data = new Set();
  },
  moved({ id, x, y, data }) {
    const event = JSON.stringify([MOVE, id, x, y]);
    for (const client of data) client.queue.push(event);
  },
  removed() {},
  show({ client }, { id, x, y, kind, data }) {
    data.add(client);
    client.queue.push(JSON.stringify([SHOW, id, x, y, kind]));
  },
  hide({ client }, { id, data }) {
    data.delete(client);
    client.queue.push(JSON.stringify([HIDE, id]));
  },
});

const server = new WebSocketServer({ host: HOST, port: Number(port), perMessageDeflate: false, maxPayload: 4096 });

server.on("connection", (socket, request) => {
  socket.on("error", () => socket.terminate());
  const player = zone.join(Number(request.url.slice(1)), { socket, queue: [] });
  if (!player) return socket.close();
  socket.on("close", () => zone.leave(player));
  socket.on("message", (text) => {
    try {
      const [type, dir] = JSON.parse(text.toString());
      if (type === STEP) zone.step(player, dir);
    } catch {
      socket.close();
    }
  });
});

setInterval(() => {
  zone.tick();
  for (const { client } of zone.players.values()) {
    if (client.queue.length === 0) continue;
    client.socket.send(`[${client.queue.join(",")}]`);
    client.queue = [];
  }
}, Number(tickMs));

process.on("disconnect", () => process.exit());
server.on("listening", () => process.send("ready"));
