// @ts-check
/** @file Gives a tall thing that later layers lie on, as a window does on a wall, a picture with them on it. */

import { createCanvas, freeCanvas } from "./canvas.js";

/** @import { Brush } from "./scene.js" */
/** @import { Thing } from "./thing.js" */
/** @import { Tile } from "./tile.js" */

/** @typedef {(brush: Brush, thing: Thing) => void} PaintOn */

const SIDE_MAX_PIXELS = 1024;
/** Past this many, those out of view are dropped. */
const KEPT_MAX = 512;

export class Coat {
  /** @type {import("./tile.js").Frame[] | null} */
  #shown = null;
  #thing;
  #animated;
  #paintOn;

  /**
   * @param {Thing} thing
   * @param {Tile[]} tiles All that are in the picture.
   * @param {PaintOn} paintOn
   */
  constructor(thing, tiles, paintOn) {
    this.#thing = thing;
    this.#animated = tiles.filter((tile) => tile.periodMs);
    this.#paintOn = paintOn;
    this.context = createCanvas(Math.ceil(thing.width), Math.ceil(thing.height));
    this.context.translate(-thing.x, -thing.y);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number} nowMs
   */
  draw(context, nowMs) {
    const { x, y } = this.#thing;
    const { canvas } = this.context;
    const frames = this.#animated.map((tile) => tile.frameAt(nowMs));
    if (!this.#shown?.every((frame, index) => frame === frames[index])) {
      this.#shown = frames;
      this.context.clearRect(x, y, canvas.width, canvas.height);
      this.#thing.drawBare(this.context, nowMs);
      this.#paintOn({ context: this.context, nowMs }, this.#thing);
    }
    context.drawImage(canvas, x, y);
  }
}

export class Coats {
  /** @type {Set<Thing>} */
  #wearers = new Set();
  /** For finding what would be painted. */
  #nowhere = createCanvas(1, 1);
  #isHeld;
  #paintOn;

  /**
   * @param {(thing: Thing) => boolean} isHeld Whether the chunks round it have come.
   * @param {PaintOn} paintOn
   */
  constructor(isHeld, paintOn) {
    this.#isHeld = isHeld;
    this.#paintOn = paintOn;
  }

  /** @param {Set<Thing>} inView */
  apply(inView) {
    for (const thing of this.#wearers.size > KEPT_MAX ? this.#wearers : []) {
      if (inView.has(thing) || !thing.coat) continue;
      freeCanvas(thing.coat.context);
      thing.coat = undefined;
      this.#wearers.delete(thing);
    }
    for (const thing of inView) if (thing.coat === undefined && this.#isHeld(thing)) thing.coat = this.#coatFor(thing);
  }

  /** @param {Thing} thing */
  #coatFor(thing) {
    if (Math.max(thing.width, thing.height) > SIDE_MAX_PIXELS) return null;
    /** @type {Set<Tile>} */
    const tiles = new Set();
    this.#paintOn({ context: this.#nowhere, nowMs: 0, onDraw: (_, tile) => tiles.add(tile ?? thing.tile) }, thing);
    if (!tiles.size) return null;
    this.#wearers.add(thing);
    return new Coat(thing, [...tiles.add(thing.tile)], this.#paintOn);
  }
}
