/** @file The sheet that players download and paint over; docs/sprites.md describes its layout. */
import { tiled } from "../pixels/sprite.js";
import { bodyLayer, clothesLayer, stacked } from "./figure.js";
import { POSES } from "./poses.js";
import { FOOTROOM, views } from "./sheet.js";

const SIDE = 32;
/** Under the outline of the soles, to leave room for larger boots. */
const MARGIN = 2;
/** Standing, then a walk. */
const COLUMNS = [1, 0, 1, 2, 1];

const TRUNK = views(`
    ...87722778... .....7777..... ...87777778...
    ...79999987... ....888899.... ...79999887...
    ...79988887... ....788889.... ...79888887...
    ...78888887... ....788888.... ...78888887...
    ...78888887... ....788888.... ...78888887...
    ...78888877... ....788888.... ...78888877...
    ...77777777... ....777777.... ...77777777...`);

const mannequin = stacked([bodyLayer(), clothesLayer(TRUNK)]);

/** @param {import('./sheet.js').Facing} facing */
const row = (facing) =>
  COLUMNS.map((column) => {
    const frame = mannequin(facing, POSES[facing][column]).swapped("123789Aablm", "cdwbcdwbcbc");
    return frame.cropped((frame.w - SIDE) / 2, frame.h - FOOTROOM + 1 + MARGIN - SIDE, SIDE, SIDE);
  });

export const templateSheet = () =>
  tiled([row("down"), row("right").map((frame) => frame.mirrored()), row("right"), row("up")]);
