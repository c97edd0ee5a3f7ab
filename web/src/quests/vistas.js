// @ts-check
/**
 * @file Pictures of zones, for the world map. Each is fetched when it is first shown. It begins as a plan of the
 * walls, and is coloured in from the middle outwards, a piece at a time so that frames come between.
 */

import { useLayoutEffect } from "preact/hooks";
import { createCanvas, freeCanvas } from "../map/canvas.js";
import { Squares, placed, scaled } from "../map/rect.js";
import { STILL_PIXELS } from "../map/stills.js";
import { loadTileMap } from "../map/tile-map.js";
import { PALETTE } from "../palette.js";
import { html, useElement } from "../ui/html.js";
import { Cache } from "../view/cache.js";
import { secretsIn } from "./logic/secrets.js";

/** @import { Rect } from "../map/rect.js" */
/** @import { TileMap } from "../map/tile-map.js" */
/** @import { Tile } from "../net/grid.js" */

/** @type {Cache<CanvasRenderingContext2D>} Every thumbnail of the chart, and a few whole zones. */
const vistas = new Cache(32);
/** A picture's longer side, at most. */
const PIXELS_MAX = 960;
const PIECE_TILES = 10;

/** All the pictures stand in one queue, or a chart's would hold up a frame between them. */
let queue = Promise.resolve();
const takeTurn = () => (queue = queue.then(() => new Promise((resolve) => setTimeout(resolve))));

/** @type {(context: CanvasRenderingContext2D, map: TileMap, tiles: Rect) => void} */
function drawPlan(context, map, tiles) {
  const side = context.canvas.width / tiles.width;
  context.fillStyle = PALETTE.sand;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.fillStyle = PALETTE.peach;
  for (let y = 0; y < tiles.height; y++)
    for (let x = 0; x < tiles.width; x++)
      if (map.looksOpen(tiles.x + x, tiles.y + y)) context.fillRect(x * side, y * side, side, side);
}

/** @type {(tiles: Rect, middle: Tile) => Rect[]} The nearest first. */
function piecesOf(tiles, middle) {
  const squares = new Squares(tiles, PIECE_TILES, PIECE_TILES);
  const remoteness = (/** @type {Rect} */ { x, y, width, height }) =>
    Math.hypot(x + width / 2 - middle.x, y + height / 2 - middle.y);
  return squares
    .under(tiles)
    .map((number) => squares.rectOf(number))
    .sort((a, b) => remoteness(a) - remoteness(b));
}

/**
 * Rejects if the signal aborts, or the server no longer has the map.
 * @param {CanvasRenderingContext2D} context
 * @param {{ url: string, tiles: Rect, middle: Tile, secrets: Rect[] }} subject
 * @param {AbortSignal} signal
 */
async function paintVista(context, { url, tiles, middle, secrets }, signal) {
  await takeTurn();
  const map = await loadTileMap(url, undefined, signal);
  map.conceal(secrets);
  await map.keepNear(scaled(tiles, map.tileWidth, map.tileHeight));
  drawPlan(context, map, tiles);
  const side = context.canvas.width / tiles.width;
  Object.assign(context, { imageSmoothingEnabled: true, fillStyle: map.background ?? PALETTE.ink });
  for (const piece of piecesOf(tiles, middle)) {
    await takeTurn();
    signal.throwIfAborted();
    const { x, y, width, height } = placed(piece, { x: -tiles.x * side, y: -tiles.y * side }, side);
    const still = map.paintStill(piece);
    context.fillRect(x, y, width, height);
    context.drawImage(still.canvas, x, y, width, height);
    freeCanvas(still);
  }
  map.close();
}

/** @param {Rect} tiles Each gets a whole number of pixels, so that the pieces meet. */
function createEasel({ width, height }) {
  const side = Math.min(STILL_PIXELS, Math.floor(PIXELS_MAX / Math.max(width, height)));
  return createCanvas(width * side, height * side);
}

/**
 * @param {import("../net/catalogue.js").Zone} zone
 * @param {Tile} middle
 * @param {{ width: number, height: number }} most
 * @returns {Rect} Its tiles round a place, or all of them if there are no more than that.
 */
export function tilesRound(zone, middle, most) {
  const [width, height] = [Math.min(zone.width, most.width), Math.min(zone.height, most.height)];
  const x = Math.max(0, Math.min(zone.width - width, Math.round(middle.x - width / 2)));
  const y = Math.max(0, Math.min(zone.height - height, Math.round(middle.y - height / 2)));
  return { x, y, width, height };
}

/** @param {import("../panels/parts.js").DeskProps & { zone: number, tiles: Rect, middle: Tile }} props */
export function Vista({ desk: { game, catalogue, holdings }, zone, tiles, middle }) {
  const frame = useElement(HTMLElement);
  const url = catalogue.zones[zone].map_url;
  const secrets = secretsIn(catalogue, holdings, zone);
  const key = JSON.stringify([url, tiles, secrets]);
  useLayoutEffect(() => {
    const context = vistas.get(key, () => createEasel(tiles));
    const { classList } = context.canvas;
    frame.current?.replaceChildren(context.canvas);
    if (classList.contains("painted")) return undefined;
    if (game.stage && game.model.welcome?.map_url === url) drawPlan(context, game.stage.map, tiles);
    const painting = new AbortController();
    paintVista(context, { url, tiles, middle, secrets }, painting.signal).then(
      () => classList.add("painted"),
      (error) => painting.signal.aborted || console.warn(error),
    );
    return () => painting.abort();
  }, [key]);
  return html`<span class="vista" ref=${frame} aria-hidden="true" />`;
}
