// @ts-check
/** @file A form made from a schema. It changes only what the builder does, and keeps what it does not understand. */

import { useLayoutEffect } from "preact/hooks";
import { html, useElement } from "../../ui/html.js";
import { BUILT } from "../draft.js";
import { useIndex } from "../hooks.js";
import { FormSetting } from "./context.js";
import { focusField } from "./field.js";
import { Members } from "./record.js";

/**
 * @param {object} props
 * @param {import("./schema.js").Schema} props.schema Of an object. Give the form a new `key` with a new subject.
 * @param {Record<string, unknown>} props.value
 * @param {(value: any) => void} props.onChange Is given a copy, at each keystroke.
 * @param {string} [props.pack] The prefix that bare names have in the value.
 * @param {string} [props.kind] Such as `monsters`, whose pictures are then offered first.
 * @param {import("./context.js").Remark[]} [props.faults] Each is shown at its field.
 * @param {{ place: string }} [props.sought] Each new one takes the focus to that field.
 */
export function SchemaForm({ schema, value, onChange, pack = BUILT, kind = "", faults = [], sought }) {
  const form = useElement(HTMLElement);
  useIndex();
  useLayoutEffect(() => sought && focusField(form.current, sought.place), [sought]);
  return html`<${FormSetting.Provider} value=${{ root: schema, whole: value, pack, kind, faults, sought }}>
    <div class="schema-form" ref=${form}>
      <${Members} ...${{ schema, value, onChange }} place="" />
    </div>
  <//>`;
}
