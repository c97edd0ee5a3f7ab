// @ts-check
/** @file A small form in a dialog. */

import { useId } from "preact/hooks";
import { html } from "../../../ui/html.js";
import { Dialog } from "../../../ui/parts.js";
import { useDeed } from "../../hooks.js";

/**
 * @param {object} props
 * @param {string} props.title
 * @param {string} props.action
 * @param {(values: Record<string, string>) => unknown} props.onSubmit If it fails, the dialog stays and says why.
 * @param {() => void} props.onClose
 * @param {import("preact").ComponentChildren} props.children
 */
export function Ask({ title, action, onSubmit, onClose, children }) {
  const { run, error, isBusy } = useDeed();
  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  function submit(event) {
    event.preventDefault();
    const values = Object.fromEntries(
      [...new FormData(event.currentTarget)].map(([name, value]) => [name, String(value)]),
    );
    run(async () => (await onSubmit(values), onClose()));
  }
  return html`<${Dialog} title=${title} onClose=${onClose}>
    <form class="map-ask" onSubmit=${submit} aria-busy=${isBusy}>
      ${children} ${error && html`<p class="error" role="alert">${error.message}</p>`}
      <button class="primary">${action}</button>
    </form>
  <//>`;
}

/** @param {{ label: string, hint?: string }} props The rest are attributes. */
export function Entry({ label, hint, ...attributes }) {
  const id = useId();
  return html`<div class="entry">
    <label for=${id}>${label}</label>
    <input
      id=${id}
      class="input"
      required
      autocomplete="off"
      aria-describedby=${hint && `${id}-hint`}
      ...${attributes}
    />
    ${hint && html`<small id="${id}-hint">${hint}</small>`}
  </div>`;
}

/** @param {{ label: string, name: string, options: [value: string, text: string, heading?: string][] }} props */
export function Choice({ label, name, options }) {
  const id = useId();
  /** @param {string | undefined} heading */
  function section(heading) {
    const own = options.filter((option) => option[2] === heading);
    const rows = own.map(([value, text]) => html`<option key=${value} value=${value}>${text}</option>`);
    return heading ? html`<optgroup key=${heading} label=${heading}>${rows}</optgroup>` : rows;
  }
  return html`<div class="entry">
    <label for=${id}>${label}</label>
    <select id=${id} class="input" name=${name}>
      ${[...new Set(options.map(([, , heading]) => heading))].map(section)}
    </select>
  </div>`;
}
