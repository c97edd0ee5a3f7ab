// @ts-check
/** @file Finds, places, moves, resizes and removes a map's objects. */

import { between, contains, grown, overlaps, scaled, squaresUnder, union } from "../../../map/rect.js";
import { layerOf, objectLayer, offsetOf } from "./layers.js";
import { classOf, followAliases } from "./links.js";
import { footingOf, settleProps, sweepShadows } from "./props.js";
import { slotOf } from "./shelf.js";

/** @import { Rect } from "../../../map/rect.js" */
/** @import { Tile } from "../../../net/grid.js" */
/** @import { Json, MapObject, MapState } from "./document.js" */
/** @import { Edit } from "./edit.js" */

/** The classes whose objects never cover more than a cell. */
const SINGLE = ["resource", "station"];
/** An object that reaches less far into a cell leaves it out: see docs/maps.md#walls. */
const SLIVER = 0.2;

/** @type {(object: MapObject) => Tile[] | undefined} */
export const pointsOf = (object) => object.polyline ?? object.polygon;

/** @type {(map: MapState, object: MapObject) => Rect} From its position, before it is turned. */
export function boxOf({ shelf }, object) {
  const points = pointsOf(object);
  if (points?.length) return points.map(({ x, y }) => between(x, y, x, y)).reduce(union);
  if (!object.gid) return { x: 0, y: 0, width: object.width ?? 0, height: object.height ?? 0 };
  const { objectalignment = "unspecified", tilewidth, tileheight } = shelf.tilesets[slotOf(object.gid)]?.json ?? {};
  const alignment = objectalignment === "unspecified" ? "bottomleft" : objectalignment;
  const width = object.width || (shelf.about(object.gid)?.imagewidth ?? tilewidth ?? 0);
  const height = object.height || (shelf.about(object.gid)?.imageheight ?? tileheight ?? 0);
  const across = alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? 1 : 0.5;
  const down = alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? 1 : 0.5;
  return { x: -across * width, y: -down * height, width, height };
}

/** @type {WeakMap<MapObject, Rect>} */
const extents = new WeakMap();

