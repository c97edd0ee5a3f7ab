// @ts-check
/** @file Draws the land round the player, with a dot for each portal, station and actor. */

import { matesOf } from "../company/logic/party.js";
import { servicesOf } from "../net/catalogue.js";
import { PALETTE } from "../palette.js";
import { BADGE_SIDE, drawBadge } from "./mates.js";

/** Pixels to a tile. */
const SCALE = 4;
/** In degrees. */
const DIAMOND = 45;

/** @type {(centre: number, shown: number, size: number) => number} */
const firstShown = (centre, shown, size) =>
  size < shown ? (size - shown) / 2 : Math.max(0, Math.min(size - shown, centre + 0.5 - shown / 2));

/** @type {(canvas: HTMLCanvasElement, stage: import("../game/game.js").Stage, model: import("../net/model.js").Model) => void} */
export function drawMinimap(canvas, { map, scene, catalogue }, model) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.clearRect(0, 0, canvas.width, canvas.height);
  const [across, down] = [canvas.width / SCALE, canvas.height / SCALE];
  const left = Math.round(firstShown(scene.own.place.x, across, map.width) * SCALE);
  const top = Math.round(firstShown(scene.own.place.y, down, map.height) * SCALE);

  context.imageSmoothingEnabled = false;
  context.setTransform(SCALE, 0, 0, SCALE, -left, -top);
  const [x, y] = [Math.floor(left / SCALE), Math.floor(top / SCALE)];
  map.drawMinimap(context, { x, y, width: Math.ceil(across) + 1, height: Math.ceil(down) + 1 });
  context.resetTransform();

  /** @type {(tile: import("../net/grid.js").Tile, size: number) => number[]} What is far stays on the rim, and so points the way. */
  const pointOf = (tile, size) => [
    Math.max(size, Math.min(canvas.width - size, Math.round((tile.x + 0.5) * SCALE) - left)),
    Math.max(size, Math.min(canvas.height - size, Math.round((tile.y + 0.5) * SCALE) - top)),
  ];
  /** @type {(tile: import("../net/grid.js").Tile, colour: string, size: number, angle?: number) => void} */
  const dot = (tile, colour, size, angle = 0) => {
    const [x, y] = pointOf(tile, size);
    if (angle) context.setTransform(new DOMMatrix().translate(x, y).rotate(angle).translate(-x, -y));
    context.fillStyle = PALETTE.ink;
    context.fillRect(x - size / 2 - 1, y - size / 2 - 1, size + 2, size + 2);
    context.fillStyle = colour;
    context.fillRect(x - size / 2, y - size / 2, size, size);
    if (angle) context.resetTransform();
  };
  for (const { x, y, width, height } of map.portals) {
    dot({ x: x + (width - 1) / 2, y: y + (height - 1) / 2 }, PALETTE.pink, 6, DIAMOND);
  }
  for (const { verb, place } of scene.props.values()) if (verb === "craft") dot(place, PALETTE.sand, 4);
  for (const { kind, place, health } of scene.actors.values()) {
    const colour = !kind ? PALETTE.sky : kind.hostile ? PALETTE.red : kind.talks && PALETTE.gold;
    if (kind && servicesOf(kind).length) dot(place, PALETTE.gold, 6, DIAMOND);
    else if (colour && health) dot(place, colour, 4);
  }
  for (const { id, tile, isOwn } of matesOf(model, catalogue)) {
    if (!tile || isOwn) continue;
    const [x, y] = pointOf(scene.actors.get(id)?.place ?? tile, BADGE_SIDE / 2);
    drawBadge(context, x, y, 1);
  }
  dot(scene.own.place, PALETTE.white, 6, DIAMOND);
}
