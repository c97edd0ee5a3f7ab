// @ts-check
/** @file A number for each of some definitions: a recipe's inputs, or a shop's prices. */

import { useContext, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { html, useElement } from "../../ui/html.js";
import { fullKeyOf, referenceTo, titleOf } from "../names.js";
import { Button, GlyphButton } from "../parts.js";
import { t } from "../words.js";
import { FormSetting } from "./context.js";
import { Remarks, useRemarks } from "./field.js";
import { mistakeIn, placeWithin } from "./mistakes.js";
import { NumberBox } from "./plain.js";
import { DefinitionPicker, Reference } from "./reference.js";
import { fits } from "./schema.js";
import { withKeyRenamed, withMember } from "./values.js";
import { helpOf } from "./wording.js";

/** @import { Control } from "./context.js" */

/** @param {Omit<Control, "attributes" | "label"> & { name: string, taken: string[] }} props Its value is the whole tally. */
function Row({ schema, value, onChange, place, name, taken }) {
  const id = useId();
  const { pack } = useContext(FormSetting);
  const { propertyNames: names, additionalProperties: numbers } = schema;
  const label = titleOf(`${names["x-kind"]}/${fullKeyOf(name, pack)}`);
  const ofNumber = useRemarks(numbers, value[name], place, true);
  const cause = mistakeIn(names, name, { pack });
  const remarks = cause ? [{ severity: "error", cause }] : ofNumber;
  const rename = (/** @type {string} */ other) => onChange(withKeyRenamed(value, name, other));
  const count = (/** @type {unknown} */ number) => onChange(withMember(value, name, number ?? null));
  const attributes = {
    "aria-label": t("form.numberOf", { label, help: helpOf(numbers) }),
    "aria-describedby": id,
    "aria-invalid": ofNumber.length > 0,
    title: helpOf(numbers),
  };
  return html`<li data-place=${place}>
    <div class="member bare">
      <div class="value">
        ${
          fits(numbers, value[name])
            ? html`<${NumberBox} schema=${numbers} value=${value[name]} onChange=${count} attributes=${attributes} />`
            : html`<code>${JSON.stringify(value[name])}</code>`
        }
        <${Reference} schema=${names} value=${name} onChange=${rename} ...${{ label, taken }} attributes=${{}} />
      </div>
      <${Remarks} remarks=${remarks} id=${id} />
    </div>
    <${GlyphButton}
      glyph="cross"
      label=${t("form.remove", { label })}
      onClick=${() => onChange(withMember(value, name, undefined))}
    />
  </li>`;
}

/** @param {Control} props */
export function Tally({ schema, value, onChange, place, label }) {
  const { pack } = useContext(FormSetting);
  const box = useElement(HTMLElement);
  const [isPicking, setPicking] = useState(false);
  const hasGrown = useRef(false);
  const names = Object.keys(value ?? {});
  const taken = names.map((name) => fullKeyOf(name, pack));
  useLayoutEffect(() => {
    if (hasGrown.current)
      Array.from(box.current?.querySelectorAll("input") ?? [])
        .at(-1)
        ?.select();
    hasGrown.current = false;
  }, [value]);

  /** @param {string} key */
  function add(key) {
    hasGrown.current = true;
    onChange(withMember(value ?? {}, referenceTo(key, pack), 1));
  }
  const rows = names.map(
    (name) => html`<${Row} ...${{ schema, value, onChange, name, taken }} place=${placeWithin(place, name)} />`,
  );
  const kind = schema.propertyNames["x-kind"];
  return html`<div class="rows" ref=${box}>
    ${
      rows.length > 0 &&
      html`<ul>
        ${rows}
      </ul>`
    }
    ${
      !(names.length >= schema.maxProperties) &&
      html`<${Button} kind="plain" onClick=${() => setPicking(true)}>${t("form.addTo", { label })}<//>`
    }
    ${isPicking && html`<${DefinitionPicker} ...${{ kind, taken }} title=${label} onPick=${add} onClose=${() => setPicking(false)} />`}
  </div>`;
}
