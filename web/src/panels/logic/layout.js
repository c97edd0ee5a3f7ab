// @ts-check
/** @file Which windows are open. The bag and one other are shown, and any more wait beneath that one. */

/**
 * A counter is where goods change hands, so it brings the bag with it. The rest are pages, which replace each other.
 * @typedef {"bag" | "equipment" | "crafting" | "skills" | "journal" | "map" | "visit" | "trade" | "company"} WindowName
 */

/** @param {WindowName} name */
export const isCounter = (name) => name === "visit" || name === "trade";

/** @param {WindowName} name */
const isPage = (name) => name !== "bag" && !isCounter(name);

export class Layout {
  /** @type {WindowName[]} The top one is last. */
  #open = [];
  /** Whether the bag was opened by a counter, and so should close with it. */
  #isBagBorrowed = false;

  get top() {
    return this.#open.at(-1);
  }

  /** From left to right. */
  get shown() {
    const other = this.#open.findLast((name) => name !== "bag");
    return [other, this.#open.find((name) => name === "bag")].flatMap((name) => name ?? []);
  }

  /** @param {WindowName} name */
  has(name) {
    return this.#open.includes(name);
  }

  /** @param {WindowName} name */
  open(name) {
    if (isCounter(name) && !this.has("bag")) {
      this.#open.push("bag");
      this.#isBagBorrowed = true;
    }
    const stays = (/** @type {WindowName} */ other) => other !== name && (name === "bag" || !isPage(other));
    this.#open = [...this.#open.filter(stays), name];
  }

  /** @param {WindowName} name */
  close(name) {
    this.#open = this.#open.filter((other) => other !== name);
    if (name === "bag") this.#isBagBorrowed = false;
    else if (this.#isBagBorrowed && !this.#open.some(isCounter)) this.close("bag");
  }
}
