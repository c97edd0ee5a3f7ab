// @ts-check
/** @file An editor for Lua: a text area, over a coloured copy of its text and beside its lines' numbers. */

import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { VERBATIM } from "../../ui/form.js";
import { html, useElement } from "../../ui/html.js";
import { t } from "../words.js";
import { INDENT, indentAfter, lineIn, tokensOf } from "./lua.js";

/** @param {string} text Only this way keeps the browser's own undo. */
const type = (text) => document.execCommand(text ? "insertText" : "delete", false, text);

/** @type {(text: string, offset: number) => number} */
const lineStart = (text, offset) => text.slice(0, offset).lastIndexOf("\n") + 1;

/** @type {(area: HTMLTextAreaElement, isOutwards: boolean) => void} */
function indent(area, isOutwards) {
  const { value, selectionStart, selectionEnd } = area;
  if (!isOutwards && selectionStart === selectionEnd) return void type(INDENT);
  const start = lineStart(value, selectionStart);
  const lines = value.slice(start, selectionEnd);
  const shifted = isOutwards ? lines.replace(/^( {1,2}|\t)/gm, "") : lines.replace(/^(?=.)/gm, INDENT);
  if (shifted === lines) return;
  area.setSelectionRange(start, selectionEnd);
  type(shifted);
  if (selectionStart !== selectionEnd) area.setSelectionRange(start, start + shifted.length);
}

/**
 * @param {object} props
 * @param {string} props.label
 * @param {string} props.value
 * @param {(value: string) => void} [props.onChange] With none, it can only be read.
 * @param {import("../draft.js").Fault[]} props.faults
 * @param {{ place?: string }} [props.sought] Each new one selects its line.
 */
export function Code({ label, value, onChange, faults, sought }) {
  const hint = useId();
  const area = useElement(HTMLTextAreaElement);
  const gutter = useElement(HTMLElement);
  const isLeaving = useRef(false);
  const text = value.replace(/\r\n?/g, "\n");
  const lines = text.split("\n");

  useLayoutEffect(() => {
    if (!sought) return;
    const line = Math.min(lineIn(sought.place ?? ""), lines.length);
    const start = lines.slice(0, Math.max(0, line - 1)).reduce((sum, { length }) => sum + length + 1, 0);
    area.current?.focus({ preventScroll: true });
    area.current?.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    gutter.current?.children[line - 1]?.scrollIntoView({ block: "center" });
  }, [sought]);

  /** @param {KeyboardEvent & { currentTarget: HTMLTextAreaElement }} event */
  function press(event) {
    const { key, shiftKey, currentTarget } = event;
    if (key === "Shift" || event.isComposing) return;
    const takesTab = key === "Tab" && !isLeaving.current;
    isLeaving.current = key === "Escape";
    if (!takesTab && key !== "Enter") return;
    event.preventDefault();
    const { value, selectionStart } = currentTarget;
    if (takesTab) indent(currentTarget, shiftKey);
    else type(`\n${indentAfter(value.slice(lineStart(value, selectionStart), selectionStart))}`);
  }

  const faultsByLine = new Map(faults.map((fault) => [lineIn(fault.place), fault]));
  const numbers = lines.map((_, index) => {
    const fault = faultsByLine.get(index + 1);
    return html`<div class=${fault && "faulty"} title=${fault?.cause}>${index + 1}</div>`;
  });
  const coloured = tokensOf(`${text}\n`).map(({ text, sort }) => html`<span class=${sort}>${text}</span>`);
  return html`<div class="code">
      <div class="gutter" ref=${gutter} aria-hidden="true">${numbers}</div>
      <pre aria-hidden="true">${coloured}</pre>
      <textarea
        ref=${area}
        wrap="off"
        aria-label=${label}
        aria-describedby=${hint}
        readonly=${!onChange}
        value=${text}
        onInput=${(/** @type {{ currentTarget: HTMLTextAreaElement }} */ event) => onChange?.(event.currentTarget.value)}
        onKeyDown=${onChange && press}
        ...${VERBATIM}
      />
    </div>
    <small class="footnote" id=${hint}>${t(onChange ? "scripts.keys" : "scripts.readOnly")}</small>`;
}
