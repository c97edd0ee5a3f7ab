/** @file A player's socket and view, and the count of what the server says that it has done. */

import { connect } from "../../../web/src/net/connection.js";
import { applyUpdate, createModel, ownEntity } from "../../../web/src/net/model.js";
import { Channel, EventKind, ReceiptCause, stepperOf } from "../../../web/src/net/protocol.js";
import { openSocket } from "../../support/bot.js";
import { fail } from "../driving.js";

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
]);
const ACTIONS = ["step", "hit", "kill", ...RECEIPTS.values(), ...LINES.values(), "portal", "die", "rise", "login"];

/** Running totals, which all the players share. */
export const createTally = () => ({
  actions: Object.fromEntries(ACTIONS.map((action) => [action, 0])),
  bytes: 0,
  frames: 0,
  refusals: 0,
});

/** It keeps no history, so that the driver's memory does not grow. */
export class Adventurer {
  model = createModel();
  connection = undefined;
  /** The monster that last hit it. */
  foe = 0;
  /** The last command to be refused. */
  refused = 0;
  /** When the server last confirmed something other than talk. */
  actedAtMs = performance.now();
  #isDead = false;

  constructor(daemon, name, cookie, tally) {
    Object.assign(this, { daemon, name, cookie, tally });
  }

  get self() {
    return ownEntity(this.model);
  }
  get isDead() {
    return this.#isDead;
  }

  /** Resolves once it has its holdings. */
  logIn() {
    return new Promise((resolve) => {
      this.connection = connect({
        openSocket: () => openSocket(this.daemon, this.cookie),
        onUpdate: (update, bytes) => {
          this.#hear(update, bytes);
          if (update.holdings) resolve();
        },
        onClose: (code) => fail(`${this.name}'s socket closed with ${code}`),
      });
    });
  }

  logOut() {
    this.connection.close();
    this.model = createModel();
    this.foe = this.refused = 0;
  }

  send(command) {
    return this.connection.send(command);
  }

  #count(action) {
    this.tally.actions[action]++;
    this.actedAtMs = performance.now();
  }

  #hear(update, bytes) {
    const { model, tally } = this;
    tally.frames++;
    tally.bytes += bytes;
    tally.refusals += update.refusals.length;
    if (update.welcome) this.#arrive(update.welcome);
    applyUpdate(model, update, 0);
    for (const { steps, events } of update.moments) {
      for (const step of steps) if (stepperOf(step) === model.you) this.#count("step");
      for (const event of events) this.#witness(event);
    }
    for (const { sequence } of update.refusals) this.refused = sequence;
    for (const { channel, from } of update.chat) if (from === this.name) tally.actions[LINES.get(channel)]++;
    if (update.vitals) this.#feel(update.vitals);
    if (update.holdings) this.#readReceipts(update.holdings.receipts);
  }

  #arrive({ zone }) {
    if (!this.model.welcome) this.#count("login");
    else if (zone !== this.model.welcome.zone && !this.#isDead) this.#count("portal");
    this.foe = 0;
  }

  #witness({ kind, actor, target, health }) {
    if (kind !== EventKind.HIT && kind !== EventKind.CRITICAL_HIT) return;
    if (target === this.model.you) this.foe = actor;
    if (actor !== this.model.you) return;
    this.#count("hit");
    if (!health) this.#count("kill");
  }

  #feel({ health }) {
    if (this.#isDead !== !health) this.#count(health ? "rise" : "die");
    this.#isDead = !health;
  }

  #readReceipts(receipts) {
    for (const { cause, count } of receipts) {
      const action = RECEIPTS.get(cause);
      if (action && GOES_OUT.has(action) === count < 0) this.#count(action);
    }
  }
}
