// @ts-check
/**
 * @file Draws a crowded scene at the map's own resolution, and enlarges it once: without a GPU, enlarging each figure
 * is most of a frame's work. The places of the few pieces that need finer pixels are then drawn again in full.
 */

import { createCanvas } from "../map/canvas.js";
import { overlaps } from "../map/rect.js";

/** @import { Camera } from "./camera.js" */
/** @import { Piece } from "./pieces.js" */

/** With fewer figures a draft saves little, and walkers move more evenly without one. */
const CROWD_MIN = 150;
/** A fine piece costs about what this many figures save. */
const FIGURES_A_FINE_PIECE = 20;

/** @type {(camera: Camera, figureCount: number, fineCount: number) => boolean} */
export const isWorthDrafting = ({ zoom, artPixel }, figureCount, fineCount) =>
  zoom > 1 && artPixel % zoom === 0 && figureCount - fineCount * FIGURES_A_FINE_PIECE >= CROWD_MIN;

export class Draft {
  #context = createCanvas(1, 1, { alpha: false });

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Camera} camera
   * @param {Piece[]} pieces From back to front. The first must cover the screen.
   */
  draw(context, camera, pieces) {
    const coarse = camera.coarsened();
    const { canvas } = this.#context;
    const [width, height] = [camera.view.width, camera.view.height].map((side) => Math.ceil(side) + 1);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.#context.imageSmoothingEnabled = false;
    for (const piece of pieces) if (!piece.isFine) piece.draw(this.#context, coarse);
    context.globalAlpha = 1;
    camera.aimAtMap(context);
    context.drawImage(canvas, Math.floor(camera.view.x), Math.floor(camera.view.y));

    const fine = pieces.filter(({ isFine }) => isFine).map((piece) => piece.extent());
    context.save();
    context.resetTransform();
    context.beginPath();
    for (const { x, y, width, height } of fine)
      context.rect(Math.floor(x), Math.floor(y), Math.ceil(width), Math.ceil(height));
    context.clip();
    for (const piece of pieces) {
      const extent = piece.extent();
      if (fine.some((rect) => overlaps(rect, extent))) piece.draw(context, camera);
    }
    context.restore();
  }
}
