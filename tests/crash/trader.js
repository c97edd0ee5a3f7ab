/** @file A bot that keeps changing what it holds, and remembers what an audit needs to know. */

import assert from "node:assert/strict";
import { stacksIn } from "../../web/src/net/holdings.js";
import { isPlayer } from "../../web/src/net/model.js";
import {
  BAG_SLOTS,
  BAR_SLOTS,
  GOLD,
  PartyRequestAction,
  Pocket,
  ShortcutKind,
  TradeStage,
} from "../../web/src/net/protocol.js";
import { Bot } from "../support/bot.js";
import { pick } from "../support/random.js";

const WARES = ["herb", "pebble", "potion", "tonic"];
export const PORTAL = { x: 2, y: 2 };
const VAULT_DOOR = { x: 4, y: 2 };

export class Trader extends Bot {
  /** Each command, with its `sequence`. */
  sent = [];
  /** The one whom it joins in a party, if any. */
  mate = undefined;
  #seeksVault = false;

  constructor(daemon, { name, cookie }, catalogue) {
    super(daemon, cookie);
    Object.assign(this, { name, catalogue });
  }

  send(command) {
    const sequence = this.connection.send(command);
    // Or a loop that has no need to wait would never end.
    assert.ok(sequence, "closed while sending");
    this.sent.push({ ...command, sequence });
    return sequence;
  }

  do(command) {
    return this.answerTo(this.send(command));
  }

  /** Sends a command that takes a while, and resolves when `isDone` or it has failed. */
  async pursue(command, isDone) {
    const sequence = this.send(command);
    await this.answerTo(sequence);
    await this.until(() => isDone() || this.refusals.some((refusal) => refusal.sequence === sequence));
  }

  travel(portal) {
    const from = this.model.welcome;
    return this.pursue({ walk_to: portal }, () => this.model.welcome !== from);
  }

  async visitFactor() {
    const { id } = this.sees("factor");
    if (this.model.vitals.visiting !== id) await this.pursue({ interact: id }, () => this.model.vitals.visiting === id);
  }

  /** How many monsters it can have killed. */
  get attacks() {
    return this.sent.filter(({ attack }) => attack).length;
  }

  /** Forms a party with another, once both are in the world. */
  async team(mate, seeksVault) {
    [this.mate, mate.mate] = [mate, this];
    this.#seeksVault = mate.#seeksVault = seeksVault;
    for (const bot of [this, mate]) await bot.until(() => bot.model.holdings);
    await this.do({ party: { action: PartyRequestAction.INVITE, name: mate.name } });
    const { inviter } = await mate.until(() => mate.model.invitation);
    await mate.do({ party: { action: PartyRequestAction.ACCEPT, name: inviter } });
  }

  /** Agrees to every trade, until its socket closes. One side gives seals, and the other as much gold. */
  async haggle() {
    const nextMove = () => {
      const { trade, you, vitals } = this.model;
      if (!trade || vitals.paused || trade.stage === TradeStage.INVITING) return;
      if (trade.stage === TradeStage.INVITED) return { invite: trade.partner };
      const amount = { item: you < trade.partner ? GOLD : this.item("seal"), count: 1 + ((you + trade.partner) % 3) };
      if (!trade.mine.length) return { offer: { amounts: [amount] } };
      if (trade.theirs.length && !trade.i_accept) return { accept: trade.version };
    };
    for (;;) {
      const move = await this.until(nextMove);
      const { welcome } = this.model;
      // This refusal comes at once, so to try again would be to flood the gateway.
      if ((await this.do(move)) === "NOT_IN_WORLD") await this.until(() => this.model.welcome !== welcome);
    }
  }

