// @ts-check
/** @file The chat's history, tabs and typed commands. No DOM. */

import { Channel } from "../net/protocol.js";
import { t } from "../text/words.js";
import { Signal } from "./signal.js";

/** @import { ChatLine, Say } from "../net/protocol.js" */

/**
 * @typedef {keyof typeof TABS} Tab
 * @typedef {Partial<ChatLine> & { id: number, text: string }} Line With no channel, it is the game's own word.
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
  /** Whom the whispers tab speaks to. */
  recipient = "";
  /** Each tab has its own history, so that a busy channel cannot push a whisper out. */
  tabs = /** @type {Record<Tab, { lines: Line[], unread: number }>} */ (
    Object.fromEntries(Object.keys(TABS).map((tab) => [tab, { lines: /** @type {Line[]} */ ([]), unread: 0 }]))
  );
  /** @type {{ typed: string } | undefined} To go back into the box, so that it need not be typed again. */
  refused;
  #lastWhisperer = "";
  #lineCount = 0;

  /** @param {ChatLine} line */
  hear(line) {
    const tab = TAB_OF[line.channel];
    const whisperedToUs = tab === "whispers" && !line.to;
    if (whisperedToUs) this.#lastWhisperer = line.from;
    if (tab === "whispers") this.recipient ||= line.to || line.from;
    if (this.tab !== tab && (tab === "whispers" ? whisperedToUs : this.tab !== "all")) this.tabs[tab].unread++;
    this.#add(line, tab);
  }

  /** @param {string} text The game's own word, for the tab in view. */
  note(text) {
    this.#add({ text }, this.tab);
  }

  /**
   * @param {string} typed What the server would not take.
   * @param {string} why
   */
  handBack(typed, why) {
    this.refused = { typed };
    this.note(why);
  }

  /** @param {Tab} tab */
  select(tab) {
    this.tab = tab;
    this.tabs[tab].unread = 0;
    this.changed.emit();
  }

  /** @param {string} name */
  whisperTo(name) {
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
    else if (command === "r") say.to = this.#lastWhisperer;
    else Object.assign(say, splitName(rest, [...namesInView, ...this.#namesHeard()]));
    if (say.to && say.text) return say;
    this.note(t(command === "r" && !say.to ? "chat.nobodyToAnswer" : "chat.howToWhisper"));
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
