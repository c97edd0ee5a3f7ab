// @ts-check
/** @file What shows for a moment and is gone: numbers, sparks, shots and speech. */

/** @import { Actor } from "./actor.js" */
/** @import { Tile } from "../net/grid.js" */

/** How long each kind of words floats over an actor. */
const WORDS_MS = {
  dealt: 900,
  critical: 1100,
  missed: 900,
  taken: 900,
  watched: 700,
  healed: 1000,
  suffered: 800,
  affected: 1200,
  experience: 1500,
  levelled: 1800,
  practised: 2200,
  noticed: 900,
  gaveUp: 1100,
  fled: 1100,
  called: 1200,
  windsUp: 1000,
  takeCover: 1000,
};
const LASTS_MS = {
  ...WORDS_MS,
  gained: 1600,
  spark: 200,
  blast: 450,
  blessing: 700,
  tended: 900,
  phased: 900,
  bubble: 5000,
  projectile: 0,
  thrown: 0,
};

/**
 * @typedef {object} Flourish
 * @property {keyof typeof LASTS_MS} kind
 * @property {Actor} actor Whom it is over, or flying at.
 * @property {number} startMs
 * @property {number} endMs
 * @property {number} rivals How many other words were floating over the actor when it began.
 * @property {number} [amount] For a blast or a blessing, its radius.
 * @property {number} [item] What was gained.
 * @property {string} [text]
 * @property {string | null} [colour] In place of its kind's own.
 * @property {string} [image] A projectile's.
 * @property {Tile} [from] Where a projectile, a blast, a blessing or a monster's healing began.
 * @property {Tile} [to] Where what is thrown lands.
 * @property {number} [arc] How high that flies, in tiles.
 */

const SHOWN_MAX = 200;
/** Words this near their end are too faint to be in the way. */
const FADED_MS = 250;
const READING_MS_A_CHARACTER = 25;
/** Gains rise one after another, and any that would wait too long are left to the chat log. */
const GAIN_GAP_MS = 450;
const GAIN_WAIT_MAX_MS = 2500;

export class Flourishes {
  /** @type {Flourish[]} */
  all = [];
  #nextGainMs = -Infinity;

  /**
   * @param {Flourish["kind"]} kind
   * @param {Actor} actor
   * @param {number} startMs
   * @param {Partial<Flourish>} [details]
   */
  show(kind, actor, startMs, details) {
    if (this.all.length >= SHOWN_MAX) this.all.shift();
    const rivals = this.all.filter(
      (other) => other.actor === actor && other.kind in WORDS_MS && other.endMs > startMs + FADED_MS,
    ).length;
    this.all.push({ kind, actor, rivals, startMs, endMs: startMs + LASTS_MS[kind], ...details });
  }

  /**
   * @param {Actor} actor
   * @param {string} text
   * @param {number} nowMs
   */
  say(actor, text, nowMs) {
    this.all = this.all.filter((other) => other.kind !== "bubble" || other.actor !== actor);
    this.show("bubble", actor, nowMs, { text, endMs: nowMs + LASTS_MS.bubble + text.length * READING_MS_A_CHARACTER });
  }

  /**
   * @param {Actor} actor
   * @param {import("../net/protocol.js").Amount} amount
   * @param {number} nowMs
   */
  gain(actor, { item, count }, nowMs) {
    const startMs = Math.max(nowMs, this.#nextGainMs);
    if (startMs - nowMs > GAIN_WAIT_MAX_MS) return;
    this.#nextGainMs = startMs + GAIN_GAP_MS;
    this.show("gained", actor, startMs, { item, amount: count });
  }

  /**
   * @param {Actor} actor
   * @param {Flourish["kind"][]} kinds
   */
  end(actor, kinds) {
    this.all = this.all.filter((other) => other.actor !== actor || !kinds.includes(other.kind));
  }

  /** @param {number} nowMs */
  forgetEnded(nowMs) {
    this.all = this.all.filter(({ endMs }) => nowMs < endMs);
  }
}
