// @ts-check
/** @file A square button with an icon, its key and a tooltip. A finger gets the tooltip by resting on it. */

import { useId, useRef, useState } from "preact/hooks";
import { html, keepFocus } from "../ui/html.js";
import { reportBrokenImage } from "../view/pictures.js";

/** A touch this long was for reading the tooltip. */
const READING_MS = 500;

/**
 * @param {object} props
 * @param {string} props.name
 * @param {string | null} props.icon
 * @param {string} [props.hotkey]
 * @param {(string | false | null | undefined)[]} [props.details] The tooltip's lines.
 * @param {string} [props.kind] Classes.
 * @param {() => void} props.onUse
 * @param {import("preact").ComponentChildren} [props.children]
 */
export function Slot({ name, icon, hotkey, details = [], kind = "", onUse, children }) {
  const id = useId();
  const [isTouched, setTouched] = useState(false);
  const touchedMs = useRef(Infinity);
  const handlers = {
    onMouseDown: keepFocus,
    onContextMenu: keepFocus,
    onPointerDown(/** @type {PointerEvent} */ { pointerType, timeStamp }) {
      touchedMs.current = pointerType === "touch" ? timeStamp : Infinity;
      setTouched(pointerType === "touch");
    },
    // Every touch ends with this, whether it was lifted or cancelled.
    onPointerLeave: () => setTouched(false),
    onClick(/** @type {MouseEvent} */ event) {
      if (event.timeStamp - touchedMs.current < READING_MS) onUse();
      touchedMs.current = Infinity;
    },
  };
  return html`<button
    class="slot ${kind} ${isTouched ? "touched" : ""}"
    aria-label=${name}
    aria-describedby=${id}
    ...${handlers}
  >
    ${icon ? html`<img src=${icon} alt="" draggable=${false} onError=${() => reportBrokenImage(icon)} />` : html`<small>${name}</small>`}
    ${children} ${hotkey && html`<kbd>${hotkey}</kbd>`}
    <span class="tooltip panel" role="tooltip" id=${id}>
      <strong>${name}</strong>
      ${details.map((line) => line && html`<span>${line}</span>`)}
    </span>
  </button>`;
}
