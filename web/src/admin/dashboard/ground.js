// @ts-check
/** @file Loads a zone's map, and paints a view of it as the game would, but still. */

import { useEffect, useState } from "preact/hooks";
import { loadTileMap } from "../../map/tile-map.js";
import { html, useElement } from "../../ui/html.js";

/** @import { TileMap } from "../../map/tile-map.js" */
/** @import { Framing } from "./framing.js" */

/** @param {string} url */
export function useTileMap(url) {
  const [state, setState] = useState(/** @type {{ map?: TileMap, hasFailed?: boolean }} */ ({}));
  useEffect(() => {
    const controller = new AbortController();
    loadTileMap(url, undefined, controller.signal).then(
      (map) => setState({ map }),
      () => setState({ hasFailed: true }),
    );
    return () => controller.abort();
  }, [url]);
  return state;
}

/** @type {(canvas: HTMLCanvasElement, map: TileMap, framing: Framing) => void} */
function paint(canvas, map, { view, scale }) {
  const zoom = scale * devicePixelRatio;
  Object.assign(canvas, { width: Math.round(view.width * zoom), height: Math.round(view.height * zoom) });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  // Shrinking without smoothing drops whole rows of pixels.
  Object.assign(context, { imageSmoothingEnabled: zoom < 1, imageSmoothingQuality: "medium" });
  context.setTransform(zoom, 0, 0, zoom, Math.round(-view.x * zoom), Math.round(-view.y * zoom));
  if (map.background) {
    context.fillStyle = map.background;
    context.fillRect(0, 0, map.width * map.tileWidth, map.height * map.tileHeight);
  }
  map.drawGround(context, view, 0);
  for (const thing of map.tallThings(view)) thing.draw(context, 0);
  map.drawOver(context, view, 0);
}

/** @param {{ map: TileMap, framing: Framing }} props */
export function Ground({ map, framing }) {
  const canvas = useElement(HTMLCanvasElement);
  useEffect(() => {
    let isWanted = true;
    const repaint = () => isWanted && canvas.current && paint(canvas.current, map, framing);
    // What is held shows at once, so that a drag does not wait for the network.
    const held = requestAnimationFrame(repaint);
    map.keepNear(framing.view).then(() => (cancelAnimationFrame(held), repaint()));
    return () => (isWanted = false);
  }, [map, ...Object.values(framing.view)]);
  return html`<canvas ref=${canvas} aria-hidden="true" />`;
}
