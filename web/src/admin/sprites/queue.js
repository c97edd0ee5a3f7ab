// @ts-check
/**
 * @file One page of a list of sprites, with the reviewer's place in it and their selection.
 * It holds a page at most, however long the list. Only the reviewer moves the place: a sprite that
 * others decide on meanwhile stays on show, so that a key meant for it cannot land on another.
 */

import { Signal } from "../../game/signal.js";

/** @import { Sprite } from "./sprite.js" */
/** @typedef {string | number} Cursor */
/** @typedef {{ items: Sprite[], next: Cursor | null, waiting: number }} Page */

export class Queue {
  changed = new Signal();
  /** @type {Sprite[] | undefined} Undefined while there is nothing to show until a page comes. */
  items;
  /** @type {Sprite | undefined} */
  current;
  /** @type {Set<number>} */
  selected = new Set();
  /** How many are pending in all. */
  waiting = 0;
  /** @type {Error | undefined} */
  error;

  /** @type {Cursor[]} What was passed as `after` for each page but the first, up to this one. */
  #trail = [];
  /** @type {Cursor | null} */
  #next = null;
  #turn = 0;
  #isTurning = false;
  /** A decision has only just moved the place, so the next refresh may move it on past what others have decided. */
  #isPassing = false;
  #fetchPage;

  /** @param {(after: Cursor | undefined) => Promise<Page>} fetchPage */
  constructor(fetchPage) {
    this.#fetchPage = fetchPage;
  }

  get hasEarlier() {
    return this.#trail.length > 0;
  }

  get hasLater() {
    return this.#next !== null;
  }

  get place() {
    return this.items?.findIndex(({ id }) => id === this.current?.id) ?? -1;
  }

  get selection() {
    return this.items?.filter(({ id }) => this.selected.has(id)) ?? [];
  }

  /** Reads this page again, which tops it up. */
  async refresh() {
    if (this.#isTurning) return;
    await this.#load(this.#trail, (items) => {
      const { current, place } = this;
      const fresh = items.find(({ id }) => id === current?.id);
      if (fresh || !current) return fresh ?? items[0];
      if (this.#isPassing) return items[place] ?? items.at(-1);
      items.splice(place, 0, current);
      return current;
    });
    if (this.items?.length === 0 && !this.error) await this.turnPage(-1);
  }

  /**
   * @param {1 | -1} by
   * @param {number} [landing] The index to start at; -1 is the last.
   */
  async turnPage(by, landing = 0) {
    if (this.#isTurning || !(by > 0 ? this.hasLater : this.hasEarlier)) return;
    const trail = by > 0 && this.#next !== null ? [...this.#trail, this.#next] : this.#trail.slice(0, -1);
    this.#isTurning = true;
    await this.#load(trail, (items) => items.at(landing));
    this.#isTurning = false;
  }

  /** @param {number} by Places, which may lead on to another page. */
  async move(by) {
    const sprite = this.items?.[this.place + by];
    if (sprite) this.show(sprite);
    else await (by > 0 ? this.turnPage(1) : this.turnPage(-1, -1));
  }

  /** @param {Sprite} sprite It is put first if the page lacks it, as after an undo. */
  show(sprite) {
    /** @type {Sprite[]} */
    const items = this.items ?? [];
    const isListed = items.some(({ id }) => id === sprite.id);
    this.items = isListed ? items.map((other) => (other.id === sprite.id ? sprite : other)) : [sprite, ...items];
    this.current = sprite;
    this.#isPassing = false;
    this.changed.emit();
  }

  /** @param {number[]} ids Of sprites that have left the list. The place moves on to the next that has not. */
  remove(ids) {
    const [items, place] = [this.items ?? [], this.place];
    const stays = (/** @type {Sprite} */ { id }) => !ids.includes(id);
    if (!this.#isTurning) this.#turn++; // An answer on its way may still list them.
    const left = items.filter(stays);
    this.items = left.length || !(this.hasEarlier || this.hasLater) ? left : undefined;
    this.#isPassing = Boolean(this.current && !stays(this.current));
    this.current = items.slice(place).find(stays) ?? left.at(-1);
    this.select(ids, false);
  }

  /**
   * @param {number[]} ids
   * @param {boolean} isSelected
   */
  select(ids, isSelected) {
    for (const id of ids) this.selected[isSelected ? "add" : "delete"](id);
    this.changed.emit();
  }

  /**
   * @param {Cursor[]} trail
   * @param {(items: Sprite[]) => Sprite | undefined} pickCurrent
   */
  async #load(trail, pickCurrent) {
    const turn = ++this.#turn;
    try {
      const { items, next, waiting } = await this.#fetchPage(trail.at(-1));
      if (turn !== this.#turn) return;
      Object.assign(this, { current: pickCurrent(items), items, waiting, error: undefined });
      [this.#trail, this.#next, this.#isPassing] = [trail, next, false];
      this.selected = new Set(this.selection.map(({ id }) => id));
    } catch (error) {
      if (turn === this.#turn) this.error = /** @type {Error} */ (error);
    }
    this.changed.emit();
  }
}
