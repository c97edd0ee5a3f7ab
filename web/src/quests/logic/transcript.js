// @ts-check
/** @file What has been said to a character, and what of it is still to be read. The browser keeps both. */

import { recall, remember } from "../../ui/memory.js";

/**
 * @typedef {object} Line A page, without the numbers that another edition of the content would change.
 * @property {import("../../net/protocol.js").Page["speaker"]} speaker
 * @property {string} name Empty for narration.
 * @property {string} [npc] The speaker's key.
 * @property {import("../../net/protocol.js").Persona} [persona]
 * @property {string} text
 *
 * @typedef {{ about?: string, lines: Line[] }} Passage What came at one time. `about` is a quest's name.
 */

const PASSAGES_MAX = 300;
/** As many as the server sends at once. The passages have any that are pushed out. */
const UNREAD_MAX = 32;

/** @type {(a: Line[], b: Line[]) => boolean} */
const isSame = (a, b) => a.length === b.length && a.every(({ text }, index) => text === b[index].text);

export class Transcript {
  /** @type {Passage[]} The newest first. */
  passages;
  /** @type {Line[]} The oldest first. */
  unread;
  #character;

  /** @param {string | undefined} character With none, the browser keeps nothing. */
  constructor(character) {
    this.#character = character;
    this.passages = (character && recall(`heard.${character}`)) || [];
    this.unread = (character && recall(`unread.${character}`)) || [];
  }

  /** @param {Line[]} lines */
  endsWith(lines) {
    return isSame(lines, this.passages.at(0)?.lines ?? []);
  }

  /** @param {Passage} passage One that has been heard before only moves to the front. */
  add(passage) {
    const others = this.passages.filter(({ lines }) => !isSame(lines, passage.lines));
    this.passages = [passage, ...others].slice(0, PASSAGES_MAX);
    if (this.#character) remember(`heard.${this.#character}`, this.passages);
  }

  /** @param {Line[]} lines */
  setUnread(lines) {
    this.unread = lines.slice(-UNREAD_MAX);
    if (this.#character) remember(`unread.${this.#character}`, this.unread);
  }
}
