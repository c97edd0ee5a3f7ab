// @ts-check
/** @file Draws the land round the player, and its pins. */

import { PIN_IMAGES } from "./markers.js";
import { imageAt } from "./pictures.js";

/** @import { Pin, PinKind } from "../quests/logic/pins.js" */

/** Pixels to a tile. */
const SCALE = 4;
/** @type {PinKind[]} When they are far off, and so they point the way. */
const KEPT_ON_THE_RIM = ["portal", "party", "goal"];
/** Players within a square of this many tiles share a pin, since theirs would lie on one another. */
const HUDDLE_TILES = 2;

/** @type {(pins: Pin[]) => Pin[]} */
function withoutHuddles(pins) {
  const taken = new Set();
  return pins.filter(({ kind, tile }) => {
    if (kind !== "player") return true;
    const square = Math.floor(tile.y / HUDDLE_TILES) * 2 ** 16 + Math.floor(tile.x / HUDDLE_TILES);
    return !taken.has(square) && taken.add(square);
  });
}

/** @type {(centre: number, shown: number, size: number) => number} */
const firstShown = (centre, shown, size) =>
  size < shown ? (size - shown) / 2 : Math.max(0, Math.min(size - shown, centre + 0.5 - shown / 2));

/** @type {(canvas: HTMLCanvasElement, stage: import("../game/game.js").Stage, pins: Pin[]) => void} */
export function drawMinimap(canvas, { map, scene }, pins) {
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

  for (const { kind, tile } of withoutHuddles(pins)) {
    const image = imageAt(PIN_IMAGES[kind]).value;
    if (!image) continue;
    const [x, y] = [(tile.x + 0.5) * SCALE - left - image.width / 2, (tile.y + 0.5) * SCALE - top - image.height / 2];
    const [rimX, rimY] = [
      Math.max(0, Math.min(canvas.width - image.width, x)),
      Math.max(0, Math.min(canvas.height - image.height, y)),
    ];
    if (KEPT_ON_THE_RIM.includes(kind)) context.drawImage(image, Math.round(rimX), Math.round(rimY));
    else context.drawImage(image, Math.round(x), Math.round(y));
  }
}
