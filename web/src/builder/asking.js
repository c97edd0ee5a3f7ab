// @ts-check
/** @file A dialog that asks before a deed, and stays to say why if that fails. */

import { html } from "../ui/html.js";
import { Dialog } from "../ui/parts.js";
import { Faults } from "./faults.js";
import { useDeed } from "./hooks.js";
import { Button } from "./parts.js";
import { t } from "./words.js";

/** @param {{ error: Error & { details?: any }, onGo?: () => void }} props With the faults, if that is why. */
export const Refusal = ({ error, onGo }) =>
  html`<p class="error" role="alert">${error.details?.faults ? t("faults.refused") : error.message}</p>
    ${error.details?.faults && html`<${Faults} faults=${error.details.faults} onGo=${onGo} />`}`;

/**
 * @param {object} props
 * @param {string} props.title
 * @param {string} props.action
 * @param {"main" | "no"} [props.kind]
 * @param {() => Promise<unknown>} props.onConfirm
 * @param {() => void} props.onClose
 * @param {import("preact").ComponentChildren} props.children
 */
export function Confirm({ title, action, kind = "no", onConfirm, onClose, children }) {
  const { run, isBusy, error } = useDeed();
  const submit = (/** @type {Event} */ event) => (event.preventDefault(), run(() => onConfirm().then(onClose)));
  return html`<${Dialog} title=${title} onClose=${onClose}>
    <form onSubmit=${submit}>
      ${children} ${error && html`<${Refusal} error=${error} onGo=${onClose} />`}
      <div class="toolbar ends">
        <${Button} onClick=${onClose}>${t("studio.cancel")}<//>
        <${Button} kind=${kind} type="submit" aria-busy=${isBusy}>${action}<//>
      </div>
    </form>
  <//>`;
}

/** @param {{ label: string, value: string, onChange: (text: string) => void }} props The rest are attributes. */
export const Line = ({ label, value, onChange, ...attributes }) =>
  html`<label class="asked">
    ${label}
    <input
      class="input"
      autocomplete="off"
      value=${value}
      onInput=${(/** @type {{ currentTarget: HTMLInputElement }} */ event) => onChange(event.currentTarget.value)}
      ...${attributes}
    />
  </label>`;
