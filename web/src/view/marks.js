// @ts-check
/**
 * @file Draws the tiles that monsters have marked. Stripes and a hard edge say where, and a square that grows in each
 * tile says when, so neither rests on colour. Lengths here are sixteenths of a tile.
 */

import { PALETTE } from "../palette.js";
import { ART_TILE as SIDE } from "./camera.js";
import { prefersStillness } from "./motion.js";
import { paintPicture } from "./pictures.js";
import { fillStar } from "./shapes.js";

/** @import { Marks } from "../game/marks.js" */
/** @import { Camera } from "./camera.js" */
/** @typedef {{ area: Path2D, rim: Path2D, edge: Path2D }} Outline The rim is under the edge, and twice as wide. */

const STRIPE = { every: 8, width: 2 };
/** With reduced motion, the filling has only this many sizes. */
const STILL_STAGES = 3;
/** Of a larger area, only some tiles throw sparks. */
const SPARKS_MAX = 80;
const SPARK_RISE = 14;

/** @type {WeakMap<Marks, Outline>} */
const outlines = new WeakMap();
/** @type {CanvasPattern | null | undefined} */
let stripes;

const paintStripes = () =>
  paintPicture(STRIPE.every, STRIPE.every, (context) => {
    context.fillStyle = PALETTE.veil;
    for (let y = 0; y < STRIPE.every; y++)
      for (const wrap of [0, STRIPE.every]) context.fillRect(wrap - y - 1, y, STRIPE.width, 1);
  });

/** @type {(marks: Marks, width: number) => Path2D} The inside of its border, so that no safe tile is drawn on. */
function borderOf({ tiles }, width) {
  const marked = new Set(tiles.map(({ x, y }) => `${x},${y}`));
  const border = new Path2D();
  for (const { x, y } of tiles)
    for (const dx of [-1, 0, 1])
      for (const dy of [-1, 0, 1]) {
        if (marked.has(`${x + dx},${y + dy}`)) continue;
        const [left, top] = [dx, dy].map((way) => (way > 0 ? SIDE - width : 0));
        border.rect(x * SIDE + left, y * SIDE + top, dx ? width : SIDE, dy ? width : SIDE);
      }
  return border;
}

/** @type {(marks: Marks, inset: number) => Path2D} */
function squaresOf({ tiles }, inset) {
  const squares = new Path2D();
  for (const { x, y } of tiles) squares.rect(x * SIDE + inset, y * SIDE + inset, SIDE - 2 * inset, SIDE - 2 * inset);
  return squares;
}

/** @param {Marks} marks */
function outlineOf(marks) {
  const outline = outlines.get(marks) ?? {
    area: squaresOf(marks, 0),
    rim: borderOf(marks, 2),
    edge: borderOf(marks, 1),
  };
  outlines.set(marks, outline);
  return outline;
}

/** @type {(context: CanvasRenderingContext2D, path: Path2D, style: string | CanvasPattern, opacity?: number) => void} */
function paint(context, path, style, opacity = 1) {
  Object.assign(context, { fillStyle: style, globalAlpha: opacity });
  context.fill(path);
}

/** @type {(context: CanvasRenderingContext2D, marks: Marks, filled: number) => void} */
function drawWarning(context, marks, filled) {
  const { area, rim, edge } = outlineOf(marks);
  const shown = prefersStillness() ? Math.floor(filled * STILL_STAGES) / STILL_STAGES : filled;
  stripes ??= context.createPattern(paintStripes(), "repeat");
  paint(context, area, PALETTE.coral, 0.45);
  paint(context, squaresOf(marks, Math.round((SIDE / 2 - 1) * (1 - shown))), PALETTE.crimson, 0.75);
  if (stripes) paint(context, area, stripes, 0.7);
  paint(context, rim, PALETTE.ink);
  paint(context, edge, PALETTE.white);
}

/** @type {(context: CanvasRenderingContext2D, marks: Marks, done: number) => void} */
function drawBurst(context, marks, done) {
  const { area } = outlineOf(marks);
  const colour = marks.colour ?? PALETTE.gold;
  if (prefersStillness()) return paint(context, area, colour, (1 - done) * 0.4);
  paint(context, area, PALETTE.white, (1 - done) ** 2 * 0.7);
  paint(context, squaresOf(marks, Math.round((SIDE / 2) * done)), colour, (1 - done) * 0.8);
  Object.assign(context, { fillStyle: PALETTE.white, globalAlpha: Math.min(1, (1 - done) * 2) });
  const stride = Math.ceil(marks.tiles.length / SPARKS_MAX);
  marks.tiles.forEach(({ x, y }, n) => {
    const [aside, down] = [(n * 7) % SIDE, (n * 11) % SIDE];
    if (n % stride === 0)
      fillStar(context, x * SIDE + aside, y * SIDE + down - Math.round(SPARK_RISE * Math.sqrt(done)));
  });
}

/** @type {(context: CanvasRenderingContext2D, camera: Camera, scene: import("../game/scene.js").Scene, nowMs: number) => void} */
export function drawMarks(context, camera, { actors }, nowMs) {
  for (const { marks, hasLeft } of actors.values()) {
    if (!marks || hasLeft || marks.burst(nowMs) >= 1) continue;
    camera.aimAtMap(context);
    context.scale(camera.tileWidth / camera.zoom / SIDE, camera.tileHeight / camera.zoom / SIDE);
    if (marks.hasLanded) drawBurst(context, marks, Math.max(0, marks.burst(nowMs)));
    else drawWarning(context, marks, marks.filled(nowMs));
    context.globalAlpha = 1;
  }
}
