// @ts-check
/** @file The widgets that are typed in, ticked or chosen from a menu. */

import { useContext, useState } from "preact/hooks";
import { VERBATIM } from "../../ui/form.js";
import { html } from "../../ui/html.js";
import { t } from "../words.js";
import { FormSetting } from "./context.js";
import { namesFor } from "./hints.js";
import { isAbsent } from "./schema.js";
import { choiceWords } from "./wording.js";

/** @import { Control } from "./context.js" */
/** @typedef {{ currentTarget: HTMLInputElement }} Typed */

/** Text that may be longer than this has a box that wraps. */
const LINE_CHARACTERS = 100;

/** @param {Control["onChange"]} onChange An empty box is no value. */
const onTyped = (onChange) => (/** @type {Typed} */ event) => onChange(event.currentTarget.value || undefined);

/** @param {Typed} event The wheel would otherwise change a number while it scrolls the form. */
const letGo = (event) => event.currentTarget.blur();

/** @param {Pick<Control, "schema" | "value" | "onChange"> & { attributes: object }} props */
export function NumberBox({ schema, value, onChange, attributes }) {
  // What is typed stays as it is while it means the value: "1.0" may be on its way to "1.05".
  const [typed, setTyped] = useState("");
  const shown = typed && Number(typed) === value ? typed : String(value ?? "");
  /** @param {Typed} event */
  function type({ currentTarget: { value: text } }) {
    setTyped(text);
    onChange(text ? Number(text) : undefined);
  }
  return html`<input
    class="input"
    type="number"
    min=${schema.minimum}
    max=${schema.maximum}
    placeholder=${schema.default}
    value=${shown}
    onInput=${type}
    onWheel=${letGo}
    ...${attributes}
  />`;
}

/** @param {Control} props */
export function NumberField(props) {
  const ms = props.value ?? props.schema.default;
  const unit = ms >= 1000 ? t("form.seconds", { seconds: ms / 1000 }) : t("form.ms");
  return html`<${NumberBox} ...${props} />${props.place.endsWith("_ms") && html`<small>${unit}</small>`}`;
}

/** @param {Control} props */
export function Range({ schema, value, onChange, label, attributes }) {
  const [low, high] = value ?? [];
  /** @type {(low: unknown, high: unknown) => void} */
  const change = (low, high) => onChange(isAbsent(low) && isAbsent(high) ? undefined : [low ?? null, high ?? null]);
  /** @type {(end: number) => object} */
  const schemaOf = (end) => ({ ...schema.items, default: schema.default?.[end] });
  return html`<${NumberBox}
      schema=${schemaOf(0)}
      value=${low}
      onChange=${(/** @type {unknown} */ low) => change(low, high)}
      attributes=${{ ...attributes, "aria-label": t("form.least", { label }) }}
    />
    <small aria-hidden="true">${t("form.to")}</small>
    <${NumberBox}
      schema=${schemaOf(1)}
      value=${high}
      onChange=${(/** @type {unknown} */ high) => change(low, high)}
      attributes=${{ ...attributes, id: undefined, "aria-label": t("form.most", { label }) }}
    />`;
}

/** @param {Control} props */
export const Flag = ({ schema, value, onChange, attributes }) =>
  html`<input
    type="checkbox"
    checked=${value ?? schema.default ?? false}
    onChange=${(/** @type {Typed} */ event) => onChange(event.currentTarget.checked)}
    ...${attributes}
  />`;

/** @param {Control} props It wraps, but is one line to the game: a pasted line break becomes a space. */
export function Page({ value, onChange, attributes }) {
  const type = (/** @type {Typed} */ event) =>
    onChange(event.currentTarget.value.replace(/[\r\n\t]+/g, " ") || undefined);
  return html`<textarea
    class="input"
    rows="2"
    dir="auto"
    value=${value ?? ""}
    onInput=${type}
    onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && !event.isComposing && event.preventDefault()}
    ...${attributes}
  />`;
}

/** @param {Control} props */
export function Text(props) {
  const { schema, value, onChange, attributes } = props;
  if (schema.maxLength > LINE_CHARACTERS) return html`<${Page} ...${props} />`;
  return html`<input
    class="input wide"
    dir="auto"
    autocomplete="off"
    value=${value ?? ""}
    onInput=${onTyped(onChange)}
    ...${attributes}
  />`;
}

/** @param {Control} props */
export function Name({ value, onChange, place, attributes }) {
  const list = `${attributes.id}-names`;
  const names = namesFor(place, useContext(FormSetting).whole);
  return html`<input
      class="input"
      list=${list}
      value=${value ?? ""}
      onInput=${onTyped(onChange)}
      ...${VERBATIM}
      ...${attributes}
    />
    <datalist id=${list}>${names.map((name) => html`<option value=${name} />`)}</datalist>`;
}

/** @param {Control} props */
export function Choice({ schema, value, onChange, attributes }) {
  /** @type {string[]} */
  const choices = [...new Set([...schema.enum, value])].filter(Boolean);
  const none = schema.default ? t("form.byDefault", { value: choiceWords(schema.default) }) : t("form.choose");
  return html`<select class="input" value=${value ?? ""} onChange=${onTyped(onChange)} ...${attributes}>
    <option value="">${none}</option>
    ${choices.map((choice) => html`<option value=${choice}>${choiceWords(choice)}</option>`)}
  </select>`;
}

/** @param {Control} props */
export function Colour({ schema, value, onChange, label, attributes }) {
  const colour = value ?? schema.default ?? "";
  const swatch = new RegExp(schema.pattern).test(colour) ? { value: colour.trim() } : {};
  return html`<input
      class="input"
      placeholder=${schema.default}
      value=${value ?? ""}
      onInput=${onTyped(onChange)}
      ...${VERBATIM}
      ...${attributes}
    />
    <input type="color" aria-label=${t("form.swatch", { label })} onInput=${onTyped(onChange)} ...${swatch} />`;
}
