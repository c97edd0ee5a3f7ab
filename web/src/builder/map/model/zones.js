// @ts-check
/** @file Makes and resizes whole maps, and joins two by portals. */

import { contains, overlaps } from "../../../map/rect.js";
import { bareOf } from "../../names.js";
import { cellsIn, paint } from "./brushes.js";
import { Cells } from "./cells.js";
import { edited } from "./edit.js";
import { baseOf, groundReader, setGrounds } from "./grounds.js";
import { classOf, followAliases, namer } from "./links.js";
import { addMarker, areaOf } from "./objects.js";
import { withProperty } from "./properties.js";
import { reblock } from "./props.js";

/** @import { Tile } from "../../../net/grid.js" */
/** @import { Brush } from "./brushes.js" */
/** @import { MapState } from "./document.js" */
/** @import { Edit } from "./edit.js" */
/** @import { Shelf } from "./shelf.js" */
/** @typedef {{ width: number, height: number }} Size */

export const [SIDE_MIN, SIDE_MAX] = [4, 1024];
const TILE_SIDE = 16;

/** @param {Size} size */
export const isFairSize = ({ width, height }) =>
  [width, height].every((side) => Number.isInteger(side) && side >= SIDE_MIN && side <= SIDE_MAX);

/** @type {(shelf: Shelf, size: Size, floor: Brush | undefined) => MapState} Ready to play: it has a floor and a spawn. */
export function newMap(shelf, { width, height }, floor) {
  const tileset =
    floor?.kind === "ground" ? floor.ground.tileset : floor?.kind === "terrain" ? floor.terrain.tileset : undefined;
  const { tilewidth = TILE_SIDE, tileheight = TILE_SIDE } = tileset?.json ?? {};
  const format = { type: "map", version: "1.8", orientation: "orthogonal", renderorder: "right-down", infinite: false };
  const head = { ...format, width, height, tilewidth, tileheight };
  return edited({ shelf, head, listed: [], layers: [], objects: new Map() }, (edit) => {
    if (floor) paint(edit, floor, cellsIn({ x: 0, y: 0, width, height }));
    addMarker(edit, { type: "spawn", name: "start" }, { x: width >> 1, y: height >> 1, width: 1, height: 1 });
  });
}

/**
 * What falls outside is dropped, but not what lay outside already, as logic may. New cells get the plainest ground of the nearest old one.
 * @param {MapState} map
 * @param {Size} size
 * @param {Tile} anchor What stays in place: 0 is the left or top, 0.5 the middle, and 1 the right or bottom.
 */
export function resized(map, { width, height }, anchor) {
  const { head } = map;
  if (width === head.width && height === head.height) return map;
  const [dx, dy] = [Math.trunc((width - head.width) * anchor.x), Math.trunc((height - head.height) * anchor.y)];
  const [all, old] = [
    { x: 0, y: 0, width, height },
    { x: dx, y: dy, width: head.width, height: head.height },
  ];
  const layers = map.layers.map((layer) => {
    const { offsetx = 0, offsety = 0, type } = layer.json;
    const moved = { offsetx: offsetx + dx * head.tilewidth, offsety: offsety + dy * head.tileheight };
    if (!layer.cells) return type === "imagelayer" ? { ...layer, json: { ...layer.json, ...moved } } : layer;
    const cells = new Cells(width, height);
    layer.cells.eachTile((x, y, tile) => cells.set(x + dx, y + dy, tile));
    return { ...layer, cells };
  });

  const oldGroundAt = groundReader(map);
  /** @type {typeof oldGroundAt} */
  function groundAt(x, y) {
    const ground = oldGroundAt(
      Math.max(0, Math.min(head.width - 1, x - dx)),
      Math.max(0, Math.min(head.height - 1, y - dy)),
    );
    return contains(old, x, y) ? ground : ground && baseOf(ground);
  }
  return edited({ ...map, head: { ...head, width, height }, layers, objects: new Map() }, (edit) => {
    for (const object of map.objects.values()) {
      const moved = { ...object, x: object.x + dx * head.tilewidth, y: object.y + dy * head.tileheight };
      const area = areaOf(map, moved);
      if (overlaps(area, all) || !overlaps(area, old)) edit.put(moved);
    }
    followAliases(edit, [...map.objects.values()]);
    // Edges join differently at the map's border, so both the old border and the new are laid again.
    /** @type {(rect: typeof all, cell: Tile) => boolean} */
    const isWithin = (rect, { x, y }) => contains(rect, x - 1, y - 1) && contains(rect, x + 1, y + 1);
    const stale = cellsIn(all).filter((cell) => !isWithin(old, cell) || !isWithin(all, cell));
    setGrounds(
      edit,
      stale.map(({ x, y }) => ({ x, y, ground: groundAt(x, y) })),
      groundAt,
    );
    reblock(
      edit,
      stale.filter(({ x, y }) => !contains(old, x, y)),
    );
  });
}

/** @type {(map: MapState, zone: string) => string} A name for the spawn of those who come from that zone. */
export function arrivalName({ objects }, zone) {
  const names = [...objects.values()].filter((object) => classOf(object) === "spawn").map(({ name }) => name);
  const name = `from_${bareOf(zone)}`;
  return names.includes(name) ? namer(names)(`${name}_`) : name;
}

/** @type {(map: MapState, portal: Tile, isOpen: (cell: Tile) => boolean) => Tile | undefined} Beside it, towards the middle. */
export function arrivalBeside(map, { x, y }, isOpen) {
  const { width, height } = map.head;
  const portals = [...map.objects.values()].filter((object) => classOf(object) === "portal");
  /** @param {Tile} cell */
  const offMiddle = (cell) => Math.hypot(cell.x - width / 2, cell.y - height / 2);
  return [-1, 1]
    .flatMap((step) => [
      { x: x + step, y },
      { x, y: y + step },
    ])
    .filter((cell) => isOpen(cell) && !portals.some((portal) => contains(areaOf(map, portal), cell.x, cell.y)))
    .sort((a, b) => offMiddle(a) - offMiddle(b))[0];
}

/** @typedef {{ zone: string, portal: Tile, arrival: Tile, spawn: string }} End One end of a way between two zones. */

/** @type {(edit: Edit, here: End, there: End) => void} */
export function addWay(edit, here, there) {
  const portal = { type: "portal", name: `to ${bareOf(there.zone)}`, properties: [] };
  const bound = withProperty(withProperty(portal, "zone", there.zone), "spawn", there.spawn);
  addMarker(edit, bound, { ...here.portal, width: 1, height: 1 });
  addMarker(edit, { type: "spawn", name: here.spawn }, { ...here.arrival, width: 1, height: 1 });
}
