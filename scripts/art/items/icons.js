/** @file The icon of every item, by its key. */
import { EQUIPMENT } from "./equipment.js";
import { MATERIALS } from "./materials.js";
import { PROVISIONS } from "./provisions.js";
import { SPOILS } from "./spoils.js";

export const ITEM_ICONS = { ...MATERIALS, ...SPOILS, ...PROVISIONS, ...EQUIPMENT };
