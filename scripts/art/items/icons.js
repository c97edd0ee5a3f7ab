/** @file The icon of every item, by its key. */
import { EQUIPMENT } from "./equipment.js";
import { MATERIALS } from "./materials.js";
import { PROVISIONS } from "./provisions.js";

export const ITEM_ICONS = { ...MATERIALS, ...PROVISIONS, ...EQUIPMENT };
