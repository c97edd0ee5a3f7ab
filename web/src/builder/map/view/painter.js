// @ts-check
/** @file Paints any part of a map that is being edited, through the game's own `Scene`. */

import { createCanvas } from "../../../map/canvas.js";
import { Scene } from "../../../map/scene.js";
import { stackPathOf } from "../../names.js";
import { isOver, lineOf, offsetOf } from "../model/layers.js";
import { classOf } from "../model/links.js";
import { boxOf } from "../model/objects.js";
import { MAPS_FOLDER } from "../model/shelf.js";
import { UNTINTED, channelsOf } from "./art.js";

/** @import { Colour, LayerEntry, Manifest } from "../../../map/manifest.js" */
/** @import { Rect } from "../../../map/rect.js" */
/** @import { Layer, MapObject, MapState } from "../model/document.js" */
/** @import { Art } from "./art.js" */

/** The game draws these from their definitions, and not their tiles. */
export const DEFINED = { monster: "monsters", npc: "npcs", resource: "resources", station: "stations", part: "parts" };

/** @param {MapObject} object */
export const isPainted = (object) =>
  Boolean(object.gid) && object.visible !== false && !Object.hasOwn(DEFINED, classOf(object));

export class Painter {
  /** @type {Map<number, number>} Each tile's place in the next list. */
  #numbers = new Map([[0, 0]]);
  /** @type {(import("../../../map/tile.js").Tile | null)[]} */
  #tiles = [null];
  /** @type {Map<string, Colour>} */
  #tints = new Map([[String(UNTINTED), UNTINTED]]);
  /** @type {CanvasRenderingContext2D | undefined} */
  #scratch;
  #art;
  #grid;

  /**
   * @param {Art} art
   * @param {Pick<Manifest, "tileWidth" | "tileHeight">} grid
   */
  constructor(art, grid) {
    this.#art = art;
    this.#grid = grid;
  }

  /** @param {number} tile A tile is painted only once it has been met. Null while it has no image. */
  meet(tile) {
    let number = this.#numbers.get(tile);
    if (number === undefined)
      this.#numbers.set(tile, (number = this.#tiles.push(this.#art.tile(tile, this.#grid)) - 1));
    return this.#tiles[number];
  }

  /** Makes the tiles whose images have since come, and gives whether there were any. */
  catchUp() {
    let isBetter = false;
    for (const [tile, number] of this.#numbers)
      if (!this.#tiles[number] && (this.#tiles[number] = this.#art.tile(tile, this.#grid))) isBetter = true;
    return isBetter;
  }

  /** @type {(map: MapState, layer: Layer) => LayerEntry} */
  #entryOf(map, layer) {
    let [red, green, blue, opacity] = [...UNTINTED, 1];
    for (const { json } of lineOf(map, layer)) {
      const [r, g, b, alpha] = channelsOf(json.tintcolor ?? "").map((channel) => channel / 255);
      [red, green, blue, opacity] = [red * r, green * g, blue * b, opacity * alpha * (json.opacity ?? 1)];
    }
    const key = String([red, green, blue]);
    if (!this.#tints.has(key)) this.#tints.set(key, [red, green, blue]);
    return { over: isOver(map, layer), opacity, tint: this.#tints.get(key) ?? UNTINTED, offset: offsetOf(map, layer) };
  }

  /**
   * @param {MapState} map
   * @param {Set<number>} hidden Layers.
   * @returns {(context: CanvasRenderingContext2D, rect: Rect, objects: MapObject[]) => void} It is given the
   *   objects near the rectangle, whose size is always the same.
   */
  of(map, hidden) {
    const { width, height, renderorder = "" } = map.head;
    const shown = map.layers.filter(({ id, json }) => json.type !== "group" && !hidden.has(id));
    const sheets = shown.map(({ json }) => {
      const describe = () => ({ transparent: json.transparentcolor && channelsOf(json.transparentcolor).slice(0, 3) });
      return (json.image && this.#art.sheet(json.image, stackPathOf(json.image, MAPS_FOLDER), describe)) || null;
    });
    /** @type {LayerEntry[]} */
    const entries = shown.map((layer, index) => ({
      ...this.#entryOf(map, layer),
      ...(layer.cells && { plane: index + 1 }),
      ...(layer.json.image && { sheet: index, repeats: [layer.json.repeatx, layer.json.repeaty] }),
      topDown: layer.json.draworder !== "index",
    }));
    /** @type {ConstructorParameters<typeof Scene>[2]} */
    const chunks = {
      cover: () => true,
      under: (rect) => [{ rect, planes: [] }],
      numberAt: (plane, x, y) => {
        const tile = shown[plane - 1].cells?.at(x, y);
        return tile ? this.#numbers.get(tile) : 0;
      },
    };
    /** @param {MapObject} object */
    const rowOf = (object) => {
      const box = boxOf(map, object);
      const { x, y, rotation = 0, opacity = 1 } = object;
      return [this.#numbers.get(object.gid) ?? 0, x, y, box.x, box.y, box.width, box.height, rotation, opacity];
    };
    const order = { leftward: renderorder.startsWith("left"), upward: renderorder.endsWith("up") };

    return (context, rect, objects) => {
      const layers = entries.map((entry, index) => ({
        ...entry,
        objects: objects.filter(({ layer }) => layer === shown[index].id).map(rowOf),
      }));
      const manifest = /** @type {Manifest} */ ({ width, height, ...this.#grid, ...order, layers });
      const scene = new Scene(manifest, sheets, chunks, this.#tiles);
      scene.paint({ context, nowMs: 0 }, rect, false);
      for (const thing of scene.tallThings(rect)) thing.draw(context, 0);
      if (layers.some(({ over }) => over)) this.#paintOver(context, rect, scene);
    };
  }

  /** @type {(context: CanvasRenderingContext2D, rect: Rect, scene: Scene) => void} Some of it paints only atop the rest. */
  #paintOver(context, rect, scene) {
    const scratch = (this.#scratch ??= createCanvas(rect.width, rect.height));
    scratch.setTransform(1, 0, 0, 1, -rect.x, -rect.y);
    scratch.clearRect(rect.x, rect.y, rect.width, rect.height);
    scene.paint({ context: scratch, nowMs: 0 }, rect, true);
    context.drawImage(scratch.canvas, rect.x, rect.y);
  }
}
