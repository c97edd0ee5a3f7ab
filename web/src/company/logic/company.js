// @ts-check
/** @file The player's party, friends and guild in one sitting: what waits for an answer, and what is to be told. */

import { Signal } from "../../game/signal.js";
import { playSound } from "../../sound/cues.js";
import { t } from "../../text/words.js";
import { guildWords, isOfGuild, newsWords } from "./news.js";
import { requestsOf } from "./requests.js";

/** @import { Circle, Request } from "./requests.js" */

/** After a welcome, any ties and invitation follow within this time. */
const FOLLOW_MS = 3000;
/** An answer that comes sooner than this after the requests have changed places was meant for another. */
const REACTION_MS = 600;

export class Company {
  changed = new Signal();
  /** A deed has been done, which the lists may not show yet. */
  acted = new Signal();
  /** @type {import("./ranks.js").Ties} Unlike the model's, they last through a portal. */
  ties;
  /** @type {Request[]} */
  requests = [];
  /** @type {Request | undefined} The one to ask about in the middle of play. No newer one takes its place. */
  prompted;
  /** @type {Circle} The page of the window. */
  page = "party";
  /** @type {{ text: string } | undefined} The last thing told, for a window that covers the chat. */
  latest;
  /** @type {{ action: string, text: string, answer: (isSure: boolean) => void } | undefined} */
  doubt;
  /** @type {Set<string>} The keys of the requests that have been put off. */
  #postponed = new Set();
  /** @type {string | undefined} Like the ties, it lasts through a portal. */
  #inviter;
  #hadParty = false;
  #isWindowOpen = false;
  #welcomedMs = 0;
  #shiftedMs = -Infinity;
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

  /** @param {number} nowMs Whether a request may have come to be where the player was reading another. */
  hasJustShifted(nowMs) {
    return nowMs - this.#shiftedMs < REACTION_MS;
  }

  /** @param {boolean} isOpen The window has the requests, so there is no prompt meanwhile for a key to answer. */
  setWindowOpen(isOpen) {
    this.#isWindowOpen = isOpen;
    this.#choosePrompt();
  }

  /** @param {Circle} circle */
  requestsIn(circle) {
    return this.requests.filter((request) => request.circle === circle);
  }

  /** @param {Circle} circle Its requests go on waiting in the window. */
  postpone(circle) {
    for (const { key } of this.requestsIn(circle)) this.#postponed.add(key);
    this.#choosePrompt();
    if (this.prompted) this.#shiftedMs = performance.now();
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
    const { ties, party, invitation } = this.#model;
    if (welcome) this.#welcomedMs = nowMs;
    for (const item of news) this.#relate(item);
    if (welcome && this.#hadParty && !welcome.party) this.tell(t("party.lost"));
    this.#hadParty = Boolean(party || welcome?.party);

    const isSettled = nowMs - this.#welcomedMs > FOLLOW_MS;
    const hasNewTies = ties !== this.ties && (ties || isSettled);
    if (hasNewTies) {
      for (const text of guildWords(ties, this.ties)) this.#chat.inform("guild", text);
      this.ties = ties;
    }
    const hasNewFellowship = fellowship || (isSettled && this.#inviter !== invitation?.inviter);
    if (hasNewFellowship) this.#inviter = invitation?.inviter;
    if (!(hasNewTies || hasNewFellowship || welcome)) return;
    this.#chat.setMemberships({ party: Boolean(party), guild: Boolean(this.ties?.guild) });
    this.#gatherRequests(nowMs);
  }

  /** @param {import("../../net/protocol.js").News} news */
  #relate(news) {
    const { profiles, you } = this.#model;
    const text = newsWords(news, profiles.get(you)?.name);
    if (text && isOfGuild(news)) this.#chat.inform("guild", text);
    else if (text) this.tell(text);
  }

  /** @param {number} nowMs */
  #gatherRequests(nowMs) {
    const before = this.requests.map(({ key }) => key);
    this.requests = requestsOf(this.#inviter, this.ties);
    const keys = this.requests.map(({ key }) => key);
    this.#postponed = new Set(keys.filter((key) => this.#postponed.has(key)));
    if (keys.some((key) => !before.includes(key))) playSound("invitation");
    if (before.some((key, place) => key !== keys[place])) this.#shiftedMs = nowMs;
    this.#choosePrompt();
  }

  #choosePrompt() {
    const waiting = this.#isWindowOpen ? [] : this.requests.filter(({ key }) => !this.#postponed.has(key));
    this.prompted = waiting.find(({ key }) => key === this.prompted?.key) ?? waiting.at(0);
    this.changed.emit();
  }
}
