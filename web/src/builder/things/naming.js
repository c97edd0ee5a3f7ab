// @ts-check
/** @file Asks what a new definition is called, and puts it in the draft. */

import { useState } from "preact/hooks";
import { VERBATIM } from "../../ui/form.js";
import { html } from "../../ui/html.js";
import { Confirm, Line } from "../asking.js";
import { BUILT, entryOf, saveDocuments } from "../draft.js";
import { goTo } from "../going.js";
import { freeName, slugOf } from "../names.js";
import { t } from "../words.js";
import { newDefinition } from "./kinds.js";

/**
 * @param {object} props
 * @param {string} props.kind
 * @param {import("../forms/schema.js").Schema} props.schema
 * @param {{ key: string, value: unknown }} [props.original] To be duplicated.
 * @param {() => void} props.onClose
 */
export function Naming({ kind, schema, original, onClose }) {
  const [title, setTitle] = useState("");
  const [typedKey, setTypedKey] = useState(/** @type {string | undefined} */ (undefined));
  const nameOf = (/** @type {string} */ key) => `${kind}/${BUILT}:${key}`;
  const isTaken = (/** @type {string} */ key) => entryOf(nameOf(key));
  const key = typedKey ?? (title.trim() && freeName(slugOf(title) || kind, isTaken));

  async function create() {
    const bare = key.trim().toLowerCase();
    if (!/^\w{1,48}$/.test(bare)) throw new Error(t("mistake.name"));
    if (isTaken(bare)) throw new Error(t("things.taken", { key: bare }));
    await saveDocuments([{ name: nameOf(bare), revision: "", value: newDefinition(schema, title.trim(), original) }]);
    goTo({ document: nameOf(bare), place: "" });
  }
  return html`<${Confirm}
    title=${t(original ? "things.duplicate" : "things.new")}
    action=${t("things.create")}
    kind="main"
    onConfirm=${create}
    onClose=${onClose}
  >
    <${Line} label=${t("field.name")} value=${title} onChange=${setTitle} dir="auto" required autofocus />
    <${Line} label=${t("things.key")} value=${key} onChange=${setTypedKey} ...${VERBATIM} />
    <small>${t("things.keyHint")}</small>
  <//>`;
}
