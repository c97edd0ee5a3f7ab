// @ts-check
/** @file A sprite's head and shoulders, for the frame of a player who wears it. */

import { Direction } from "../net/protocol.js";
import { createContext, remember, required } from "../view/pictures.js";
import { STANDING } from "./geometry.js";
import { drawFrame, extentOf, sheetUrl, storedSheetAt } from "./sheet.js";

/** In CSS pixels: the side of a portrait, and one of the game's own pixels in it. */
const SIDE = 52;
const ART_PIXEL = 3;
/** Canvas pixels to a CSS pixel, so that a fine sheet keeps its detail on a fine screen. */
const density = () => Math.ceil(devicePixelRatio);

/** @type {(id: number) => import("../view/pictures.js").Loading<import("../view/pictures.js").Picture>} */
export const spritePortrait = (id) =>
  remember(`sprite portrait ${id}`, async () => {
    const sheet = await required(storedSheetAt(sheetUrl(id)));
    const [side, artPixel] = [SIDE, ART_PIXEL].map((length) => length * density());
    const context = createContext(side, side);
    const { height } = extentOf(sheet, artPixel);
    context.translate(side / 2, Math.max(height + artPixel, Math.round((side + height) / 2)));
    drawFrame(context, sheet, { row: Direction.DOWN, column: STANDING }, artPixel);
    return context.canvas;
  });
