// @ts-check
/** @file Every word that the studio adds to the game's. */

import { FORMS } from "./forms/messages.js";
import { PLAYTEST } from "./playtest-messages.js";
import { SHELL } from "./shell/messages.js";

export const BUILDER_MESSAGES = {
  ...SHELL,
  ...FORMS,
  ...PLAYTEST,
};
