/** @file The plan of a zone: its ground, what stands on it and its markers. Positions are in tiles. */
import { hash, noise, pick } from "../pixels/random.js";
import { grid, painted, Sprite } from "../pixels/sprite.js";
import { times } from "../pixels/tables.js";
import { TILE } from "../scenery/autotile.js";
import { CLIFF_HEIGHT } from "../scenery/terrains.js";
import { thingNamed } from "../scenery/things.js";

/** @typedef {{ name: string, x: number, y: number, nudge: number[] }} Placed At its lower left cell, nudged by pixels. */
/** @typedef {{ type: string, name: string, area: number[], properties: Record<string, string | number | boolean>, stops?: number[][], round?: boolean }} Marker */

/** Reads "1,2 3,4". @param {string} text */
export const points = (text) =>
  text
    .trim()
    .split(/\s+/)
    .map((point) => point.split(",").map(Number));

/** @type {Record<string, string>} */
export const GROUND_BLOCKS = { T: "X", R: "X", "~": "o", "%": "o", "=": "o", "^": "o" };

export class Plan {
  /** @param {number} w @param {number} h @param {string} solid What the zone is carved out of. */
  constructor(w, h, solid) {
    /** One of terrains.js's characters for each cell. */
    this.ground = painted(w, h, solid);
    /** What overrides the ground's blocking: a thing's X or o, or + for a way over water or into rock. */
    this.feet = new Sprite(w, h);
    /** Flat pictures, in pixels. */
    this.details = new Sprite(w * TILE, h * TILE);
    /** The shadows that flat pictures cast, in pixels. */
    this.shade = new Sprite(w * TILE, h * TILE);
    /** @type {Placed[]} */
    this.things = [];
    /** @type {Marker[]} */
    this.markers = [];
  }

  /** Beyond the edge, the nearest cell. @param {number} x @param {number} y */
  at(x, y) {
    const { w, h } = this.ground;
    return this.ground.get(Math.max(0, Math.min(w - 1, x)), Math.max(0, Math.min(h - 1, y))) ?? "";
  }

  /** @param {number} x @param {number} y */
  isCliffTop(x, y) {
    return times(CLIFF_HEIGHT + 1, (dy) => this.at(x, y + dy)).every((cell) => cell === "R");
  }

  /** X for a wall, o for something low. @param {number} x @param {number} y */
  blocking(x, y) {
    const foot = this.feet.get(x, y);
    return foot === "+" ? undefined : (foot ?? GROUND_BLOCKS[this.at(x, y)]);
  }

  /** Whether any cell within `reach` is one of `cells`. @param {string} cells @param {number} x @param {number} y */
  near(cells, x, y, reach = 1) {
    for (let dy = -reach; dy <= reach; dy++) {
      for (let dx = -reach; dx <= reach; dx++) if (cells.includes(this.at(x + dx, y + dy))) return true;
    }
    return false;
  }

  /** Rough ellipses, each "x,y,rx,ry". @param {string} cell @param {string} ellipses @param {string} [over] Only these cells change. */
  blobs(cell, ellipses, over) {
    for (const [cx, cy, rx, ry] of points(ellipses)) {
      this.ground.paint(
        (x, y) =>
          (over?.includes(this.at(x, y)) ?? true) &&
          Math.hypot((x - cx) / rx, (y - cy) / ry) < 0.86 + noise(x / 2.3, y / 2.3, 7) * 0.3 &&
          cell,
      );
    }
    return this;
  }

  /** The cells inside a rough polygon. @param {string} corners */
  within(corners) {
    const ring = points(corners);
    return painted(this.ground.w, this.ground.h, (column, row) => {
      const x = column + (noise(column / 3, row / 3, 21) - 0.5) * 1.8;
      const y = row + (noise(column / 3, row / 3, 22) - 0.5) * 1.8;
      const crossed = ring.filter(([x0, y0], n) => {
        const [x1, y1] = ring[(n + 1) % ring.length];
        return y0 > y !== y1 > y && x < x0 + ((y - y0) / (y1 - y0)) * (x1 - x0);
      });
      return crossed.length % 2 === 1 && "+";
    });
  }

  /** @param {string} cell @param {string} corners Of a rough polygon. */
  region(cell, corners) {
    this.ground.draw(this.within(corners).swapped("+", cell));
    return this;
  }

  /** A line through points. @param {string} cell @param {number} width @param {string} route @param {string} [over] */
  trail(cell, width, route, over) {
    const line = new Sprite(this.ground.w, this.ground.h);
    const stops = points(route).map((point) => point.map((at) => at - Math.floor((width - 1) / 2)));
    stops.slice(1).forEach((stop, n) => line.stroke(painted(width, width, cell), stops[n], stop));
    this.ground.paint((x, y) => (over?.includes(this.at(x, y)) ?? true) && line.get(x, y));
    return this;
  }

