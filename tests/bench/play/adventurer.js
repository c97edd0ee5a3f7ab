/** @file A player's socket and view, and the count of what the server says that it has done. */

import { stacksIn } from "../../../web/src/net/holdings.js";
import { Channel, EventKind, NewsKind, Pocket, ReceiptCause, stepperOf } from "../../../web/src/net/protocol.js";
import { enterWorld } from "../entering.js";
import { Sight } from "./sight.js";

const RECEIPTS = new Map([
  [ReceiptCause.PICK_UP, "loot"],
  [ReceiptCause.GATHER, "gather"],
  [ReceiptCause.CRAFT, "craft"],
  [ReceiptCause.BUY, "buy"],
  [ReceiptCause.DEPOSIT, "deposit"],
  [ReceiptCause.SELL, "sell"],
  [ReceiptCause.USE, "drink"],
]);
/** The others are counted by what came. */
const GOES_OUT = new Set(["deposit", "sell", "drink"]);
const LINES = new Map([
  [Channel.NEARBY, "say"],
  [Channel.ZONE, "tellZone"],
  [Channel.WORLD, "tellWorld"],
  [Channel.WHISPER, "whisper"],
  [Channel.PARTY, "tellParty"],
  [Channel.GUILD, "tellGuild"],
]);
/** What it hears of others. */
const HEARD = ["partyFrame", "friendNews"];
const ACTIONS = [
  "step",
  "hit",
  "kill",
  ...RECEIPTS.values(),
  ...LINES.values(),
  "portal",
  "die",
  "rise",
  "login",
  "joinParty",
  ...HEARD,
];

/** Running totals, which all the players share. */
export const createTally = () => ({
  actions: Object.fromEntries(ACTIONS.map((action) => [action, 0])),
  bytes: 0,
  frames: 0,
  refusals: 0,
});

/** It keeps no history, so that the driver's memory does not grow. */
export class Adventurer {
  connection = undefined;
  /** The latest of each. */
  welcome = undefined;
  vitals = undefined;
  holdings = undefined;
  fellowship = undefined;
  ack = 0;
  sight = new Sight(0);
  /** The monster that last hit it. */
  foe = 0;
  /** The last command to be refused. */
  refused = 0;
  /** When the server last confirmed something other than talk. */
  actedAtMs = performance.now();

  constructor(daemon, name, cookie, tally) {
    Object.assign(this, { daemon, name, cookie, tally });
  }

  get isDead() {
    return this.vitals?.health === 0;
  }

  /** Resolves once it has its holdings. */
  logIn() {
    return enterWorld(this, this.daemon, this.cookie, (update, bytes) => this.hear(update, bytes));
  }

  logOut() {
    this.connection.close();
    this.welcome = this.holdings = this.fellowship = undefined;
    this.ack = this.refused = 0;
  }

  send(command) {
    return this.connection.send(command);
  }

  #count(action) {
    this.tally.actions[action]++;
    this.actedAtMs = performance.now();
  }

  hear(update, bytes) {
    const { tally } = this;
    tally.frames++;
    tally.bytes += bytes;
    tally.refusals += update.refusals.length;
    if (update.welcome) this.#arrive(update.welcome);
    for (const moment of update.moments) {
      this.sight.apply(moment);
      for (const step of moment.steps) if (stepperOf(step) === this.sight.you) this.#count("step");
      for (const event of moment.events) this.#witness(event);
    }
    this.ack = update.ack || this.ack;
    for (const { sequence } of update.refusals) this.refused = sequence;
    for (const { channel, from } of update.chat) if (from === this.name) tally.actions[LINES.get(channel)]++;
    if (update.vitals) this.#feel(update.vitals);
    if (update.holdings) this.#takeStock(update.holdings);
    this.fellowship = update.fellowship ?? this.fellowship;
    tally.actions.partyFrame += update.frames.length;
    for (const news of update.news) this.#learn(news);
  }

  #learn({ kind, name }) {
    if (kind === NewsKind.PARTY_JOINED && name === this.name) this.#count("joinParty");
    else if (kind >= NewsKind.FRIEND_ADDED) this.tally.actions.friendNews++;
  }

  #arrive(welcome) {
    if (!this.welcome) this.#count("login");
    else if (welcome.zone !== this.welcome.zone && !this.isDead) this.#count("portal");
    this.welcome = welcome;
    this.sight = new Sight(welcome.you);
    this.foe = 0;
  }

  #witness({ kind, actor, target, health }) {
    if (kind !== EventKind.HIT && kind !== EventKind.CRITICAL_HIT) return;
    if (target === this.sight.you) this.foe = actor;
    if (actor !== this.sight.you) return;
    this.#count("hit");
    if (!health) this.#count("kill");
  }

  #feel(vitals) {
    if (this.isDead !== !vitals.health) this.#count(vitals.health ? "rise" : "die");
    this.vitals = vitals;
  }

  #takeStock(holdings) {
    this.holdings = { ...holdings, stacks: stacksIn(holdings, Pocket.BAG) };
    for (const { cause, count } of holdings.receipts) {
      const action = RECEIPTS.get(cause);
      if (action && GOES_OUT.has(action) === count < 0) this.#count(action);
    }
  }
}
