// @ts-check
/** @file Why an import was refused, in terms of what the builder can do about it. */

import { html } from "../../ui/html.js";
import { Faults } from "../faults.js";
import { t } from "../words.js";

/**
 * @typedef {object} Report
 * @property {import("../draft.js").Fault[]} [faults]
 * @property {string[]} [missing]
 * @property {string[]} [ambiguous]
 * @property {string[]} [maps]
 */

/** @type {(error?: Error) => Report} */
export const reportOf = (error) => /** @type {{ details?: Report }} */ (error)?.details ?? {};

/** @param {{ words: string, names: string[] }} props */
const Names = ({ words, names }) =>
  names.length > 0 &&
  html`<p>${words}</p>
    <ul class="file-names">
      ${names.map((name) => html`<li><code>${name}</code></li>`)}
    </ul>`;

/** @param {{ error: Error }} props */
export function Refusal({ error }) {
  const { faults = [], missing = [], ambiguous = [], maps = [] } = reportOf(error);
  if (maps.length > 1) return html`<p role="alert">${t("import.several")}</p>`;
  const unfound = [...missing, ...ambiguous];
  const others = faults.filter(({ cause }) => !unfound.some((name) => cause.includes(name)));
  return html`<div class="alarm" role="alert">
    <p>${faults.length ? t("import.refused") : error.message}</p>
    <${Names} words=${t("import.missing")} names=${missing} />
    <${Names} words=${t("import.ambiguous")} names=${ambiguous} />
    ${others.length > 0 && html`<${Faults} faults=${others.map((fault) => ({ ...fault, document: null }))} />`}
  </div>`;
}
