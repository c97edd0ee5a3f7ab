// @ts-check
/** @file Takes a thing from one place to another: by a drag, or by choosing Move and then the place. */

import { useEffect } from "preact/hooks";
import { ShortcutKind } from "../net/protocol.js";
import { t } from "../text/words.js";
import { followDrag } from "../ui/drag.js";
import { html, isTouchScreen } from "../ui/html.js";
import { Button, Icon } from "../ui/parts.js";
import { iconOf } from "./parts.js";

/** @import { Place, Thing } from "./logic/thing.js" */
/** @import { DeskProps } from "./parts.js" */

/** @param {Place | undefined} place Marks an element as that place. */
export const placeAttribute = (place) => ({ "data-place": JSON.stringify(place) });

/** @param {PointerEvent} event */
const elementUnder = ({ clientX, clientY }) =>
  document.elementFromPoint(clientX, clientY)?.closest("[data-place]") ?? undefined;

/** @type {(element: Element | undefined) => Place | undefined} */
const placeOf = (element) => element && JSON.parse(element.getAttribute("data-place") ?? "");

/** @type {(desk: DeskProps["desk"], thing: Thing, press: PointerEvent) => void} */
export function dragOnPress(desk, thing, press) {
  if (!thing.dropOn || press.button !== 0 || desk.held) return;
  const source = press.currentTarget;
  const { style } = /** @type {HTMLElement} */ (document.querySelector(".overlay"));
  /** @type {Element | undefined} */
  let hovered;
  const hover = (/** @type {Element | undefined} */ element) => {
    hovered?.removeAttribute("data-hovered");
    (hovered = element)?.setAttribute("data-hovered", "");
  };
  followDrag(press, {
    onStart: () => desk.update({ held: { thing, isDragged: true }, selected: undefined }),
    onMove(event) {
      style.setProperty("--pointer-x", `${(100 * event.clientX) / innerWidth}%`);
      style.setProperty("--pointer-y", `${(100 * event.clientY) / innerHeight}%`);
      hover(elementUnder(event));
    },
    onEnd(event) {
      hover(undefined);
      const target = event && elementUnder(event);
      // Let go where it began, it was a click by a hand in a hurry, and the browser reports it as one.
      desk.release(target === source ? undefined : placeOf(target), press.shiftKey || event?.shiftKey);
    },
  });
}

/** @param {DeskProps & { thing: Thing }} props */
function Prompt({ desk, thing }) {
  const cancel = () => desk.release(undefined);
  useEffect(() => {
    const listening = new AbortController();
    const onPress = (/** @type {PointerEvent} */ event) => placeOf(elementUnder(event))?.kind === "world" && cancel();
    addEventListener("pointerdown", onPress, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  const forSkill = isTouchScreen() ? "carry.slot" : "carry.slotOrKey";
  return html`<aside class="prompt panel" role="status">
    <p>${t(thing.shortcut?.kind === ShortcutKind.SKILL ? forSkill : "carry.where", { name: thing.name })}</p>
    <${Button} onClick=${cancel}>${t("cancel")}<//>
  </aside>`;
}

/** @param {DeskProps} props */
export function Carried({ desk }) {
  if (!desk.held) return null;
  const { thing, isDragged } = desk.held;
  if (!isDragged) return html`<${Prompt} desk=${desk} thing=${thing} />`;
  return html`<div class="ghost"><${Icon} icon=${iconOf(thing)} name=${thing.name} /></div>`;
}
