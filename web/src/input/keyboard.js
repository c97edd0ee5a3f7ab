// @ts-check
/** @file Listens to the keys: walks while one is held, and hands on the other actions. */

import { step, stop } from "../game/actions.js";
import { Direction } from "../net/protocol.js";
import { actionOf } from "./bindings.js";
import { followLayout } from "./key-names.js";

/** @import { Action } from "./bindings.js" */

/** @type {Partial<Record<Action, Direction>>} */
const DIRECTIONS = { up: Direction.UP, left: Direction.LEFT, down: Direction.DOWN, right: Direction.RIGHT };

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
 * @param {import("../panels/logic/desk.js").Desk} desk
 * @param {(action: Action) => void} perform
 * @param {AbortSignal} signal
 * @returns {(nowMs: number) => void} Call each frame, to keep walking.
 */
export function listenToKeys(desk, perform, signal) {
  const { game } = desk;
  /** @type {{ code: string, direction: Direction }[]} The last pressed wins. */
  let held = [];
  /** @type {Direction | undefined} A tap in the middle of a step is kept for the next. */
  let tapped;
  let zone = game.model.welcome?.zone;

  const walk = (/** @type {number} */ nowMs) => {
    const direction = tapped ?? held.at(-1)?.direction;
    if (direction !== undefined && step(game, direction, nowMs)) tapped = undefined;
  };
  const release = () => ([held, tapped] = [[], undefined]);

  const press = (/** @type {KeyboardEvent} */ event) => {
    const { code } = event;
    // macOS sends no keyup for a key that is let go while Command is down.
    if (event.metaKey) release();
    const action = actionOf(code);
    if (isForThePage(event) || !(action || code === "Escape")) return;
    event.preventDefault();
    if (event.repeat) return;
    if (!action) return void (desk.backOut() || stop(game));
    const direction = DIRECTIONS[action];
    if (direction === undefined) return perform(action);
    held = [...held.filter((other) => other.code !== code), { code, direction }];
    tapped = direction;
    walk(performance.now());
  };

  followLayout(signal);
  addEventListener("keydown", press, { signal });
  addEventListener("keyup", ({ code }) => (held = held.filter((other) => other.code !== code)), { signal });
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
