// @ts-check
/** @file The queue's keys. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { html } from "../../ui/html.js";
import { t } from "../words.js";

/** @typedef {Record<string, (() => unknown) | undefined>} Bindings By names such as `A`, `Shift+X`, `1` and `Escape`. */

/** A held key may move on, but never decides twice. */
const MAY_REPEAT = /^(Arrow\w+|[JK])$/;

/** @param {KeyboardEvent} event A key that types no Latin letter or digit is named by its place. */
function nameOf({ key, code, shiftKey }) {
  const typed = /^[a-z\d]$/i.test(key) ? key.toUpperCase() : (/^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? key);
  return shiftKey && /^[A-Z]$/.test(typed) ? `Shift+${typed}` : typed;
}

/** @param {Bindings} bindings They rest while a dialog is open. */
export function useKeys(bindings) {
  const latest = useRef(bindings);
  latest.current = bindings;
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function onKeyDown(event) {
      if (event.repeat && event.key === "Enter") event.preventDefault(); // It would press a button again and again.
      if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog")) return;
      const name = nameOf(event);
      const run = latest.current[name];
      if (!run) return;
      event.preventDefault();
      if (!event.repeat || MAY_REPEAT.test(name)) run();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}

/** @param {{ name: string }} props Beside a button, whose `aria-keyshortcuts` says the same. */
export const Key = ({ name }) => html`<kbd aria-hidden="true">${name}</kbd>`;

/** @type {[string[], import("../words.js").MessageKey][]} The keys that are on no button. */
const LEGEND = [
  [["←", "→"], "keys.move"],
  [["X"], "keys.select"],
  [["⇧X"], "keys.selectAll"],
];

export const KeyLegend = () =>
  html`<p class="key-legend">
    ${LEGEND.map(([names, meaning]) => html`<span>${names.map((name) => html`<kbd>${name}</kbd>`)} ${t(meaning)}</span>`)}
  </p>`;
