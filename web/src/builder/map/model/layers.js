// @ts-check
/** @file What a map's layers are for, and where new ones go. docs/maps.md has the game's rules. */

import { propertyOf } from "./properties.js";

/** @import { Json, Layer, MapState } from "./document.js" */
/** @import { Edit } from "./edit.js" */

/** The shipped maps' layers of shade and light. */
const LIGHTING = /^(shadows|gloom|halo|glow|drifts|mist|over dusk)$/;

/** @type {(map: MapState, name: string, type?: string) => Layer | undefined} */
export const layerNamed = ({ layers }, name, type = "tilelayer") =>
  layers.find(({ json }) => json.name === name && json.type === type);

/** @type {(map: MapState, id: number) => Layer | undefined} */
export const layerOf = ({ layers }, id) => layers.find((layer) => layer.id === id);

/** @type {(map: MapState, layer: Layer | undefined) => Layer[]} The layer, and the groups that it is in. */
export const lineOf = (map, layer) => (layer ? [layer, ...lineOf(map, layerOf(map, layer.parent))] : []);

/** @type {(map: MapState, layer: Layer | undefined) => [number, number]} */
export function offsetOf(map, layer) {
  const line = lineOf(map, layer);
  const sum = (/** @type {string} */ key) => line.reduce((total, { json }) => total + (json[key] ?? 0), 0);
  return [sum("offsetx"), sum("offsety")];
}

/** @param {Layer} layer */
function namesOver({ json }) {
  const words = (json.name ?? "")
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .match(/[a-z]+/g);
  return /^(over|above|overhead)\b|\b(over|above|overhead)($| player)/.test(words?.join(" ") ?? "");
}

/** @type {(map: MapState, layer: Layer) => boolean} Whether it is drawn over the characters. */
export const isOver = (map, layer) => lineOf(map, layer).some(namesOver);

/** @type {(map: MapState, layer: Layer) => boolean} Whether players are shown it, as far as the layer itself says. */
export const isDrawn = (map, layer) =>
  lineOf(map, layer).every(({ json }) => json.visible !== false && propertyOf(json, "mask") !== true);

/** @param {Layer} layer Whether it is a solid picture, rather than shade, light or marks. */
export const isSolid = ({ json, cells }) =>
  Boolean(cells) && json.visible !== false && (json.opacity ?? 1) === 1 && !LIGHTING.test(json.name);

/** @param {MapState} map The place above its floors, and below all that lies on them. */
export function aboveFloors(map) {
  /** @param {Layer} layer */
  const isFloor = (layer) => layer.json.type === "group" || (isSolid(layer) && layer.json.name !== "details");
  const index = map.layers.findIndex((layer) => !isFloor(layer) || isOver(map, layer));
  return index < 0 ? map.layers.length : index;
}

/** @type {(edit: Edit, json: Json, index?: number) => number} The id of the layer of that name, made if need be. */
export const ensureLayer = (edit, json, index = edit.layers.length) =>
  layerNamed(edit, json.name, json.type)?.id ?? edit.addLayer(json, index);

/** @param {Edit} edit */
export const detailsLayer = (edit) => ensureLayer(edit, { type: "tilelayer", name: "details" }, aboveFloors(edit));

/** @type {(edit: Edit, name: "scenery" | "markers") => number} */
export const objectLayer = (edit, name) => ensureLayer(edit, { type: "objectgroup", name, draworder: "topdown" });

/** @type {(edit: Edit, json: Json, above: number | undefined) => number} A builder's own, over another or over all. */
export function addOwnLayer(edit, json, above) {
  const index = edit.layers.findIndex(({ id }) => id === above);
  return edit.addLayer(json, index < 0 ? edit.layers.length : index + 1);
}

/** @type {(edit: Edit, id: number) => void} With all that is in it. */
export function removeLayer(edit, id) {
  const gone = new Set(
    edit.layers.filter((layer) => lineOf(edit, layer).some((one) => one.id === id)).map((one) => one.id),
  );
  edit.layers = edit.layers.filter((layer) => !gone.has(layer.id));
  for (const object of [...edit.objects.values()]) if (gone.has(object.layer)) edit.remove(object.id);
}
