// @ts-check
/** @file The chat's history, tabs and typed commands. No DOM. */

import { Channel } from "../net/protocol.js";
import { t } from "../text/words.js";
import { Signal } from "./signal.js";

/** @import { ChatLine, Say } from "../net/protocol.js" */

/**
 * @typedef {keyof typeof TABS} Tab
 * @typedef {Partial<ChatLine> & { id: number, text: string, unsent?: string, isReport?: boolean }} Line
 *   With no channel, it is the game's own word.
 *   `unsent` is a refused line, as the command that sends it to the same people from any tab.
 */

export const TEXT_MAX = 240;
const LINES_MAX = 100;

/** The channel that each tab speaks on. */
export const TABS = {
  all: Channel.NEARBY,
  nearby: Channel.NEARBY,
  zone: Channel.ZONE,
  world: Channel.WORLD,
  whispers: Channel.WHISPER,
};

/** @type {Record<Channel, Tab>} */
export const TAB_OF = {
  [Channel.NEARBY]: "nearby",
  [Channel.NPC]: "nearby",
  [Channel.ZONE]: "zone",
  [Channel.WORLD]: "world",
  [Channel.WHISPER]: "whispers",
  [Channel.ANNOUNCEMENT]: "world",
};

/** @type {Map<string, Channel>} */
const COMMANDS = new Map([
  ["n", Channel.NEARBY],
  ["nearby", Channel.NEARBY],
  ["z", Channel.ZONE],
  ["zone", Channel.ZONE],
  ["world", Channel.WORLD],
  ["w", Channel.WHISPER],
  ["whisper", Channel.WHISPER],
  ["r", Channel.WHISPER],
]);

/**
 * Splits "name text". A name with spaces is one that is known, or is in quotes.
 * @param {string} typed
 * @param {string[]} knownNames
 */
function splitName(typed, knownNames) {
  const [known] = knownNames
    .filter((name) => typed.slice(0, name.length + 1).toLowerCase() === `${name} `.toLowerCase())
    .sort((a, b) => b.length - a.length);
  if (known) return { to: known, text: typed.slice(known.length).trim() };
  const [, to = "", text = ""] = /^["“”]([^"“”]+)["“”]\s*(.*)/su.exec(typed) ?? /^(\S+)\s+(.*)/su.exec(typed) ?? [];
  return { to, text };
}

export class Chat {
  changed = new Signal();
  /** @type {Tab} */
  tab = "all";
  /** Whether the panel has the focus. */
  isOpen = false;
  /** Each tab has its own history, so that a busy channel cannot push a whisper out. */
  tabs = /** @type {Record<Tab, { lines: Line[], unread: number }>} */ (
    Object.fromEntries(Object.keys(TABS).map((tab) => [tab, { lines: /** @type {Line[]} */ ([]), unread: 0 }]))
  );
  /** Kept apart, so that a change of tab cannot make a whisper public. */
  #drafts = { aloud: "", whispered: "" };
  /** Whom the whispers tab and /r speak to. */
  #addressees = { tab: "", reply: "" };
  /** Whom they will speak to once no line is being typed. */
  #latest = { ...this.#addressees };
  #lineCount = 0;

  get recipient() {
    return this.#addressees.tab;
  }

  set recipient(name) {
    this.#addressees.tab = this.#latest.tab = name;
    this.changed.emit();
  }

  /** What is in the box. */
  get draft() {
    return this.#drafts[this.#voice];
  }

  set draft(text) {
    this.#drafts[this.#voice] = text;
    this.#followConversation();
  }

  get #voice() {
    return this.tab === "whispers" ? "whispered" : "aloud";
  }

  /** @param {boolean} isOpen */
  setOpen(isOpen) {
    this.isOpen = isOpen;
    this.#followConversation();
  }

  /** @param {ChatLine} line */
  hear(line) {
    const tab = TAB_OF[line.channel];
    const whisperedToUs = tab === "whispers" && !line.to;
    if (whisperedToUs) this.#latest.reply = line.from;
    if (tab === "whispers") this.#latest.tab = line.to || line.from;
    this.#followConversation();
    if (this.tab !== tab && (tab === "whispers" ? whisperedToUs : this.tab !== "all")) this.tabs[tab].unread++;
    this.#add(line, tab);
  }

  /** @param {string} text The game's own word, for the tab in view. */
  note(text) {
    this.#add({ text }, this.tab);
  }

  /** @param {string} text What the player has gained or given up. It stays out of the channels' own tabs. */
  report(text) {
    this.#add({ text, isReport: true }, "all");
  }

  /**
   * @param {Say} say What the server would not take.
   * @param {string} why
   */
  handBack({ channel, to, text }, why) {
    const [command] = [...COMMANDS].find(([, its]) => its === channel) ?? [];
    this.#add({ text: why, unsent: to ? `/${command} "${to}" ${text}` : `/${command} ${text}` }, this.tab);
  }

  /** @param {Tab} tab */
  select(tab) {
    this.tab = tab;
    this.tabs[tab].unread = 0;
    this.changed.emit();
  }

  /** @param {string} name */
  whisperTo(name) {
    if (name !== this.recipient) this.#drafts.whispered = "";
    this.recipient = name;
    this.select("whispers");
  }

  /**
   * @param {string} typed
   * @param {string[]} namesInView
   * @returns {Say | undefined} What to send. If there is nothing, a note says why.
   */
  compose(typed, namesInView) {
    const [, word, rest] = /^\/(\S*)\s*(.*)/su.exec(typed.trim()) ?? [];
    const command = word?.toLowerCase();
    const channel = command === undefined ? TABS[this.tab] : COMMANDS.get(command);
    if (channel === undefined) return void this.note(t("chat.commands"));
    const say = { channel, text: rest ?? typed.trim(), to: "" };
    if (channel !== Channel.WHISPER) return say;

    if (command === undefined) say.to = this.recipient.trim();
    else if (command === "r") say.to = this.#addressees.reply;
    else Object.assign(say, splitName(rest, [...namesInView, ...this.#namesHeard()]));
    if (say.to && say.text) return say;
    this.note(t(command === "r" && !say.to ? "chat.nobodyToAnswer" : "chat.howToWhisper"));
  }

  #followConversation() {
    if (!this.isOpen && !this.#drafts.whispered) this.#addressees.tab = this.#latest.tab;
    if (!this.isOpen && !this.draft) this.#addressees.reply = this.#latest.reply;
    this.changed.emit();
  }

  #namesHeard() {
    const lines = Object.values(this.tabs).flatMap((tab) => tab.lines);
    return lines.filter(({ channel }) => channel !== Channel.NPC).flatMap(({ from, to }) => to || from || []);
  }

  /**
   * @param {Omit<Line, "id">} content
   * @param {Tab} tab
   */
  #add(content, tab) {
    const line = { ...content, id: ++this.#lineCount };
    for (const { lines } of new Set([this.tabs.all, this.tabs[tab]])) {
      if (lines.push(line) > LINES_MAX) lines.shift();
    }
    this.changed.emit();
  }
}
