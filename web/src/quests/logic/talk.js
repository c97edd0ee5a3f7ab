// @ts-check
/** @file Where the player has got to in a conversation, and the asides that wait to be read. */

import { playtestAttended } from "../../builder/attendance.js";
import { announce } from "../../game/commentary.js";
import { npcKindOf } from "../../net/personas.js";
import { ChoiceKind, PageSpeaker } from "../../net/protocol.js";
import { playSound } from "../../sound/cues.js";
import { phrase, phraseOf } from "../../text/phrases.js";
import { t } from "../../text/words.js";
import { Transcript } from "./transcript.js";

/** @import { Catalogue } from "../../net/catalogue.js" */
/** @import { Choice, Conversation, Page } from "../../net/protocol.js" */
/** @import { Line } from "./transcript.js" */

/** @typedef {{ text: string, lang?: string, choice?: Choice, run: () => void }} Answer One with no choice turns the page, or leaves. */

/** @param {Line} line */
const lineWords = ({ name, text }) => (name ? t("talk.line", { name, text }) : text);

/** @type {(catalogue: Catalogue, choice: Choice) => string} For one that has no text. */
function choiceWords({ quests }, { kind, quest }) {
  if (kind === ChoiceKind.OFFER || kind === ChoiceKind.REMINDER) return quests[quest].name;
  return t(kind === ChoiceKind.ACCEPT ? "talk.accept" : kind === ChoiceKind.SERVICES ? "talk.services" : "talk.next");
}

export class Talk {
  /** @type {Transcript | undefined} Undefined until the first zone has loaded. */
  transcript;
  /** @type {Conversation | undefined} The last to have come. */
  #heard;
  /** @type {Conversation[]} Those that wait for a zone to load, since its catalogue names their speakers. */
  #arrivals = [];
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

  /** The one on show is first. */
  get asides() {
    return this.transcript?.unread ?? [];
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
    const entity = model.entities.get(this.conversation?.host ?? 0);
    return stage && (npcKindOf(stage.catalogue, entity) ?? stage.catalogue.spots[(entity?.spot ?? 0) - 1]);
  }

  /** @returns {Answer[]} */
  get answers() {
    const [{ conversation }, { stage }] = [this, this.#game];
    if (!conversation || !stage) return [];
    if (this.pagesLeft) return [{ text: t("talk.next"), run: () => this.#turnPage() }];
    const answers = conversation.choices.map((choice, index) => ({
      ...(choice.text ? this.wordsOf(choice) : { text: choiceWords(stage.catalogue, choice) }),
      choice,
      run: () => this.#choose(conversation.turn, index),
    }));
    return answers.length ? answers : [{ text: t("talk.leave"), run: () => this.leave() }];
  }

  /** @param {Page} page Empty for narration. */
  speakerOf({ speaker, npc, persona }) {
    const { model, stage } = this.#game;
    if (speaker === PageSpeaker.PLAYER) return model.profiles.get(model.you)?.name ?? "";
    return (speaker === PageSpeaker.NPC && (phrase(persona?.name ?? "") || stage?.catalogue.npcs[npc]?.name)) || "";
  }

  /** @param {{ text: string, original?: string }} said A page or a choice. */
  wordsOf({ text, original }) {
    const { profiles, you } = this.#game.model;
    return phraseOf(original || text, { name: profiles.get(you)?.name ?? "" });
  }

  leave() {
    this.#hasLeft = true;
    this.#game.send({ end_conversation: {} });
    this.#game.changed.emit();
  }

  /** The server is not told: by the time that it heard, that might end a conversation that had just begun. */
  dismissAside() {
    this.transcript?.setUnread(this.asides.slice(1));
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

  /** @type {(page: Page) => Line} */
  #lineOf(page) {
    const [{ speaker }, { text }] = [page, this.wordsOf(page)];
    const npc = speaker === PageSpeaker.NPC ? this.#game.stage?.catalogue.npcs[page.npc]?.key : undefined;
    return { speaker, npc, ...(page.persona && { persona: page.persona }), name: this.speakerOf(page), text };
  }

  #voicePage() {
    playSound("dialogue");
    if (this.page) announce(lineWords(this.#lineOf(this.page)));
  }

  #follow() {
    const { model, stage } = this.#game;
    const { conversation } = model;
    if (conversation !== this.#heard) {
      // The aside that a conversation interrupts has been seen, and may well be what led to it.
      if (conversation?.host && !this.#heard?.host && stage) this.transcript?.setUnread(this.asides.slice(1));
      [this.#heard, this.#pageNumber, this.#hasLeft, this.#choosing] = [conversation, 0, false, 0];
      if (conversation) this.#arrivals.push(conversation);
    }
    if (!stage) return;
    this.transcript ??= new Transcript(playtestAttended() ? undefined : (model.profiles.get(model.you)?.name ?? ""));
    for (const arrival of this.#arrivals.splice(0)) this.#takeIn(arrival, stage.catalogue, this.transcript);
  }

  /** @type {(conversation: Conversation, catalogue: Catalogue, transcript: Transcript) => void} */
  #takeIn({ host, quest, pages }, { quests }, transcript) {
    const lines = pages.map((page) => this.#lineOf(page));
    if (host) this.#voicePage();
    // A fresh view repeats the last aside, since the server is not told that it has been read.
    if (!lines.length || transcript.endsWith(lines)) return;
    transcript.add({ about: quests[quest - 1]?.name, lines });
    if (host) return;
    transcript.setUnread([...transcript.unread, ...lines]);
    for (const line of lines) this.#game.chat.report(lineWords(line));
  }
}
