// @ts-check
/** @file Stays connected: pings, gives up on a silent socket, and tries again with growing pauses. */

import { pauseMsAfter } from "./backoff.js";
import { connect } from "./connection.js";
import { Close, RefusalReason } from "./protocol.js";

/** @import { Intent, Update } from "./protocol.js" */

/**
 * Only `open` leaves `replaced`, since two tabs would otherwise take the character from each other for ever.
 * @typedef {"connecting" | "online" | "lost" | "restarting" | "full" | "paused"
 *   | "replaced" | "kicked" | "banned" | "loggedOut" | "damaged" | "playtestOver"} LinkStatus
 */

const BEAT_MS = 2000;
/** Silence is counted in beats rather than time, because a hidden tab's timers are slowed. */
const SILENT_BEATS_MAX = 4;
const STALL_MS = 2000;

/** @type {Record<number, LinkStatus>} */
const STATUS_AFTER = {
  [Close.CLOSE_REPLACED]: "replaced",
  [Close.CLOSE_SESSION_ENDED]: "loggedOut",
  [Close.CLOSE_RESTARTING]: "restarting",
  [Close.CLOSE_FULL]: "full",
  [Close.CLOSE_DAMAGED]: "damaged",
  [Close.CLOSE_KICKED]: "kicked",
  [Close.CLOSE_BANNED]: "banned",
  [Close.CLOSE_PLAYTEST_OVER]: "playtestOver",
};
/** @type {(LinkStatus | undefined)[]} */
const FINAL = ["replaced", "kicked", "banned", "loggedOut", "damaged", "playtestOver"];

/** @param {import("./protocol.js").Refusal} refusal Before a welcome, it says why there is none. */
const isPause = ({ reason }) => reason === RefusalReason.PAUSED;

/** @param {Update} update One who is not in the world has yet to be answered, by a welcome. */
const isAnswer = ({ ack, refusals }) =>
  ack || refusals.some(({ sequence, reason }) => sequence && reason !== RefusalReason.NOT_IN_WORLD);

export class Link {
  /** @type {LinkStatus} */
  status = "connecting";
  /** Commands go unanswered though the socket is open, as when a zone's host has died. */
  isStalled = false;
  pingMs = 0;
  bytesIn = 0;
  #options;
  /** @type {import("./connection.js").Connection | undefined} */
  #connection;
  /** @type {ReturnType<typeof setTimeout> | undefined} The next beat, or the next try. */
  #timer;
  /** @type {ReturnType<typeof setTimeout> | undefined} Runs from the first command since the last answer. */
  #stallTimer;
  #failures = 0;
  #silentBeats = 0;
  #ping = { number: 0, sentMs: 0 };

  /**
   * @param {object} options
   * @param {() => WebSocket} options.openSocket
   * @param {() => Promise<boolean>} options.isLoggedOut Asked after a failed upgrade, whose status browsers hide.
   * @param {(update: Update) => void} options.onUpdate
   * @param {(status: LinkStatus) => void} options.onStatus Called before a stall is over.
   * @param {() => void} [options.onStall]
   */
  constructor(options) {
    this.#options = options;
  }

  /** Connects now. */
  open() {
    this.close();
    if (FINAL.includes(this.status)) this.#setStatus("connecting");
    this.#silentBeats = 0;
    this.#timer = setTimeout(() => this.#beat(), BEAT_MS);
    this.#connection = connect({
      openSocket: this.#options.openSocket,
      onUpdate: (update, bytes) => this.#hear(update, bytes),
      onClose: (code, wasOpen) => this.#lose(STATUS_AFTER[code] ?? (wasOpen ? "lost" : undefined)),
    });
  }

  close() {
    clearTimeout(this.#timer);
    clearTimeout(this.#stallTimer);
    this.#connection?.close();
    this.#timer = this.#stallTimer = this.#connection = undefined;
  }

  /**
   * @param {Intent} command
   * @returns {number} Its sequence, or 0 if it could not be sent.
   */
  send(command) {
    const sequence = this.#connection?.send(command) ?? 0;
    if (sequence) this.#stallTimer ??= setTimeout(() => this.#stall(), STALL_MS);
    return sequence;
  }

  get bytesOut() {
    return this.#connection?.traffic.bytesOut ?? 0;
  }

  /** @param {LinkStatus} status */
  #setStatus(status) {
    this.status = status;
    this.#options.onStatus(status);
    this.#endStall();
  }

  #stall() {
    this.isStalled = true;
    this.#options.onStall?.();
  }

  #endStall() {
    clearTimeout(this.#stallTimer);
    this.#stallTimer = undefined;
    this.isStalled = false;
  }

  /**
   * @param {Update} update
   * @param {number} bytes
   */
  #hear(update, bytes) {
    this.bytesIn += bytes;
    this.#silentBeats = 0;
    if (update.pong && update.pong === this.#ping.number) {
      this.pingMs = performance.now() - this.#ping.sentMs;
      this.#failures = 0; // Not at Welcome: a server that greets and then drops us must not be hammered.
    }
    if (update.welcome) this.#setStatus("online");
    else if (this.status !== "online" && update.refusals.some(isPause)) this.#setStatus("paused");
    else if (isAnswer(update)) this.#endStall();
    this.#options.onUpdate(update);
  }

  #beat() {
    if (++this.#silentBeats > SILENT_BEATS_MAX) return this.#lose("lost");
    this.#ping = { number: this.#ping.number + 1, sentMs: performance.now() };
    this.#connection?.send({ ping: this.#ping.number });
    this.#timer = setTimeout(() => this.#beat(), BEAT_MS);
  }

  /** @param {LinkStatus | undefined} status Undefined when the socket never opened. */
  #lose(status) {
    this.close();
    if (!FINAL.includes(status)) this.#timer = setTimeout(() => this.open(), pauseMsAfter(this.#failures++));
    if (status) this.#setStatus(status);
    else this.#checkSession();
  }

  async #checkSession() {
    if (this.status === "connecting") this.#setStatus("lost");
    if ((await this.#options.isLoggedOut()) && this.#timer) this.#lose("loggedOut");
  }
}
