/** @file Everyone who comes to play: a few probes in each zone, and bots for the rest. */

import { setTimeout as sleep } from "node:timers/promises";
import { Close } from "../../../web/src/net/protocol.js";
import { sum } from "../driving.js";
import { Bots } from "./bots.js";
import { Probe } from "./probe.js";
import { STEP_MS } from "./workload.js";

const SETTLE_MS = 1000;
const SETTLE_TRIES = 5;

/** Fills one zone after another, each a copy of the workload. */
export const createPlayers = (workload, count) =>
  Array.from({ length: count }, (_, id) => ({
    id,
    zone: Math.floor(id / workload.players),
    ...workload.spawns[id % workload.players],
    playing: false,
  }));

export class Population {
  /** Newcomers whom the server told that it was full. */
  turnedAway = 0;
  /** Sockets that ended in any other way. */
  /** The close code of each player who was dropped. */
  lost = [];
  #probesById = new Map();
  #answers = new Map();
  #turns;

  constructor({ peer, server, workload, players, probesPerZone }) {
    Object.assign(this, { server, players });
    this.bots = new Bots(peer, server, workload);
    this.bots.on("joined", (id) => this.#onJoin(id)).on("closed", (id, code) => this.#onClose(id, code));
    for (const player of players)
      if (server.probe && player.id % workload.players < probesPerZone)
        this.#probesById.set(player.id, new Probe(player, workload));
    for (const [id, probe] of this.#probesById) probe.partner = this.#probesById.get(id ^ 1);
  }

  get playing() {
    return sum(this.players, (player) => Number(player.playing));
  }

  /** Those who are playing. */
  get probes() {
    return [...this.#probesById.values()].filter(({ player }) => player.playing);
  }

  /** Resolves when the server has answered, either way. */
  join(player) {
    const { id } = player;
    const probe = this.#probesById.get(id);
    if (probe) probe.join(this.server, (code) => this.#onClose(id, code)).then(() => this.#onJoin(id));
    else this.bots.join(player);
    return new Promise((resolve) => this.#answers.set(id, resolve));
  }

  walk() {
    this.bots.walk();
    // At any moment of the period, so that a probe locks neither to the server's tick nor to its partner.
    const stepSoon = (probe) => setTimeout(() => probe.step(), Math.random() * STEP_MS);
    this.#turns = setInterval(() => this.#probesById.forEach(stepSoon), STEP_MS);
  }

  /** Stops everyone, and sums up what the probes see once the server has had time to catch up. */
  async restAndCheck() {
    this.bots.rest();
    clearInterval(this.#turns);
    for (let tries = 1; ; tries++) {
      await sleep(SETTLE_MS);
      for (const { id, x, y } of await this.bots.locate()) Object.assign(this.players[id], { x, y });
      const views = this.probes.map((probe) => probe.checkView(this.players));
      const total = (key) => sum(views, (view) => view[key]);
      if (!total("errors") || tries === SETTLE_TRIES)
        return {
          errors: total("errors"),
          visible: total("visible") / views.length,
          npcs: total("npcs") / views.length,
        };
    }
  }

  #onJoin(id) {
    this.players[id].playing = true;
    this.#answers.get(id)();
  }

  #onClose(id, code) {
    if (code === Close.CLOSE_FULL && !this.players[id].playing) this.turnedAway++;
    else this.lost.push(code);
    this.players[id].playing = false;
    this.#answers.get(id)();
  }
}
