// @ts-check
/** @file A record's fields: those that it needs or uses, and the rest on offer. */

import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { html, useElement } from "../../ui/html.js";
import { t } from "../words.js";
import { FormSetting } from "./context.js";
import { Field, focusField } from "./field.js";
import { isWithin, placeWithin } from "./mistakes.js";
import { blankOf, isRequired, memberOf, resolved, widgetOf } from "./schema.js";
import { membersOf, withMember } from "./values.js";
import { helpOf, labelOf } from "./wording.js";

/** @import { Control, Schema } from "./context.js" */

/** @type {(schema: Schema, record: Record<string, any>) => string[]} Those that go with what has been chosen, as with a goal's deed. */
const companionsIn = (schema, record) =>
  Object.entries(schema.properties).flatMap(([key, member]) => member["x-with"]?.[record[key]] ?? []);

/** @param {{ schema: Schema, keys: string[], isOpen: boolean, onAdd: (key: string) => void }} props */
function Offer({ schema, keys, isOpen: isUsuallyOpen, onAdd }) {
  const [choice, setOpen] = useState(/** @type {boolean | undefined} */ (undefined));
  const isOpen = choice ?? isUsuallyOpen;
  const chips = keys.map((key) => {
    const label = labelOf(key);
    const add = () => (setOpen(undefined), onAdd(key));
    return html`<button
      type="button"
      class="chip"
      key=${key}
      aria-label=${t("form.add", { label })}
      title=${helpOf(schema.properties[key])}
      onClick=${add}
    >
      ${label}
    </button>`;
  });
  return html`<div class="offer">
    <button type="button" class="lead" aria-expanded=${isOpen} onClick=${() => setOpen(!isOpen)}>
      ${t("form.more")}
    </button>
    ${isOpen && chips}
  </div>`;
}

/** @param {Pick<Control, "schema" | "value" | "onChange" | "place">} props */
export function Members({ schema, value, onChange, place }) {
  const { root, faults } = useContext(FormSetting);
  const box = useElement(HTMLElement);
  // A field that has been touched stays while it is empty.
  const [touched, setTouched] = useState(/** @type {string[]} */ ([]));
  const added = useRef("");
  const record = value ?? {};
  const faulted = Object.keys(schema.properties).filter((key) =>
    faults.some((fault) => isWithin(fault.place, placeWithin(place, key))),
  );
  const { shown, spare, unknown } = membersOf(schema, record, [
    ...touched,
    ...faulted,
    ...companionsIn(schema, record),
  ]);

  useLayoutEffect(() => {
    if (added.current) focusField(box.current, added.current);
    added.current = "";
  });
  /** @type {(key: string, member: unknown) => void} */
  function change(key, member) {
    if (!touched.includes(key)) setTouched([...touched, key]);
    if (member !== record[key]) onChange(withMember(record, key, member));
  }
  /** @param {string} key */
  function add(key) {
    const member = resolved(schema.properties[key], root);
    added.current = placeWithin(place, key);
    // Nobody adds a tick box to leave it as it was.
    change(key, widgetOf(member) === "flag" ? !member.default : (blankOf(member, root) ?? record[key]));
  }
  /** @param {string} key */
  function remove(key) {
    setTouched(touched.filter((other) => other !== key));
    if (key in record) onChange(withMember(record, key, undefined));
    box.current?.focus();
  }

  const fields = [...shown, ...unknown].map(
    (key) =>
      html`<${Field}
        key=${key}
        schema=${memberOf(schema, key)}
        value=${record[key]}
        place=${placeWithin(place, key)}
        label=${labelOf(key)}
        isNeeded=${isRequired(schema, key)}
        onChange=${(/** @type {unknown} */ member) => change(key, member)}
        onRemove=${isRequired(schema, key) ? undefined : () => remove(key)}
      />`,
  );
  return html`<div class="members" ref=${box} tabindex="-1">
    ${fields}
    ${spare.length > 0 && html`<${Offer} schema=${schema} keys=${spare} isOpen=${!place || !shown.length} onAdd=${add} />`}
  </div>`;
}
