/** @file A player who does something of value on each turn, and times its confirmation. */

import { stacksIn } from "../../../web/src/net/holdings.js";
import { applyUpdate, createModel, isPlayer } from "../../../web/src/net/model.js";
import { BAG_SLOTS, GOLD, Pocket, ReceiptCause, TradeStage } from "../../../web/src/net/protocol.js";
import { pick } from "../../support/random.js";
import { enterWorld } from "../entering.js";

/** Unlike a `Bot` it keeps no history, which would have the driver timing its own garbage collector. */
export class Customer {
  model = createModel();
  /** When each timed command that is not yet confirmed was sent, by sequence. */
  pending = new Map();
  /** `{ sentAt, ms }` for each that is. */
  timings = [];
  counts = { frames: 0, saves: 0, refusals: 0 };
  /** The sequence of the last pick-up. It is an errand, so it ends without an answer if another replaces it. */
  #pickUp;
  #calledOff = new Set();

  /** Resolves once it has its holdings. */
  enter(daemon, cookie) {
    return enterWorld(this, daemon, cookie, (update) => this.#hear(update));
  }

  get answersOwed() {
    return [...this.pending.keys()].filter((sequence) => !this.#calledOff.has(sequence)).length;
  }

  send(command) {
    if ((command.interact || command.craft || command.stop) && this.pending.has(this.#pickUp))
      this.#calledOff.add(this.#pickUp);
    return this.connection.send(command);
  }

  /** For a command that changes the holdings at once. */
  time(command) {
    const sequence = this.send(command);
    this.pending.set(sequence, performance.now());
    if (command.interact) this.#pickUp = sequence;
  }

  find(isWanted) {
    return [...this.model.entities.values()].filter(isWanted);
  }

  #hear(update) {
    applyUpdate(this.model, update);
    this.counts.frames++;
    this.counts.refusals += update.refusals.length;
    for (const { sequence } of update.refusals) this.pending.delete(sequence);
    if (update.holdings) this.#confirm(update.holdings);
    if (update.trade) this.#haggle(update.trade);
  }

  #confirm({ ack, receipts }) {
    this.counts.saves++;
    for (const [sequence, sentAt] of this.pending) {
      if (sequence > ack) break;
      this.timings.push({ sentAt, ms: performance.now() - sentAt });
      this.pending.delete(sequence);
    }
    if (receipts.some(({ cause }) => cause === ReceiptCause.GATHER)) this.send({ stop: {} });
  }

  /** The two take turns, so that each knows whether its acceptance is the one that is saved. */
  #haggle({ stage, partner, version, mine, theirs, i_accept, they_accept }) {
    if (stage === TradeStage.INVITED) this.send({ invite: partner });
    if (stage !== TradeStage.OPEN) return;
    const leads = this.model.you < partner;
    if (!mine.length && (leads || theirs.length))
      this.send({ offer: { amounts: [{ item: GOLD, count: leads ? 3 : 5 }] } });
    else if (leads && theirs.length && !i_accept) this.send({ accept: version });
    else if (!leads && they_accept) this.time({ accept: version });
  }
}

/** Returns `act(customer)`, which takes one turn. */
export function createMix(catalogue, random) {
  const numberOf = (list, name) => catalogue[list].findIndex(({ key }) => key === `arena:${name}`);
  const one = (name, pocket = Pocket.BAG) => ({ pocket, item: numberOf("items", name), count: 1 });
  const atFactor = (command) => (customer) => {
    const [{ id }] = customer.find(({ npc }) => npc);
    if (customer.model.vitals.visiting !== id) customer.send({ interact: id });
    customer.time(command);
  };
  const tidy = (customer) => {
    const goods = pick(random, stacksIn(customer.model.holdings, Pocket.BAG));
    customer.time({ move: { goods, pocket: Pocket.BAG, slot: 1 + random(BAG_SLOTS) } });
  };
  const dropOrPickUp = (customer) => {
    const [drop] = customer.find(({ drop }) => drop);
    customer.time(drop ? { interact: drop.id } : { drop: one("pebble") });
  };
  const trade = (customer) => {
    const other = pick(
      random,
      customer.find((entity) => isPlayer(entity) && entity.id !== customer.model.you),
    );
    if (other) customer.send({ invite: other.id });
  };
  const twentieths = [
    [3, (customer) => customer.send({ interact: customer.find(({ spot }) => spot)[0].id })],
    [2, (customer) => customer.send({ craft: { recipe: numberOf("recipes", "potion"), count: 1 } })],
    [3, atFactor({ buy: one("herb") })],
    [2, atFactor({ sell: one("pebble") })],
    [2, atFactor({ move: { goods: one("pebble"), pocket: Pocket.BANK } })],
    [2, atFactor({ move: { goods: one("pebble", Pocket.BANK), pocket: Pocket.BAG } })],
    [2, tidy],
    [2, dropOrPickUp],
    [1, (customer) => customer.time({ use: one("tonic") })],
    [1, trade],
  ];
  const actions = twentieths.flatMap(([share, action]) => Array(share).fill(action));
  return (customer) => pick(random, actions)(customer);
}
