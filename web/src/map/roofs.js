// @ts-check
/** @file Tells whether the layers over the characters hide one, by painting the pixel at its chest. */

import { createCanvas } from "./canvas.js";

/** Of 255. Light and mist are fainter than this, and hide nobody. */
export const HIDING_ALPHA = 200;

/**
 * @param {import("./manifest.js").Manifest} manifest
 * @param {import("./scene.js").Scene} scene
 * @returns {(x: number, y: number) => boolean} By tile. Asking again about the same one costs nothing.
 */
export function createRoofProbe({ tileWidth, tileHeight }, scene) {
  const context = createCanvas(1, 1, { willReadFrequently: true });
  let last = { x: NaN, y: NaN, hides: false };
  return (x, y) => {
    if (x === last.x && y === last.y) return last.hides;
    const chest = { x: Math.floor((x + 0.5) * tileWidth), y: Math.floor((y + 0.25) * tileHeight), width: 1, height: 1 };
    context.setTransform(1, 0, 0, 1, -chest.x, -chest.y);
    context.clearRect(chest.x, chest.y, 1, 1);
    scene.paint({ context, nowMs: 0 }, chest, true);
    last = { x, y, hides: context.getImageData(0, 0, 1, 1).data[3] >= HIDING_ALPHA };
    return last.hides;
  };
}
