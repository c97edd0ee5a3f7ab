/** @file What the peers' clients and launchers share. */

import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { SERVER_CPU } from "../../driving.js";
import { startProgram } from "../programs.js";
import { TICK_MS } from "../workload.js";

export const PORT = Number(process.env.PORT ?? 21000);

/** Resolves at the server's first message. */
export function listen(socket, onClose, onMessage) {
  socket.on("error", () => {}); // A close follows.
  socket.on("close", onClose).on("message", onMessage);
  return new Promise((resolve) => socket.once("message", resolve));
}

/** Starts a server written for Node, on its own core. */
export async function startNodeServer(script, { workload, intervalMs = TICK_MS }) {
  const path = fileURLToPath(new URL(script, import.meta.url));
  const command = [process.execPath, path, workload.name, workload.players, intervalMs, PORT];
  const server = startProgram(SERVER_CPU, command, {
    stdio: ["ignore", 2, 2, "ipc"],
    env: { ...process.env, NODE_ENV: "production" },
  });
  await once(server, "message");
  return { pid: server.pid, port: PORT, intervalMs };
}
