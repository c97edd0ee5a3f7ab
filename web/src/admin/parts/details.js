// @ts-check
/** @file Parts of records: labelled facts, dates, and the menus that filter a list. */

import { dateWords } from "../../text/time.js";
import { html } from "../../ui/html.js";
import { exactTime, t } from "../words.js";

/** @param {{ facts: [label: import("../words.js").MessageKey, value: unknown][] }} props Leaves out the undefined. */
export const Facts = ({ facts }) =>
  html`<dl class="particulars">
    ${facts
      .filter(([, value]) => value !== undefined)
      .map(
        ([label, value]) =>
          html`<div key=${label}>
            <dt>${t(label)}</dt>
            <dd>${value}</dd>
          </div>`,
      )}
  </dl>`;

/** @param {{ ms: number }} props For a log, where "3 days ago" would say too little. */
export const Moment = ({ ms }) => html`<time title=${exactTime(ms)}>${dateWords(ms)}</time>`;

/**
 * A menu that narrows a list. Its first option, whose value is empty, is `all`.
 * @param {object} props
 * @param {string} props.label
 * @param {string} props.all
 * @param {import("../../ui/form.js").Option[]} props.options
 * @param {string} [props.value]
 * @param {(value: string) => void} props.onChange
 */
export function Filter({ label, all, options, value = "", onChange }) {
  const change = (/** @type {{ currentTarget: HTMLSelectElement }} */ event) => onChange(event.currentTarget.value);
  return html`<select class="input filter" aria-label=${label} value=${value} onChange=${change}>
    <option value="">${all}</option>
    ${options.map(({ value, text }) => html`<option key=${value} value=${value}>${text}</option>`)}
  </select>`;
}
