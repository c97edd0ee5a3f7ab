// @ts-check
/** @file A real form, so that password managers know it, which shows the API's refusal beside the field at fault. */

import { useId, useState } from "preact/hooks";
import { ApiError } from "../account/api.js";
import { t } from "../text/words.js";
import { html } from "./html.js";

/** @import { MessageKey } from "../text/words.js" */
/** @typedef {{ value: string, text: string }} Option */
/**
 * With `options` it is a menu; `suggestions` are offered while typing. The rest are attributes, such as `defaultValue`.
 * @template [Key=MessageKey]
 * @typedef {{ name: string, label: Key, hint?: Key, options?: Option[], suggestions?: Option[], [attribute: string]: unknown }} Field
 */

export const VERBATIM = { autocapitalize: "none", autocorrect: "off", spellcheck: false };

/** @satisfies {Record<string, Field>} */
export const FIELDS = {
  name: { name: "name", label: "field.name", autocomplete: "username", dir: "auto", ...VERBATIM },
  password: { name: "password", label: "field.password", type: "password", autocomplete: "current-password" },
  newPassword: {
    name: "new_password",
    label: "field.newPassword",
    hint: "hint.password",
    type: "password",
    autocomplete: "new-password",
  },
  // Not type="email", with which browsers refuse addresses in other scripts.
  email: { name: "email", label: "field.email", inputmode: "email", autocomplete: "email", ...VERBATIM },
  recoveryCode: { name: "recovery_code", label: "field.recoveryCode", autocomplete: "off", ...VERBATIM },
};

/** @type {(options: Option[], chosen?: unknown) => unknown} */
const optionsOf = (options, chosen) =>
  options.map(({ value, text }) => html`<option value=${value} defaultSelected=${value === chosen}>${text}</option>`);

/** @param {Pick<Field, "options" | "suggestions"> & { id: string, defaultValue?: string }} props */
function Control({ options, suggestions, defaultValue, ...attributes }) {
  if (options)
    return html`<select ...${attributes}>
      ${optionsOf(options, defaultValue)}
    </select>`;
  const list = suggestions && `${attributes.id}-list`;
  return html`<input required list=${list} defaultValue=${defaultValue} ...${attributes} />
    ${suggestions && html`<datalist id=${list}>${optionsOf(suggestions)}</datalist>`}`;
}

/** @param {{ field: Field, error: string | undefined }} props */
function Input({ field: { label, hint, ...attributes }, error }) {
  const id = useId();
  return html`<div class="field">
    <label for=${id}>${t(label)}</label>
    <${Control} id=${id} aria-invalid=${Boolean(error)} aria-describedby="${id}-note" ...${attributes} />
    ${
      error
        ? html`<small id="${id}-note" class="error" role="alert">${error}</small>`
        : hint && html`<small id="${id}-note">${t(hint)}</small>`
    }
  </div>`;
}

/**
 * @param {object} props
 * @param {Field[]} props.fields
 * @param {MessageKey} props.action
 * @param {(values: Record<string, string>) => Promise<unknown>} props.onSubmit
 * @param {string} [props.owner] Tells a password manager whose password this is, when there is no name field.
 * @param {boolean} [props.isFinal] It destroys something for good.
 * @param {import("preact").ComponentChildren} [props.children]
 */
export function Form({ fields, action, onSubmit, owner, isFinal, children }) {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState(/** @type {ApiError | undefined} */ (undefined));

  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  async function submit(event) {
    event.preventDefault();
    if (busy) return;
    const form = event.currentTarget;
    const data = new FormData(form);
    setBusy(true);
    setError(undefined);
    try {
      await onSubmit(Object.fromEntries(fields.map(({ name }) => [name, String(data.get(name))])));
    } catch (failure) {
      if (!(failure instanceof ApiError)) throw failure;
      setError(failure);
      [...form.querySelectorAll("input")].find(({ name }) => name === failure.field)?.focus();
    } finally {
      setBusy(false);
    }
  }

  const atFault = fields.find(({ name }) => name === error?.field);
  return html`<form method="post" onSubmit=${submit} aria-busy=${busy}>
    ${children} ${owner && html`<input hidden name="username" autocomplete="username" value=${owner} />`}
    <div class="fields">
      ${fields.map((field) => html`<${Input} field=${field} error=${field === atFault ? error?.message : undefined} />`)}
      ${error && !atFault && html`<p class="error" role="alert">${error.message}</p>`}
      <button class=${isFinal ? "danger" : "primary"} autofocus=${!fields.length && !isFinal}>${t(action)}</button>
    </div>
  </form>`;
}
