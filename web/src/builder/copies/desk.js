// @ts-check
/** @file The frame round an open document: its title, whether it is saved, what can be done with it, and its faults. */

import { useEffect, useState } from "preact/hooks";
import { html, useSignal } from "../../ui/html.js";
import { Confirm } from "../asking.js";
import { BUILT, changeDraft, entryOf, saveDocuments } from "../draft.js";
import { Faults } from "../faults.js";
import { DocumentThumb } from "../forms/reference.js";
import { useAnswer, useIndex } from "../hooks.js";
import { packOf, partsOf, titleOf } from "../names.js";
import { Awaited, Button, StateTag } from "../parts.js";
import { t } from "../words.js";
import { ConflictNotice } from "./conflict.js";
import { openCopy } from "./copies.js";

/** @import { Copy } from "./copy.js" */
/** @typedef {"discard" | "remove" | "revert"} Undoing */

/** @type {(name: string, revision: string) => Promise<unknown>} A zone's map goes with it. */
function remove(name, revision) {
  const { kind, key } = partsOf(name);
  const map = kind === "zones" && packOf(key) === BUILT && entryOf(`maps/${key}`);
  const documents = [{ name, revision }, ...(map ? [map] : [])];
  return saveDocuments(documents.map(({ name, revision }) => ({ name, revision, value: null })));
}

/** @type {Record<Undoing, typeof remove>} */
const UNDOINGS = { discard: (name, revision) => changeDraft("discard", { name, revision }), remove, revert: remove };

/** @type {(name: string) => Undoing[]} Another pack's definition cannot be removed, only put back as that pack has it. */
function undoingsOf(name) {
  const { state } = entryOf(name) ?? {};
  if (!state || state === "files") return [];
  if (state === "removed") return ["discard"];
  const isOwn = name !== "pack" && packOf(partsOf(name).key) === BUILT;
  if (state === "published") return [isOwn ? "remove" : "revert"];
  return isOwn ? ["discard", "remove"] : ["discard"];
}

/** @param {{ copy: Copy }} props */
function Undoings({ copy }) {
  const [asked, setAsked] = useState(/** @type {Undoing | undefined} */ (undefined));
  const { name } = copy;
  return html`${undoingsOf(name).map((undoing) => html`<${Button} key=${undoing} onClick=${() => setAsked(undoing)}>${t(`copy.${undoing}`)}<//>`)}
  ${
    asked &&
    html`<${Confirm}
      title=${titleOf(name)}
      action=${t(`copy.${asked}`)}
      onConfirm=${() => copy.giveWayTo((revision) => UNDOINGS[asked](name, revision))}
      onClose=${() => setAsked(undefined)}
    >
      ${t(`copy.${asked}.ask`)}
    <//>`
  }`;
}

/** @typedef {{ faults: import("../draft.js").Fault[], tools?: (copy: Copy) => unknown, children: (copy: Copy) => unknown }} Props */

/** @param {Props & { copy: Copy }} props */
function Open({ copy, faults, tools, children }) {
  const { name, conflict, error } = copy;
  useSignal(copy.changed);
  useIndex();
  const entry = entryOf(name);
  const isBehind = !copy.isUnsaved && (entry?.revision ?? "") !== copy.saved.revision;
  // If it cannot be fetched, a save still finds the conflict.
  useEffect(() => void (isBehind && copy.follow().catch(() => {})), [isBehind, entry?.revision]);

  const status = conflict || error ? "unsaved" : copy.isUnsaved ? "saving" : "saved";
  const isThere = copy.value !== null;
  return html`<article class="desk">
    <header>
      <${DocumentThumb} name=${name} />
      <div class="heading">
        <h2>${titleOf(name)}</h2>
        <small>${partsOf(name).key}</small> <${StateTag} entry=${entry} />
        <small class="saving ${status}"
          >${(status !== "saved" || entry?.state === "changed") && t(`copy.${status}`)}</small
        >
      </div>
      <div class="toolbar">${isThere && tools?.(copy)}<${Undoings} copy=${copy} /></div>
    </header>
    ${conflict && html`<${ConflictNotice} ...${{ copy, conflict }} />`}
    ${error && html`<${Awaited} error=${new Error(t("copy.failed", { cause: error.message }))} retry=${() => copy.save()} />`}
    ${isThere ? children(copy) : html`<p class="vacant">${t("copy.gone")}</p>`}
    ${faults.length > 0 && html`<footer><${Faults} faults=${faults} /></footer>`}
  </article>`;
}

/** @param {Props & { name: string }} props Give it a new `key` with a new name. */
export function Desk({ name, ...props }) {
  const { answer: copy, error, retry } = useAnswer(() => openCopy(name), [name]);
  return copy ? html`<${Open} copy=${copy} ...${props} />` : html`<${Awaited} ...${{ error, retry }} />`;
}
