/** @file The plan of a building: square rooms carved out of wall, with what hangs on the walls and the light that falls. */
import { Sprite } from "../pixels/sprite.js";
import { TILE } from "../scenery/autotile.js";
import { Plan, points } from "./plan.js";

/** @typedef {{ x: number, y: number, colour: string, radius: number }} Lamp In pixels; its colour is a key. */

export class Interior extends Plan {
  /** @param {number} w @param {number} h @param {import('../scenery/indoors/decors.js').Decor} decor */
  constructor(w, h, decor) {
    super(w, h, "R");
    this.decor = decor;
    /** @type {Lamp[]} Light that comes from no standing thing. */
    this.lamps = [];
    /** Marks the cells of secret ways. */
    this.tunnels = new Sprite(w, h);
  }

  /** Rectangles, each "x,y,w,h". @param {string} cell @param {string} rectangles */
  rooms(cell, rectangles) {
    for (const [x, y, w, h] of points(rectangles)) this.ground.rect(x, y, w, h, cell);
    return this;
  }

  /** @param {string} cell @param {number[]} ellipse Its middle and its radii. */
  rotunda(cell, [cx, cy, rx, ry]) {
    this.ground.paint((x, y) => Math.hypot((x - cx) / rx, (y - cy) / ry) < 1 && cell);
    return this;
  }

  /** A secret way, through wall that still looks whole. @param {number[]} area */
  tunnel([x, y, w, h]) {
    this.feet.rect(x, y, w, h, "+");
    this.tunnels.rect(x, y, w, h, "+");
    return this;
  }

  /** Puts a picture in the middle of a wall's face, whose lower cell is at each point. @param {Sprite} sprite @param {string} text */
  mount(sprite, text) {
    for (const [x, y] of points(text)) this.lay(sprite, `${x},${y - 0.5}`);
    return this;
  }

  /** @param {string} colour @param {number} radius In pixels. @param {string} text */
  shine(colour, radius, text) {
    for (const [x, y] of points(text)) this.lamps.push({ x: (x + 0.5) * TILE, y: (y + 0.5) * TILE, colour, radius });
    return this;
  }

  /** Blocks the cells on either side of a station that is three wide. @param {number} x @param {number} y @param {'X' | 'o'} foot */
  flank(x, y, foot) {
    this.feet.rect(x - 1, y, 3, 1, foot);
    return this;
  }

  /** A doorway that nobody arrives by. @param {string} name @param {number[]} threshold @param {string} zone @param {string} here */
  wayOut(name, [x, y], zone, here) {
    this.stand(name, x - 1, y);
    return this.mark("portal", `to ${zone}`, [x, y - 1, 1, 2], { zone, spawn: `from_${here}` });
  }

  /** Steps out through a south wall, which has no face to hold a door. @param {Sprite} steps @param {number[]} middle Of the top step. @param {string} zone @param {string} here */
  stepsOut(steps, [x, y], zone, here) {
    this.rooms(this.at(x, y - 1), `${x - 1},${y},3,2`).lay(steps, `${x},${y + 1}`);
    return this.shine("z", 56, `${x},${y + 1}`).exit([x - 1, y + 1, 3, 1], [x, y - 1], zone, here);
  }
}
