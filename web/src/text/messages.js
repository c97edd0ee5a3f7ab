// @ts-check
/** @file Every word of the interface, in English. A message may have `{values}`, and a form for each plural of `count`. */

import { ACCOUNT } from "./messages/account.js";
import { CHAT } from "./messages/chat.js";
import { COMMANDS } from "./messages/commands.js";
import { COMPANY } from "./messages/company.js";
import { CONTROLS } from "./messages/controls.js";
import { HUD } from "./messages/hud.js";
import { ITEMS } from "./messages/items.js";
import { MODERATION } from "./messages/moderation.js";
import { PANELS } from "./messages/panels.js";
import { QUESTS } from "./messages/quests.js";
import { REFUSALS } from "./messages/refusals.js";
import { WARDROBE } from "./messages/wardrobe.js";
import { WORLD } from "./messages/world.js";

export const MESSAGES = {
  ...ACCOUNT,
  ...CHAT,
  ...COMMANDS,
  ...COMPANY,
  ...CONTROLS,
  ...HUD,
  ...ITEMS,
  ...MODERATION,
  ...PANELS,
  ...QUESTS,
  ...REFUSALS,
  ...WARDROBE,
  ...WORLD,
};
