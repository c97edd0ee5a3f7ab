// @ts-check
/** @file What each tool does with a press, a drag and a release. */

import { contains } from "../../map/rect.js";
import { t } from "../words.js";
import { joinAt } from "./joining.js";
import {
  OBJECTS_A_STROKE_MAX,
  brushAt,
  cellsIn,
  erase,
  isTooMany,
  paint,
  regionAt,
  spanning,
  trail,
} from "./model/brushes.js";
import { isLinkable, link } from "./model/links.js";
import { areaOf, extentOf, moveObjects, objectsAt, objectsIn, resizeObject } from "./model/objects.js";
import { HANDLE, cornersOf } from "./view/overlays.js";

/** @import { Rect } from "../../map/rect.js" */
/** @import { Tile } from "../../net/grid.js" */
/** @import { MapObject } from "./model/document.js" */
/** @import { Edit } from "./model/edit.js" */
/** @import { Workbench } from "./workbench.js" */

/**
 * @typedef {object} Gesture
 * @property {(cell: Tile) => void} [move]
 * @property {(edit: Edit) => void} [change] All that it has done so far. It is shown meanwhile, and made at the release.
 * @property {boolean} [isHeavy] The change is too large to show meanwhile.
 * @property {() => void} [end]
 * @property {Rect} [area] Cells to outline.
 * @property {Rect} [tail] Cells from which to draw an arrow to the pointer.
 *
 * @typedef {{ cell: Tile, point?: Tile, isShifted: boolean }} Press `point` is on the screen.
 * @typedef {(bench: Workbench, press: Press) => Gesture | undefined} Tool
 * @typedef {keyof typeof TOOLS} ToolName
 */

const PREVIEWED_CELLS_MAX = 4096;

/** @type {(bench: Workbench, cells: () => Tile[], isArea: boolean) => Gesture} With the brush, or the eraser. */
function applying(bench, cells, isArea) {
  const aim = { layer: bench.layer, hidden: bench.hidden, isArea };
  const brush = bench.brush?.kind === "marker" ? { ...bench.brush, spreads: bench.spreads(bench.brush) } : bench.brush;
  if (bench.tool === "erase") return { change: (edit) => erase(edit, cells(), aim) };
  if (!brush) return { end: () => bench.update({ notice: t("editor.noBrush") }) };
  const before = bench.session.map.objects;
  return {
    change: (edit) => paint(edit, brush, cells(), aim),
    end() {
      if (isTooMany(brush, cells(), aim))
        bench.update({ notice: t("editor.tooMany", { count: OBJECTS_A_STROKE_MAX }) });
      const added = () => [...bench.session.map.objects.keys()].filter((id) => !before.has(id));
      if (brush.kind === "marker") bench.update({ selection: added() });
    },
  };
}

/** @type {Tool} */
function stroking(bench, { cell }) {
  const cells = [cell];
  return {
    ...applying(bench, () => cells, false),
    move: (next) => cells.push(...trail(cells[cells.length - 1], next)),
  };
}

/** @type {Tool} */
function boxing(bench, { cell }) {
  let area = spanning(cell, cell);
  /** @type {Gesture} */
  const gesture = {
    ...applying(bench, () => cellsIn(area), true),
    area,
    move(next) {
      gesture.area = area = spanning(cell, next);
      gesture.isHeavy = area.width * area.height > PREVIEWED_CELLS_MAX;
    },
  };
  return gesture;
}

/** @type {Tool} */
function filling(bench, { cell }) {
  const region = regionAt(bench.session.map, cell, { layer: bench.layer, hidden: bench.hidden });
  return { ...applying(bench, () => region, false), isHeavy: true };
}

/** @type {(bench: Workbench, press: Press) => MapObject[]} By their cells, or else by the pictures of what stands taller. */
function objectsUnder({ session: { map }, hidden, camera }, { cell, point }) {
  const held = objectsAt(map, cell, hidden);
  if (held.length || !point) return held;
  /** @param {MapObject} object */
  const shows = (object) => {
    const box = camera.toScreen(extentOf(map, object));
    const foot = camera.boxOf(areaOf(map, object));
    return object.gid && contains({ ...box, x: foot.x, width: foot.width }, point.x, point.y);
  };
  return objectsIn(map, { ...cell, width: 1, height: 2 }, hidden).filter(shows);
}

/** @type {Tool} */
function resizing(bench, { cell, point }) {
  const object = bench.resizable;
  if (!object || !point) return undefined;
  const area = areaOf(bench.session.map, object);
  const corner = cornersOf(bench.camera.boxOf(area)).findIndex(
    ({ x, y }) => Math.hypot(x - point.x, y - point.y) <= HANDLE,
  );
  if (corner < 0) return undefined;
  const cells = cornersOf({ ...area, width: area.width - 1, height: area.height - 1 });
  const [held, anchor] = [cells[corner], cells[3 - corner]];
  let wanted = area;
  return {
    move: ({ x, y }) =>
      (wanted = spanning(anchor, bench.camera.within({ x: held.x + x - cell.x, y: held.y + y - cell.y }))),
    change(edit) {
      const current = edit.objects.get(object.id);
      if (current && wanted !== area) resizeObject(edit, current, wanted);
    },
  };
}

