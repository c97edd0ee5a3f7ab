/** @file The crash test's town on a cluster, whose players keep working while its parts fail. */

import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { Town, WORLD } from "../crash/town.js";
import { Cluster } from "../support/cluster.js";
import { eventually } from "../support/eventually.js";
import { METRICS_TOKEN, metricsOf } from "../support/monitoring.js";
import { seededRandom } from "../support/random.js";
import { Survivor } from "./survivor.js";

const PLAYERS = 12;

/** Each takes a node or a NATS server, and `end` brings it back. */
export const FAULTS = {
  killed: {
    begin: (victim) => victim.kill(),
    end: (victim, cluster) => (victim.role ? cluster.startAgain(victim) : victim.start()),
  },
  paused: {
    begin: (victim) => process.kill(victim.pid, "SIGSTOP"),
    end: (victim) => process.kill(victim.pid, "SIGCONT"),
  },
  "cut off": {
    begin: (victim, cluster) => cluster.relaysOf(victim).forEach((relay) => relay.cut()),
    end: (victim, cluster) => cluster.relaysOf(victim).forEach((relay) => relay.mend()),
  },
};

/** Call the result to wait for the next line like that in a log. */
export function listenFor(node, pattern) {
  const start = node.output().length;
  return () =>
    eventually(
      () => pattern.test(node.output().slice(start)),
      () => `${node.name} has not logged ${pattern}`,
    );
}

export class Ordeal extends Town {
  #failures = [];

  /** CRASH_SEED repeats the bots' choices. */
  static async begin(t, settings = []) {
    const seed = Number(process.env.CRASH_SEED ?? randomInt(1, 2 ** 31));
    t.diagnostic(`CRASH_SEED=${seed}`);
    const args = [...WORLD, "--backup-every=off", `--metrics-token=${METRICS_TOKEN}`, ...settings];
    const cluster = await Cluster.start({ servers: 3, isRelayed: true, args });
    const town = Object.assign(new Ordeal(), { cluster, random: seededRandom(Math.imul(seed, 0x9e3779b1)) });
    t.after(() => cluster.stop());
    town.daemon = cluster.through(cluster.gateways[0]);
    await town.settle(PLAYERS);
    const bots = town.accounts.map((account, i) => town.connect(account, cluster.gateways[i % 2]));
    town.formParties(bots);
    await town.atWork();
    return town;
  }

  /** Each player's newest bot. */
  get players() {
    return this.accounts.map(({ name }) => this.bots.findLast((bot) => bot.name === name));
  }

  /** Gives a player a new socket, as a page would. The older one is left to the server. */
  connect(account, gateway) {
    const bot = new Survivor(this.cluster, gateway, account, this.catalogue);
    bot.mate = this.bots.find(({ name }) => name === account.name)?.mate;
    this.bots.push(bot);
    this.setToWork([bot], this.random);
    return bot;
  }

  /** A socket's closing ends its bot's work. Whether it may close is for the test to say. */
  meanwhile(activity) {
    activity.catch((error) => /^closed while/.test(error.message) || this.#failures.push(error));
  }

  /** Resolves when each of these bots has had something more of value confirmed. */
  atWork(bots = this.players) {
    const earn = (bot, { length } = bot.receipts) => bot.until(() => bot.receipts.length > length);
    return Promise.all(bots.map((bot) => earn(bot)));
  }

  /** Resolves when the sums of these metrics over all nodes are as given. */
  async #totalsReach(expected) {
    const totals = {};
    const areReached = async () => {
      const all = await Promise.all(this.cluster.nodes.map(metricsOf));
      for (const name in expected) totals[name] = all.reduce((sum, metrics) => sum + metrics[name], 0);
      return isDeepStrictEqual(totals, expected);
    };
    await eventually(areReached, () => `${JSON.stringify(totals)} never became ${Object.values(expected)}`);
  }

  /** Resolves when every node has its lease, and knows of all the others. */
  acquainted() {
    const { nodes, gateways, hosts } = this.cluster;
    return this.#totalsReach({
      tilehold_lease_held: nodes.length,
      'tilehold_nodes{role="home"}': nodes.length,
      'tilehold_nodes{role="gateway"}': nodes.length * gateways.length,
      'tilehold_nodes{role="zones"}': nodes.length * hosts.length,
    });
  }

  /** Resolves when, besides that, everyone is at work, and no host has a character that another has too. */
  async whole() {
    await this.acquainted();
    await this.atWork();
    await this.#totalsReach({ tilehold_node_characters: PLAYERS });
  }

  /** Runs `trial`, and then checks that the world has mended, and that the books agree with all that was told. */
  async undergo(t, trial) {
    try {
      await this.foundGuild();
      await this.grantToEach(this.random);
      await trial();
      await this.whole();
      assert.ifError(this.#failures[0]);
      t.diagnostic(`${this.audit().books.entries.length} ledger entries audited`);
    } catch (error) {
      console.error(this.cluster.output(), ...this.#failures);
      throw error;
    }
  }
}
