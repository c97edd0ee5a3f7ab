// @ts-check
/** @file What floats beside a slot, in a layer over all the panels. */

import { createPortal } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { signed } from "../text/words.js";
import { html, useElement } from "./html.js";
import { placeNear } from "./placing.js";

/** @typedef {{ text: string, tone?: "prose" | "good" | "bad" | "gold", change?: number }} Line */

/** @param {{ change?: number }} props The sign says it as well as the colour. */
export const Change = ({ change }) =>
  change ? html`<em class="change ${change > 0 ? "good" : "bad"}">${signed(change)}</em>` : null;

/** @param {{ lines: Line[] }} props */
export const Lines = ({ lines }) =>
  lines.map(({ text, tone, change }) => html`<p class=${tone}>${text} <${Change} change=${change} /></p>`);

/**
 * @param {object} props Any others are its attributes.
 * @param {import("preact").RefObject<Pick<Element, "getBoundingClientRect"> | null>} props.anchor
 * @param {string} props.name
 * @param {Line[]} props.lines
 * @param {string} props.kind
 * @param {import("preact").ComponentChildren} [props.children]
 */
export function Tip({ anchor, name, lines, kind, children, ...attributes }) {
  const tip = useElement(HTMLElement);
  const layer = /** @type {HTMLElement} */ (document.querySelector(".overlay"));
  useLayoutEffect(() => {
    if (!tip.current || !anchor.current) return;
    const screen = layer.getBoundingClientRect();
    const { x, y } = placeNear(tip.current.getBoundingClientRect(), anchor.current.getBoundingClientRect(), screen);
    // As shares of the screen, because browsers disagree on the units of a box that is zoomed.
    Object.assign(tip.current.style, { left: `${(100 * x) / screen.width}%`, top: `${(100 * y) / screen.height}%` });
  });
  return createPortal(
    html`<div class="tip panel ${kind}" ref=${tip} ...${attributes}>
      <strong><bdi>${name}</bdi></strong>
      <${Lines} lines=${lines} />
      ${children}
    </div>`,
    layer,
  );
}
