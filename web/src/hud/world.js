// @ts-check
/** @file The canvas, with the keys, the pointer and the sound that keep time with its frames. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { isStudioShown } from "../builder/opening.js";
import { subjectInMind } from "../game/actions.js";
import { listenToKeys } from "../input/keyboard.js";
import { listenToPointer } from "../input/pointer.js";
import { placeAttribute } from "../panels/carrying.js";
import { shiftForWindows } from "../panels/windows.js";
import { Arrow } from "../quests/arrow.js";
import { Speaker } from "../sound/speaker.js";
import { t } from "../text/words.js";
import { html, useElement, useFrames } from "../ui/html.js";
import { WorldView } from "../view/world.js";

/**
 * @param {object} props The first that it is given are kept.
 * @param {import("../panels/logic/desk.js").Desk} props.desk
 * @param {import("../quests/logic/guide.js").Guide} props.guide
 * @param {(action: import("../input/bindings.js").Action) => void} props.perform
 * @param {(asking: import("./subject-menu.js").Asking) => void} props.onMenu
 */
export function World({ desk, guide, perform, onMenu }) {
  const { game } = desk;
  const canvas = useElement(HTMLCanvasElement);
  const bubbles = useElement(HTMLElement);
  const pointers = useElement(HTMLElement);
  const jobs = useRef(/** @type {((nowMs: number) => void)[]} */ ([]));

  useLayoutEffect(() => {
    if (!canvas.current || !bubbles.current || !pointers.current) return;
    const listening = new AbortController();
    const { signal } = listening;
    const view = new WorldView(game, canvas.current, bubbles.current, (subject) => guide.markOf(subject));
    const arrow = new Arrow(desk, guide, view, pointers.current);
    const speaker = new Speaker(desk, signal);

    /** @type {(subject: import("../game/scene.js").Subject, at?: import("../view/world.js").Pointer) => void} */
    function openMenu(subject, at) {
      if (game.stage?.scene.actors.has(subject.id)) game.select(subject.id);
      onMenu({ subject, at: at ?? view.pointAt(subject), isByKey: !at });
    }
    function openMenuByKey() {
      const subject = subjectInMind(game);
      if (subject) openMenu(subject);
    }
    jobs.current = [
      listenToKeys(desk, (action) => (action === "options" ? openMenuByKey() : perform(action)), signal),
      () => (view.wantedShift = shiftForWindows()),
      (nowMs) => view.draw(nowMs),
      (nowMs) => arrow.follow(nowMs),
      listenToPointer(game, view, openMenu, signal),
      (nowMs) => speaker.follow(nowMs),
    ];
    Object.assign(window, { tilehold: { game, view, speaker } }); // For the console, and for tests to read.
    return () => listening.abort();
  }, [game]);
  useFrames((nowMs) => isStudioShown() || jobs.current.forEach((job) => job(nowMs)));

  const place = placeAttribute({ kind: "world" });
  // As an application, so that a screen reader passes the keys on to the game.
  return html`<canvas class="world" ref=${canvas} role="application" aria-label=${t("world.label")} ...${place} />
    <div class="bubbles" ref=${bubbles} aria-hidden="true" />
    <div class="pointers" ref=${pointers} aria-hidden="true" />`;
}
