// @ts-check
/** @file Mouse and touch on the world: a press walks or acts on what it is on, and holding it keeps walking. */

import { engage, keepWalking, walkTo } from "../game/actions.js";
import { Actor } from "../game/actor.js";

/** Longer than a tap. */
const HOLD_MS = 300;
/** Often enough that the walk never runs out. */
const HOLD_REPEAT_MS = 150;
/** CSS pixels round a figure that still count as on it. */
const SLACK = { mouse: 2, finger: 12 };
const BUTTONS = { main: 0, other: 2 };

/**
 * @param {import("../game/game.js").Game} game
 * @param {import("../view/world.js").WorldView} view
 * @param {(name: string) => void} onPlayer Opens their menu.
 * @param {AbortSignal} signal
 * @returns {(nowMs: number) => void} Call each frame, to keep walking and because the world moves under a still pointer.
 */
export function listenToPointer(game, view, onPlayer, signal) {
  const { canvas } = view;
  /** @type {PointerEvent | undefined} */
  let pointer;
  /** @type {{ stage: unknown, repeatMs: number } | undefined} */
  let hold;
  /** @type {string | undefined} Whose menu to open at `contextmenu`. Any sooner, and the browser's would open over it. */
  let askedAbout;

  const subjectsUnder = (/** @type {PointerEvent} */ event) =>
    view.subjectsAt(event, event.pointerType === "mouse" ? SLACK.mouse : SLACK.finger);

  /**
   * It only selects: a player before anything else, who may be hard to click otherwise. A second one opens their menu.
   * @param {PointerEvent} event
   */
  function selectUnder(event) {
    const actors = subjectsUnder(event).filter((subject) => subject instanceof Actor);
    const actor = actors.find(({ kind }) => !kind) ?? actors.at(0);
    if (!actor) return;
    const profile = actor.id === game.target && actor.id !== game.model.you && game.model.profiles.get(actor.id);
    if (profile) askedAbout = profile.name;
    else game.select(actor.id);
  }

  /** @type {Record<string, (event: PointerEvent) => void>} */
  const handlers = {
    pointerdown(event) {
      askedAbout = undefined;
      if (event.button === BUTTONS.other) selectUnder(event);
      if (event.button !== BUTTONS.main) return;
      pointer = event;
      // iOS would leave the chat open, and its keyboard up.
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
      const subject = subjectsUnder(event).at(0);
      if (subject) engage(game, subject);
      // Players and hens are no obstacle, so a crowd must not swallow the click.
      if (subject?.verb) return;
      walkTo(game, view.tileAt(event));
      hold = { stage: game.stage, repeatMs: performance.now() + HOLD_MS };
      canvas.setPointerCapture(event.pointerId);
    },
    pointermove: (event) => (pointer = event),
    pointerup: () => (hold = undefined),
    pointercancel: () => (hold = undefined),
    pointerleave: () => (pointer = undefined),
    contextmenu(event) {
      event.preventDefault();
      if (askedAbout) onPlayer(askedAbout);
    },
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
    view.hovered = pointer?.pointerType === "mouse" && !hold ? subjectsUnder(pointer).at(0) : undefined;
    const verb = view.hovered?.verb ?? "walk";
    const shoots = verb === "attack" && game.weaponSkill?.pose === "shoot";
    const cursor = shoots ? "shoot" : verb;
    if (canvas.dataset.cursor !== cursor) canvas.dataset.cursor = cursor;
  };
}
