/** @file The players who are only load. They run in native/bots.c, on the driver's core. */

import { randomBytes } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { createInterface } from "node:readline";
import { DRIVER_CPU } from "../driving.js";
import { nativeProgram, startProgram } from "./programs.js";
import { HOST, SIZE, STEP_MS } from "./workload.js";

function upgradeRequest(port, { path, headers }) {
  const all = {
    Host: `${HOST}:${port}`,
    Upgrade: "websocket",
    Connection: "Upgrade",
    "Sec-WebSocket-Version": 13,
    "Sec-WebSocket-Key": randomBytes(16).toString("base64"),
    ...headers,
  };
  return [`GET ${path} HTTP/1.1`, ...Object.entries(all).map((header) => header.join(": ")), "", ""].join("\r\n");
}

/** Emits "joined" with a bot's id, and "closed" with its id and the close code. */
export class Bots extends EventEmitter {
  #program = startProgram(DRIVER_CPU, [nativeProgram("movement_bots")], { stdio: ["pipe", "pipe", 2] });
  #server;
  pid = this.#program.pid;

  constructor(dialect, server, workload) {
    super();
    this.#server = server;
    createInterface(this.#program.stdout).on("line", (line) => this.emit(...JSON.parse(line)));
    const signs = Array.from(workload.blocked, (_, i) =>
      workload.walkable(i % SIZE, Math.floor(i / SIZE)) ? "." : "#",
    );
    this.#order("prepare", { dialect, map: signs.join(""), side: SIZE });
  }

  async join({ id, x, y }) {
    const { port = this.#server.port, ...entrance } = await this.#server.entrance(id);
    this.#order("join", { id, x, y, port, request: upgradeRequest(port, entrance) });
  }

  /** Those who join later walk too. */
  walk() {
    this.#order("pace", { stepMs: STEP_MS });
  }

  rest() {
    this.#order("pace", { stepMs: 0 });
  }

  /** @returns {Promise<{ bytes: number, frames: number, steps: number, refusals: number }>} Of all, so far. */
  count() {
    return this.#ask("count");
  }

  /** @returns {Promise<{ id: number, x: number, y: number }[]>} */
  locate() {
    return this.#ask("locate");
  }

  #order(name, details = {}) {
    this.#program.stdin.write(`${JSON.stringify([name, details])}\n`);
  }

  async #ask(name) {
    this.#order(name);
    return (await once(this, name))[0];
  }
}
