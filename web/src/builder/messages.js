// @ts-check
/** @file Every word that the studio adds to the game's. */

import { COPIES } from "./copies/messages.js";
import { FORMS } from "./forms/messages.js";
import { EDITOR } from "./map/messages.js";
import { PLAYTEST } from "./playtest-messages.js";
import { PUBLISH } from "./publish/messages.js";
import { SCRIPTS } from "./scripts/messages.js";
import { SHELL } from "./shell/messages.js";
import { THINGS } from "./things/messages.js";
import { TRANSFER } from "./transfer/messages.js";

export const BUILDER_MESSAGES = {
  ...SHELL,
  ...FORMS,
  ...PLAYTEST,
  ...COPIES,
  ...EDITOR,
  ...THINGS,
  ...SCRIPTS,
  ...PUBLISH,
  ...TRANSFER,
};
