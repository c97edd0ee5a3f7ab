/** @file One world on several real daemons and NATS servers, all on loopback. */

import assert from "node:assert/strict";
import { startDaemon } from "./daemon.js";
import { logged } from "./eventually.js";
import { messageFilter, startNats } from "./nats.js";
import { freePort } from "./network.js";
import { startProxy, urlAt } from "./proxies.js";
import { Relay } from "./relay.js";

/** Each node is what `startDaemon` gives, with its `name`, its `role` and any `relays` to the servers. */
export class Cluster {
  servers = [];
  nodes = [];
  /** What each message through a relay is replaced by. See `messageFilter`. */
  meddle = (subject, bytes) => [bytes];
  #options;
  #relays = [];
  #added = 0;

  /**
   * `args`, `env`, `binary` and `under` are every node's, as in `startDaemon`. `home` adds to home's.
   * `nats` are the options of `startNats`. With `isRelayed`, any node or server can be cut off.
   * Each node lists the servers from the next one on, so that letters cross their routes too, unless `isAlike`.
   */
  static async start({ servers = 1, gateways = 2, hosts = 2, nats, home, ...options } = {}) {
    const cluster = new Cluster();
    cluster.#options = options;
    cluster.servers = await startNats(servers, { isRelayed: options.isRelayed, ...nats });
    const several = (count, role) => Array.from({ length: count }, (_, i) => cluster.add(role, `${role}-${i + 1}`));
    try {
      await Promise.all([
        cluster.add("home", "home", home),
        ...several(gateways, "gateway"),
        ...several(hosts, "zones"),
      ]);
      await cluster.acquainted();
    } catch (error) {
      await cluster.kill();
      throw error;
    }
    return cluster;
  }

  get home() {
    return this.nodes.find(({ role }) => role === "home");
  }
  get gateways() {
    return this.nodes.filter(({ role }) => role === "gateway");
  }
  get hosts() {
    return this.nodes.filter(({ role }) => role === "zones");
  }

  /** The number that a node has taken in its present run. */
  idOf(node) {
    const greetings = (node === this.home ? this.output() : this.home.output()).matchAll(
      new RegExp(`${node.name} is here, with the role \\w+, as node (\\d+)`, "g"),
    );
    return Number([...greetings].at(-1)[1]);
  }

  /** Stands for a daemon in `Bot`, `createVisitor` and `sql`: sockets go to that gateway, and all else to home. */
  through(gateway) {
    return { ...this.home, socketUrl: gateway.url };
  }

  /** The options that make a daemon a node of this cluster, given the ports on which it reaches the servers. */
  joining(role, name, ports = this.servers.map(({ port }) => port)) {
    const urls = ports.flatMap((port) => ["--nats-url", `nats://127.0.0.1:${port}`]);
    return ["--role", role, "--node-name", name, ...urls];
  }

  /** Starts one more node. It is told only of `servers`. `more` go to `startDaemon`, with `args` after the usual. */
  async add(role, name, { servers = this.servers, ...more } = {}) {
    const { args = [], isRelayed, isAlike, ...usual } = this.#options;
    const first = isAlike ? 0 : this.#added++ % servers.length;
    const filter = () => messageFilter((subject, bytes) => this.meddle(subject, bytes));
    const relays = isRelayed ? await Promise.all(servers.map(({ port }) => Relay.open(port, filter))) : [];
    this.#relays.push(...relays);
    const ports = (isRelayed ? relays : servers).map(({ port }) => port);
    const joining = this.joining(role, name, [...ports.slice(first), ...ports.slice(0, first)]);
    const daemon = await startDaemon({ ...usual, ...more, args: [...joining, ...args, ...(more.args ?? [])] });
    const node = { ...daemon, name, role, relays };
    this.nodes = [...this.nodes, node].sort((a, b) => a.name.localeCompare(b.name));
    return node;
  }

  /** Once a node has ended, starts it again with the same settings, state and port. */
  async startAgain(node) {
    Object.assign(node, await node.startAgain());
    await this.acquainted();
  }

  /** Once a node has ended for good. */
  forget(node) {
    this.nodes = this.nodes.filter((each) => each !== node);
  }

  /** Resolves once each node has heard of every other. */
  async acquainted() {
    for (const node of this.nodes)
      for (const other of this.nodes) if (other !== node) await logged(node, new RegExp(`${other.name} is here`));
  }

  /** All that a node's or a server's traffic passes through. */
  relaysOf(part) {
    const index = this.servers.indexOf(part);
    return index < 0 ? part.relays : [...part.routes, ...this.nodes.map(({ relays }) => relays[index])];
  }

  /** The log of every node, for a failure's message. */
  output() {
    return this.nodes.map((node) => `== ${node.name}\n${node.output()}`).join("");
  }

  /** Stops every node cleanly, home last, and then the servers. */
  async stop() {
    try {
      await Promise.all(this.gateways.map((node) => node.stop(0, "SIGINT")));
      await Promise.all(this.hosts.map((node) => node.stop(0, "SIGINT")));
      await this.home?.stop();
    } finally {
      await this.kill();
    }
  }

  async kill() {
    await Promise.all([...this.nodes, ...this.servers].map((each) => each.kill()));
    for (const relay of [...this.#relays, ...this.servers.flatMap(({ relays }) => relays)]) relay.close();
    assert.doesNotMatch(this.output(), /Sanitizer|runtime error|Assertion/);
  }
}

/** Starts a cluster that stops, cleanly, when the test ends. */
export async function clusterFor(t, options) {
  const cluster = await Cluster.start(options);
  t.after(() => cluster.stop());
  return cluster;
}

/** The same, and the `site` of a proxy that has the shipped configuration. */
export async function clusterBehind(t, proxy, { args = [], ...options }) {
  const port = await freePort();
  const proxied = ["--public-url", urlAt(port), "--trusted-proxy", "127.0.0.1"];
  const cluster = await clusterFor(t, { ...options, args: [...args, ...proxied] });
  const upstreams = [cluster.home, ...cluster.gateways].map((node) => [
    `${node.name}.internal:8080`,
    `127.0.0.1:${node.port}`,
  ]);
  return { cluster, site: await startProxy(t, proxy, port, "cluster", Object.fromEntries(upstreams)) };
}
