// @ts-check
/** @file Things to do later, by a clock that the caller turns. */

export class Timeline {
  /** @type {{ dueMs: number, action: (dueMs: number) => void }[]} */
  #entries = [];

  get length() {
    return this.#entries.length;
  }

  /**
   * Actions due at the same time keep their order.
   * @param {number} dueMs
   * @param {(dueMs: number) => void} action
   */
  at(dueMs, action) {
    this.#entries.splice(this.#entries.findLastIndex((entry) => entry.dueMs <= dueMs) + 1, 0, { dueMs, action });
  }

  /** @param {number} nowMs */
  runUntil(nowMs) {
    while (this.#entries[0]?.dueMs <= nowMs) {
      const [{ dueMs, action }] = this.#entries.splice(0, 1);
      action(dueMs);
    }
  }
}
