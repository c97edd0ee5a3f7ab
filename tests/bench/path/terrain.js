/** @file A map's tiles, and the plain breadth-first search that every answer is held to. */

export const [OPEN, WALL, GATE] = Buffer.from(".#+");
/** By the letters in which answers are spelled. */
export const MOVES = { d: [0, 1], l: [-1, 0], r: [1, 0], u: [0, -1] };

export class Terrain {
  #reached;
  #queue;
  #searches = 0;

  constructor(width, height, tiles = Buffer.alloc(width * height, OPEN)) {
    Object.assign(this, { width, height, tiles });
  }

  toJSON() {
    return { width: this.width, height: this.height, tiles: this.tiles.toString("latin1") };
  }

  at(x, y) {
    return x >= 0 && y >= 0 && x < this.width && y < this.height ? this.tiles[y * this.width + x] : WALL;
  }

  /** Clipped to the map. */
  fill(tile, left, top, width = 1, height = 1) {
    for (let y = Math.max(top, 0); y < Math.min(top + height, this.height); y++)
      for (let x = Math.max(left, 0); x < Math.min(left + width, this.width); x++)
        this.tiles[y * this.width + x] = tile;
  }

  /** The steps of a shortest path from an open tile, or -1. */
  steps({ from, to, stepsMax = Infinity }) {
    const { width, tiles } = this;
    const reached = (this.#reached ??= new Uint32Array(tiles.length));
    const queue = (this.#queue ??= new Uint32Array(tiles.length));
    const search = ++this.#searches;
    let count = 0;
    const reach = (x, y) => {
      if (this.at(x, y) === WALL || reached[y * width + x] === search) return;
      reached[y * width + x] = search;
      queue[count++] = y * width + x;
    };
    reach(from.x, from.y);
    for (let steps = 0, taken = 0; taken < count && steps <= stepsMax; steps++) {
      if (reached[to.y * width + to.x] === search) return steps;
      for (const ringEnd = count; taken < ringEnd; taken++) {
        const x = queue[taken] % width;
        const y = (queue[taken] - x) / width;
        reach(x, y + 1);
        reach(x - 1, y);
        reach(x + 1, y);
        reach(x, y - 1);
      }
    }
    return -1;
  }

  /** Whether the answer is a path that can be walked and is as short as the question says, or rightly null. */
  accepts({ from, to, steps }, answer) {
    if (answer === null) return steps === -1;
    let { x, y } = from;
    for (const letter of answer) if (this.at((x += MOVES[letter][0]), (y += MOVES[letter][1])) === WALL) return false;
    return x === to.x && y === to.y && answer.length === steps;
  }
}
