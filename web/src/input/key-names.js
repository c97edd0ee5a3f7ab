// @ts-check
/** @file What is printed on a key, which depends on the keyboard's layout. */

import { hasWords, t } from "../text/words.js";
import { prefer, preferences } from "../ui/preferences.js";
import { keysOf } from "./bindings.js";

/** Those that a layout moves. The digits are printed alike on all, whatever they type. */
const TYPING_KEY = /^(Key.|Intl.+|Bracket.+|Minus|Equal|Semicolon|Quote|Backquote|Backslash|Comma|Period|Slash)$/;

/** @param {string} code */
export function nameOfKey(code) {
  const typed = preferences().layout[code];
  if (typeof typed === "string") return typed;
  const words = `keyName.${code}`;
  if (hasWords(words)) return t(words);
  const name = code.replace(/^(Key|Digit|Numpad)/, "");
  return code.startsWith("Numpad") ? t("keyName.onPad", { name }) : name;
}

/** @param {import("./bindings.js").Action} action The name of its first key, or nothing if it has none. */
export const hotkeyOf = (action) => keysOf(action).map(nameOfKey).at(0) ?? "";

/** @param {import("./bindings.js").Action} action The same for a sentence, which needs some word. */
export const keyWordOf = (action) => hotkeyOf(action) || t("keyName.none");

/** @param {Iterable<[code: string, typed: string]>} keys */
function learn(keys) {
  const news = [...keys]
    .filter(([code, typed]) => TYPING_KEY.test(code) && typed.length === 1)
    // The capital of ß is two letters.
    .map(([code, typed]) => [code, typed.toUpperCase().length === 1 ? typed.toUpperCase() : typed])
    .filter(([code, name]) => name !== nameOfKey(code));
  if (news.length) prefer({ layout: { ...preferences().layout, ...Object.fromEntries(news) } });
}

/**
 * Only Chromium tells the layout, and only over HTTPS. Elsewhere it is learned from what the keys type in the game.
 * @param {AbortSignal} signal
 */
export function followLayout(signal) {
  const { keyboard } = /** @type {{ keyboard?: { getLayoutMap: () => Promise<Map<string, string>> } }} */ (navigator);
  keyboard?.getLayoutMap().then(learn, () => {});
  /** @param {KeyboardEvent} event */
  function onKey({ code, key, shiftKey, altKey, ctrlKey, metaKey, target }) {
    // What is stored must not hint at the letters of a password.
    const isSecret = target instanceof HTMLInputElement && target.type === "password";
    if (code && !(shiftKey || altKey || ctrlKey || metaKey || isSecret)) learn([[code, key]]);
  }
  addEventListener("keydown", onKey, { signal, capture: true });
}
