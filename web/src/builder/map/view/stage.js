// @ts-check
/** @file The canvas that shows the map. It is drawn only when something has changed. */

import { useEffect } from "preact/hooks";
import { PALETTE } from "../../../palette.js";
import { html, useElement } from "../../../ui/html.js";
import { t } from "../../words.js";
import { followPointer } from "../pointer.js";
import { drawLinks, drawMarkers } from "./markers.js";
import { drawClashes, drawGrid, drawPointer, drawSelection, drawSight, drawWalls } from "./overlays.js";
import { Pen } from "./pen.js";
import { Quilt, pixelsOf } from "./quilt.js";

/** @import { Workbench } from "../workbench.js" */

/** @type {(context: CanvasRenderingContext2D, bench: Workbench, quilt: Quilt) => boolean} Whether it is up to date. */
function drawFrame(context, bench, quilt) {
  const { camera, shown: map, overlays } = bench;
  const { origin, zoom, width, height } = camera;
  const density = context.canvas.width / width;
  context.setTransform(density, 0, 0, density, 0, 0);
  context.imageSmoothingEnabled = false;
  const pen = new Pen(context);
  const bounds = camera.toScreen(pixelsOf(map));
  pen.fill({ x: 0, y: 0, width, height }, PALETTE.ink);
  pen.fill(bounds, PALETTE.night);

  context.save();
  context.beginPath();
  context.rect(bounds.x, bounds.y, bounds.width, bounds.height);
  context.clip();
  context.transform(zoom, 0, 0, zoom, origin.x, origin.y);
  const isWhole = quilt.draw(context, map, bench.hidden, camera.view);
  context.restore();

  const steps = [
    overlays.grid && drawGrid,
    overlays.walls && drawWalls,
    drawMarkers,
    overlays.sight && drawSight,
    drawSelection,
    drawLinks,
    drawClashes,
    drawPointer,
  ];
  for (const step of steps) if (step) step(pen, bench, map);
  return isWhole;
}

/** @type {(canvas: HTMLCanvasElement, bench: Workbench, onMiddle: (tile: import("../../../net/grid.js").Tile) => void) => () => void} */
function show(canvas, bench, onMiddle) {
  const { camera, workshop } = bench;
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  let quilt = new Quilt(workshop.art, bench.shown);
  let request = 0;
  function draw() {
    request = 0;
    if (!camera.width || !camera.height) return;
    if (!quilt.suits(bench.shown)) quilt = new Quilt(workshop.art, bench.shown);
    const isWhole = drawFrame(context, bench, quilt);
    canvas.setAttribute("aria-busy", String(!isWhole));
    canvas.dataset.firstCell = Object.values(camera.boxOf({ x: 0, y: 0 })).join();
    onMiddle(camera.middle);
    if (!isWhole) redraw();
  }
  const redraw = () => void (request ||= requestAnimationFrame(draw));

  const observer = new ResizeObserver(() => {
    const [width, height] = [canvas.clientWidth, canvas.clientHeight];
    Object.assign(camera, { width, height });
    Object.assign(canvas, {
      width: Math.round(width * devicePixelRatio),
      height: Math.round(height * devicePixelRatio),
    });
    cancelAnimationFrame(request);
    draw();
  });
  observer.observe(canvas);
  const stops = [
    ...[bench.changed, bench.stirred, workshop.changed].map((signal) => signal.listen(redraw)),
    workshop.art.arrived.listen(() => (quilt.catchUp(), redraw())),
    followPointer(canvas, bench),
    () => (observer.disconnect(), cancelAnimationFrame(request)),
  ];
  return () => stops.forEach((stop) => stop());
}

/** @param {{ bench: Workbench, onMiddle: Parameters<typeof show>[2] }} props */
export function Stage({ bench, onMiddle }) {
  const canvas = useElement(HTMLCanvasElement);
  useEffect(() => (canvas.current ? show(canvas.current, bench, onMiddle) : undefined), [bench]);
  return html`<canvas
    ref=${canvas}
    class="map-stage"
    data-tool=${bench.tool}
    tabindex="0"
    role="application"
    aria-label=${t("editor.stage")}
  />`;
}
