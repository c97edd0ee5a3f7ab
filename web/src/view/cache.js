// @ts-check
/** @file Keeps things that are costly to make, and drops those that have gone unused for longest. */

/** @template T */
export class Cache {
  /** @type {Map<string, { value: T, isUsed: boolean }>} A use only leaves a mark, since each frame makes thousands. */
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
    const known = this.#entries.get(key);
    if (known) {
      known.isUsed = true;
      return known.value;
    }
    const value = make();
    this.#makeRoom();
    this.#entries.set(key, { value, isUsed: false });
    return value;
  }

  /** @param {string} key */
  forget(key) {
    this.#entries.delete(key);
  }

  /** The oldest goes, unless it has been used: then it loses its mark, and goes to the back. */
  #makeRoom() {
    for (const [key, { value, isUsed }] of this.#entries) {
      if (this.#entries.size < this.#sizeMax) return;
      this.#entries.delete(key);
      if (isUsed) this.#entries.set(key, { value, isUsed: false });
    }
  }
}
