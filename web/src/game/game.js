// @ts-check
/** @file One sitting at the game: joins the link, the model, the scene and the chat. The view and the HUD only read it. */

import { Company } from "../company/logic/company.js";
import { Link } from "../net/link.js";
import { applyUpdate, createModel } from "../net/model.js";
import { Channel, EventKind, Pocket, ReceiptCause, RefusalReason } from "../net/protocol.js";
import { phrase } from "../text/phrases.js";
import { refusalWords, t } from "../text/words.js";
import { Chat } from "./chat.js";
import { isHit } from "./moves.js";
import { showRewards } from "./rewards.js";
import { Scene } from "./scene.js";
import { Signal } from "./signal.js";
import { Tidings } from "./tidings.js";

/** @import { Event, Holdings, Intent, Refusal, Update, Welcome } from "../net/protocol.js" */

/**
 * @typedef {{ map: import("../map/tile-map.js").TileMap, catalogue: import("../net/catalogue.js").Catalogue }} Content
 * @typedef {Content & { scene: Scene }} Stage
 *
 * @typedef {object} Surroundings What differs between a browser and a test.
 * @property {() => WebSocket} openSocket
 * @property {() => Promise<boolean>} isLoggedOut
 * @property {(model: import("../net/model.js").Model, onProgress: (fraction: number) => void, signal: AbortSignal)
 *   => Promise<Content>} loadContent Loads what the model's welcome names. The signal closes the map.
 */

const COMMANDS_REMEMBERED = 64;
const RELOAD_PAUSE_MS = 3000;

/** @param {import("../net/protocol.js").Receipt} receipt */
const isStartingGift = ({ cause }) => cause === ReceiptCause.START;

/** @param {import("../net/protocol.js").ChatLine} line What players say is left as it is. */
const translated = (line) =>
  line.channel === Channel.NPC ? { ...line, from: phrase(line.from), text: phrase(line.text) } : line;

export class Game {
  changed = new Signal();
  /** @type {Signal<[now: Holdings, before: Holdings | undefined]>} Each Holdings, once the model has it. */
  holdingsChanged = new Signal();
  /** @type {Signal<[Update]>} Each update, once all else has heard it. */
  updated = new Signal();
  model = createModel();
  chat = new Chat();
  company = new Company(this.model, this.chat);
  tidings = new Tidings(this.chat);
  /** @type {Stage | undefined} Undefined while a zone loads. */
  stage;
  progress = 0;
  /** The entity in the target frame, or 0. */
  target = 0;
  /** @type {{ text: string } | undefined} The last refusal. */
  notice;
  /** @type {{ id: number } | undefined} The last monster to evade the player, until a blow lands on it. */
  evasion;
  /** @type {import("../net/protocol.js").ChatLine | undefined} What a boss last said in a fight, where a bubble would hide its marks. */
  taunt;
  /** @type {boolean | undefined} Whether a character who has played before is still in the zone where they came back. */
  isReturning;
  /** @type {Map<number, { command: Intent, onRefused?: (words: string) => void }>} By sequence. */
  #sent = new Map();
  #loading = new AbortController();
  #loadContent;

  /** @param {Surroundings} surroundings */
  constructor({ openSocket, isLoggedOut, loadContent }) {
    this.#loadContent = loadContent;
    this.link = new Link({
      openSocket,
      isLoggedOut,
      onUpdate: (update) => this.#hear(update),
      onStatus: (status) => {
        if (this.link.isStalled) this.#giveUpUnanswered();
        // The next socket counts its commands from 1.
        if (status !== "online") this.model.ack = 0;
        if (status !== "online") this.tidings.restartsMs = undefined;
        this.#sent.clear();
        this.changed.emit();
      },
      onStall: () => this.changed.emit(),
    });
  }

  close() {
    this.link.close();
    this.#loading.abort();
  }

  get isDead() {
    return this.model.vitals?.health === 0;
  }

  /** The number of the weapon held, or about to be; -1 for none. */
  get weapon() {
    const isWeapon = (item = -1) => this.stage?.catalogue.items[item]?.slot === "weapon";
    const swap = [...this.#sent].findLast(
      ([sequence, { command }]) =>
        sequence > this.model.ack && command.move?.pocket === Pocket.WORN && isWeapon(command.move.goods?.item),
    );
    return swap?.[1].command.move?.goods?.item ?? this.model.profiles.get(this.model.you)?.worn.find(isWeapon) ?? -1;
  }

  /** The skill that the weapon repeats, if there is one. */
  get weaponSkill() {
    const catalogue = this.stage?.catalogue;
    return catalogue?.skills[catalogue.items[this.weapon]?.skill ?? -1];
  }

