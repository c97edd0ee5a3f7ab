// @ts-check
/**
 * @file Mouse and touch on the world. A press walks or acts on what it is on, and holding it keeps walking.
 * A right click, or a finger that rests on something, opens its menu. The wheel and a pinch zoom.
 */

import { engage, keepWalking, stop, walkTo } from "../game/actions.js";
import { Actor } from "../game/actor.js";
import { keepFollowing } from "../game/following.js";
import { Spot } from "../game/props.js";
import { listenForZoom } from "./zoom.js";

/** @import { Game } from "../game/game.js" */
/** @import { Subject } from "../game/scene.js" */
/** @import { Pointer } from "../view/world.js" */

/** Longer than a tap. */
const HOLD_MS = 300;
/** Often enough that the walk never runs out. */
const HOLD_REPEAT_MS = 150;
/** A finger that rests this long, and within this many CSS pixels, asks for the menu. */
const REST = { ms: 450, slack: 12 };
/** CSS pixels round a figure that still count as on it. */
const SLACK = { mouse: 2, finger: 12 };
const BUTTONS = { main: 0, other: 2 };

/** @type {(game: Game, subject: Subject | undefined) => { cursor: string, tool: string }} The verb, and what it is done with. */
function cursorOver({ weaponSkill }, subject) {
  if (subject?.verb === "attack")
    return { cursor: weaponSkill?.pose === "shoot" ? "shoot" : "attack", tool: weaponSkill?.family ?? "" };
  return { cursor: subject?.verb ?? "walk", tool: (subject instanceof Spot && subject.kind.tool) || "" };
}

/**
 * @param {Game} game
 * @param {import("../view/world.js").WorldView} view
 * @param {(subject: Subject, at: Pointer) => void} onMenu
 * @param {AbortSignal} signal
 * @returns {(nowMs: number) => void} Call each frame, to keep walking and because the world moves under a still pointer.
 */
export function listenToPointer(game, view, onMenu, signal) {
  const { canvas } = view;
  /** @type {PointerEvent | undefined} */
  let pointer;
  /** @type {{ stage: unknown, repeatMs: number } | undefined} */
  let hold;
  /** @type {{ press: PointerEvent, subjects: Subject[] } | undefined} A finger on something, which may yet be a tap. */
  let rest;

  const subjectsUnder = (/** @type {PointerEvent} */ event) =>
    view.subjectsAt(event, event.pointerType === "mouse" ? SLACK.mouse : SLACK.finger);

  /** @type {(subjects: Subject[], at: Pointer) => void} For a player before all else, who may be hard to click otherwise. */
  function openMenu(subjects, at) {
    const subject = subjects.find((one) => one instanceof Actor && !one.kind) ?? subjects.at(0);
    if (subject) onMenu(subject, at);
  }

  /** @type {(subject: Subject | undefined, event: PointerEvent) => void} */
  function press(subject, event) {
    if (subject) engage(game, subject);
    // Players and hens are no obstacle, so a crowd must not swallow the click.
    if (subject?.verb) return;
    walkTo(game, view.tileAt(event));
    hold = { stage: game.stage, repeatMs: performance.now() + HOLD_MS };
  }

  function endRest() {
    if (rest) press(rest.subjects[0], rest.press);
    rest = undefined;
  }

  const letGo = () => (hold = rest = undefined);

  /** @type {Record<string, (event: PointerEvent) => void>} */
  const handlers = {
    pointerdown(event) {
      if (event.button === BUTTONS.other) openMenu(subjectsUnder(event), event);
      if (event.button !== BUTTONS.main || !event.isPrimary) return;
      pointer = event;
      // iOS would leave the chat open, and its keyboard up.
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
      canvas.setPointerCapture(event.pointerId);
      const subjects = subjectsUnder(event);
      if (event.pointerType === "touch" && subjects.length) rest = { press: event, subjects };
      else press(subjects.at(0), event);
    },
    pointermove(event) {
      pointer = event;
      if (rest && Math.hypot(event.x - rest.press.x, event.y - rest.press.y) > REST.slack) endRest();
    },
    pointerup: () => (endRest(), letGo()),
    pointercancel: letGo,
    pointerleave: () => (pointer = undefined),
    contextmenu: (event) => event.preventDefault(),
  };
  for (const [name, handler] of Object.entries(handlers)) {
    canvas.addEventListener(name, /** @type {EventListener} */ (handler), { signal });
  }
  addEventListener("blur", letGo, { signal });
  // The first finger of a pinch has been taken for a walk.
  listenForZoom(canvas, () => (hold && stop(game), letGo()), signal);

  return (nowMs) => {
    if (rest && nowMs - rest.press.timeStamp >= REST.ms) {
      openMenu(rest.subjects, rest.press);
      rest = undefined;
    }
    if (pointer && hold && hold.stage === game.stage && nowMs >= hold.repeatMs) {
      hold.repeatMs = nowMs + HOLD_REPEAT_MS;
      walkTo(game, view.tileAt(pointer), { quiet: true });
    }
    keepFollowing(game, nowMs);
    keepWalking(game, nowMs);
    const hovered = pointer?.pointerType === "mouse" && !hold ? subjectsUnder(pointer).at(0) : undefined;
    const look = cursorOver(game, hovered);
    if (canvas.dataset.cursor !== look.cursor || canvas.dataset.tool !== look.tool) Object.assign(canvas.dataset, look);
    view.hovered = hovered;
  };
}
