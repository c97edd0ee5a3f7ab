// @ts-check
/** @file The player's party, friends and guild in one sitting: what waits for an answer, and what is to be told. */

import { Signal } from "../../game/signal.js";
import { playSound } from "../../sound/cues.js";
import { guildWords, isOfGuild, newsWords } from "./news.js";
import { requestsOf } from "./requests.js";

/** @import { Circle, Request } from "./requests.js" */

/** After a welcome, the ties follow within this time if there are any. */
const TIES_WAIT_MS = 3000;

export class Company {
  changed = new Signal();
  /** A deed has been done, which the lists may not show yet. */
  acted = new Signal();
  /** @type {import("./ranks.js").Ties} Unlike the model's, they last through a portal. */
  ties;
  /** @type {Request[]} */
  requests = [];
  /** @type {Circle} The page of the window. */
  page = "party";
  /** @type {{ text: string } | undefined} The last thing told, for a window that covers the chat. */
  latest;
  /** @type {{ action: string, text: string, answer: (isSure: boolean) => void } | undefined} */
  doubt;
  /** @type {Set<string>} The keys of the requests that have been put off. */
  #postponed = new Set();
  #welcomedMs = 0;
  #model;
  #chat;

  /**
   * @param {import("../../net/model.js").Model} model
   * @param {import("../../game/chat.js").Chat} chat
   */
  constructor(model, chat) {
    this.#model = model;
    this.#chat = chat;
  }

  /** The request to ask about in the middle of play. */
  get prompted() {
    return this.requests.find(({ key }) => !this.#postponed.has(key));
  }

  /** @param {Circle} circle */
  requestsIn(circle) {
    return this.requests.filter((request) => request.circle === circle);
  }

  /** @param {Circle} circle Its requests go on waiting in the window. */
  postpone(circle) {
    for (const { key } of this.requestsIn(circle)) this.#postponed.add(key);
    this.changed.emit();
  }

  /** @param {Circle} page */
  turnTo(page) {
    this.page = page;
    this.latest = undefined;
    this.changed.emit();
  }

  /** @type {(action: string, text: string) => Promise<boolean>} Asks whether the player is sure. */
  confirm(action, text) {
    this.doubt?.answer(false);
    return new Promise((resolve) => {
      const answer = (/** @type {boolean} */ isSure) => {
        this.doubt = undefined;
        this.changed.emit();
        resolve(isSure);
      };
      this.doubt = { action, text, answer };
      this.changed.emit();
    });
  }

  /** @param {string} text */
  tell(text) {
    this.#chat.note(text);
    this.latest = { text };
    this.changed.emit();
  }

  /**
   * @param {import("../../net/protocol.js").Update} update Which the model already has.
   * @param {number} nowMs
   */
  hear({ welcome, fellowship, news }, nowMs) {
    const { profiles, you, ties, party } = this.#model;
    if (welcome) this.#welcomedMs = nowMs;
    for (const item of news) {
      const text = newsWords(item, profiles.get(you)?.name);
      if (text && isOfGuild(item)) this.#chat.inform("guild", text);
      else if (text) this.tell(text);
    }
    const hasNewTies = ties !== this.ties && (ties || nowMs - this.#welcomedMs > TIES_WAIT_MS);
    if (hasNewTies) {
      for (const text of guildWords(ties, this.ties)) this.#chat.inform("guild", text);
      this.ties = ties;
    }
    if (!(hasNewTies || welcome || fellowship)) return;
    this.#chat.setMemberships({ party: Boolean(party), guild: Boolean(this.ties?.guild) });
    this.#gatherRequests();
    this.changed.emit();
  }

  #gatherRequests() {
    const known = new Set(this.requests.map(({ key }) => key));
    this.requests = requestsOf(this.#model.invitation?.inviter, this.ties);
    const keys = this.requests.map(({ key }) => key);
    this.#postponed = new Set(keys.filter((key) => this.#postponed.has(key)));
    if (keys.some((key) => !known.has(key))) playSound("invitation");
  }
}
