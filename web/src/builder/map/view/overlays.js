// @ts-check
/** @file What is drawn over the map to help: the grid, walls, sight, the selection, clashes and the pointer. */

import { sightIsClear } from "../../../game/sight.js";
import { createCanvas } from "../../../map/canvas.js";
import { between, grown, intersection, overlaps, squaresUnder, union } from "../../../map/rect.js";
import { PALETTE } from "../../../palette.js";
import { cellsIn } from "../model/brushes.js";
import { areaOf } from "../model/objects.js";
import { footAt, standing } from "../model/props.js";
import { BLOCKED, OPAQUE } from "../workshop.js";
import { UNTINTED } from "./art.js";
import { drawPicture } from "./markers.js";
import { middleOf } from "./pen.js";

/** @import { Rect } from "../../../map/rect.js" */
/** @import { MapState } from "../model/document.js" */
/** @import { Workbench } from "../workbench.js" */
/** @import { Walls } from "../workshop.js" */
/** @import { Pen } from "./pen.js" */
/** @typedef {(pen: Pen, bench: Workbench, map: MapState) => void} Overlay */

const SIGHT_TILES = 20;
const GRID_CELL_MIN = 8;
export const HANDLE = 8;

/** @type {(bench: Workbench, map: MapState) => Rect} */
const cellsInView = ({ camera }, { head }) =>
  intersection(squaresUnder(camera.view, head.tilewidth, head.tileheight), between(0, 0, head.width, head.height));

/** @type {Overlay} */
export function drawGrid(pen, bench, map) {
  const [cells, side] = [cellsInView(bench, map), bench.camera.boxOf({ x: 0, y: 0 })];
  if (side.width < GRID_CELL_MIN) return;
  const box = bench.camera.boxOf(cells);
  for (let at = 0; at < cells.width; at++)
    pen.fill({ ...box, x: box.x + at * side.width, width: 1 }, PALETTE.shadow, 0.6);
  for (let at = 0; at < cells.height; at++)
    pen.fill({ ...box, y: box.y + at * side.height, height: 1 }, PALETTE.shadow, 0.6);
}

/** @type {WeakMap<Walls, HTMLCanvasElement>} A pixel for each cell. */
const wallPictures = new WeakMap();

/** @param {Walls} walls */
function paintWalls({ width, height, cells }) {
  const context = createCanvas(width, height);
  for (const [flags, colour] of /** @type {const} */ ([
    [BLOCKED, PALETTE.gold],
    [BLOCKED | OPAQUE, PALETTE.red],
  ])) {
    context.fillStyle = colour;
    cells.forEach(
      (cell, at) => (cell & (BLOCKED | OPAQUE)) === flags && context.fillRect(at % width, Math.floor(at / width), 1, 1),
    );
  }
  return context.canvas;
}

/** @type {Overlay} */
export function drawWalls({ context }, bench, map) {
  const { walls } = bench;
  if (walls?.width !== map.head.width || walls?.height !== map.head.height || !walls) return;
  const picture = wallPictures.get(walls) ?? paintWalls(walls);
  wallPictures.set(walls, picture);
  const cells = cellsInView(bench, map);
  const { x, y, width, height } = bench.camera.boxOf(cells);
  context.globalAlpha = 0.55;
  context.drawImage(picture, cells.x, cells.y, cells.width, cells.height, x, y, width, height);
  context.globalAlpha = 1;
}

/** @type {Overlay} Darkens what cannot be seen from the pointer. */
export function drawSight({ context }, bench, map) {
  const { walls, hover, camera } = bench;
  if (!walls || !hover) return;
  /** @type {(x: number, y: number) => boolean} */
  const isOpaque = (x, y) => (walls.cells[y * walls.width + x] & OPAQUE) !== 0;
  const inView = cellsInView(bench, map);
  const near = intersection(grown({ ...hover, width: 1, height: 1 }, SIGHT_TILES, SIGHT_TILES), inView);
  const seen =
    near.width > 0 && near.height > 0 ? cellsIn(near).filter((cell) => sightIsClear({ isOpaque }, hover, cell)) : [];
  const dark = new Path2D();
  for (const { x, y, width, height } of [inView, ...seen].map((cells) => camera.boxOf(cells)))
    dark.rect(x, y, width, height);
  context.fillStyle = PALETTE.veil;
  context.fill(dark, "evenodd");
}

