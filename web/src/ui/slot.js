// @ts-check
/** @file A square button with an icon, its key and a tooltip. A finger gets the tooltip by resting on it. */

import { toChildArray } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { t } from "../text/words.js";
import { html, keepFocus, useElement } from "./html.js";
import { Icon } from "./parts.js";
import { Tip } from "./tip.js";

/** @import { ComponentChildren, RefObject } from "preact" */

/** A touch this long was for reading the tooltip. */
const READING_MS = 500;

/**
 * @param {object} props Any others are the button's attributes.
 * @param {string} props.name
 * @param {string} [props.label] For a screen reader, in place of the name.
 * @param {string} [props.detail] What else it shows, for a screen reader.
 * @param {string | null} [props.icon] Null for one that is missing.
 * @param {string} [props.hotkey]
 * @param {() => import("./tip.js").Line[]} [props.lines] Of the tooltip.
 * @param {boolean} [props.isQuiet] It shows no tooltip.
 * @param {string} [props.kind] Classes.
 * @param {RefObject<HTMLElement | null>} [props.button]
 * @param {(event: PointerEvent) => void} [props.onPress]
 * @param {(event: MouseEvent) => void} [props.onUse]
 * @param {ComponentChildren} [props.children]
 */
export function Slot({
  name,
  label = name,
  detail,
  icon,
  hotkey,
  lines,
  isQuiet,
  kind = "",
  button,
  onPress,
  onUse,
  children,
  ...rest
}) {
  const id = useId();
  const own = useElement(HTMLElement);
  const anchor = button ?? own;
  const [reader, setReader] = useState(/** @type {"pointing" | "touching" | undefined} */ (undefined));
  const touchedMs = useRef(Infinity);
  /** @param {MouseEvent} event */
  function use(event) {
    if (event.timeStamp - touchedMs.current < READING_MS) onUse?.(event);
    touchedMs.current = Infinity;
  }
  const handlers = {
    onMouseDown: keepFocus,
    onContextMenu: keepFocus,
    onPointerEnter: (/** @type {PointerEvent} */ { pointerType }) =>
      setReader(pointerType === "touch" ? "touching" : "pointing"),
    onPointerDown(/** @type {PointerEvent} */ event) {
      touchedMs.current = event.pointerType === "touch" ? event.timeStamp : Infinity;
      onPress?.(event);
    },
    // Every touch ends with this, whether it was lifted or cancelled.
    onPointerLeave: () => setReader(undefined),
    onFocus: () => anchor.current?.matches(":focus-visible") && setReader("pointing"),
    onBlur: () => setReader(undefined),
    onClick: use,
    // While one finger is walking the player, a browser makes no click of another's tap.
    onPointerUp: (/** @type {PointerEvent} */ event) => event.isPrimary || use(event),
  };
  const keyLines = hotkey && reader === "pointing" ? [{ text: t("slot.key", { key: hotkey }) }] : [];
  // Or voice control would read its words as one.
  const spaced = toChildArray(children).map((child) => [" ", child]);
  const isRead = reader && !isQuiet;
  return html`<button
      class="slot ${kind}"
      ref=${anchor}
      aria-label=${detail ? t("slot.detailed", { label, detail }) : label}
      aria-keyshortcuts=${hotkey || undefined}
      aria-describedby=${isRead ? id : undefined}
      ...${handlers}
      ...${rest}
    >
      ${icon !== undefined && html`<${Icon} icon=${icon} name=${name} />`}${spaced}${hotkey && html`<kbd data-sign=${hotkey} aria-hidden="true" />`}
    </button>
    ${isRead && html`<${Tip} ...${{ anchor, name, id }} lines=${[...(lines?.() ?? []), ...keyLines]} kind=${reader} role="tooltip" />`}`;
}
