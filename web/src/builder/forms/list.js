// @ts-check
/** @file A list that grows, shrinks and reorders. Its records fold to a line each. */

import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { html, useElement } from "../../ui/html.js";
import { Button, GlyphButton } from "../parts.js";
import { t } from "../words.js";
import { FormSetting } from "./context.js";
import { Field, focusField } from "./field.js";
import { summaryOf } from "./hints.js";
import { isWithin, placeWithin } from "./mistakes.js";
import { blankOf, resolved, widgetOf } from "./schema.js";
import { moved, spliced } from "./values.js";

/** @import { Control } from "./context.js" */

/** In a longer list, the records start folded. */
const UNFOLDED_MAX = 2;

let rowsMade = 0;

/** @param {Omit<Control, "attributes"> & { number: number, startsOpen: boolean, children: unknown }} props */
function Fold({ schema, value, onChange, place, label, number, startsOpen, children }) {
  const { pack, faults, sought } = useContext(FormSetting);
  const [choice, setChoice] = useState({ isOpen: startsOpen, sought: /** @type {unknown} */ (undefined) });
  const isOpen = choice.isOpen || (sought !== choice.sought && isWithin(sought?.place ?? "", place));
  const isFaulty = faults.some((fault) => fault.severity === "error" && isWithin(fault.place, place));
  return html`<header>
      <button
        type="button"
        class="fold"
        aria-expanded=${isOpen}
        onClick=${() => setChoice({ isOpen: !isOpen, sought })}
      >
        <span class="unseen">${label}</span><b aria-hidden="true">${number}</b>
        <span class="summary">${summaryOf(schema, value, pack)}</span>
        ${isFaulty && html`<span class="tag error">${t("faults.error")}</span>`}
      </button>
      ${children}
    </header>
    ${isOpen && html`<${Field} ...${{ schema, value, onChange, place, label }} isNeeded isBare />`}`;
}

/** @param {Control} props */
export function List({ schema, value, onChange, place, label }) {
  const { root } = useContext(FormSetting);
  const box = useElement(HTMLElement);
  /** @type {unknown[]} */
  const list = value ?? [];
  const items = resolved(schema.items, root);
  const isOfRecords = widgetOf(items) === "record";
  // Each row keeps its key as it moves, and so its focus and what it has unfolded.
  const keys = useRef(/** @type {number[]} */ ([]));
  keys.current = list.map((_, index) => keys.current[index] ?? ++rowsMade);
  const newest = useRef(0);
  const afterwards = useRef(/** @type {(() => void) | undefined} */ (undefined));
  useLayoutEffect(() => {
    afterwards.current?.();
    afterwards.current = undefined;
  }, [value]);

  function add() {
    keys.current.push((newest.current = ++rowsMade));
    afterwards.current = () => focusField(box.current, placeWithin(place, list.length));
    onChange([...list, blankOf(items, root) ?? null]);
  }
  /** @type {(from: number, to: number, button: HTMLElement) => void} */
  function move(from, to, button) {
    if (to < 0 || to >= list.length) return;
    keys.current = moved(keys.current, from, to);
    afterwards.current = () => button.focus();
    onChange(moved(list, from, to));
  }
  /** @param {number} index */
  function remove(index) {
    keys.current = spliced(keys.current, index, 1);
    box.current?.focus();
    onChange(spliced(list, index, 1));
  }

  const rows = list.map((element, index) => {
    const row = {
      schema: items,
      value: element,
      place: placeWithin(place, index),
      label: t("form.row", { label, number: index + 1 }),
      onChange: (/** @type {unknown} */ changed) => onChange(spliced(list, index, 1, changed ?? null)),
    };
    /** @type {(glyph: "up" | "down", to: number) => unknown} */
    const mover = (glyph, to) =>
      html`<${GlyphButton}
        glyph=${glyph}
        label=${t(`form.${glyph}`, { label: row.label })}
        aria-disabled=${to < 0 || to >= list.length}
        onClick=${(/** @type {{ currentTarget: HTMLElement }} */ event) => move(index, to, event.currentTarget)}
      />`;
    const tools = html`<span class="row-tools">
      ${list.length > 1 && [mover("up", index - 1), mover("down", index + 1)]}
      <${GlyphButton} glyph="cross" label=${t("form.remove", { label: row.label })} onClick=${() => remove(index)} />
    </span>`;
    const key = keys.current[index];
    const startsOpen = list.length <= UNFOLDED_MAX || key === newest.current;
    return isOfRecords
      ? html`<li key=${key} class="folding">
          <${Fold} ...${row} number=${index + 1} startsOpen=${startsOpen}>${tools}<//>
        </li>`
      : html`<li key=${key}><${Field} ...${row} isNeeded isBare />${tools}</li>`;
  });
  return html`<div class="rows" ref=${box} tabindex="-1">
    ${
      rows.length > 0 &&
      html`<ol>
        ${rows}
      </ol>`
    }
    ${!(list.length >= schema.maxItems) && html`<${Button} kind="plain" onClick=${add}>${t("form.addTo", { label })}<//>`}
  </div>`;
}