  /** Does chores by chance, until its socket closes. It does not wait for them to be saved. */
  async work(random) {
    for (;;) {
      await this.until(() => this.model.holdings && this.self && !this.model.vitals.paused);
      if (this.#seeksVault && this.model.party && !this.model.welcome.instance) await this.travel(VAULT_DOOR);
      else await pick(random, CHORES)(this, random);
    }
  }
}

/** Some wares or gold from a pocket, as `Goods`. */
function someGoods(bot, random, pocket) {
  const wares = WARES.map((name) => bot.item(name));
  const stack = pick(
    random,
    stacksIn(bot.model.holdings, pocket).filter(({ item }) => wares.includes(item)),
  );
  if (!stack || !random(4)) return { pocket, item: GOLD, count: 1 + random(9) };
  return { pocket, item: stack.item, count: 1 + random(stack.count) };
}

const entities = (bot) => [...bot.model.entities.values()];

async function atFactor(bot, command) {
  await bot.visitFactor();
  await bot.do(command);
}

async function pickUp(bot, random) {
  const drop = pick(
    random,
    entities(bot).filter(({ drop }) => drop && !drop.barred_ms),
  );
  if (drop) await bot.pursue({ interact: drop.id }, () => !bot.model.entities.has(drop.id));
}

/** Each is `(bot, random)`. A refusal is no fault: a bot's view is often stale. */
const CHORES = Object.values({
  buy: (bot, random) =>
    atFactor(bot, { buy: { item: bot.item(pick(random, ["herb", "tonic"])), count: 1 + random(6) } }),
  sell: (bot, random) => atFactor(bot, { sell: someGoods(bot, random, Pocket.BAG) }),
  deposit: (bot, random) => atFactor(bot, { move: { goods: someGoods(bot, random, Pocket.BAG), pocket: Pocket.BANK } }),
  withdraw: (bot, random) =>
    atFactor(bot, { move: { goods: someGoods(bot, random, Pocket.BANK), pocket: Pocket.BAG } }),
  learn: (bot, random) => atFactor(bot, { learn: random(bot.catalogue.recipes.length) }),
  drop: (bot, random) => bot.do({ drop: someGoods(bot, random, Pocket.BAG) }),
  use: (bot) => bot.do({ use: { item: bot.item("tonic"), count: 1 } }),
  craft: (bot) => bot.pursue({ craft: { recipe: bot.recipe("potion"), count: 2 } }, () => !bot.model.vitals.work),
  pickUp,

  async gather(bot) {
    const receipts = bot.receipts.length;
    await bot.pursue({ interact: bot.sees("herbs").id }, () => bot.receipts.length > receipts);
    await bot.do({ stop: {} });
  },
  async loot(bot, random) {
    const packrat = bot.number("npcs", "packrat") + 1;
    const prey = pick(
      random,
      entities(bot).filter(({ npc, wounds, health }) => npc === packrat && !wounds && health !== 0),
    );
    if (prey) await bot.pursue({ attack: prey.id }, () => !bot.model.vitals.target);
    await pickUp(bot, random);
  },
  async converse(bot, random) {
    const { model } = bot;
    await bot.pursue({ interact: bot.sees("notary").id }, () => model.conversation?.host);
    for (let turns = 3; turns && model.conversation?.choices.length; turns--) {
      const { turn, choices } = model.conversation;
      await bot.do({ choose: { turn, choice: random(2) && random(choices.length) } });
    }
  },
  async trade(bot, random) {
    const other = pick(
      random,
      entities(bot).filter((entity) => isPlayer(entity) && entity !== bot.self),
    );
    if (other && !bot.model.trade) await bot.do({ invite: other.id });
  },
  tidy(bot, random) {
    const goods = pick(random, stacksIn(bot.model.holdings, Pocket.BAG));
    return bot.do({ move: { goods, pocket: Pocket.BAG, slot: 1 + random(BAG_SLOTS) } });
  },
  dress(bot) {
    const [from, to] = bot.count("mail") ? [Pocket.BAG, Pocket.WORN] : [Pocket.WORN, Pocket.BAG];
    return bot.do({ move: { goods: { pocket: from, item: bot.item("mail"), count: 1 }, pocket: to } });
  },
  setBar(bot, random) {
    const shortcut = () => ({ kind: ShortcutKind.ITEM, id: random(bot.catalogue.items.length) });
    return bot.do({ set_bar: { shortcuts: Array.from({ length: BAR_SLOTS }, shortcut) } });
  },
  travel: (bot) => bot.travel(PORTAL),
});
