/** @file The tests' side in the browser: draws a frame as the game does, without characters. */

import { createCanvas } from "../../web/src/map/canvas.js";

export { createCanvas };
export { boundsOf } from "../../web/src/map/pixels.js";
export { loadTileMap } from "../../web/src/map/tile-map.js";
export { Atlas } from "../../web/src/view/atlas.js";
export { Camera } from "../../web/src/view/camera.js";
export { Draft } from "../../web/src/view/draft.js";

export function drawFrame(map, view, { nowMs = 0, zoom = 1 } = {}) {
  const context = createCanvas(Math.floor(view.width * zoom), Math.floor(view.height * zoom));
  context.setTransform(zoom, 0, 0, zoom, -Math.round(view.x * zoom), -Math.round(view.y * zoom));
  map.drawGround(context, view, nowMs);
  for (const thing of map.tallThings(view)) thing.draw(context, nowMs);
  map.drawOver(context, view, nowMs);
  return context;
}

export const pixelsOf = (context) => context.getImageData(0, 0, context.canvas.width, context.canvas.height).data;
