/** @file A player for tests, on the client's own connection and model. */

import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { gunzipSync } from "node:zlib";
import WebSocket from "ws";
import { connect } from "../../web/src/net/connection.js";
import { countOf } from "../../web/src/net/holdings.js";
import { applyUpdate, createModel, isPlayer, ownEntity } from "../../web/src/net/model.js";
import { GOLD, RefusalReason } from "../../web/src/net/protocol.js";
import { startDaemon } from "./daemon.js";
import { PASSWORD, createVisitor, succeeds } from "./http.js";

const PATIENCE_MS = 30000;

/** Registers or logs in, and returns the session's cookie. */
export async function sessionFor(daemon, name, { path = "/api/register", ...more } = {}) {
  const visitor = createVisitor(daemon);
  await succeeds(visitor.post(path, { name, password: PASSWORD, ...more }));
  return visitor.cookieHeader();
}

export const openSocket = (daemon, cookie, { playtest, ...options } = {}) =>
  new WebSocket(
    `${(daemon.socketUrl ?? daemon.url).replace("http", "ws")}/ws${playtest ? `?playtest=${playtest}` : ""}`,
    {
      headers: { cookie },
      perMessageDeflate: false,
      ...daemon.reach,
      ...options,
    },
  );

export class Bot {
  model = createModel();
  updates = [];
  /** The close code, once the socket has closed. */
  closedWith = undefined;
  #changes = new EventEmitter().setMaxListeners(0);

  constructor(daemon, cookie, options) {
    this.cookie = cookie;
    this.connection = connect({
      openSocket: () => openSocket(daemon, cookie, options),
      onUpdate: (update) => {
        applyUpdate(this.model, update);
        this.updates.push(update);
        this.#changes.emit("change");
      },
      onClose: (code) => {
        this.closedWith = code;
        this.#changes.emit("change");
      },
    });
  }

  /** Resolves once it is in the world and has its holdings. */
  static async enter(daemon, cookie, options) {
    const bot = new Bot(daemon, cookie, options);
    await bot.until(() => bot.model.holdings);
    // Compressed, as for a browser: the server bounds how many copies it inflates for one address.
    const { bytes } = await createVisitor(daemon).get(bot.model.welcome.catalogue_url, { "accept-encoding": "gzip" });
    bot.catalogue = JSON.parse(gunzipSync(bytes));
    return bot;
  }

  static async register(daemon, name, more) {
    return Bot.enter(daemon, await sessionFor(daemon, name, more));
  }

  get self() {
    return ownEntity(this.model);
  }
  get tile() {
    return [this.self.x, this.self.y];
  }
  get zone() {
    return this.model.welcome?.zone;
  }
  get chat() {
    return this.updates.flatMap((update) => update.chat);
  }
  get refusals() {
    return this.updates.flatMap((update) => update.refusals);
  }
  get notices() {
    return this.updates.flatMap((update) => update.notices);
  }
  get news() {
    return this.updates.flatMap((update) => update.news);
  }
  get receipts() {
    return this.updates.flatMap((update) => update.holdings?.receipts ?? []);
  }
  get events() {
    return this.updates.flatMap((update) => update.moments).flatMap((moment) => moment.events);
  }

  /** The number of a definition in one of the catalogue's lists. */
  number(list, name) {
    return this.catalogue[list].findIndex(({ key }) => key.endsWith(`:${name}`));
  }

  /** The number of an item, or of "gold". */
  item(name) {
    return name === "gold" ? GOLD : this.#defined("items", name);
  }

  recipe(name) {
    return this.#defined("recipes", name);
  }

  #defined(list, name) {
    const number = this.number(list, name);
    assert.ok(number >= 0, `there is no "${name}" among the ${list}`);
    return number;
  }

  /** How many of an item the last Holdings had in a pocket, by default the bag. */
  count(name, pocket) {
    return countOf(this.model.holdings, this.item(name), pocket);
  }

  /** The entity of a player, or of a kind of NPC, resource or station, if one is in view. */
  sees(name) {
    const [npc, spot] = ["npcs", "spots"].map((list) => this.number(list, name) + 1);
    const isNamed = (entity) =>
      isPlayer(entity)
        ? this.model.profiles.get(entity.id).name === name
        : (npc && entity.npc === npc) || (spot && entity.spot === spot);
    return [...this.model.entities.values()].find(isNamed);
  }

  /** The entity of a drop of an item, or of "gold", if one is in view. */
  seesDrop(name) {
    const item = this.item(name);
    return [...this.model.entities.values()].find(({ drop }) => drop?.item === item);
  }

  /** Resolves with the first true result of `check`, which runs after each update. */
  async until(check) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    for (;;) {
      const result = check();
      if (result) return result;
      assert.equal(this.closedWith, undefined, `closed while waiting for ${check}`);
      await once(this.#changes, "change", { signal }).catch(() => assert.fail(`waited in vain for ${check}`));
    }
  }

  closed() {
    return this.until(() => this.closedWith);
  }

  /** Sends a command, and resolves with the name of the reason for its refusal, or undefined. */
  do(command) {
    return this.answerTo(this.connection.send(command));
  }

  async answerTo(sequence) {
    const refusal = () => this.refusals.find((each) => each.sequence === sequence);
    await this.until(() => this.model.ack >= sequence || refusal());
    return Object.keys(RefusalReason).find((name) => RefusalReason[name] === refusal()?.reason);
  }

  /** Sends a command that changes the holdings at once, and resolves with them when that is on disk. */
  async confirm(command) {
    const sequence = this.connection.send(command);
    assert.equal(await this.answerTo(sequence), undefined, JSON.stringify(command));
    return this.holdingsAfter(sequence);
  }

  /** Resolves with Holdings whose `ack` covers a command. */
  holdingsAfter(sequence) {
    return this.until(() => this.model.holdings.ack >= sequence && this.model.holdings);
  }

  /** Resolves with the conversation that a kind of NPC or fixture opens. */
  async talkTo(name) {
    const [{ id }, turn] = [this.sees(name), this.model.conversation?.turn];
    assert.equal(await this.do({ interact: id }), undefined);
    const { model } = this;
    return this.until(() => model.conversation?.host === id && model.conversation.turn !== turn && model.conversation);
  }

  async walkTo(x, y) {
    assert.equal(await this.do({ walk_to: { x, y } }), undefined);
    await this.until(() => this.self.x === x && this.self.y === y);
  }

  /** Walks onto a portal, and resolves in the zone beyond. */
  async takePortal(x, y) {
    const from = this.model.welcome;
    this.connection.send({ walk_to: { x, y } });
    await this.until(() => this.model.welcome !== from);
  }

  leave() {
    this.connection.close();
  }
}

/** Starts a daemon that stops, cleanly, when the test ends. */
export async function daemonFor(test, options) {
  const daemon = await startDaemon(options);
  test.after(() => daemon.stop());
  return daemon;
}
