// @ts-check
/** @file Marks walls in two hidden layers, as the shipped maps do. */

import { ensureLayer, isDrawn, layerNamed } from "./layers.js";
import { propertyOf } from "./properties.js";
import { tileOf } from "./shelf.js";

/** @import { Tile } from "../../../net/grid.js" */
/** @import { Edit } from "./edit.js" */
/** @import { Shelf } from "./shelf.js" */

/** A low wall does not stop sight. */
const LAYERS = {
  wall: { name: "collision" },
  low: { name: "collision low", properties: [{ name: "elevation", type: "int", value: 0 }] },
};

/** @type {(shelf: Shelf, kind: string) => number} The tile that stands for that kind of wall, or 0. */
export function markOf({ tilesets }, kind) {
  for (const { slot, tiles } of tilesets.filter(Boolean))
    for (const [id, about] of tiles) if (propertyOf(about, "marks") === kind) return tileOf(slot, id);
  return 0;
}

/** @type {(edit: Edit, changes: (Tile & { blocks: string | undefined })[]) => void} */
export function setWalls(edit, changes) {
  for (const [kind, json] of Object.entries(LAYERS)) {
    const [usual, spare] = [json.name, `${json.name} unseen`];
    for (const layer of [usual, spare].flatMap((name) => layerNamed(edit, name) ?? [])) {
      const cells = edit.cellsOf(layer.id);
      for (const { x, y, blocks } of changes) if (blocks !== kind) cells.set(x, y, 0);
    }
    const marked = changes.filter(({ blocks }) => blocks === kind);
    if (!marked.length) continue;
    // A map from Tiled may show its collision layer to players, who would then see each mark.
    const own = layerNamed(edit, usual);
    const name = own && isDrawn(edit, own) ? spare : usual;
    const cells = edit.cellsOf(ensureLayer(edit, { type: "tilelayer", ...json, name, opacity: 0.6, visible: false }));
    // The layer is hidden, so any tile will do.
    const mark = cells.sample() || markOf(edit.shelf, kind) || tileOf(edit.listed[0]?.slot ?? 1, 0);
    for (const { x, y } of marked) cells.set(x, y, cells.at(x, y) || mark);
  }
}
