// @ts-check
/** @file Tells whoever listens that something has changed. */

export class Signal {
  /** @type {Set<() => void>} */
  #listeners = new Set();

  /**
   * @param {() => void} listener
   * @returns {() => void} Stops listening.
   */
  listen(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  emit() {
    for (const listener of this.#listeners) listener();
  }
}
