// @ts-check
/** @file Which part of a zone its map shows, and where names fit on it. */

/** @import { Rect } from "../../map/rect.js" */
/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {{ width: number, height: number }} Size
 * @typedef {Point & { zoom: number }} Aim The centre, in the map's pixels, and how many times the scale has been doubled.
 * @typedef {{ view: Rect, scale: number, isWhole: boolean, canZoomIn: boolean }} Framing
 */

/** The map's pixels along either side of a view. It bounds what is fetched and painted, however large the zone. */
export const VIEW_SIDE_MAX = 2048;
const SCALE_MAX = 2;
/** On the screen. A name's width is guessed from its length, which spares a layout for each. */
const LABEL = { height: 16, letterWidth: 7, gap: 6 };

/** @type {(centre: number, shown: number, whole: number) => number} */
const startOf = (centre, shown, whole) =>
  shown >= whole ? (whole - shown) / 2 : Math.max(0, Math.min(whole - shown, centre - shown / 2));

/** @type {(zone: Size, screen: Size, aim: Aim) => Framing} At zoom 0 it shows the whole zone, or as much as it may. */
export function frame(zone, screen, { x, y, zoom }) {
  const scales = /** @type {const} */ (["width", "height"]).map((side) => ({
    fitting: screen[side] / zone[side],
    least: zone[side] > VIEW_SIDE_MAX ? screen[side] / VIEW_SIDE_MAX : 0,
  }));
  const widest = Math.max(Math.min(...scales.map(({ fitting }) => fitting)), ...scales.map(({ least }) => least));
  const scale = widest * 2 ** zoom;
  const [width, height] = [screen.width / scale, screen.height / scale];
  return {
    view: { x: startOf(x, width, zone.width), y: startOf(y, height, zone.height), width, height },
    scale,
    isWhole: scales.every(({ fitting }) => scale <= fitting),
    canZoomIn: scale < SCALE_MAX,
  };
}

/** @type {(rect: Rect) => Point} */
export const centreOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** @type {(dots: (Point & { name: string })[]) => ("above" | "below" | "crowded")[]} The earlier have first choice. */
export function placeNames(dots) {
  /** @type {(Point & { reach: number })[]} */
  const placed = [];
  return dots.map(({ x, y, name }) => {
    const reach = (name.length * LABEL.letterWidth) / 2;
    for (const side of /** @type {const} */ (["above", "below"])) {
      const label = { x, y: y + (side === "above" ? -1 : 1) * (LABEL.gap + LABEL.height / 2), reach };
      const clashes = (/** @type {typeof label} */ other) =>
        Math.abs(other.x - x) < other.reach + reach && Math.abs(other.y - label.y) < LABEL.height;
      if (placed.some(clashes)) continue;
      placed.push(label);
      return side;
    }
    return "crowded";
  });
}
