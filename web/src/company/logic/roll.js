// @ts-check
/** @file The list of friends or the guild's roster, kept current while it is on show: see docs/api-social.md. */

import { Signal } from "../../game/signal.js";
import { NewsKind } from "../../net/protocol.js";
import { matches } from "../../panels/logic/search.js";
import { phrase } from "../../text/phrases.js";
import { isOfGuild } from "./news.js";

/** @import { News } from "../../net/protocol.js" */

/**
 * @typedef {{ player: number, player_name: string }} Named
 * @typedef {Named & { zone_name: string | null, seen_ms: number | null, rank?: import("./ranks.js").Rank }} Person
 * @typedef {{ friends: Person[], received: Named[], sent: Named[] }} Friends
 * @typedef {{ name: string, message: string, author_name: string | null, members: Person[], invited: Named[] }} Guild
 * @typedef {{ guild: Guild | null, invitations: (Named & { guild: number, guild_name: string })[] }} Membership
 */
/**
 * @template Answer
 * @typedef {object} Source
 * @property {string} path
 * @property {(answer: Answer) => Person[]} peopleOf
 * @property {number[]} presence The kinds of news that say where one of them is.
 * @property {(news: News) => boolean} isOutdatedBy Of the other kinds.
 * @property {number} [lastsMs] For one whose presence is not in the news, how long until it is fetched again.
 */

/** @type {Source<Friends>} */
export const FRIENDS = {
  path: "/api/friends",
  peopleOf: ({ friends }) => friends,
  presence: [NewsKind.FRIEND_CAME, NewsKind.FRIEND_MOVED, NewsKind.FRIEND_WENT],
  isOutdatedBy: () => false,
};

/** @type {Source<Membership>} */
export const GUILD = {
  path: "/api/guild",
  peopleOf: ({ guild }) => guild?.members ?? [],
  presence: [],
  isOutdatedBy: isOfGuild,
  lastsMs: 10_000,
};

/** @template Answer */
export class Roll {
  changed = new Signal();
  /** @type {Answer | undefined} */
  answer;
  /** Why the last fetch failed. */
  fault = "";
  /** @type {News[] | undefined} While a fetch is on its way, the presence that its answer may be too old to have. */
  #meanwhile;
  #isOutdated = false;
  #context;
  #source;

  /**
   * @param {import("./deeds.js").Context} context
   * @param {Source<Answer>} source
   */
  constructor(context, source) {
    this.#context = context;
    this.#source = source;
  }

  /** @returns {() => void} Stops. */
  watch() {
    const { updated, company } = this.#context.game;
    const stops = [updated.listen((update) => this.#hear(update)), company.acted.listen(() => this.refresh())];
    const { lastsMs } = this.#source;
    const timer = lastsMs && setInterval(() => this.refresh(), lastsMs);
    this.refresh();
    return () => {
      clearInterval(timer);
      for (const stop of stops) stop();
    };
  }

  /** However often it is asked for during a fetch, one more follows. */
  async refresh() {
    this.#isOutdated = true;
    if (this.#meanwhile) return;
    while (this.#isOutdated) {
      this.#isOutdated = false;
      this.#meanwhile = [];
      try {
        this.answer = await this.#context.call(this.#source.path);
        this.fault = "";
      } catch (error) {
        this.fault = /** @type {Error} */ (error).message;
      }
      this.#place(this.#meanwhile);
    }
    this.#meanwhile = undefined;
  }

  /** @param {import("../../net/protocol.js").Update} update */
  #hear({ welcome, ties, news }) {
    const { presence, isOutdatedBy } = this.#source;
    const moves = news.filter(({ kind }) => presence.includes(kind));
    this.#meanwhile?.push(...moves);
    if (moves.length) this.#place(moves);
    if (welcome || ties || news.some((item) => !moves.includes(item) && isOutdatedBy(item))) this.refresh();
  }

  /** @param {News[]} moves */
  #place(moves) {
    const people = this.answer ? this.#source.peopleOf(this.answer) : [];
    for (const { player, zone_name } of moves) {
      const person = people.find((each) => each.player === player);
      if (person) Object.assign(person, { zone_name: zone_name || null, seen_ms: Date.now() });
    }
    this.changed.emit();
  }
}

/** @param {Person} person */
export const isOnline = ({ zone_name }) => zone_name !== null;

/** @type {(people: Person[], search: string) => Person[]} Those online first, and otherwise in the server's order. */
export const inOrder = (people, search) =>
  people
    .filter(
      ({ player_name, zone_name, rank }) =>
        !search || matches(search, player_name, phrase(zone_name ?? ""), rank ?? ""),
    )
    .sort((a, b) => Number(isOnline(b)) - Number(isOnline(a)));