/** @type {(map: MapState, object: MapObject) => Rect} In the map's pixels. */
export function extentOf(map, object) {
  let extent = extents.get(object);
  if (extent) return extent;
  const { x, y, width, height } = boxOf(map, object);
  const [left, top] = offsetOf(map, layerOf(map, object.layer));
  const angle = ((object.rotation ?? 0) * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  extent = [x, x + width]
    .flatMap((dx) =>
      [y, y + height].map((dy) => [left + object.x + dx * cos - dy * sin, top + object.y + dx * sin + dy * cos]),
    )
    .map(([px, py]) => between(px, py, px, py))
    .reduce(union);
  extents.set(object, extent);
  return extent;
}

/** @type {(map: MapState, object: MapObject) => Rect} As the game has it. A route keeps the cells of all its stops. */
function cellsCovered(map, object) {
  const { tilewidth, tileheight } = map.head;
  const extent = extentOf(map, object);
  const margin = classOf(object) === "route" ? 0 : SLIVER;
  const [across, down] = [
    Math.min(margin * tilewidth, extent.width / 2),
    Math.min(margin * tileheight, extent.height / 2),
  ];
  return squaresUnder(grown(extent, -across, -down), tilewidth, tileheight);
}

/** @type {WeakMap<MapObject, Rect>} */
const areas = new WeakMap();

/** @type {(map: MapState, object: MapObject) => Rect} The cells by which it is taken hold of: a prop's are its foot. */
export function areaOf(map, object) {
  let area = areas.get(object);
  if (area) return area;
  const foot = footingOf(map, object).map(({ x, y }) => ({ x, y, width: 1, height: 1 }));
  area = foot.length ? foot.reduce(union) : cellsCovered(map, object);
  areas.set(object, (area = { ...area, width: area.width || 1, height: area.height || 1 }));
  return area;
}

/** @type {(map: MapState, rect: Rect, hidden?: Set<number>) => MapObject[]} Those with a cell in it. */
export const objectsIn = (map, rect, hidden) =>
  [...map.objects.values()].filter((object) => overlaps(areaOf(map, object), rect) && !hidden?.has(object.layer));

/** @type {(map: MapState, object: MapObject, cell: Tile) => boolean} A route is held by its stops. */
function isHeldAt(map, object, { x, y }) {
  const { tilewidth, tileheight } = map.head;
  /** @param {Tile} point */
  const isHere = (point) =>
    Math.floor((object.x + point.x) / tilewidth) === x && Math.floor((object.y + point.y) / tileheight) === y;
  return (
    contains(areaOf(map, object), x, y) && (classOf(object) !== "route" || (pointsOf(object)?.some(isHere) ?? true))
  );
}

/** @type {(map: MapState, cell: Tile, hidden?: Set<number>) => MapObject[]} The smallest first. */
export function objectsAt(map, cell, hidden) {
  /** @param {MapObject} object */
  const sizeOf = (object) => areaOf(map, object).width * areaOf(map, object).height + (object.type ? 0 : 0.5);
  return objectsIn(map, { ...cell, width: 1, height: 1 }, hidden)
    .filter((object) => isHeldAt(map, object, cell))
    .sort((a, b) => sizeOf(a) - sizeOf(b));
}

/** @type {(edit: Edit, marker: Json, area: Rect, layer?: number) => MapObject} An object of one of the game's classes. */
export function addMarker(edit, marker, area, layer = objectLayer(edit, "markers")) {
  const [left, top] = offsetOf(edit, layerOf(edit, layer));
  const { x, y, width, height } = scaled(area, edit.head.tilewidth, edit.head.tileheight);
  return edit.add({ layer, x: x - left, y: y - top, width, height, ...marker });
}

/** @type {(edit: Edit, olds: MapObject[], change: (object: MapObject) => MapObject | undefined) => void} */
function replace(edit, olds, change) {
  const left = olds.flatMap((object) => footingOf(edit, object));
  const entered = olds.flatMap((old) => {
    const object = change(old);
    if (!object) edit.remove(old.id);
    return object ? footingOf(edit, edit.put(object)) : [];
  });
  settleProps(edit, [...left, ...entered]);
  sweepShadows(edit, left);
}

/** @type {(edit: Edit, objects: MapObject[], step: Tile) => void} By whole cells, and no further than the map's edge. */
export function moveObjects(edit, objects, step) {
  if (!objects.length) return;
  const { width, height, tilewidth, tileheight } = edit.head;
  const all = objects.map((object) => areaOf(edit, object)).reduce(union);
  /** @type {(by: number, before: number, after: number) => number} */
  const limited = (by, before, after) => Math.max(-Math.max(0, before), Math.min(Math.max(0, after), by));
  const dx = limited(step.x, all.x, width - all.x - all.width) * tilewidth;
  const dy = limited(step.y, all.y, height - all.y - all.height) * tileheight;
  if (dx || dy) replace(edit, objects, (object) => ({ ...object, x: object.x + dx, y: object.y + dy }));
}

/** @param {MapObject} object */
export const isResizable = (object) =>
  !object.gid && !pointsOf(object) && !object.point && !object.rotation && !SINGLE.includes(classOf(object));

/** @type {(edit: Edit, object: MapObject, area: Rect) => void} */
export function resizeObject(edit, object, area) {
  const [left, top] = offsetOf(edit, layerOf(edit, object.layer));
  const { x, y, width, height } = scaled(area, edit.head.tilewidth, edit.head.tileheight);
  const resized = { ...object, x: x - left, y: y - top, width, height };
  if (JSON.stringify(resized) !== JSON.stringify(object)) edit.put(resized);
}

/** @type {(edit: Edit, objects: MapObject[]) => void} */
export function removeObjects(edit, objects) {
  if (!objects.length) return;
  replace(edit, objects, () => undefined);
  followAliases(edit, objects);
}

/** @type {(edit: Edit, old: MapObject, object: MapObject) => void} For a change of its name or properties. */
export function reviseObject(edit, old, object) {
  edit.put(object);
  followAliases(edit, [old]);
}