  /** @param {string} name @param {number} x @param {number} y */
  stand(name, x, y, nudge = [0, 0]) {
    const thing = thingNamed(name);
    const foot = grid(thing.foot);
    this.feet.rect(x, y + 1 - foot.h, foot.w, foot.h, (i, j) => foot.get(i, j) ?? "+");
    this.things.push({ name, x, y, nudge });
    if (thing.spot) this.mark(thing.spot, name, [x, y]);
  }

  /** @param {Record<string, string>} places The points for each kind of thing. */
  place(places) {
    for (const [name, text] of Object.entries(places)) for (const [x, y] of points(text)) this.stand(name, x, y);
    return this;
  }

  /** Like `place`, for things that block nothing and so, unless the client draws them, may be between cells. @param {Record<string, string>} places */
  hang(places) {
    for (const [name, text] of Object.entries(places)) {
      for (const [x, y] of points(text)) {
        const { spot } = thingNamed(name);
        if (spot) this.mark(spot, name, [x, y]);
        this.things.push({
          name,
          x: Math.floor(x),
          y: Math.floor(y),
          nudge: [x, y].map((at) => Math.round((at % 1) * TILE)),
        });
      }
    }
    return this;
  }

  /** Places a thing at every mark of a grid. @param {string} name @param {number} left @param {number} top @param {string} text */
  build(name, left, top, text) {
    const marks = grid(text);
    marks.keys.forEach((mark, at) => mark && this.stand(name, left + (at % marks.w), top + Math.floor(at / marks.w)));
    return this;
  }

  /** Lays a flat picture in the middle of each point's cell. @param {Sprite} sprite @param {string} text */
  lay(sprite, text) {
    for (const [x, y] of points(text))
      this.details.draw(
        sprite,
        Math.floor((x + 0.5) * TILE - sprite.w / 2),
        Math.floor((y + 0.5) * TILE - sprite.h / 2),
      );
    return this;
  }

  /** Lays a picture that can be walked on, whatever is under it. @param {Sprite} sprite @param {number[]} area */
  span(sprite, [x, y, w, h]) {
    this.feet.rect(x, y, w, h, "+");
    return this.lay(sprite, `${x + (w - 1) / 2},${y + (h - 1) / 2}`);
  }

  /**
   * Cover grows in drifts of one kind; an even sprinkle looks like confetti.
   * @param {Record<string, Sprite[]>} kinds What grows on each ground. @param {number} density
   */
  scatter(kinds, density) {
    this.ground.keys.forEach((cell, at) => {
      const [x, y, list] = [at % this.ground.w, Math.floor(at / this.ground.w), kinds[cell ?? ""]];
      if (!list || this.feet.get(x, y) || hash(x, y, 1) > noise(x / 3, y / 3, 2) * density) return;
      if (!this.details.isBlank(x * TILE, y * TILE, TILE, TILE)) return;
      const sprite = pick(list, hash(x >> 1, y >> 1, 3));
      const [across, down] = pick(
        [
          [0, 0],
          [1, 0.3],
          [0.2, 1],
          [0.8, 0.7],
        ],
        hash(x, y, 4),
      );
      this.details.draw(
        sprite,
        x * TILE + Math.round((TILE - sprite.w) * across),
        y * TILE + Math.round((TILE - sprite.h) * down),
      );
    });
    return this;
  }

  /** @param {string} type @param {string} name @param {number[]} area x, y and perhaps a size. @param {Marker['properties']} properties */
  mark(type, name, area, properties = {}) {
    this.markers.push({ type, name, area, properties });
    return this;
  }

  /** What a monster's `patrol` names. It is walked there and back, or round. @param {string} name @param {string} stops */
  route(name, stops, { round = false } = {}) {
    this.markers.push({ type: "route", name, area: points(stops)[0], properties: {}, stops: points(stops), round });
    return this;
  }

  /** A portal over an area, and the spawn for those who come back. @param {number[]} area @param {number[]} arrival @param {string} zone @param {string} here */
  exit(area, arrival, zone, here) {
    this.mark("portal", `to ${zone}`, area, { zone, spawn: `from_${here}` });
    return this.mark("spawn", `from_${zone}`, arrival);
  }

  /** A doorway whose threshold is at x, y, and the spawn in front of it for those who come from `zone`. @param {string} name @param {number[]} threshold @param {string} zone @param {string} here */
  portal(name, [x, y], zone, here) {
    this.stand(name, x - 1, y);
    return this.exit([x, y - 1, 1, 2], [x, y + 2], zone, here);
  }
}
