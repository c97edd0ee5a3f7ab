// @ts-check
/** @file What staff have done or said, kept for as long as it is on show. No DOM. */

import { NoticeKind } from "../net/protocol.js";
import { noticeWords, reasonWords } from "../text/notices.js";
import { Signal } from "./signal.js";

/** @import { ChatLine, Notice } from "../net/protocol.js" */
/** @typedef {Notice & { text: string, stays: boolean }} Toast One that `stays` waits to be dismissed. */

const { SPRITE_APPROVED, SPRITE_REJECTED, SPRITE_REVOKED, SPRITE_REOPENED, MUTED, UNMUTED } = NoticeKind;
const { KICKED, BANNED, RENAMED, APPOINTED, RESCUED, RESTARTING } = NoticeKind;

/** The log has any that are pushed out. */
const TOASTS_MAX = 20;
/** @type {number[]} */
const OF_A_SPRITE = [SPRITE_APPROVED, SPRITE_REJECTED, SPRITE_REVOKED, SPRITE_REOPENED];
/** @type {number[]} These leave nothing to do or to remember. */
const FLEETING = [SPRITE_REOPENED, UNMUTED, RESCUED];

/** @param {Notice} notice */
export const isOfSprite = ({ kind }) => OF_A_SPRITE.includes(kind);

/** @param {Notice} notice */
export const changesAccount = ({ kind }) => kind === RENAMED || kind === APPOINTED;

/** @type {(notice: Notice, older: Notice) => boolean} */
function outdates(notice, older) {
  if (isOfSprite(notice)) return isOfSprite(older) && older.number === notice.number;
  if (notice.kind === MUTED || notice.kind === UNMUTED) return older.kind === MUTED || older.kind === UNMUTED;
  return changesAccount(notice) && older.kind === notice.kind;
}

export class Tidings {
  changed = new Signal();
  /** @type {Signal<[Notice]>} Each notice, as it comes. */
  heard = new Signal();
  /** @type {Toast[]} The newest first. */
  toasts = [];
  /** @type {ChatLine | undefined} */
  announcement;
  /** @type {Notice | undefined} The kick or the ban that last closed the socket. */
  expulsion;
  /** @type {number | undefined} When the server will stop, by `performance.now()`. */
  restartsMs;
  /** @type {Notice[]} */
  #untold = [];
  #chat;

  /** @param {import("./chat.js").Chat} chat */
  constructor(chat) {
    this.#chat = chat;
  }

  /** @param {Notice} notice */
  hear(notice) {
    if (notice.kind === KICKED || notice.kind === BANNED) this.expulsion = notice;
    if (notice.kind === RESTARTING) this.#countDown(notice);
    else this.#untold.push(notice);
    this.heard.emit(notice);
  }

  /** @param {Notice} notice */
  #countDown(notice) {
    if (!this.restartsMs) this.#chat.notify(noticeWords(notice));
    this.restartsMs = performance.now() + notice.number * 1000;
  }

  /** @param {import("../net/catalogue.js").Catalogue} catalogue Names granted items, so notices wait for it. */
  tell(catalogue) {
    for (const notice of this.#untold.splice(0)) {
      const text = noticeWords(notice, catalogue);
      if (!text) continue;
      this.#chat.notify(`${text} ${reasonWords(notice.reason)}`.trim());
      if (notice === this.expulsion) continue;
      const toast = { ...notice, text, stays: Boolean(notice.reason) || !FLEETING.includes(notice.kind) };
      this.toasts = [toast, ...this.toasts.filter((older) => !outdates(notice, older))].slice(0, TOASTS_MAX);
      this.changed.emit();
    }
  }

  /** @param {Toast[]} toasts */
  dismiss(...toasts) {
    this.toasts = this.toasts.filter((toast) => !toasts.includes(toast));
    this.changed.emit();
  }

  /** @param {ChatLine | undefined} line Undefined takes the banner down. */
  announce(line) {
    this.announcement = line;
    this.changed.emit();
  }
}
