/** @file The icon of every item, by its key. */
import { ATTIRE } from "./armour.js";
import { MATERIALS } from "./materials.js";
import { PROVISIONS } from "./provisions.js";
import { SPOILS } from "./spoils.js";
import { TOOLS } from "./tools.js";
import { TRINKETS } from "./trinkets.js";
import { WEAPONS } from "./weapons.js";

export const ITEM_ICONS = { ...MATERIALS, ...SPOILS, ...PROVISIONS, ...WEAPONS, ...TOOLS, ...ATTIRE, ...TRINKETS };
