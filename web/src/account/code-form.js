// @ts-check
/** @file A form that adds a field for the second factor's code when the server asks, and keeps what was typed. */

import { useState } from "preact/hooks";
import { Form } from "../ui/form.js";
import { html } from "../ui/html.js";

/** @type {import("../ui/form.js").Field} Not required, since the name may yet be changed to one that has no code. */
const CODE = {
  name: "code",
  label: "field.code",
  hint: "error.code_needed",
  inputmode: "numeric",
  autocomplete: "one-time-code",
  required: false,
  ref: (/** @type {HTMLElement | null} */ input) => input?.focus(),
};

/** @param {Parameters<typeof Form>[0]} props */
export function CodeForm({ fields, onSubmit, ...props }) {
  const [isAsked, setAsked] = useState(false);
  const submit = (/** @type {Record<string, string>} */ { code = "", ...values }) =>
    onSubmit({ ...values, ...(code.trim() && { code: code.replace(/\s/g, "") }) }).catch((error) => {
      if (error.code !== "code_needed" || isAsked) throw error;
      setAsked(true);
    });
  return html`<${Form} ...${props} fields=${isAsked ? [...fields, CODE] : fields} onSubmit=${submit} />`;
}
