// @ts-check
/** @file The chat's history and tabs, and whom a typed line is for. No DOM. */

import { Channel } from "../net/protocol.js";
import { t } from "../text/words.js";
import { isSameName, splitCommand, splitsOf } from "./command-line.js";
import { Signal } from "./signal.js";

/** @import { ChatLine, Say } from "../net/protocol.js" */

/**
 * @typedef {keyof typeof TABS} Tab
 * @typedef {Partial<ChatLine> & { key: number, text: string, unsent?: string, kind?: "report" | "notice" }} Line
 *   With no channel, it is the game's own word.
 *   `unsent` is a command that failed, or a refused line as the command that sends it to the same people from any tab.
 */

export const TEXT_MAX = 240;
const LINES_MAX = 100;

/** The channel that each tab speaks on. */
export const TABS = {
  all: Channel.NEARBY,
  nearby: Channel.NEARBY,
  zone: Channel.ZONE,
  world: Channel.WORLD,
  party: Channel.PARTY,
  guild: Channel.GUILD,
  whispers: Channel.WHISPER,
};

const EVERY_TAB = /** @type {Tab[]} */ (Object.keys(TABS));

/** @type {Record<Channel, Tab>} */
export const TAB_OF = {
  [Channel.NEARBY]: "nearby",
  [Channel.NPC]: "nearby",
  [Channel.ZONE]: "zone",
  [Channel.WORLD]: "world",
  [Channel.PARTY]: "party",
  [Channel.GUILD]: "guild",
  [Channel.WHISPER]: "whispers",
  [Channel.ANNOUNCEMENT]: "all",
};

