// @ts-check
/** @file Mouse and touch on the world: a press walks, attacks or talks, and holding it keeps walking. */

import { engage, keepWalking, verbFor, walkTo } from "../game/actions.js";

/** Longer than a tap. */
const HOLD_MS = 300;
/** Often enough that the walk never runs out. */
const HOLD_REPEAT_MS = 150;
/** CSS pixels round a figure that still count as on it. */
const SLACK = { mouse: 2, finger: 12 };

/**
 * @param {import("../game/game.js").Game} game
 * @param {import("../view/world.js").WorldView} view
 * @param {AbortSignal} signal
 * @returns {(nowMs: number) => void} Call each frame, to keep walking and because the world moves under a still pointer.
 */
export function listenToPointer(game, view, signal) {
  const { canvas } = view;
  /** @type {PointerEvent | undefined} */
  let pointer;
  /** @type {{ stage: unknown, repeatMs: number } | undefined} */
  let hold;

  const actorUnder = (/** @type {PointerEvent} */ event) =>
    view.actorAt(event, event.pointerType === "mouse" ? SLACK.mouse : SLACK.finger);

  /** @type {Record<string, (event: PointerEvent) => void>} */
  const handlers = {
    pointerdown(event) {
      if (event.button !== 0) return;
      pointer = event;
      // iOS would leave the chat open, and its keyboard up.
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
      const actor = actorUnder(event);
      if (actor) engage(game, actor);
      // Players and hens are no obstacle, so a crowd must not swallow the click.
      if (actor && verbFor(actor)) return;
      walkTo(game, view.tileAt(event));
      hold = { stage: game.stage, repeatMs: performance.now() + HOLD_MS };
      canvas.setPointerCapture(event.pointerId);
    },
    pointermove: (event) => (pointer = event),
    pointerup: () => (hold = undefined),
    pointercancel: () => (hold = undefined),
    pointerleave: () => (pointer = undefined),
    contextmenu: (event) => event.preventDefault(),
  };
  for (const [name, handler] of Object.entries(handlers)) {
    canvas.addEventListener(name, /** @type {EventListener} */ (handler), { signal });
  }
  addEventListener("blur", () => (hold = undefined), { signal });

  return (nowMs) => {
    if (pointer && hold && hold.stage === game.stage && nowMs >= hold.repeatMs) {
      hold.repeatMs = nowMs + HOLD_REPEAT_MS;
      walkTo(game, view.tileAt(pointer), { quiet: true });
    }
    keepWalking(game, nowMs);
    view.hovered = pointer?.pointerType === "mouse" && !hold ? actorUnder(pointer) : undefined;
    const verb = (view.hovered && verbFor(view.hovered)) ?? "walk";
    const shoots = verb === "attack" && game.weaponSkill?.pose === "shoot";
    const cursor = shoots ? "shoot" : verb;
    if (canvas.dataset.cursor !== cursor) canvas.dataset.cursor = cursor;
  };
}
