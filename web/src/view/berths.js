// @ts-check
/** @file The places that lines of words have taken in a frame. They are filed by row, since a crowd has hundreds. */

/** @typedef {{ x: number, y: number, width: number }} Berth The middle of a line's lower edge, and its width. */

export class Berths {
  /** @type {Map<number, Berth[]>} */
  #rows = new Map();
  #height;

  /** @param {number} height Of every line. */
  constructor(height) {
    this.#height = height;
  }

  /** @param {Berth} berth */
  take(berth) {
    const row = Math.floor(berth.y / this.#height);
    if (!this.#rows.get(row)?.push(berth)) this.#rows.set(row, [berth]);
  }

  /** @type {(x: number, y: number, width: number) => Berth | undefined} One that a line there would cover. */
  inTheWayOf(x, y, width) {
    const own = Math.floor(y / this.#height);
    for (let row = own - 1; row <= own + 1; row++) {
      for (const other of this.#rows.get(row) ?? [])
        if (Math.abs(other.x - x) < (other.width + width) / 2 && Math.abs(other.y - y) < this.#height) return other;
    }
    return undefined;
  }
}