  /**
   * @param {Intent} command
   * @param {(words: string) => void} [onRefused] In place of a warning over the world.
   * @returns {number} Its sequence, or 0 if it was not sent.
   */
  send(command, onRefused) {
    const sequence = this.link.status === "online" ? this.link.send(command) : 0;
    if (sequence) this.#sent.set(sequence, { command, onRefused });
    for (const old of this.#sent.keys()) if (this.#sent.size > COMMANDS_REMEMBERED) this.#sent.delete(old);
    return sequence;
  }

  /** @param {number} id */
  select(id) {
    this.target = id;
    this.changed.emit();
  }

  /** After a change of language: whatever was worked out from the catalogue is worked out again. */
  reword() {
    if (this.stage) this.stage = { ...this.stage, catalogue: { ...this.stage.catalogue } };
    this.changed.emit();
  }

  /** @param {string} text */
  warn(text) {
    this.notice = { text };
    this.changed.emit();
  }

  /** @param {Update} update */
  #hear(update) {
    const nowMs = performance.now();
    const before = { ...this.model };
    applyUpdate(this.model, update, nowMs);
    if (update.welcome) this.#enter(update.welcome, before.welcome);
    else this.stage?.scene.hear(update, nowMs);

    for (const { events } of update.moments) for (const event of events) this.#witness(event);
    for (const refusal of update.refusals) this.#explain(refusal);
    if (update.vitals?.target && update.vitals.target !== before.vitals?.target) this.target = update.vitals.target;
    if (!this.model.entities.has(this.target)) this.target = 0;
    if (update.holdings && before.holdings) this.#celebrate(update.holdings, before.holdings, nowMs);
    if (update.holdings) this.isReturning ??= !update.holdings.receipts.some(isStartingGift);
    if (update.holdings) this.holdingsChanged.emit(update.holdings, before.holdings);
    this.company.hear(update, nowMs);
    for (const line of update.chat.map(translated)) {
      this.chat.hear(line);
      if (line.channel === Channel.ANNOUNCEMENT) this.tidings.announce(line);
      const speaker = this.stage?.scene.actors.get(line.speaker);
      if (speaker?.kind?.boss && this.model.entities.get(speaker.id)?.health !== 0) this.taunt = line;
      else if (speaker) this.stage?.scene.flourishes.say(speaker, line.text, nowMs);
    }
    for (const notice of update.notices) this.tidings.hear(notice);
    if (this.stage) this.tidings.tell(this.stage.catalogue);
    this.updated.emit(update);
    this.changed.emit();
  }

  /**
   * @param {Welcome} welcome
   * @param {Welcome | undefined} last
   */
  #enter(welcome, last) {
    this.target = 0;
    this.notice = this.evasion = this.taunt = undefined;
    if (last && last.zone !== welcome.zone) this.isReturning = false;
    if (this.stage && welcome.map_url === last?.map_url && welcome.catalogue_url === last.catalogue_url) {
      this.#raise(this.stage);
    } else {
      this.#load();
    }
  }

  async #load() {
    this.#loading.abort();
    const { signal } = (this.#loading = new AbortController());
    const onProgress = (/** @type {number} */ fraction) => {
      if (signal.aborted) return;
      this.progress = fraction;
      this.changed.emit();
    };
    this.stage = undefined;
    onProgress(0);
    const content = await this.#loadContent(this.model, onProgress, signal).catch((error) => {
      if (!signal.aborted) console.warn(error);
    });
    if (signal.aborted) return;
    if (content) this.#raise(content);
    else setTimeout(() => signal.aborted || this.#load(), RELOAD_PAUSE_MS);
  }

  /** @param {Content} content */
  #raise({ map, catalogue }) {
    this.stage = { map, catalogue, scene: new Scene(this.model, catalogue, map) };
    this.tidings.tell(catalogue);
    this.changed.emit();
  }

  /** @param {Event} event */
  #witness(event) {
    const { you, entities } = this.model;
    const hasLiveTarget = this.target && entities.get(this.target)?.health !== 0;
    if (isHit(event) && event.target === you && !hasLiveTarget && !entities.get(event.actor)?.part)
      this.target = event.actor;
    if (isHit(event) && event.target === this.evasion?.id) this.evasion = undefined;
    if (event.kind === EventKind.GAVE_UP && event.actor === this.target) this.evasion = { id: event.actor };
    if (event.kind === EventKind.REVIVED && event.target === this.target) this.target = 0;
  }

  #giveUpUnanswered() {
    for (const [sequence, { onRefused }] of this.#sent)
      if (sequence > this.model.ack) onRefused?.(t("link.unanswered"));
  }

  /** @param {Refusal} refusal */
  #explain(refusal) {
    const { command, onRefused } = this.#sent.get(refusal.sequence) ?? {};
    this.#sent.delete(refusal.sequence);
    if (refusal.reason === RefusalReason.EVADED)
      this.#miss(command?.attack ?? command?.use_skill?.target ?? this.target);
    if (refusal.reason === RefusalReason.SHUT_IN) this.chat.note(refusalWords(refusal, this.stage?.catalogue));
    else if (onRefused) onRefused(refusalWords(refusal, this.stage?.catalogue));
    else if (refusal.reason !== RefusalReason.NOT_IN_WORLD) this.warn(refusalWords(refusal, this.stage?.catalogue));
  }

  /** @param {number} id A monster that has evaded the player. */
  #miss(id) {
    this.evasion = { id };
    const monster = this.stage?.scene.actors.get(id);
    if (monster) this.stage?.scene.flourishes.show("missed", monster, performance.now());
  }

  /**
   * @param {Holdings} now
   * @param {Holdings} before
   * @param {number} nowMs
   */
  #celebrate(now, before, nowMs) {
    if (this.stage) showRewards(this.stage, now, before, nowMs);
    if (now.level > before.level) this.chat.note(t("chat.levelled", { level: now.level }));
  }
}
