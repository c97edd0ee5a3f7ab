// @ts-check
/** @file Every word that the staff's panel adds to the game's. */

import { ACCOUNT } from "./account/messages.js";
import { AUDIT } from "./audit/messages.js";
import { DASHBOARD } from "./dashboard/messages.js";
import { ENTRY } from "./entry/messages.js";
import { GUILDS } from "./guilds/messages.js";
import { PLAYERS } from "./players/messages.js";
import { REPORTS } from "./reports/messages.js";
import { SERVER } from "./server/messages.js";
import { SHELL } from "./shell/messages.js";
import { SPRITES } from "./sprites/messages.js";

export const ADMIN_MESSAGES = {
  ...SHELL,
  ...ENTRY,
  ...ACCOUNT,
  ...SPRITES,
  ...PLAYERS,
  ...GUILDS,
  ...REPORTS,
  ...AUDIT,
  ...DASHBOARD,
  ...SERVER,
};
