/** @file The sheet of every item that shows on a person. */
import { mapValues } from "../pixels/tables.js";
import { ARMOUR } from "./armour.js";
import { heldLayer } from "./holding.js";
import { posedSheet } from "./people.js";
import { TOOLS } from "./tools.js";
import { WEAPONS } from "./weapons.js";

export const gearSheets = () => mapValues({ ...mapValues({ ...WEAPONS, ...TOOLS }, heldLayer), ...ARMOUR }, posedSheet);