/** @type {Map<string, Channel>} */
const COMMANDS = new Map([
  ["n", Channel.NEARBY],
  ["nearby", Channel.NEARBY],
  ["z", Channel.ZONE],
  ["zone", Channel.ZONE],
  ["world", Channel.WORLD],
  ["p", Channel.PARTY],
  ["g", Channel.GUILD],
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
  const splits = splitsOf(typed).filter(({ rest }) => rest);
  const knownAs = (/** @type {string} */ name) => knownNames.find((known) => isSameName(known, name));
  const { name = "", rest = "" } = splits.findLast((split) => knownAs(split.name)) ?? splits.at(0) ?? {};
  return { to: knownAs(name) ?? name, text: rest };
}

/** @param {Line} line Whether a player spoke it. */
export const isSpoken = ({ channel }) =>
  channel !== undefined && channel !== Channel.NPC && channel !== Channel.ANNOUNCEMENT;

export class Chat {
  changed = new Signal();
  /** @type {Tab} */
  tab = "all";
  /** Whether the panel has the focus. */
  isOpen = false;
  /** Each tab has its own history, so that a busy channel cannot push a whisper out. */
  tabs = /** @type {Record<Tab, { lines: Line[], unread: number }>} */ (
    Object.fromEntries(EVERY_TAB.map((tab) => [tab, { lines: /** @type {Line[]} */ ([]), unread: 0 }]))
  );
  /** Kept apart, so that a change of tab cannot make a private line public. */
  #drafts = { aloud: "", whispered: "", party: "", guild: "" };
  /** @type {Partial<Record<Tab, boolean>>} Of the tabs that are for members only. */
  #memberships = { party: false, guild: false };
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
    if (this.tab === "party" || this.tab === "guild") return this.tab;
    return this.tab === "whispers" ? "whispered" : "aloud";
  }

  /** One that the player has lost stays while they type in it, or the rest of their line would be said aloud. */
  get shownTabs() {
    return EVERY_TAB.filter((tab) => tab === this.tab || this.#memberships[tab] !== false);
  }

  /** @param {{ party: boolean, guild: boolean }} memberships */
  setMemberships(memberships) {
    this.#memberships = memberships;
    this.#followConversation();
  }

  /** What has been typed and not sent, and for whom. */
  get unfinished() {
    return { tab: this.tab, drafts: this.#drafts, addressees: this.#addressees };
  }

  /** @param {Chat["unfinished"]} unfinished From before the page was reloaded. */
  resume({ tab, drafts, addressees }) {
    Object.assign(this.#drafts, drafts);
    Object.assign(this.#addressees, addressees);
    Object.assign(this.#latest, addressees);
    if (tab in TABS) this.select(tab);
  }

  /** @param {boolean} isOpen */
  setOpen(isOpen) {
    this.isOpen = isOpen;
    this.#followConversation();
  }

  /** @param {ChatLine} line */
  hear(line) {
    if (line.channel === Channel.ANNOUNCEMENT) return this.#add(line, ...EVERY_TAB);
    const tab = TAB_OF[line.channel];
    const whisperedToUs = tab === "whispers" && !line.to;
    if (whisperedToUs) this.#latest.reply = line.from;
    if (tab === "whispers") this.#latest.tab = line.to || line.from;
    this.#followConversation();
    if (this.tab !== tab && (tab === "whispers" ? whisperedToUs : this.tab !== "all")) this.tabs[tab].unread++;
    this.#add(line, tab);
  }

  /**
   * @param {string} text The game's own word, for the tab in view.
   * @param {string} [unsent] What to offer for another try.
   */
  note(text, unsent) {
    this.#add({ text, unsent }, this.tab);
  }

  /**
   * @param {Tab} tab
   * @param {string} text The game's own word about those who speak there.
   */
  inform(tab, text) {
    this.#add({ text }, tab);
  }

  /** @param {string} text What staff have done. */
  notify(text) {
    this.#add({ text, kind: "notice" }, this.tab);
  }

  /** @param {string} text What the player has gained or given up. It stays out of the channels' own tabs. */
  report(text) {
    this.#add({ text, kind: "report" }, "all");
  }

  /**
   * @param {Say} say What the server would not take.
   * @param {string} why
   */
  handBack({ channel, to, text }, why) {
    const [command] = [...COMMANDS].find(([, its]) => its === channel) ?? [];
    this.note(why, to ? `/${command} "${to}" ${text}` : `/${command} ${text}`);
  }

  /** @param {string} name Takes what they have said out of every tab. */
  forget(name) {
    for (const tab of Object.values(this.tabs)) {
      const isTheirs = (/** @type {Line} */ line) => isSpoken(line) && line.from === name;
      const heard = tab.lines.filter((line) => isSpoken(line) && !line.to);
      if (tab.unread) tab.unread -= heard.slice(-tab.unread).filter(isTheirs).length;
      tab.lines = tab.lines.filter((line) => !isTheirs(line));
    }
    this.changed.emit();
  }

  /** @param {string} name */
  lastLineOf(name) {
    return this.#spoken().findLast(({ from = "" }) => isSameName(from, name));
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
    const { word: command, rest = typed.trim() } = splitCommand(typed) ?? {};
    const channel = command === undefined ? TABS[this.tab] : COMMANDS.get(command);
    if (channel === undefined) return void this.note(t("command.unknown", { word: command ?? "" }));
    const say = { channel, text: rest, to: "" };
    if (channel !== Channel.WHISPER) return say;

    if (command === undefined) say.to = this.recipient.trim();
    else if (command === "r") say.to = this.#addressees.reply;
    else Object.assign(say, splitName(rest, [...namesInView, ...this.#namesHeard()]));
    if (say.to && say.text) return say;
    this.note(t(command === "r" && !say.to ? "chat.nobodyToAnswer" : "chat.howToWhisper"));
  }

  #followConversation() {
    if (!this.isOpen && !this.draft && this.#memberships[this.tab] === false) this.tab = "all";
    if (!this.isOpen && !this.#drafts.whispered) this.#addressees.tab = this.#latest.tab;
    if (!this.isOpen && !this.draft) this.#addressees.reply = this.#latest.reply;
    this.changed.emit();
  }

  #namesHeard() {
    return this.#spoken().flatMap(({ from, to }) => to || from || []);
  }

  /** Players' lines from every tab, the oldest first. */
  #spoken() {
    const lines = new Set(Object.values(this.tabs).flatMap((tab) => tab.lines));
    return [...lines].filter(isSpoken).sort((a, b) => a.key - b.key);
  }

  /**
   * @param {Omit<Line, "key">} content
   * @param {Tab[]} tabs Besides All.
   */
  #add(content, ...tabs) {
    const line = { ...content, key: ++this.#lineCount };
    for (const { lines } of new Set([this.tabs.all, ...tabs.map((tab) => this.tabs[tab])])) {
      if (lines.push(line) > LINES_MAX) lines.shift();
    }
    this.changed.emit();
  }
}
