// @ts-check
/** @file Two values of one document side by side, where they differ. */

import { useId } from "preact/hooks";
import { html } from "../../ui/html.js";
import { isAbsent, isObject } from "../forms/schema.js";
import { pathWords } from "../forms/wording.js";
import { t } from "../words.js";
import { differences, unlikeLines, valueAt } from "./differences.js";

/** @import { Path } from "./differences.js" */
/** @typedef {{ path: Path, heading: string, sides: string[] }} Row */

/** More says nothing to the eye. */
const SHOWN_CHARACTERS = 4000;

/** @type {(value: unknown) => string} */
function lineFor(value) {
  if (Array.isArray(value)) return `[${value.map(lineFor).join(", ")}]`;
  if (!isObject(value)) return String(value);
  return Object.entries(value)
    .map(([key, member]) => `${key}: ${isObject(member) ? `(${lineFor(member)})` : lineFor(member)}`)
    .join(", ");
}

/** @param {unknown} value */
export function wordsFor(value) {
  if (isAbsent(value)) return t("compare.none");
  const text = typeof value === "string" ? value : [value].flat().map(lineFor).join("\n");
  return text.length > SHOWN_CHARACTERS ? t("compare.long") : text;
}

/** @type {(path: Path, mine: unknown, theirs: unknown) => { heading: string, sides: string[] }} */
function rowAt(path, mine, theirs) {
  const values = [valueAt(mine, path), valueAt(theirs, path)];
  if (typeof mine === "string" && typeof theirs === "string") {
    const { line, parts } = unlikeLines(mine, theirs);
    return { heading: t("compare.fromLine", { line }), sides: parts };
  }
  return { heading: pathWords(path) || t("compare.whole"), sides: values.map(wordsFor) };
}

/** @type {(mine: unknown, theirs: unknown) => Row[]} */
export const unlikeRows = (mine, theirs) =>
  differences(mine, theirs).map((path) => ({ path, ...rowAt(path, mine, theirs) }));

/**
 * @param {object} props
 * @param {Row[]} props.rows
 * @param {string[]} props.headings Of the two sides.
 * @param {{ sideAt: (path: Path) => number, onChoose: (path: Path, side: number) => void }} [props.choice] Side 0 is mine.
 */
export function Comparison({ rows, headings, choice }) {
  const id = useId();
  const lines = rows.map(({ path, heading, sides }, row) => {
    const cells = sides.map((text, side) => {
      const shown = html`<code>${text}</code>`;
      if (!choice) return html`<td>${shown}</td>`;
      return html`<td>
        <label>
          <input
            type="radio"
            name="${id}-${row}"
            checked=${choice.sideAt(path) === side}
            onChange=${() => choice.onChoose(path, side)}
          />
          <span class="unseen">${headings[side]}</span>${shown}
        </label>
      </td>`;
    });
    return html`<tr>
      <th scope="row">${heading}</th>
      ${cells}
    </tr>`;
  });
  return html`<div class="comparison" tabindex="0" role="group" aria-label=${t("compare.title")}>
    <table>
      <thead>
        <tr>
          <td />
          ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${lines}
      </tbody>
    </table>
  </div>`;
}
