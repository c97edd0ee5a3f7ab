// @ts-check
/** @file Buttons in rows, which take one press of Tab between them and are crossed with the arrows. */

import { useLayoutEffect } from "preact/hooks";
import { html, useElement } from "./html.js";

/** @param {HTMLElement | null} grid */
const buttonsOf = (grid) => [...(grid?.querySelectorAll("button") ?? [])];

/** @param {{ label: string, kind?: string, children: import("preact").ComponentChildren }} props */
export function Grid({ label, kind = "", children }) {
  const grid = useElement(HTMLElement);
  function keepOneStop() {
    const buttons = buttonsOf(grid.current);
    const stop = buttons.find((button) => button === document.activeElement) ?? buttons[0];
    for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
  }
  useLayoutEffect(keepOneStop);

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const buttons = buttonsOf(grid.current);
    const columns = buttons.filter(({ offsetTop }) => offsetTop === buttons[0].offsetTop).length;
    const stride = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!stride) return;
    event.preventDefault();
    event.stopPropagation(); // Or the player would walk.
    buttons[buttons.findIndex((button) => button === event.target) + stride]?.focus();
  }
  const handlers = { onKeyDown, onfocusin: keepOneStop };
  return html`<div class="grid ${kind}" role="group" aria-label=${label} ref=${grid} ...${handlers}>${children}</div>`;
}
