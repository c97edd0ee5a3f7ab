// @ts-check
/** @file Where the player has got to in a conversation, and the asides that wait to be read. */

import { announce } from "../../game/commentary.js";
import { ChoiceKind, PageSpeaker } from "../../net/protocol.js";
import { playSound } from "../../sound/cues.js";
import { t } from "../../text/words.js";

/** @import { Catalogue } from "../../net/catalogue.js" */
/** @import { Choice, Conversation, Page } from "../../net/protocol.js" */

/** @typedef {{ text: string, choice?: Choice, run: () => void }} Answer One with no choice turns the page, or leaves. */

/** The log has any that are pushed out. */
const ASIDES_MAX = 8;

/** @type {(catalogue: Catalogue, choice: Choice) => string} */
function choiceWords({ quests }, { kind, text, quest }) {
  if (text) return text;
  if (kind === ChoiceKind.OFFER || kind === ChoiceKind.REMINDER) return quests[quest].name;
  return t(kind === ChoiceKind.ACCEPT ? "talk.accept" : kind === ChoiceKind.SERVICES ? "talk.services" : "talk.next");
}

export class Talk {
  /** @type {Page[]} The one on show is first. */
  asides = [];
  /** @type {Conversation | undefined} The last to be taken in. */
  #heard;
  #pageNumber = 0;
  #hasLeft = false;
  /** The sequence of a choice that is on its way, so that a double click makes only one. */
  #choosing = 0;
  #game;

  /** @param {import("../../game/game.js").Game} game */
  constructor(game) {
    this.#game = game;
    game.changed.listen(() => this.#follow());
  }

  /** The one with an NPC or a fixture, if it is on show. */
  get conversation() {
    return this.#game.stage && this.#heard?.host && !this.#hasLeft ? this.#heard : undefined;
  }

  get page() {
    return this.conversation?.pages.at(this.#pageNumber);
  }

  get pagesLeft() {
    return Math.max(0, (this.conversation?.pages.length ?? 0) - this.#pageNumber - 1);
  }

  /** The kind of NPC or fixture that it is with. */
  get host() {
    const { model, stage } = this.#game;
    const { npc = 0, spot = 0 } = model.entities.get(this.conversation?.host ?? 0) ?? {};
    return stage?.catalogue.npcs[npc - 1] ?? stage?.catalogue.spots[spot - 1];
  }

  /** @returns {Answer[]} */
  get answers() {
    const [{ conversation }, { stage }] = [this, this.#game];
    if (!conversation || !stage) return [];
    if (this.pagesLeft) return [{ text: t("talk.next"), run: () => this.#turnPage() }];
    const answers = conversation.choices.map((choice, index) => ({
      text: choiceWords(stage.catalogue, choice),
      choice,
      run: () => this.#choose(conversation.turn, index),
    }));
    return answers.length ? answers : [{ text: t("talk.leave"), run: () => this.leave() }];
  }

  /** @param {Page} page Empty for narration. */
  speakerOf({ speaker, npc }) {
    const { model, stage } = this.#game;
    if (speaker === PageSpeaker.PLAYER) return model.profiles.get(model.you)?.name ?? "";
    return (speaker === PageSpeaker.NPC && stage?.catalogue.npcs[npc].name) || "";
  }

  leave() {
    this.#hasLeft = true;
    this.#game.send({ end_conversation: {} });
    this.#game.changed.emit();
  }

  /** The server is not told: by the time that it heard, that might end a conversation that had just begun. */
  dismissAside() {
    this.asides = this.asides.slice(1);
    this.#game.changed.emit();
  }

  #turnPage() {
    this.#pageNumber++;
    this.#voicePage();
    this.#game.changed.emit();
  }

  /** @type {(turn: number, choice: number) => void} */
  #choose(turn, choice) {
    if (this.#choosing <= this.#game.model.ack) this.#choosing = this.#game.send({ choose: { turn, choice } });
  }

  /** @param {Page} page */
  #lineOf(page) {
    const name = this.speakerOf(page);
    return name ? t("talk.line", { name, text: page.text }) : page.text;
  }

  #voicePage() {
    playSound("dialogue");
    if (this.page) announce(this.#lineOf(this.page));
  }

  #follow() {
    const { model, stage, chat } = this.#game;
    const { conversation } = model;
    if (conversation === this.#heard || (conversation && !stage)) return;
    [this.#heard, this.#pageNumber, this.#hasLeft, this.#choosing] = [conversation, 0, false, 0];
    if (conversation?.host) {
      this.asides = [];
      this.#voicePage();
    } else if (conversation) {
      this.asides = [...this.asides, ...conversation.pages].slice(-ASIDES_MAX);
      for (const page of conversation.pages) chat.report(this.#lineOf(page));
    }
  }
}
