/** @file Draws small character sheets as each tool would save them, and uploads them. */

import { createHash } from "node:crypto";
import { PNG } from "pngjs";
import { succeeds } from "./http.js";

export const FACINGS = ["down", "left", "right", "up"];

/** Each layout's frame size, its rows' facings, and its columns' strides, of which 0 stands. */
export const LAYOUTS = {
  rm2000: { frame: [24, 32], rows: ["up", "right", "down", "left"], strides: [-1, 0, 1] },
  stendhal: { frame: [48, 64], rows: ["up", "right", "down", "left"], strides: [-1, 0, 1] },
  vx: { frame: [32, 32], rows: FACINGS, strides: [-1, 0, 1] },
  xp: { frame: [32, 48], rows: FACINGS, strides: [0, -1, 0, 1] },
  lpc: {
    frame: [64, 64],
    rows: ["up", "left", "down", "right"],
    strides: [0, -1, -1, 0, 0, 1, 1, 0, 0],
    firstRow: 8,
    grid: [13, 21],
  },
  tilehold: { frame: [32, 32], rows: FACINGS, strides: [0, -1, 0, 1, 0] },
};

const [WIDTH, HEIGHT, FOOTROOM] = [16, 24, 2];
const [INK, SKIN] = [
  [30, 22, 38, 255],
  [249, 201, 163, 255],
];

/** The RGBA colours that a seed gives a figure. */
export function coloursOf(seed) {
  const bytes = createHash("sha256").update(String(seed)).digest();
  const [hair, shirt, legs] = [0, 3, 6].map((at) => [...bytes.subarray(at, at + 3), 255]);
  return { hair, shirt, legs };
}

/** A figure 16 by 24, as `[x, y, width, height, colour]` in drawing order. */
export function figure(seed, facing, stride) {
  const { hair, shirt, legs } = coloursOf(seed);
  if (facing === "left")
    return figure(seed, "right", stride).map(([x, y, width, ...rest]) => [WIDTH - x - width, y, width, ...rest]);
  if (facing === "right")
    return [
      [6 + stride * 2, 18, 4, 6, legs],
      [5, 10, 6, 8, shirt],
      [7 - stride, 15, 2, 2, SKIN],
      [3, 0, 9, 10, hair],
      [8, 4, 6, 6, SKIN],
      [11, 5, 1, 2, INK],
    ];
  const face = [
    [4, 4, 8, 6, SKIN],
    [5, 5, 1, 2, INK],
    [10, 5, 1, 2, INK],
  ];
  return [
    [4, 18, 3, stride < 0 ? 4 : 6, legs],
    [9, 18, 3, stride > 0 ? 4 : 6, legs],
    [2, 10, 12, 8, shirt],
    [1, 15 + stride, 2, 2, SKIN],
    [13, 15 - stride, 2, 2, SKIN],
    [3, 0, 10, 10, hair],
    ...(facing === "down" ? face : []),
  ];
}

function fill(png, left, top, width, height, colour) {
  for (let y = top; y < top + height; y++)
    png.data.fill(Buffer.from(colour), (y * png.width + left) * 4, (y * png.width + left + width) * 4);
}

/**
 * A sheet, as pngjs holds one. A seed gives the same figure in every layout. With eight `characters`, each has the
 * next seed, and those listed in `empty` are left out. `background` is "#rrggbb", and `scale` enlarges it all.
 */
export function drawPixels({ seed = 1, layout = "vx", characters = 1, empty = [], background, scale = 1 } = {}) {
  const { frame, rows, strides, firstRow = 0, grid } = LAYOUTS[layout];
  const [across, down] = grid ?? (characters > 1 ? [12, 8] : [strides.length, 4]);
  const png = new PNG({ width: across * frame[0] * scale, height: down * frame[1] * scale });
  if (background) png.data.fill(Buffer.from(`${background.slice(1)}ff`, "hex"));
  for (let character = 0; character < characters; character++) {
    if (empty.includes(character)) continue;
    for (const [row, facing] of rows.entries()) {
      for (const [column, stride] of strides.entries()) {
        const left = ((character % 4) * strides.length + column) * frame[0] + (frame[0] - WIDTH) / 2;
        const top = (Math.floor(character / 4) * 4 + firstRow + row + 1) * frame[1] - FOOTROOM - HEIGHT;
        for (const [x, y, width, height, colour] of figure(seed + character, facing, stride))
          fill(png, (left + x) * scale, (top + y) * scale, width * scale, height * scale, colour);
      }
    }
  }
  return png;
}

export const encode = (png) => PNG.sync.write(png, { filterType: 0 });

/** The same, as the bytes of a PNG file. */
export const drawSheet = (options) => encode(drawPixels(options));

/** Posts a file to `preview` or `upload`, and resolves to the response. */
export const sendSheet = (visitor, route, body, query = {}) =>
  visitor.send("POST", `/api/sprites/${route}?${new URLSearchParams(query)}`, { body });

/** Uploads what `drawSheet` makes of the options, and resolves to the pending sprite. */
export const uploadSprite = (visitor, { title = "Hero", ...options } = {}) =>
  succeeds(sendSheet(visitor, "upload", drawSheet(options), { title }));

/** Has a reviewer decide on one sprite, and resolves to it as it then is. */
export async function decideSprite(reviewer, { id, version }, status = "approved", reason = undefined) {
  const fields = { sprites: [{ id, version }], status, reason };
  const { decided, conflicts } = await succeeds(reviewer.post("/api/admin/sprites/decide", fields));
  if (conflicts.length) throw new Error(`sprite ${id} was not decided: ${conflicts[0].cause}`);
  return decided[0];
}
