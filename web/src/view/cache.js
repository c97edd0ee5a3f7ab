// @ts-check
/** @file Keeps the most recently used of things that are costly to make. */

/** @template T */
export class Cache {
  /** @type {Map<string, T>} The least recently used first. */
  #entries = new Map();
  #sizeMax;

  /** @param {number} sizeMax */
  constructor(sizeMax) {
    this.#sizeMax = sizeMax;
  }

  /**
   * @param {string} key
   * @param {() => T} make
   */
  get(key, make) {
    const value = this.#entries.get(key) ?? make();
    this.#entries.delete(key);
    this.#entries.set(key, value);
    if (this.#entries.size > this.#sizeMax) this.#entries.delete(this.#entries.keys().next().value ?? key);
    return value;
  }

  /** @param {string} key */
  forget(key) {
    this.#entries.delete(key);
  }
}
