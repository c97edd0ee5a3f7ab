// @ts-check
/** @file Tells whoever listens that something has changed. */

/** @template {unknown[]} [News=[]] What the listeners are told. */
export class Signal {
  /** @type {Set<(...news: News) => void>} */
  #listeners = new Set();

  /**
   * @param {(...news: News) => void} listener
   * @returns {() => void} Stops listening.
   */
  listen(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** @param {News} news */
  emit(...news) {
    for (const listener of this.#listeners) listener(...news);
  }
}
