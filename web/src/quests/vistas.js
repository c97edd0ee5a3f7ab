// @ts-check
/** @file Pictures of zones, for the world map. Each is fetched and painted when it is first shown. */

import { useLayoutEffect } from "preact/hooks";
import { freeCanvas } from "../map/canvas.js";
import { scaled } from "../map/rect.js";
import { loadTileMap } from "../map/tile-map.js";
import { html, useElement } from "../ui/html.js";
import { Cache } from "../view/cache.js";
import { paintPicture, remember } from "../view/pictures.js";

/** @import { Rect } from "../map/rect.js" */
/** @import { Loading, Picture } from "../view/pictures.js" */

/** @type {Cache<Loading<Picture>>} Every thumbnail of the chart, and a few whole zones. */
const vistas = new Cache(32);
/** A picture's longer side, at most. */
const PIXELS_MAX = 960;

/** @type {(url: string, tiles: Rect) => Promise<Picture>} */
async function paintVista(url, tiles) {
  const map = await loadTileMap(url);
  await map.keepNear(scaled(tiles, map.tileWidth, map.tileHeight));
  const still = map.paintStill(tiles);
  map.close();
  const scale = Math.min(1, PIXELS_MAX / Math.max(still.canvas.width, still.canvas.height));
  const [width, height] = [Math.round(still.canvas.width * scale), Math.round(still.canvas.height * scale)];
  const picture = paintPicture(width, height, (context) => {
    context.imageSmoothingQuality = "high";
    context.drawImage(still.canvas, 0, 0, width, height);
  });
  freeCanvas(still);
  return picture;
}

/**
 * @param {import("../net/catalogue.js").Zone} zone
 * @param {import("../net/grid.js").Tile} middle
 * @param {{ width: number, height: number }} most
 * @returns {Rect} Its tiles round a place, or all of them if there are no more than that.
 */
export function tilesRound(zone, middle, most) {
  const [width, height] = [Math.min(zone.width, most.width), Math.min(zone.height, most.height)];
  const x = Math.max(0, Math.min(zone.width - width, Math.round(middle.x - width / 2)));
  const y = Math.max(0, Math.min(zone.height - height, Math.round(middle.y - height / 2)));
  return { x, y, width, height };
}

/** @param {{ zone: import("../net/catalogue.js").Zone, tiles: Rect }} props */
export function Vista({ zone: { map_url: url }, tiles }) {
  const canvas = useElement(HTMLCanvasElement);
  const key = [url, ...Object.values(tiles)].join();
  useLayoutEffect(() => {
    let isWanted = true;
    remember(key, () => paintVista(url, tiles), vistas).ready.then((picture) => {
      if (!isWanted || !picture || !canvas.current) return;
      Object.assign(canvas.current, { width: picture.width, height: picture.height, className: "vista painted" });
      canvas.current.getContext("2d")?.drawImage(picture, 0, 0);
    });
    return () => (isWanted = false);
  }, [key]);
  return html`<canvas class="vista" key=${key} ref=${canvas} width="1" height="1" aria-hidden="true" />`;
}
