// @ts-check
/** @file The editor's keys. With the focus on the map, the arrows and Enter stand in for the pointer. */

import { isLinkable } from "./model/links.js";
import { moveObjects, removeObjects } from "./model/objects.js";
import { TOOLS, begin, pick, point, release } from "./tools.js";

/** @import { Tile } from "../../net/grid.js" */
/** @import { Workbench } from "./workbench.js" */
/** @typedef {(bench: Workbench, event: KeyboardEvent) => unknown} Deed */

export const OVERLAY_KEYS = { grid: "g", walls: "c", sight: "x" };

/** @type {Record<string, Tile>} */
const ARROWS = {
  arrowleft: { x: -1, y: 0 },
  arrowright: { x: 1, y: 0 },
  arrowup: { x: 0, y: -1 },
  arrowdown: { x: 0, y: 1 },
};

/** @param {Workbench} bench */
export const removeSelected = (bench) => bench.apply((edit) => removeObjects(edit, bench.selected));

/** @param {Workbench} bench The selection becomes the first of two. */
export const holdSenders = (bench) =>
  bench.update({ senders: bench.selected.filter(isLinkable).map(({ id }) => id), selection: [], tool: "select" });

/** @type {(bench: Workbench, steps: number) => void} */
export function zoom(bench, steps) {
  bench.camera.zoomBy(steps);
  bench.update({});
}

/** @type {Deed} One thing at a time. */
function cancel(bench) {
  if (bench.gesture) return bench.update({ gesture: undefined });
  if (bench.workshop.joining) return bench.workshop.setJoining(undefined);
  bench.update(bench.selection.length ? { selection: [] } : { senders: [], tool: "select", notice: "" });
}

/** What is typed next replaces the last search. */
function beginSearch() {
  const box = /** @type {HTMLInputElement | null} */ (document.querySelector(".map-palette [type=search]"));
  box?.focus();
  box?.select();
}

/** @type {Record<string, Deed>} */
const PLAIN = {
  ...Object.fromEntries(
    Object.entries(TOOLS).map(([tool, { key }]) => [
      key,
      (/** @type {Workbench} */ bench) => bench.update({ tool: /** @type {any} */ (tool) }),
    ]),
  ),
  ...Object.fromEntries(
    Object.entries(OVERLAY_KEYS).map(([name, key]) => [
      key,
      (/** @type {Workbench} */ bench) => bench.toggle(/** @type {any} */ (name)),
    ]),
  ),
  i: pick,
  k: holdSenders,
  "[": (bench) => bench.cycled.emit(-1),
  "]": (bench) => bench.cycled.emit(1),
  "+": (bench) => zoom(bench, 1),
  "=": (bench) => zoom(bench, 1),
  "-": (bench) => zoom(bench, -1),
  "/": beginSearch,
  delete: removeSelected,
  backspace: removeSelected,
  escape: cancel,
};

/** @type {Record<string, Deed>} */
const WITH_CONTROL = {
  z: (bench, { shiftKey }) => bench.revert(shiftKey ? "redo" : "undo"),
  y: (bench) => bench.revert("redo"),
  s: (bench) => bench.session.flush(),
};

/** @type {Deed} */
function step(bench, { key, shiftKey }) {
  const by = ARROWS[key.toLowerCase()];
  if (shiftKey && !bench.gesture) return bench.apply((edit) => moveObjects(edit, bench.selected, by));
  const { x, y } = bench.hover ?? bench.camera.middle;
  const cell = bench.camera.within({ x: x + by.x, y: y + by.y });
  bench.camera.reveal(cell);
  point(bench, cell);
}

/** @type {Deed} Enter is a click. Space presses, and then releases. */
function press(bench, { key, shiftKey }) {
  if (bench.gesture) return release(bench);
  begin(bench, { cell: (bench.hover ??= bench.camera.middle), isShifted: shiftKey });
  if (key === "Enter") release(bench);
}

/** @type {Record<string, Deed>} */
const ON_THE_MAP = { ...Object.fromEntries(Object.keys(ARROWS).map((key) => [key, step])), enter: press, " ": press };

/** @type {(bench: Workbench, event: KeyboardEvent) => void} */
export function takeKey(bench, event) {
  const target = /** @type {HTMLElement} */ (event.target);
  if (
    event.defaultPrevented ||
    target.closest("input:not([type=radio], [type=checkbox]), textarea, select, dialog:modal")
  )
    return;
  const deeds =
    event.ctrlKey || event.metaKey ? WITH_CONTROL : { ...PLAIN, ...(target.matches(".map-stage") && ON_THE_MAP) };
  // On a keyboard of another script, a letter's key is known by its place.
  const key = /^\p{L}$/u.test(event.key) && !/[a-z]/i.test(event.key) ? event.code.replace("Key", "") : event.key;
  if (!Object.hasOwn(deeds, key.toLowerCase())) return;
  event.preventDefault();
  deeds[key.toLowerCase()](bench, event);
}
