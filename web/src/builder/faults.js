// @ts-check
/** @file What the content check found, each fault leading to its document. */

import { html } from "../ui/html.js";
import { placeInForm } from "./forms/mistakes.js";
import { pathWords } from "./forms/wording.js";
import { goTo } from "./going.js";
import { hasForm, titleOf } from "./names.js";
import { t } from "./words.js";

/** @import { Fault } from "./draft.js" */

/** @type {(document: string, place: string) => string} A definition's fields go by their labels. */
function placeWords(document, place) {
  if (!hasForm(document)) return place;
  const steps = placeInForm(document, place).matchAll(/\[(\d+)\]|[^.[]+/g);
  return pathWords(Array.from(steps, ([key, index]) => (index ? Number(index) : key)));
}

/** @param {{ fault: Fault, onGo?: () => void }} props */
function FaultRow({ fault: { severity, file, place, cause, document }, onGo }) {
  const source = document
    ? html`<button type="button" class="lead" onClick=${() => (onGo?.(), goTo({ document, place }))}>
        ${titleOf(document)} <small>${placeWords(document, place)}</small>
      </button>`
    : html`<span>${file} <small>${place}</small></span>`;
  return html`<li>
    <span class="tag ${severity}">${t(`faults.${severity}`)}</span>
    <div>
      ${source}
      <p>${cause}</p>
    </div>
  </li>`;
}

/** @param {{ faults: Fault[], onGo?: () => void }} props `onGo` is told when one is followed. */
export function Faults({ faults, onGo }) {
  const errorsFirst = ["error", "warning"].flatMap((kind) => faults.filter(({ severity }) => severity === kind));
  return html`<ul class="faults" aria-label=${t("faults.title")}>
    ${errorsFirst.map((fault) => html`<${FaultRow} ...${{ fault, onGo }} />`)}
  </ul>`;
}
