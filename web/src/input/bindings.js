// @ts-check
/** @file Which keys do what. They go by position (`code`), so WASD is ZQSD on a French keyboard. No DOM. */

import { prefer, preferences } from "../ui/preferences.js";

/** Every action, in the settings' order, with its keys by default. Its words are `key.NAME`. */
const DEFAULT_KEYS = {
  up: ["KeyW", "ArrowUp"],
  left: ["KeyA", "ArrowLeft"],
  down: ["KeyS", "ArrowDown"],
  right: ["KeyD", "ArrowRight"],
  attack: ["Space"],
  interact: ["KeyE"],
  guide: ["KeyF"],
  nextFoe: ["Tab"],
  nextFriend: ["KeyT"],
  options: ["KeyX"],
  swap: ["KeyQ"],
  chat: ["Enter", "NumpadEnter"],
  bag: ["KeyB", "KeyI"],
  equipment: ["KeyG"],
  crafting: ["KeyC"],
  skills: ["KeyK"],
  journal: ["KeyJ"],
  map: ["KeyM"],
  company: ["KeyP"],
  accept: ["KeyY"],
  decline: ["KeyN"],
  wardrobe: ["KeyV"],
  build: ["KeyU"],
  help: ["KeyH"],
  settings: ["KeyO"],
  zoomIn: ["Equal", "NumpadAdd"],
  zoomOut: ["Minus", "NumpadSubtract"],
  diagnostics: ["F3"],
  slot1: ["Digit1"],
  slot2: ["Digit2"],
  slot3: ["Digit3"],
  slot4: ["Digit4"],
  slot5: ["Digit5"],
  slot6: ["Digit6"],
  slot7: ["Digit7"],
  slot8: ["Digit8"],
  slot9: ["Digit9"],
  slot10: ["Digit0"],
};

/** @typedef {keyof typeof DEFAULT_KEYS} Action */

export const ACTIONS = /** @type {Action[]} */ (Object.keys(DEFAULT_KEYS));
export const KEYS_AN_ACTION = 2;

/** Escape always backs out, and the rest are the browser's or the system's. */
const RESERVED = /^(Escape|(Shift|Control|Alt|Meta|OS)(Left|Right)|CapsLock|ContextMenu|F5|F11|F12|Unidentified|)$/;

/** @param {number} slot Of the skill bar, from 0. */
export const slotAction = (slot) => /** @type {Action} */ (`slot${slot + 1}`);

/** @type {(code: unknown) => code is string} */
export const isBindable = (code) => typeof code === "string" && !RESERVED.test(code);

/** @param {Action} action */
function chosenFor(action) {
  const codes = preferences().keys[action];
  return Array.isArray(codes) ? codes.filter(isBindable).slice(0, KEYS_AN_ACTION) : undefined;
}

/**
 * A default gives way to a key that the player has chosen, as when a later version adds an action.
 * @type {(action: Action) => string[]}
 */
export const keysOf = (action) =>
  chosenFor(action) ?? DEFAULT_KEYS[action].filter((code) => !ACTIONS.some((any) => chosenFor(any)?.includes(code)));

/** @param {string} code */
export const actionOf = (code) => ACTIONS.find((action) => keysOf(action).includes(code));

/**
 * @param {Action} action
 * @param {number} place Among its keys.
 * @param {string | undefined} code Undefined empties the place.
 * @returns {Action | undefined} The other action that had the key, and has now lost it.
 */
export function bind(action, place, code) {
  const holder = code === undefined ? undefined : actionOf(code);
  /** @type {(string | undefined)[]} */
  const codes = keysOf(action).map((other) => (other === code ? keysOf(action)[place] : other));
  codes[place] = code;
  const lost = holder && { [holder]: keysOf(holder).filter((other) => other !== code) };
  prefer({ keys: { ...preferences().keys, ...lost, [action]: codes.filter(isBindable) } });
  return holder === action ? undefined : holder;
}

export const resetKeys = () => prefer({ keys: {} });
