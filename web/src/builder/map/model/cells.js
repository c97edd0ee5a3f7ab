// @ts-check
/** @file A layer's tiles, in blocks that its copies share. So a copy, and a comparison of two, cost only what differs. */

const SHIFT = 4;
const SIDE = 1 << SHIFT;
const WITHIN = SIDE - 1;
const EMPTY = new Uint32Array(SIDE * SIDE);

export class Cells {
  /** @type {Set<Uint32Array>} The blocks that no other copy has. */
  #own = new Set();

  /**
   * @param {number} width
   * @param {number} height
   * @param {Uint32Array[]} [blocks]
   */
  constructor(width, height, blocks) {
    this.width = width;
    this.height = height;
    this.across = Math.ceil(width / SIDE);
    this.blocks = blocks ?? Array.from({ length: this.across * Math.ceil(height / SIDE) }, () => EMPTY);
  }

  /** From now on, only the copy may be changed. */
  copy() {
    return new Cells(this.width, this.height, this.blocks.slice());
  }

  get isChanged() {
    return this.#own.size > 0;
  }

  /** @type {(x: number, y: number) => boolean} */
  holds(x, y) {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** @type {(x: number, y: number) => number} 0 where there is no tile, and outside. */
  at(x, y) {
    if (!this.holds(x, y)) return 0;
    return this.blocks[(y >> SHIFT) * this.across + (x >> SHIFT)][((y & WITHIN) << SHIFT) | (x & WITHIN)];
  }

  /** @type {(x: number, y: number, tile: number) => void} */
  set(x, y, tile) {
    if (!this.holds(x, y) || this.at(x, y) === tile) return;
    const index = (y >> SHIFT) * this.across + (x >> SHIFT);
    if (!this.#own.has(this.blocks[index])) this.#own.add((this.blocks[index] = this.blocks[index].slice()));
    this.blocks[index][((y & WITHIN) << SHIFT) | (x & WITHIN)] = tile;
  }

  /** One of its tiles, or 0. */
  sample() {
    for (const block of this.blocks) {
      const tile = block !== EMPTY && block.find(Boolean);
      if (tile) return tile;
    }
    return 0;
  }

  /**
   * @param {Cells | undefined} other Of the same size. By default, an empty one.
   * @param {(x: number, y: number, tile: number) => void} visit Is told this one's tile.
   */
  eachDifference(other, visit) {
    if (other === this) return;
    this.blocks.forEach((block, index) => {
      const theirs = other?.blocks[index] ?? EMPTY;
      if (block === theirs) return;
      const [left, top] = [(index % this.across) * SIDE, Math.floor(index / this.across) * SIDE];
      for (let at = 0; at < block.length; at++)
        if (block[at] !== theirs[at]) visit(left + (at & WITHIN), top + (at >> SHIFT), block[at]);
    });
  }

  /** @param {(x: number, y: number, tile: number) => void} visit */
  eachTile(visit) {
    this.eachDifference(undefined, visit);
  }
}

/** @type {<T>(choices: T[], x: number, y: number) => T} Looks like chance, but is always the same for one cell. */
export function choiceAt(choices, x, y) {
  const mixed = Math.imul(x + 1, 0x9e3779b1) ^ Math.imul(y + 1, 0x85ebca6b);
  return choices[(Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 12) % choices.length];
}
