// @ts-check
/** @file The game's keys. They go by position (`code`), so WASD is ZQSD on a French keyboard. */

import { engageNearest, step, stop, swapWeapon, targetNext } from "../game/actions.js";
import { Direction } from "../net/protocol.js";

/** @import { Game } from "../game/game.js" */

/** @type {Record<string, Direction>} */
const DIRECTIONS = {
  KeyW: Direction.UP,
  KeyA: Direction.LEFT,
  KeyS: Direction.DOWN,
  KeyD: Direction.RIGHT,
  ArrowUp: Direction.UP,
  ArrowLeft: Direction.LEFT,
  ArrowDown: Direction.DOWN,
  ArrowRight: Direction.RIGHT,
};

/** A button that has the focus keeps these, so that the panels can be worked without a mouse. */
const BUTTON_KEYS = ["Tab", "Space", "Enter", "NumpadEnter"];

/** @param {KeyboardEvent} event */
function isForThePage({ target, code, ctrlKey, metaKey, altKey, shiftKey }) {
  if (ctrlKey || metaKey || altKey || (shiftKey && code === "Tab")) return true;
  if (document.querySelector("dialog[open]")) return true;
  if (!(target instanceof Element)) return false;
  return Boolean(target.closest("input") || (target.closest("button, a") && BUTTON_KEYS.includes(code)));
}

/**
 * @param {Game} game
 * @param {Record<string, () => void>} panelKeys The HUD's own, by code.
 * @param {AbortSignal} signal
 * @returns {(nowMs: number) => void} Call each frame, to keep walking.
 */
export function listenToKeys(game, panelKeys, signal) {
  /** @type {Record<string, (game: Game) => void>} */
  const actions = { Tab: targetNext, KeyE: engageNearest, KeyQ: swapWeapon, Escape: stop, ...panelKeys };

  /** @type {string[]} The last pressed wins. */
  let held = [];
  /** @type {string | undefined} A tap in the middle of a step is kept for the next. */
  let tapped;
  let zone = game.model.welcome?.zone;

  const walk = (/** @type {number} */ nowMs) => {
    const code = tapped ?? held.at(-1);
    if (code && step(game, DIRECTIONS[code], nowMs)) tapped = undefined;
  };
  const release = () => ([held, tapped] = [[], undefined]);

  const press = (/** @type {KeyboardEvent} */ event) => {
    const { code } = event;
    // macOS sends no keyup for a key that is let go while Command is down.
    if (event.metaKey) release();
    if (isForThePage(event) || !(code in DIRECTIONS || code in actions)) return;
    event.preventDefault();
    if (event.repeat) return;
    if (code in actions) return actions[code](game);
    held = [...held.filter((other) => other !== code), code];
    tapped = code;
    walk(performance.now());
  };

  addEventListener("keydown", press, { signal });
  addEventListener("keyup", ({ code }) => (held = held.filter((other) => other !== code)), { signal });
  for (const name of ["blur", "focusin", "contextmenu"]) addEventListener(name, release, { signal });
  document.addEventListener("visibilitychange", release, { signal });
  // A key still held from the last zone would walk straight back through the portal.
  const stopListening = game.changed.listen(() => {
    if (zone !== game.model.welcome?.zone) release();
    zone = game.model.welcome?.zone;
  });
  signal.addEventListener("abort", stopListening);
  return walk;
}
