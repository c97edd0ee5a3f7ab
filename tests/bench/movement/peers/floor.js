/** @file Starts native/floor.c. */

import { once } from "node:events";
import { SERVER_CPU } from "../../driving.js";
import { nativeProgram, startProgram } from "../programs.js";
import { TICK_MS } from "../workload.js";

/** @type {import("./index.js").Start} */
export async function floor({ traffic, intervalMs }) {
  const command = [nativeProgram("movement_floor"), TICK_MS, traffic.packets, traffic.bytes];
  const server = startProgram(SERVER_CPU, command, { stdio: ["ignore", "pipe", 2] });
  const [port] = await once(server.stdout, "data");
  return { pid: server.pid, port: Number(port), intervalMs, entrance: () => ({ path: "/" }) };
}
