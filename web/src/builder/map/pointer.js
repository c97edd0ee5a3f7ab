// @ts-check
/** @file The mouse, a pen and fingers on the map. The first button uses the tool; the others, or two fingers, pan. */

import { begin, pick, point, release } from "./tools.js";

/** @import { Tile } from "../../net/grid.js" */
/** @import { Workbench } from "./workbench.js" */

const [FIRST, MIDDLE] = [0, 1];
/** A press that moves less than this is a click. */
const SLACK = 4;
/** A touchpad's small turns add up to a wheel's notch. */
const NOTCH = 50;
const PINCH = 1.5;

/** @type {(canvas: HTMLCanvasElement, bench: Workbench) => () => void} Gives a way to stop. */
export function followPointer(canvas, bench) {
  const { camera } = bench;
  /** @type {Map<number, Tile>} Where each pointer that is down last was. */
  const held = new Map();
  let [isPanning, travel, turned, span] = [false, 0, 0, 0];

  /** @param {MouseEvent} event */
  function pointOf({ clientX, clientY }) {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }
  /** @param {Tile} at */
  function hover(at) {
    const [cell, nearest] = [camera.cellAt(at), camera.within(camera.cellAt(at))];
    point(bench, bench.gesture || (cell.x === nearest.x && cell.y === nearest.y) ? nearest : undefined);
  }
  function pinch() {
    const [one, other] = held.values();
    const now = Math.hypot(one.x - other.x, one.y - other.y);
    span ||= now;
    if (Math.max(now / span, span / now) < PINCH) return;
    camera.zoomBy(Math.sign(now - span));
    span = now;
  }

  /** @type {{ [Name in keyof HTMLElementEventMap]?: (event: HTMLElementEventMap[Name]) => void }} */
  const handlers = {
    pointerdown(event) {
      const at = pointOf(event);
      canvas.setPointerCapture(event.pointerId);
      canvas.focus();
      held.set(event.pointerId, at);
      [isPanning, travel, span] = [event.button !== FIRST || held.size > 1, 0, 0];
      hover(at);
      if (isPanning) return bench.update({ gesture: undefined });
      if (event.altKey) return pick(bench);
      // A selection may be swept from outside the map.
      const cell = bench.hover ?? (bench.tool === "select" && camera.within(camera.cellAt(at)));
      if (cell) begin(bench, { cell, point: at, isShifted: event.shiftKey });
    },
    pointermove(event) {
      const [at, last] = [pointOf(event), held.get(event.pointerId)];
      if (last) held.set(event.pointerId, at);
      if (!isPanning || !last) return hover(at);
      travel += Math.hypot(last.x - at.x, last.y - at.y);
      camera.pan((last.x - at.x) / held.size, (last.y - at.y) / held.size);
      if (held.size > 1) pinch();
      bench.stir();
    },
    pointerup(event) {
      held.delete(event.pointerId);
      if (event.button === MIDDLE && travel < SLACK) pick(bench);
      release(bench);
    },
    pointercancel(event) {
      held.delete(event.pointerId);
      bench.update({ gesture: undefined });
    },
    pointerleave: () => bench.gesture || point(bench, undefined),
    wheel(event) {
      event.preventDefault();
      turned += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : Math.sign(event.deltaY) * NOTCH;
      if (Math.abs(turned) < NOTCH) return;
      const step = Math.sign(turned);
      turned = 0;
      if (!event.ctrlKey && !event.metaKey) return bench.cycled.emit(step);
      camera.zoomBy(-step, pointOf(event));
      bench.update({});
    },
    // Otherwise the middle button scrolls or pastes, and the right one opens a menu.
    mousedown: (event) => event.preventDefault(),
    auxclick: (event) => event.preventDefault(),
    contextmenu: (event) => event.preventDefault(),
  };
  const stopper = new AbortController();
  for (const [name, handler] of Object.entries(handlers))
    canvas.addEventListener(name, /** @type {EventListener} */ (handler), { signal: stopper.signal, passive: false });
  return () => stopper.abort();
}
