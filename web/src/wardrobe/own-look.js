// @ts-check
/** @file The game's own look as a stored sheet, so that it can be shown wherever a sprite can. */

import { STANDING_COLUMN, WALKING_COLUMNS } from "../game/actor.js";
import { lookSheet } from "../view/looks.js";
import { createContext, remember, required } from "../view/pictures.js";
import { ROWS } from "./geometry.js";
import { storedSheetOf } from "./sheet.js";

const COLUMNS = [STANDING_COLUMN, ...WALKING_COLUMNS];

/** @type {(looks: import("../net/catalogue.js").Looks, look: number[]) => import("../view/pictures.js").Loading<import("./sheet.js").StoredSheet>} */
export const ownLookSheet = (looks, look) =>
  remember(`stored ${look}`, async () => {
    const sheet = await required(lookSheet(looks, look));
    const { frame, bounds } = sheet;
    const solesY = Math.min(frame.y + frame.height, bounds.y + bounds.height);
    const size = Math.max(frame.width, solesY - frame.y);
    const context = createContext(size * COLUMNS.length, size * ROWS);
    for (let row = 0; row < ROWS; row++) {
      COLUMNS.forEach((from, column) => {
        const { picture, x, y, width } = sheet.cutoutOf({ row, column: from });
        const height = solesY - y; // What hangs below the soles would show in the next row.
        const [left, top] = [column * size + Math.floor(size / 2) + x, (row + 1) * size - height];
        context.drawImage(picture, 0, 0, width, height, left, top, width, height);
      });
    }
    return { ...storedSheetOf(context.canvas), scale: 1 };
  });
