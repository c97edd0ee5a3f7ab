// @ts-check
/** @file The live regions, out of sight, through which a screen reader hears the commentary. */

import { useLayoutEffect } from "preact/hooks";
import { announced, commentOn } from "../game/commentary.js";
import { html, useElement } from "../ui/html.js";

/** Lines are kept a while, since a reader may skip one that goes at once. */
const LINES_MAX = 5;

/** @param {{ game: import("../game/game.js").Game }} props */
export function Announcer({ game }) {
  const [calm, urgent] = [useElement(HTMLElement), useElement(HTMLElement)];
  useLayoutEffect(
    () =>
      announced.listen((textContent, isUrgent) => {
        const region = (isUrgent ? urgent : calm).current;
        region?.append(Object.assign(document.createElement("p"), { textContent }));
        if (region && region.childElementCount > LINES_MAX) region.firstElementChild?.remove();
      }),
    [],
  );
  useLayoutEffect(() => commentOn(game), [game]);
  return html`<div class="unseen" aria-live="polite" ref=${calm} />
    <div class="unseen" aria-live="assertive" ref=${urgent} />`;
}
