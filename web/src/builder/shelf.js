// @ts-check
/** @file A list to choose from, beside what is chosen. It is one stop for the Tab key: the arrows move along it. */

import { useLayoutEffect } from "preact/hooks";
import { html, useElement } from "../ui/html.js";

/**
 * @param {object} props
 * @param {string} props.label
 * @param {(import("./forms/picker.js").Option & { marks?: unknown })[]} props.options
 * @param {string} [props.current]
 * @param {(value: string) => void} props.onChoose
 */
export function Shelf({ label, options, current, onChoose }) {
  const list = useElement(HTMLElement);
  const stop = Math.max(
    0,
    options.findIndex(({ value }) => value === current),
  );
  useLayoutEffect(
    () => list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" }),
    [current, stop],
  );

  /** @param {KeyboardEvent} event */
  function move(event) {
    const buttons = Array.from(list.current?.querySelectorAll("button") ?? []);
    const from = buttons.findIndex((button) => button === event.target);
    const to = { ArrowUp: from - 1, ArrowDown: from + 1, Home: 0, End: buttons.length - 1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    buttons[to]?.focus();
  }
  const rows = options.map(
    ({ value, title, thumb, marks }, index) =>
      html`<li key=${value}>
        <button
          type="button"
          tabindex=${index === stop ? 0 : -1}
          aria-current=${value === current}
          onClick=${() => onChoose(value)}
        >
          ${thumb}<span class="title">${title}</span>${marks}
        </button>
      </li>`,
  );
  return html`<ul class="shelf" ref=${list} aria-label=${label} onKeyDown=${move}>
    ${rows}
  </ul>`;
}
