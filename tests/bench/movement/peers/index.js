/** @file The servers that the driver measures. Each has a dialect of the same name in native/dialects.c. */

/**
 * @callback Start
 * @param {object} plan
 * @param {import("../workload.js").Workload} plan.workload That of each zone.
 * @param {{ id: number, zone: number, x: number, y: number }[]} plan.players Only Tilehold has more than one zone.
 * @param {number} [plan.intervalMs] In place of its usual sending interval.
 * @param {string} [plan.layout] Of Tilehold's processes, as in `startWorld`.
 * @param {{ packets: number, bytes: number }} plan.traffic What the floor sends to each client in a second.
 * @returns {Promise<Server>}
 */

/**
 * @typedef {object} Server
 * @property {number} pid
 * @property {number} [port] Unless each entrance has its own.
 * @property {number} [intervalMs] The longest that it holds back what a player watches.
 * @property {(id: number) => Entrance | Promise<Entrance>} entrance
 * @property {(id: number, handlers: Handlers) => Promise<Client>} [probe] Joins. The floor has no world to probe.
 */

/** @typedef {{ path: string, port?: number, headers?: Record<string, string> }} Entrance Of a bot's request to upgrade. */

/**
 * @typedef {object} Client Decodes everything.
 * @property {(dir: number, sequence: number) => void} step
 * @property {() => { player?: number, x: number, y: number }[]} entities Those in view. An NPC has no `player`.
 */

/**
 * @typedef {object} Handlers
 * @property {(findPlayer: (id: number) => { x: number, y: number } | undefined) => void} onUpdate
 * @property {(sequence: number) => void} onRefusal Only Tilehold says which steps it has refused.
 * @property {(code: number) => void} onClose A join that ends in this never resolves.
 */

export { colyseus } from "./colyseus.js";
export { floor } from "./floor.js";
export { json } from "./json.js";
export { tilehold } from "./tilehold.js";
