// @ts-check
/** @file A slot that holds a thing, or could: it is clicked for the thing's actions, dragged from, and dropped on. */

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { INERT } from "../net/protocol.js";
import { brief, t } from "../text/words.js";
import { cue } from "../ui/cue.js";
import { classes, html, useElement, useFocusReturn } from "../ui/html.js";
import { Button } from "../ui/parts.js";
import { Slot } from "../ui/slot.js";
import { Tip } from "../ui/tip.js";
import { dragOnPress, placeAttribute } from "./carrying.js";
import { putOnBar } from "./logic/shortcuts.js";
import { iconOf } from "./parts.js";

/** @import { ComponentChildren, RefObject } from "preact" */
/** @import { Action, Place, Thing } from "./logic/thing.js" */
/** @import { DeskProps } from "./parts.js" */

const MIDDLE_BUTTON = 1;

/**
 * The selected thing's tooltip, with its actions.
 * @param {DeskProps & { thing: Thing, anchor: RefObject<HTMLElement | null> }} props
 */
function Card({ desk, thing, anchor }) {
  const menu = useElement(HTMLElement);
  const dismiss = () => desk.selected === thing.id && desk.update({ selected: undefined });
  useEffect(() => {
    const listening = new AbortController();
    const onPress = (/** @type {PointerEvent} */ event) => {
      const path = event.composedPath();
      if (![anchor.current, menu.current?.parentElement].some((own) => own && path.includes(own))) dismiss();
    };
    addEventListener("pointerdown", onPress, { capture: true, signal: listening.signal });
    return () => (listening.abort(), dismiss());
  }, [thing.id]);
  useFocusReturn();
  useLayoutEffect(() => {
    // Only a keyboard gives a slot the focus.
    if (document.activeElement === anchor.current) menu.current?.querySelector("button")?.focus();
  }, []);

  const choose = (/** @type {Action} */ { run }) => (dismiss(), run());
  const buttons = thing
    .actions()
    .map(
      (action) =>
        html`<${Button}
          kind=${action.isObvious ? "primary" : "choice"}
          onClick=${() => choose(action)}
          ...${action.verb && cue(action.verb, thing.item)}
          >${action.label}<//
        >`,
    );
  const { name } = thing;
  return html`<${Tip} ...${{ anchor, name }} lines=${thing.lines()} kind="chosen" role="dialog" aria-label=${name}>
    <div class="actions" ref=${menu}>${buttons}</div>
  <//>`;
}

/**
 * @param {DeskProps & ThingSlotProps} props Any others are the button's attributes.
 *
 * @typedef {object} ThingSlotProps
 * @property {Thing} [thing]
 * @property {Place} [place] What dropping something here means.
 * @property {{ name: string, icon?: string }} [vacant] What stands in for no thing.
 * @property {() => void} [onUse] In place of showing the actions, which a right click then does.
 * @property {string} [detail] What else it shows, for a screen reader.
 * @property {string} [kind] Classes.
 * @property {ComponentChildren} [children]
 */
export function ThingSlot({ desk, thing, place, vacant, onUse, kind = "", children, ...rest }) {
  const button = useElement(HTMLElement);
  const isMouse = useRef(false);
  const isSelected = Boolean(thing) && desk.selected === thing?.id;
  const select = () => desk.update({ selected: isSelected ? undefined : thing?.id });
  function doTheObvious() {
    const obvious = thing?.actions().find(({ isObvious }) => isObvious);
    desk.update({ selected: obvious ? undefined : thing?.id });
    obvious?.run();
  }

  const handlers = {
    onPress(/** @type {PointerEvent} */ event) {
      isMouse.current = event.pointerType === "mouse";
      if (thing) dragOnPress(desk, thing, event);
    },
    onUse(/** @type {MouseEvent} */ event) {
      const clicks = event.detail; // 0 from a keyboard.
      if (desk.held) desk.release(place, event.shiftKey);
      else if (onUse) onUse();
      else if (isMouse.current && clicks && clicks % 2 === 0) doTheObvious();
      else select();
    },
    onAuxClick: (/** @type {MouseEvent} */ event) =>
      event.button === MIDDLE_BUTTON && thing && putOnBar(desk, thing, event),
    onContextMenu(/** @type {MouseEvent} */ event) {
      event.preventDefault();
      // A finger that rests is reading, or about to drag.
      if (!isMouse.current && document.activeElement !== button.current) return;
      if (onUse) select();
      else doTheObvious();
    },
  };

  const { count = 1, name = vacant?.name ?? t("slot.empty") } = thing ?? {};
  const states = classes({
    vacant: !thing,
    current: isSelected,
    pending: thing?.isPending,
    inert: thing?.item === INERT,
    lifted: thing && desk.held?.thing.id === thing.id,
    welcoming: place && desk.held?.thing.dropOn?.(place, false),
  });
  return html`<${Slot}
      ...${{ ...handlers, ...placeAttribute(place), button }}
      name=${name}
      icon=${thing ? iconOf(thing) : vacant?.icon}
      kind="${kind} ${states}"
      lines=${thing?.lines}
      isQuiet=${Boolean(!thing || desk.selected || desk.held)}
      label=${count === 1 ? name : t("item.times", { name, count })}
      aria-busy=${thing?.isPending}
      aria-expanded=${thing && isSelected}
      ...${rest}
    >
      ${count !== 1 && html`<b class="count">${brief(count)}</b>`}${children}
    <//>
    ${thing && isSelected && html`<${Card} desk=${desk} thing=${thing} anchor=${button} />`}`;
}
