/** @file A rectangle of palette keys, and the operations on it. Verbs change a sprite; participles return a new one. */
import { darker, isSolid } from "./palette.js";

/** @typedef {string | null | undefined | false} Key Anything but a string is transparent. */
/** @typedef {(x: number, y: number, under: string | null) => Key} Painter */

export class Sprite {
  /** @param {number} w @param {number} h */
  constructor(w, h) {
    this.w = w;
    this.h = h;
    /** @type {(string | null)[]} */
    this.keys = new Array(w * h).fill(null);
  }

  /** @param {number} x @param {number} y */
  holds(x, y) {
    return x >= 0 && y >= 0 && x < this.w && y < this.h;
  }

  /** @param {number} x @param {number} y */
  get(x, y) {
    return this.holds(x, y) ? this.keys[y * this.w + x] : null;
  }

  /** @param {number} x @param {number} y @param {Key} key */
  set(x, y, key) {
    if (key && this.holds(x, y)) this.keys[y * this.w + x] = key;
    return this;
  }

  /**
   * A painter is given positions inside the rectangle.
   * @param {number} left @param {number} top @param {number} w @param {number} h @param {string | Painter} fill
   */
  rect(left, top, w, h, fill) {
    for (let y = 0; y < h; y++) {
      for (let x = 0; x < w; x++) {
        this.set(left + x, top + y, typeof fill === "string" ? fill : fill(x, y, this.get(left + x, top + y)));
      }
    }
    return this;
  }

  /** @param {string | Painter} fill */
  paint(fill) {
    return this.rect(0, 0, this.w, this.h, fill);
  }

  /** @param {Sprite} other */
  draw(other, x = 0, y = 0) {
    for (let j = 0; j < other.h; j++) {
      for (let i = 0; i < other.w; i++) this.set(x + i, y + j, other.keys[j * other.w + i]);
    }
    return this;
  }

  /** Draws `brush` at every step from one point to another. @param {Sprite} brush @param {number[]} from @param {number[]} to */
  stroke(brush, [x0, y0], [x1, y1]) {
    const steps = Math.max(1, Math.abs(x1 - x0), Math.abs(y1 - y0));
    for (let n = 0; n <= steps; n++) {
      this.draw(brush, Math.round(x0 + ((x1 - x0) * n) / steps), Math.round(y0 + ((y1 - y0) * n) / steps));
    }
    return this;
  }

  /** @param {number} x @param {number} y @param {number} w @param {number} h */
  darken(x, y, w, h) {
    return this.rect(x, y, w, h, (_x, _y, key) => key && darker(key));
  }

  /** @param {number} x @param {number} y @param {number} w @param {number} h */
  cropped(x, y, w, h) {
    const part = new Sprite(w, h);
    for (let j = 0; j < h; j++) for (let i = 0; i < w; i++) part.keys[j * w + i] = this.get(x + i, y + j);
    return part;
  }

  /** @param {number} x @param {number} y @param {number} w @param {number} h */
  isBlank(x, y, w, h) {
    for (let j = 0; j < h; j++) for (let i = 0; i < w; i++) if (this.get(x + i, y + j)) return false;
    return true;
  }

  /** @param {number} dx @param {number} dy */
  shifted(dx, dy) {
    return this.cropped(-dx, -dy, this.w, this.h);
  }

  mirrored() {
    return painted(this.w, this.h, (x, y) => this.get(this.w - 1 - x, y));
  }

  flipped() {
    return painted(this.w, this.h, (x, y) => this.get(x, this.h - 1 - y));
  }

  /** Turned clockwise about a point; quarter turns lose no pixel. @param {number} degrees */
  turned(degrees, cx = this.w / 2, cy = this.h / 2) {
    const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    return painted(this.w, this.h, (x, y) => {
      const [dx, dy] = [x + 0.5 - cx, y + 0.5 - cy];
      return this.get(Math.floor(cx + dx * cos + dy * sin + 1e-6), Math.floor(cy - dx * sin + dy * cos + 1e-6));
    });
  }

  /** @param {number} w @param {number} h */
  resized(w, h) {
    return painted(w, h, (x, y) =>
      this.get(Math.floor(((x + 0.5) * this.w) / w), Math.floor(((y + 0.5) * this.h) / h)),
    );
  }

  /** With the pixels that `mask` covers cut away. @param {Sprite} mask */
  masked(mask) {
    return painted(this.w, this.h, (x, y) => !mask.get(x, y) && this.get(x, y));
  }

  /** Replaces each key in `from` with the key at the same place in `to`. @param {string} from @param {string} to */
  swapped(from, to) {
    return painted(this.w, this.h, (x, y) => {
      const key = this.get(x, y);
      return key && (to[from.indexOf(key)] ?? key);
    });
  }

  /** The same size, with a border round whatever is solid. */
  edged(key = "#") {
    /** @param {number} x @param {number} y */
    const solid = (x, y) => isSolid(this.get(x, y));
    return painted(this.w, this.h, (x, y) =>
      !solid(x, y) && (solid(x - 1, y) || solid(x + 1, y) || solid(x, y - 1) || solid(x, y + 1)) ? key : this.get(x, y),
    );
  }

  /** One pixel larger on every side, to make room for a border. */
  outlined(key = "#") {
    return this.cropped(-1, -1, this.w + 2, this.h + 2).edged(key);
  }
}

/** @param {number} w @param {number} h @param {string | Painter} fill */
export const painted = (w, h, fill) => new Sprite(w, h).paint(fill);

/** Reads a text grid: rows are separated by white space and '.' is transparent. @param {string} text */
export function grid(text) {
  const rows = text.trim().split(/\s+/);
  const odd = rows.find((row) => row.length !== rows[0].length);
  if (odd) throw new Error(`grid row "${odd}" is not ${rows[0].length} wide`);
  return painted(rows[0].length, rows.length, (x, y) => rows[y][x] !== "." && rows[y][x]);
}

/** Reads text grids that are written side by side. @param {string} text */
export function grids(text) {
  const lines = text
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/\s+/));
  return lines[0].map((_, column) => grid(lines.map((line) => line[column]).join(" ")));
}

/** Lays rows of equal sprites out as one. @param {Sprite[][]} rows */
export function tiled(rows) {
  const { w, h } = rows[0][0];
  const sheet = new Sprite(w * rows[0].length, h * rows.length);
  rows.forEach((row, y) => row.forEach((sprite, x) => sheet.draw(sprite, x * w, y * h)));
  return sheet;
}