/** @param {Rect} box The corners by which it is resized. */
export const cornersOf = ({ x, y, width, height }) =>
  [0, 1, 2, 3].map((n) => ({ x: x + (n & 1) * width, y: y + (n >> 1) * height }));

/** @type {Overlay} */
export function drawSelection(pen, bench, map) {
  const { camera, selection, senders, resizable } = bench;
  const screen = between(0, 0, camera.width, camera.height);
  /** @type {(ids: number[], colour: string, corner: number) => void} */
  function number(ids, colour, corner) {
    ids.forEach((id, index) => {
      const object = map.objects.get(id);
      const box = object && camera.boxOf(areaOf(map, object));
      if (!box || !overlaps(box, screen)) return;
      pen.outline(grown(box, 2, 2), colour);
      if (senders.length || ids.length > 1) pen.badge(String(index + 1), cornersOf(box)[corner], colour);
    });
  }
  number(senders, PALETTE.gold, 0);
  number(selection, PALETTE.sky, 1);
  const object = resizable && map.objects.get(resizable.id);
  for (const { x, y } of object ? cornersOf(grown(camera.boxOf(areaOf(map, object)), 2, 2)) : []) {
    const handle = grown(between(x, y, x, y), HANDLE / 2, HANDLE / 2);
    pen.fill(grown(handle, 1, 1), PALETTE.ink);
    pen.fill(handle, PALETTE.white);
  }
}

/** @type {Overlay} */
export function drawClashes(pen, { session, camera }, map) {
  const { cells = [], objects = [] } = session.dispute?.clashes ?? {};
  const screen = between(0, 0, camera.width, camera.height);
  const boxes = [...cells, ...objects.map((one) => areaOf(map, map.objects.get(one.id) ?? one))].map((area) =>
    camera.boxOf(area),
  );
  for (const box of boxes) if (overlaps(box, screen)) pen.outline(box, PALETTE.coral);
}

/** @type {Overlay} What a click would put there. */
function drawGhost(pen, bench, map) {
  const { brush, hover, camera, workshop } = bench;
  if (!hover || !brush) return;
  pen.context.globalAlpha = 0.7;
  if (brush.kind === "marker") drawPicture(pen, bench, brush, hover);
  const { tilewidth: tileWidth, tileheight: tileHeight } = map.head;
  const stood = brush.kind === "prop" ? standing(map, brush.prop, hover) : undefined;
  const tile = workshop.art.tile(stood?.gid ?? (brush.kind === "tile" ? brush.tile : 0), { tileWidth, tileHeight });
  const { x, y } = stood ?? { x: hover.x * tileWidth, y: (hover.y + 1) * tileHeight };
  tile?.draw(pen.context, camera.toScreen({ ...tile.inCell, x: x + tile.inCell.x, y: y + tile.inCell.y }), UNTINTED, 0);
  pen.context.globalAlpha = 1;
}

/** @type {Overlay} */
export function drawPointer(pen, bench, map) {
  const { gesture, hover, camera, brush } = bench;
  const isPainting = bench.isPainting && !gesture && !bench.workshop.joining;
  if (isPainting) drawGhost(pen, bench, map);
  if (gesture?.area) pen.outline(camera.boxOf(gesture.area), PALETTE.white);
  if (gesture?.tail && hover)
    pen.arrow(middleOf(camera.boxOf(gesture.tail)), middleOf(camera.boxOf(hover)), PALETTE.white);
  if (!hover || gesture?.area) return;
  const cells = isPainting && brush?.kind === "prop" ? footAt(brush.prop, hover) : [hover];
  pen.outline(
    cells.map((cell) => camera.boxOf(cell)).reduce(union),
    bench.tool === "erase" ? PALETTE.coral : PALETTE.white,
    1,
  );
}