/** @type {Tool} Objects are numbered from the corner at which the drag began. */
function sweeping(bench, { cell, isShifted }) {
  const kept = isShifted ? bench.selection : [];
  /** @type {Gesture} */
  const gesture = {
    move(next) {
      const { map } = bench.session;
      const area = (gesture.area = spanning(cell, next));
      /** @param {MapObject} object */
      const isWanted = (object) => {
        const { x, y, width, height } = areaOf(map, object);
        const isInside = contains(area, x, y) && contains(area, x + width - 1, y + height - 1);
        return isInside && (!bench.senders.length || isLinkable(object));
      };
      /** @param {MapObject} object */
      const turnOf = (object) =>
        Math.abs(areaOf(map, object).y - cell.y) * map.head.width + Math.abs(areaOf(map, object).x - cell.x);
      const swept = objectsIn(map, area, bench.hidden).filter(isWanted);
      bench.selection = [...new Set([...kept, ...swept.sort((a, b) => turnOf(a) - turnOf(b)).map(({ id }) => id)])];
    },
  };
  return gesture;
}

/** @type {Tool} */
function selecting(bench, press) {
  const { cell, isShifted } = press;
  const under = objectsUnder(bench, press).map(({ id }) => id);
  const chosen = under.findIndex((id) => bench.selection.includes(id));
  const [first] = under;
  const firstArea = first && areaOf(bench.session.map, /** @type {MapObject} */ (bench.session.map.objects.get(first)));
  // A large area is dragged only once it is selected, so that what lies in it can be swept up.
  if (
    isShifted ||
    !firstArea ||
    (chosen < 0 && firstArea.width * firstArea.height > 4 && !bench.session.map.objects.get(first)?.gid)
  ) {
    const sweep = /** @type {Gesture} */ (sweeping(bench, press));
    const others = bench.selection.filter((id) => id !== first);
    const clicked = !isShifted
      ? under.slice(0, 1)
      : others.length < bench.selection.length
        ? others
        : [...others, ...under.slice(0, 1)];
    return Object.assign(sweep, { end: () => bench.update(sweep.area ? {} : { selection: clicked }) });
  }
  const isHeld = chosen === 0 || (chosen > 0 && bench.selection.length === 1);
  if (!isHeld) bench.update({ selection: [first] });
  /** @type {Tile | undefined} */
  let step;
  return {
    move: (next) => (step = { x: next.x - cell.x, y: next.y - cell.y }),
    change: (edit) => step && moveObjects(edit, bench.selected, step),
    // Clicking again goes on to what lies beneath.
    end: () =>
      step ||
      !isHeld ||
      bench.update({ selection: [under[bench.selection.length > 1 ? 0 : (chosen + 1) % under.length]] }),
  };
}

/** @type {Tool} */
function linking(bench, press) {
  const { map } = bench.session;
  const from = objectsAt(map, press.cell, bench.hidden).find(isLinkable);
  if (!from) return { end: () => bench.update({ notice: t("editor.notLinkable") }) };
  /** @type {MapObject | undefined} */
  let to;
  return {
    tail: areaOf(map, from),
    move: (cell) => (to = objectsAt(map, cell, bench.hidden).find(isLinkable)),
    change: (edit) => to && link(edit, [[from.id, to.id]]),
    end: () => bench.update({ selection: [from.id] }),
  };
}

/** @satisfies {Record<string, { key: string, press: Tool }>} */
export const TOOLS = {
  select: { key: "v", press: (bench, press) => resizing(bench, press) ?? selecting(bench, press) },
  paint: { key: "b", press: (bench, press) => (press.isShifted ? boxing : stroking)(bench, press) },
  rectangle: { key: "r", press: boxing },
  fill: { key: "f", press: filling },
  erase: { key: "e", press: (bench, press) => (press.isShifted ? boxing : stroking)(bench, press) },
  link: { key: "l", press: linking },
};

/** @type {(bench: Workbench, press: Press) => void} */
export function begin(bench, press) {
  if (bench.session.dispute) return;
  if (bench.workshop.joining) return void joinAt(bench, press.cell);
  bench.update({ notice: "", gesture: TOOLS[bench.tool].press(bench, press) });
}

/** @type {(bench: Workbench, cell: Tile | undefined) => void} */
export function point(bench, cell) {
  if (cell?.x === bench.hover?.x && cell?.y === bench.hover?.y) return;
  if (cell) bench.gesture?.move?.(cell);
  bench.stir({ hover: cell });
}

/** @param {Workbench} bench */
export function release(bench) {
  const { gesture } = bench;
  if (!gesture) return;
  bench.update({ gesture: undefined });
  if (gesture.change) bench.apply(gesture.change);
  gesture.end?.();
}

/** @param {Workbench} bench Takes up the brush that would paint what is under the pointer. */
export function pick(bench) {
  const brush = bench.hover && brushAt(bench.session.map, bench.hover, { layer: bench.layer, hidden: bench.hidden });
  if (brush) bench.picked.emit(brush);
}
