// @ts-check
/** @file Lines, arrows and words over the map, in the page's pixels. Each has a dark edge, to show on any ground. */

import { PALETTE } from "../../../palette.js";

/** @import { Rect } from "../../../map/rect.js" */
/** @import { Tile } from "../../../net/grid.js" */

const HEAD = { length: 13, spread: 0.42 };

/** @param {Rect} rect */
export const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

export class Pen {
  /** @param {CanvasRenderingContext2D} context */
  constructor(context) {
    this.context = context;
    Object.assign(context, { font: "800 11px Nunito, sans-serif", textAlign: "center", textBaseline: "middle" });
    Object.assign(context, { lineJoin: "round", lineCap: "round" });
  }

  /** @type {(path: Path2D, colour: string, width?: number) => void} */
  stroke(path, colour, width = 2) {
    Object.assign(this.context, { strokeStyle: PALETTE.glass, lineWidth: width + 1.5 }).stroke(path);
    Object.assign(this.context, { strokeStyle: colour, lineWidth: width }).stroke(path);
  }

  /** @type {(rect: Rect, colour: string, opacity?: number) => void} */
  fill({ x, y, width, height }, colour, opacity = 1) {
    Object.assign(this.context, { fillStyle: colour, globalAlpha: opacity }).fillRect(x, y, width, height);
    this.context.globalAlpha = 1;
  }

  /** @type {(rect: Rect, colour: string, width?: number) => void} */
  outline(rect, colour, width = 2) {
    const path = new Path2D();
    path.rect(rect.x + width / 2, rect.y + width / 2, rect.width - width, rect.height - width);
    this.stroke(path, colour, width);
  }

  /** @type {(points: Tile[], colour: string, width?: number) => void} */
  line(points, colour, width) {
    const path = new Path2D();
    for (const { x, y } of points) path.lineTo(x, y);
    this.stroke(path, colour, width);
  }

  /** @type {(from: Tile, to: Tile, colour: string, gap?: number) => void} It stops short of both ends by the gap. */
  arrow(from, to, colour, gap = 0) {
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    /** @type {(point: Tile, length: number, turn?: number) => Tile} */
    const along = ({ x, y }, length, turn = 0) => ({
      x: x + length * Math.cos(angle + turn),
      y: y + length * Math.sin(angle + turn),
    });
    const tip = along(to, -gap);
    const barbs = [HEAD.spread, -HEAD.spread].map((turn) => along(tip, -HEAD.length, turn));
    this.line([along(from, gap), tip, ...barbs, tip], colour, 3);
    const head = new Path2D();
    for (const { x, y } of [tip, ...barbs]) head.lineTo(x, y);
    Object.assign(this.context, { fillStyle: colour }).fill(head);
  }

  /** @type {(text: string, point: Tile, colour: string) => void} */
  label(text, { x, y }, colour) {
    const width = this.context.measureText(text).width + 6;
    this.fill({ x: x - width / 2, y: y - 7, width, height: 14 }, PALETTE.glass);
    Object.assign(this.context, { fillStyle: colour }).fillText(text, x, y);
  }

  /** @type {(text: string, point: Tile, colour: string) => void} */
  badge(text, { x, y }, colour) {
    const width = 9 + 7 * text.length;
    this.fill({ x: x - width / 2 - 1, y: y - 9, width: width + 2, height: 18 }, PALETTE.ink);
    this.fill({ x: x - width / 2, y: y - 8, width, height: 16 }, colour);
    Object.assign(this.context, { fillStyle: PALETTE.ink }).fillText(text, x, y + 1);
  }
}
