// @ts-check
/** @file Asks for what an action needs, in a modal dialog. */

import { Form } from "../../ui/form.js";
import { html } from "../../ui/html.js";
import { Dialog } from "../../ui/parts.js";

/** @import { MessageKey } from "../words.js" */
/** @typedef {import("../../ui/form.js").Field<MessageKey>} Field */

/**
 * Open for as long as it is rendered. It closes when `onSubmit` succeeds, and shows the API's refusal if not.
 * @param {object} props
 * @param {string} props.title
 * @param {Field[]} [props.fields]
 * @param {MessageKey} props.action The button.
 * @param {boolean} [props.isFinal] The button is red.
 * @param {string} [props.owner] Whose password it asks for.
 * @param {(values: Record<string, string>) => Promise<unknown>} props.onSubmit
 * @param {() => void} props.onClose
 * @param {import("preact").ComponentChildren} [props.children] Go above the fields.
 */
export function ActionDialog({ title, fields = [], onSubmit, onClose, ...form }) {
  const focused = fields.map((field, index) => ({ autofocus: index === 0, autocomplete: "off", ...field }));
  const submit = (/** @type {Record<string, string>} */ values) => onSubmit(values).then(onClose);
  return html`<${Dialog} title=${title} onClose=${onClose}>
    <${Form} ...${form} fields=${focused} onSubmit=${submit} />
  <//>`;
}
