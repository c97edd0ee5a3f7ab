// @ts-check
/** @file What the player is doing with the panels: the open windows, what is selected or held, and what is asked. */

import { Signal } from "../../game/signal.js";
import { servicesOf } from "../../net/catalogue.js";
import { TradeStage } from "../../net/protocol.js";
import { Layout } from "./layout.js";
import { newsOf, skillsLeftOut } from "./news.js";
import { Pending } from "./pending.js";

/** @import { Game, Stage } from "../../game/game.js" */
/** @import { Holdings } from "../../net/protocol.js" */
/** @import { WindowName } from "./layout.js" */
/** @import { Place, Thing } from "./thing.js" */

/**
 * @typedef {object} Question Asks how many or, if there is only one, whether.
 * @property {string} title
 * @property {number} item
 * @property {number} most
 * @property {number} [least] 1 by default.
 * @property {number} [first] The count that it starts at; `most` by default.
 * @property {number} [price] Of each.
 * @property {string} [warning]
 * @property {(count: number) => void} onAnswer
 *
 * @typedef {{ text: string, isLocked: boolean }} Search
 */

export class Desk {
  changed = new Signal();
  /** Counts the changes, so that the windows are drawn again only when they need it. */
  revision = 0;
  layout = new Layout();
  /** @type {string | undefined} The id of the thing whose actions are on show. */
  selected;
  /** @type {{ thing: Thing, isDragged: boolean } | undefined} One that is not dragged goes where the next click is. */
  held;
  /** @type {Question | undefined} */
  question;
  /** The slot of the bar that was last used or clicked, from 0. */
  barSlot = 0;
  /** @type {string[]} The keys of the new skills that found no slot there, until the player has been asked about each. */
  leftOut = [];
  /** @type {Record<string, Search>} By list. */
  searches = {};
  /** @type {import("../../net/catalogue.js").Service | undefined} The one chosen, of an NPC who offers several. */
  service;
  /** Whether crafting was opened by a station, and so should close on leaving it. */
  isCraftingBorrowed = false;
  #visiting = 0;
  /** @type {[now: Holdings, before: Holdings | undefined][]} These wait for the catalogue while a zone loads. */
  #untold = [];

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.pending = new Pending(game, () => this.update());
    game.changed.listen(() => this.#follow());
    game.holdingsChanged.listen((now, before) => this.#untold.push([now, before]));
  }

  /** Only for what is shown, or done, while there is a stage. */
  get catalogue() {
    return /** @type {Stage} */ (this.game.stage).catalogue;
  }

  get holdings() {
    return this.game.model.holdings;
  }

  /** The kind of NPC being visited. */
  get host() {
    return this.game.stage?.catalogue.npcs[(this.#visited?.npc ?? 0) - 1];
  }

  /** What the NPC being visited offers. */
  get services() {
    return this.host ? servicesOf(this.host) : [];
  }

  /** The service or the trade that is on show. */
  get counter() {
    const { shown } = this.layout;
    if (shown.includes("trade")) return "trade";
    if (!shown.includes("visit")) return undefined;
    return this.services.find((service) => service === this.service) ?? this.services.at(0);
  }

  /** The number of the kind of station being visited. */
  get station() {
    return this.#visited?.spot ? this.#visited.spot - 1 : undefined;
  }

  /** The trade, once both have agreed to have one. */
  get trade() {
    const { trade } = this.game.model;
    return trade?.stage === TradeStage.OPEN && !this.pending.all("end_trade").length ? trade : undefined;
  }

  get #visited() {
    return this.game.model.entities.get(this.#visiting);
  }

  /** @param {Partial<Pick<Desk, "selected" | "held" | "question" | "barSlot" | "leftOut" | "searches" | "service">>} [changes] */
  update(changes) {
    Object.assign(this, changes);
    this.revision++;
    this.changed.emit();
  }

  /** @param {WindowName} name */
  open(name) {
    this.layout.open(name);
    this.update({ selected: undefined });
  }

  /** @param {WindowName} name */
  close(name) {
    if (name === "trade") this.pending.send({ end_trade: {} });
    if (name === "visit" || (name === "crafting" && this.station !== undefined)) this.pending.send({ end_visit: {} });
    this.#dismiss(name);
    this.#follow();
  }

  /** @param {WindowName} name */
  toggle(name) {
    if (this.layout.shown.includes(name)) this.close(name);
    else this.open(name);
  }

  /** @returns {boolean} Whether there was anything to back out of. */
  backOut() {
    const { top } = this.layout;
    if (this.held || this.selected) this.update({ held: undefined, selected: undefined });
    else if (top) this.close(top);
    else return false;
    return true;
  }

  /** @param {Question} question Answered at once if it has one answer and nothing to warn of. */
  ask(question) {
    if (question.most === (question.least ?? 1) && !question.warning) question.onAnswer(question.most);
    else this.update({ question });
  }

  /**
   * Lets go of what is held.
   * @param {Place | undefined} place
   * @param {boolean} [splits] Asks how many.
   */
  release(place, splits = false) {
    const drop = place && this.game.stage && this.held?.thing.dropOn?.(place, splits);
    this.update({ held: undefined });
    drop?.();
  }

  /** @param {WindowName} name */
  #dismiss(name) {
    if (name === "crafting") this.isCraftingBorrowed = false;
    this.layout.close(name);
    this.update({ selected: undefined, held: undefined, question: undefined });
  }

  #follow() {
    this.pending.settle();
    this.#announce();
    const { stage, model, link, isDead } = this.game;
    // A question is modal, and would hide why play has stopped.
    const isPlaying = stage && !isDead && link.status === "online";
    if (!isPlaying && (this.held || this.question)) this.update({ held: undefined, question: undefined });
    const visiting = (stage && !this.pending.all("end_visit").length && model.vitals?.visiting) || 0;
    if (visiting !== this.#visiting) this.#visit(visiting);
    if (this.trade && !this.layout.has("trade")) this.open("trade");
    if (!this.trade && this.layout.has("trade")) this.#dismiss("trade");
  }

  /** @param {number} id */
  #visit(id) {
    if (this.layout.has("visit")) this.#dismiss("visit");
    if (this.isCraftingBorrowed) this.#dismiss("crafting");
    this.#visiting = id;
    if (this.services.length) this.layout.open("visit");
    if (this.station !== undefined) {
      this.isCraftingBorrowed = !this.layout.has("crafting") && !this.game.model.vitals?.work;
      this.layout.open("crafting");
    }
    this.update({ service: undefined });
  }

  #announce() {
    const { stage, chat } = this.game;
    if (!stage) return;
    for (const [now, before] of this.#untold.splice(0)) {
      for (const text of newsOf(stage.catalogue, now, before)) chat.report(text);
      if (before) this.leftOut.push(...skillsLeftOut(stage.catalogue, now, before));
    }
  }
}
