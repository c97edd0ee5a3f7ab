// @ts-check
/** @file The frame of a window. */

import { useLayoutEffect } from "preact/hooks";
import { classes, html, useElement, useFocusReturn } from "../ui/html.js";
import { CloseButton } from "../ui/parts.js";
import { placeAttribute } from "./carrying.js";
import { isCounter } from "./logic/layout.js";

/** @import { ComponentChildren } from "preact" */

/**
 * @param {import("./parts.js").DeskProps & WindowProps} props
 *
 * @typedef {object} WindowProps
 * @property {import("./logic/layout.js").WindowName} name
 * @property {string} title
 * @property {ComponentChildren} [note] Beside the title.
 * @property {import("./logic/thing.js").Place} [place] What dropping something anywhere on it means.
 * @property {ComponentChildren} children
 */
export function Window({ desk, name, title, note, place, children }) {
  const frame = useElement(HTMLElement);
  useFocusReturn();
  useLayoutEffect(() => {
    // A window that opens by itself must not interrupt a line of chat.
    if (!document.activeElement?.matches("input")) frame.current?.focus({ preventScroll: true });
  }, []);
  // Tab leads into a window that has just opened. Any other key is play, which then gets Tab back.
  const handlers = {
    onKeyDown(/** @type {KeyboardEvent} */ event) {
      if (event.key === "Tab") event.stopPropagation();
      else if (event.key !== "Shift") frame.current?.blur();
    },
    // Or the keys would be let go, and a walk would end.
    onfocusin: (/** @type {FocusEvent} */ event) => event.target === frame.current && event.stopPropagation(),
    onContextMenu: (/** @type {MouseEvent} */ event) =>
      event.target instanceof HTMLInputElement || event.preventDefault(),
  };
  const { top, shown } = desk.layout;
  const states = classes({
    beneath: top !== name && !shown.some(isCounter),
    welcoming: place && desk.held?.thing.dropOn?.(place, false),
  });
  return html`<section
    class="window panel ${name} ${states}"
    ref=${frame}
    role="dialog"
    aria-label=${title}
    tabindex="-1"
    ...${{ ...handlers, ...placeAttribute(place) }}
  >
    <header>
      <h2><bdi>${title}</bdi></h2>
      <small>${note}</small>
      <${CloseButton} onClick=${() => desk.close(name)} />
    </header>
    ${children}
  </section>`;
}
