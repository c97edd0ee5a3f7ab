/** @file Packs sprites into an external Tiled tileset. */
import { Sprite } from "../pixels/sprite.js";

/** @typedef {{ set: Tileset, id: number, sprite: Sprite }} Tile */

export class Tileset {
  /** @param {string} name @param {number} w @param {number} h @param {number} columns @param {number} [frameMs] */
  constructor(name, w, h, columns, frameMs = 140) {
    this.name = name;
    this.cell = { w, h };
    this.columns = columns;
    this.frameMs = frameMs;
    /** @type {Sprite[]} */
    this.sprites = [];
    /** @type {Map<number, object>} What is said of single tiles, by id. */
    this.notes = new Map();
    /** @type {object[]} What Tiled's terrain brush paints with. */
    this.wangsets = [];
    /** @type {Map<string, Tile>} */
    this.known = new Map();
  }

  /** Stands the frames at the foot of their cells; the same picture is stored once. @param {Sprite[]} frames */
  add(frames) {
    const { w, h } = this.cell;
    const cells = frames.map((frame) =>
      frame.w === w && frame.h === h ? frame : new Sprite(w, h).draw(frame, Math.floor((w - frame.w) / 2), h - frame.h),
    );
    const pictures = cells.map((cell) => cell.keys.join());
    const film = pictures.join();
    const tile = this.known.get(film) ?? { set: this, id: this.sprites.length, sprite: cells[0] };
    if (tile.id < this.sprites.length) return tile;
    this.known.set(film, tile);
    const moves = new Set(pictures).size > 1;
    this.sprites.push(...(moves ? cells : [cells[0]]));
    if (moves) this.note(tile, { animation: cells.map((_, n) => ({ tileid: tile.id + n, duration: this.frameMs })) });
    return tile;
  }

  /** @param {Tile} tile @param {object} facts Keys of a tile in Tiled's format. */
  note({ id }, facts) {
    this.notes.set(id, { id, ...this.notes.get(id), ...facts });
  }

  get count() {
    return Math.ceil(this.sprites.length / this.columns) * this.columns;
  }

  /** @returns {import('../files.js').Files} */
  files() {
    const {
      name,
      columns,
      count,
      cell: { w, h },
    } = this;
    const image = new Sprite(columns * w, (count / columns) * h);
    this.sprites.forEach((sprite, id) => image.draw(sprite, (id % columns) * w, Math.floor(id / columns) * h));
    return {
      [`sprites/tiles/${name}.png`]: image,
      [`sprites/tiles/${name}.tsj`]: {
        type: "tileset",
        version: "1.8",
        name,
        tilewidth: w,
        tileheight: h,
        tilecount: count,
        columns,
        margin: 0,
        spacing: 0,
        image: `${name}.png`,
        imagewidth: image.w,
        imageheight: image.h,
        tiles: [...this.notes].sort(([a], [b]) => a - b).map(([, facts]) => facts),
        wangsets: this.wangsets,
      },
    };
  }
}
