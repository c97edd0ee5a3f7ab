// @ts-check
/** @file Finds room on a map for the names of its pins. Places are in CSS pixels. */

import { contains, overlaps } from "../../map/rect.js";

/** @import { Rect } from "../../map/rect.js" */
/** @typedef {{ kind: import("./pins.js").PinKind, name?: string, x: number, y: number }} Placed */

/** These match atlas.css. */
const LETTER = { width: 6.2, height: 13 };
const PIN_SIDE = 14;

/**
 * @param {Placed[]} pins The last get the best places. One that finds no room goes unnamed, as does a name's second pin.
 * @param {{ width: number, height: number }} size
 * @returns {Placed[]} Each by its middle.
 */
export function placeLabels(pins, size) {
  /** @type {(x: number, y: number, width: number, height: number) => Rect} */
  const around = (x, y, width, height) => ({ x: x - width / 2, y: y - height / 2, width, height });
  const taken = pins.map(({ x, y }) => around(x, y, PIN_SIDE - 2, PIN_SIDE - 2));
  const map = { x: 0, y: 0, ...size };
  /** @type {Placed[]} */
  const labels = [];
  for (const { kind, name, x, y } of [...pins].reverse()) {
    if (!name || labels.some((label) => label.name === name)) continue;
    const width = name.length * LETTER.width;
    const [across, down] = [(width + PIN_SIDE) / 2 + 2, (LETTER.height + PIN_SIDE) / 2 + 1];
    const inside = Math.max(width / 2, Math.min(size.width - width / 2 - 1, x));
    const box = [
      [inside, y + down],
      [inside, y - down],
      [x + across, y],
      [x - across, y],
    ]
      .map(([x, y]) => around(x, y, width, LETTER.height))
      .filter((box) => contains(map, box.x, box.y) && contains(map, box.x + width, box.y + LETTER.height))
      .find((box) => !taken.some((other) => overlaps(box, other)));
    if (!box) continue;
    taken.push(box);
    labels.push({ kind, name, x: box.x + width / 2, y: box.y + LETTER.height / 2 });
  }
  return labels;
}
