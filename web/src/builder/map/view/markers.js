// @ts-check
/** @file Draws the objects that the map's tiles do not show, each with its definition's picture, and their links. */

import { grown, overlaps, union } from "../../../map/rect.js";
import { PALETTE } from "../../../palette.js";
import { entryOf } from "../../draft.js";
import { stackPathOf } from "../../names.js";
import { aliasOf, classOf, linksOf } from "../model/links.js";
import { areaOf, extentOf, pointsOf } from "../model/objects.js";
import { propertyOf } from "../model/properties.js";
import { isPainted } from "./painter.js";
import { middleOf } from "./pen.js";

/** @import { Rect } from "../../../map/rect.js" */
/** @import { Tile } from "../../../net/grid.js" */
/** @import { MapObject, MapState } from "../model/document.js" */
/** @import { Workbench } from "../workbench.js" */
/** @import { Pen } from "./pen.js" */

/** Pictures are drawn for tiles of this side. The next two are as in docs/packs.md#sheets. */
const ART_TILE = 16;
const SHEET = { columns: 12, rows: 4, standing: 1, drop: 8 };
const FACINGS = ["down", "left", "right", "up"];
/** Cells that are smaller than this on the screen leave no room for words. */
const LABELLED_CELL = 24;
const LINE = 14;
const PICTURE_REACH = 96;

/** @param {string} type */
export function colourOf(type) {
  /** @type {Record<string, string>} */
  const colours = {
    spawn: PALETTE.lime,
    portal: PALETTE.pink,
    area: PALETTE.aqua,
    route: PALETTE.peach,
    monster: PALETTE.coral,
  };
  return Object.hasOwn(colours, type) ? colours[type] : PALETTE.sand;
}

/** @type {WeakMap<MapState["objects"], { markers: MapObject[], links: ReturnType<typeof linksOf> }>} */
const known = new WeakMap();

/** @param {MapState} map */
export function wiringOf(map) {
  let wiring = known.get(map.objects);
  if (!wiring) {
    const markers = [...map.objects.values()].filter((object) => !isPainted(object)).sort((a, b) => a.y - b.y);
    known.set(map.objects, (wiring = { markers, links: linksOf(map) }));
  }
  return wiring;
}

/**
 * @param {Pen} pen
 * @param {Workbench} bench
 * @param {Partial<MapObject>} object
 * @param {Tile} cell
 * @returns {boolean} Whether it has one.
 */
export function drawPicture({ context }, bench, object, cell) {
  const name = bench.documentOf(object);
  const sheet = name && entryOf(name)?.sheet;
  const { icon, frames = 1, ...images } = (name && !sheet && bench.workshop.definition(name)) || {};
  const image = (object.height > object.width && images.side_image) || images.image;
  const path = sheet || ((image ?? icon) && stackPathOf(image ?? icon));
  const picture = path && bench.workshop.art.image(path);
  if (!picture) return false;
  const width = Math.floor(picture.width / (sheet ? SHEET.columns : image ? frames : 1));
  const height = Math.floor(picture.height / (sheet ? SHEET.rows : 1));
  const [column, row] = sheet ? [SHEET.standing, Math.max(0, FACINGS.indexOf(propertyOf(object, "facing")))] : [0, 0];
  const box = bench.camera.boxOf(cell);
  const scale = box.width / ART_TILE;
  const [x, y] = [
    box.x + box.width / 2 - (width >> 1) * scale,
    box.y + box.height + ((sheet ? SHEET.drop : 0) - height) * scale,
  ];
  context.drawImage(picture, column * width, row * height, width, height, x, y, width * scale, height * scale);
  return true;
}

/** @type {(pen: Pen, bench: Workbench, object: MapObject, area: Rect) => boolean} Some parts repeat over their area. */
function drawPictures(pen, bench, object, area) {
  const middle = { x: area.x + (area.width >> 1), y: area.y + (area.height >> 1) };
  if (classOf(object) !== "part" || !bench.spreads(object)) return drawPicture(pen, bench, object, middle);
  let isDrawn = false;
  for (let y = area.y; y < area.y + area.height; y++)
    for (let x = area.x; x < area.x + area.width; x++) isDrawn = drawPicture(pen, bench, object, { x, y });
  return isDrawn;
}

/** @type {(pen: Pen, bench: Workbench, map: MapState) => void} */
export function drawMarkers(pen, bench, map) {
  const { camera, hidden } = bench;
  const near = grown(camera.view, PICTURE_REACH, PICTURE_REACH);
  const shown = wiringOf(map).markers.filter((one) => !hidden.has(one.layer) && overlaps(extentOf(map, one), near));
  const isClose = camera.boxOf({ x: 0, y: 0 }).width >= LABELLED_CELL;
  const labels = [];
  for (const object of shown) {
    const [type, area, points] = [classOf(object), areaOf(map, object), pointsOf(object)];
    const [box, colour] = [camera.boxOf(area), colourOf(type)];
    const hasPicture = drawPictures(pen, bench, object, area);
    if (points) {
      const stops = [...points, ...(object.polygon ? points.slice(0, 1) : [])];
      pen.line(
        stops.map(({ x, y }) => camera.toScreen({ x: object.x + x, y: object.y + y, width: 0, height: 0 })),
        colour,
      );
    } else if (!hasPicture || (area.width * area.height > 1 && type !== "part")) {
      if (!hasPicture) pen.fill(box, colour, area.width * area.height > 4 ? 0.1 : 0.35);
      pen.outline(box, colour, isClose ? 2 : 1);
    }
    const count = propertyOf(object, "count");
    const text = aliasOf(object) || (hasPicture ? count > 1 && `×${count}` : object.name || type);
    if (isClose && text) labels.push({ text, colour, x: box.x + box.width / 2, y: box.y + box.height + LINE / 2 });
  }
  const taken = new Set();
  for (const label of labels) {
    while (taken.has(`${label.x} ${label.y}`)) label.y += LINE;
    taken.add(`${label.x} ${label.y}`);
    pen.label(label.text, label, label.colour);
  }
}

/** @type {(pen: Pen, bench: Workbench, map: MapState) => void} Those of what is selected stand out. */
export function drawLinks(pen, { camera, selection, hidden }, map) {
  const screen = { x: 0, y: 0, width: camera.width, height: camera.height };
  const gap = camera.boxOf({ x: 0, y: 0 }).width / 2;
  const chosen = new Set(selection);
  for (const { from, to } of wiringOf(map).links) {
    const [start, end] = [from, to].map((object) => camera.boxOf(areaOf(map, object)));
    if (hidden.has(from.layer) || !overlaps(union(start, end), screen)) continue;
    pen.arrow(
      middleOf(start),
      middleOf(end),
      chosen.has(from.id) || chosen.has(to.id) ? PALETTE.white : PALETTE.gold,
      gap,
    );
  }
}
