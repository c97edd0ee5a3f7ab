/** @file The sheet of every item that shows on a person. */
import { mapValues } from "../pixels/tables.js";
import { ARMOUR } from "./armour.js";
import { heldLayer } from "./holding.js";
import { posedSheet } from "./people.js";
import { ROBES } from "./robes.js";
import { HELD_STAFFS } from "./staffs.js";
import { TOOLS } from "./tools.js";
import { WEAPONS } from "./weapons.js";

/** The client's outline would otherwise spill into the next frame. @param {import('./figure.js').Layer} layer */
const sheetWithMargins = (layer) =>
  posedSheet((facing, pose) => {
    const frame = layer(facing, pose);
    return frame.cropped(1, 1, frame.w - 2, frame.h - 2).cropped(-1, -1, frame.w, frame.h);
  });

export const gearSheets = () =>
  mapValues(
    { ...mapValues({ ...WEAPONS, ...HELD_STAFFS, ...TOOLS }, heldLayer), ...ARMOUR, ...ROBES },
    sheetWithMargins,
  );
