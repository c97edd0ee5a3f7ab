/** @file What the peers' clients and launchers share. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { SERVER_CPU } from "../../driving.js";

export const PORT = Number(process.env.PORT ?? 21000);

/** Resolves, at the server's first message, to a bot whose steps `encodeStep` encodes. */
export async function botOn(socket, encodeStep, onMessage) {
  let tcp;
  let frames = 0;
  socket.on("upgrade", (response) => (tcp = response.socket));
  socket.on("message", (data) => {
    frames++;
    onMessage?.(data);
  });
  await once(socket, "message");
  return { socket, step: (dir) => socket.send(encodeStep(dir)), traffic: () => ({ bytes: tcp.bytesRead, frames }) };
}

/** Starts a server written for Node, on its own core, and resolves to its process id. */
export async function startNodeServer(script, workload) {
  const node = [
    process.execPath,
    fileURLToPath(new URL(script, import.meta.url)),
    workload.name,
    workload.players,
    PORT,
  ];
  const server = spawn("taskset", ["-c", SERVER_CPU, ...node], {
    stdio: ["ignore", 2, 2, "ipc"],
    env: { ...process.env, NODE_ENV: "production" },
  });
  server.on("exit", () => {
    throw new Error("the server exited");
  });
  process.on("exit", () => server.kill("SIGKILL"));
  await once(server, "message");
  return server.pid;
}
