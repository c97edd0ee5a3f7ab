/** @file Runs real NATS servers on loopback, and meddles with what is sent to them. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { Transform } from "node:stream";
import { endWithTests, scratchFolder } from "./daemon.js";
import { eventually, logged } from "./eventually.js";
import { createVisitor } from "./http.js";
import { freePort } from "./network.js";
import { Relay } from "./relay.js";

export class NatsServer {
  /** The relays that its routes to the others pass through, if they do. */
  routes = [];
  #output = "";
  #child;
  #closed;

  /** `settings` are lines of its configuration, and `under` is a command that runs it. */
  constructor(name, port, settings, under) {
    Object.assign(this, { name, port, under, folder: scratchFolder() });
    const usual = [
      `server_name: ${name}`,
      `listen: 127.0.0.1:${port}`,
      'http: "127.0.0.1:-1"',
      `ports_file_dir: "${this.folder}"`,
      `jetstream { store_dir: "${this.folder}" }`,
      'ping_interval: "1s"',
      'write_deadline: "1s"',
    ];
    writeFileSync(join(this.folder, "nats.conf"), [...usual, ...settings].join("\n"));
  }

  get pid() {
    return this.#child.pid;
  }

  output() {
    return this.#output;
  }

  async start() {
    const [command, ...args] = [...this.under, "nats-server", "--config", join(this.folder, "nats.conf")];
    this.#output = "";
    this.#child = endWithTests(spawn(command, args, { stdio: ["ignore", "ignore", "pipe"] }));
    this.#child.stderr.on("data", (text) => (this.#output += text));
    this.#closed = once(this.#child, "close");
    await logged(this, /Server is ready/);
    return this;
  }

  /** Has it read its settings again, after `edit` has changed their text. */
  async reload(edit = (text) => text) {
    const path = join(this.folder, "nats.conf");
    writeFileSync(path, edit(readFileSync(path, "utf8")));
    this.#output = "";
    this.#child.kill("SIGHUP");
    await logged(this, /Reloaded server configuration/);
  }

  /** Once it has been killed. */
  loseFiles() {
    rmSync(join(this.folder, "jetstream"), { recursive: true });
  }

  async #monitor() {
    const path = join(this.folder, `nats-server_${this.pid}.ports`);
    const ports = JSON.parse(await eventually(() => existsSync(path) && readFileSync(path, "utf8")));
    return createVisitor({ url: ports.monitoring[0] });
  }

  /** The names of the nodes that are connected to it, in order. */
  async clients() {
    const { bytes } = await (await this.#monitor()).get("/connz");
    return JSON.parse(bytes)
      .connections.map(({ name }) => name)
      .sort();
  }

  /** Resolves when its copy of the leases is up to date. */
  async caughtUp() {
    const monitor = await this.#monitor();
    await eventually(async () => (await monitor.get("/healthz")).status === 200);
  }

  /** Resolves with each `{ subject, bytes }` that is published on those subjects while `action` runs. */
  async overhear(subjects, action) {
    const [heard, socket] = [[], connect(this.port, "127.0.0.1")];
    const lines = socket.pipe(messageFilter((subject, bytes) => (heard.push({ subject, bytes }), [])));
    lines.on("data", (text) => {
      if (text.includes("PING")) socket.write("PONG\r\n");
      if (text.includes("PONG")) socket.emit("pong");
    });
    const flush = () => (socket.write("PING\r\n"), once(socket, "pong"));
    try {
      socket.write(`CONNECT {"verbose":false}\r\nSUB ${subjects} 1\r\n`);
      await flush();
      await action();
      await flush();
      return heard;
    } finally {
      socket.destroy();
    }
  }

  async kill() {
    this.#child.kill("SIGKILL");
    await this.#closed;
  }
}

/** Servers also try the address that each other advertises, so that must lead nowhere. */
async function relayRoutes(routePorts) {
  const nowhere = await Relay.open();
  nowhere.cut();
  const relayFrom = (from) => routePorts.map((port, to) => (to === from ? nowhere : Relay.open(port)));
  return Promise.all(routePorts.map((_, from) => Promise.all(relayFrom(from))));
}

/** One server, or several that are joined to each other, through relays if `isRelayed`. */
export async function startNats(count, { settings = [], routeSettings = [], under = [], isRelayed = false } = {}) {
  const ports = await Promise.all(Array.from({ length: 2 * count }, freePort));
  const routePorts = ports.slice(count);
  const relays = isRelayed && count > 1 && (await relayRoutes(routePorts));
  const joining = (i) => {
    const ways = routePorts.map((port, to) => `127.0.0.1:${relays ? relays[i][to].port : port}`);
    const routes = ways.filter((_, to) => to !== i).map((way) => `nats://${way}`);
    const own = [`listen: 127.0.0.1:${routePorts[i]}`, `advertise: "${ways[i]}"`, `routes: [${routes}]`];
    return `cluster { ${["name: test", ...own, ...routeSettings].join(", ")} }`;
  };
  const servers = ports.slice(0, count).map((port, i) => {
    const server = new NatsServer(`nats-${i + 1}`, port, count > 1 ? [...settings, joining(i)] : settings, under);
    if (relays) server.routes = relays.flatMap((row, from) => row.filter((_, to) => (from === i) !== (to === i)));
    return Object.assign(server, { relays: relays ? relays[i] : [] });
  });
  return Promise.all(servers.map((server) => server.start()));
}

/** For a Relay. `meddle(subject, bytes)` returns what to send in place of each message that a client publishes. */
export function messageFilter(meddle) {
  let rest = Buffer.alloc(0);
  return new Transform({
    transform(chunk, _, done) {
      rest = Buffer.concat([rest, chunk]);
      for (let lineEnd; (lineEnd = rest.indexOf("\r\n")) >= 0;) {
        const words = rest.toString("latin1", 0, lineEnd).split(" ");
        const isMessage = /(PUB|MSG)$/.test(words[0]);
        const size = lineEnd + 2 + (isMessage ? Number(words.at(-1)) + 2 : 0);
        if (rest.length < size) break;
        const bytes = rest.subarray(0, size);
        for (const each of isMessage ? meddle(words[1], bytes) : [bytes]) this.push(each);
        rest = rest.subarray(size);
      }
      done();
    },
  });
}
