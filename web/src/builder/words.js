// @ts-check
/** @file Puts things into a builder's words, from the game's catalogue and the studio's. */

import { addWords, t as translate } from "../text/words.js";
import { BUILDER_MESSAGES } from "./messages.js";

/** @typedef {import("../text/words.js").MessageKey | keyof typeof BUILDER_MESSAGES} MessageKey */

addWords(BUILDER_MESSAGES);

export const t = /** @type {(key: MessageKey, values?: Record<string, string | number>) => string} */ (translate);
