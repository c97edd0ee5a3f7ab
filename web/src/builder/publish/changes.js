// @ts-check
/** @file What the draft changes, and what the files have changed beneath it. */

import { useState } from "preact/hooks";
import { dateWords } from "../../text/time.js";
import { html } from "../../ui/html.js";
import { Dialog } from "../../ui/parts.js";
import { Confirm } from "../asking.js";
import { Comparison, unlikeRows } from "../copies/comparison.js";
import { changeDraft, loadDocument } from "../draft.js";
import { DocumentThumb } from "../forms/reference.js";
import { goTo } from "../going.js";
import { useAnswer, useDeed } from "../hooks.js";
import { partsOf, titleOf } from "../names.js";
import { Awaited, Button, StateTag } from "../parts.js";
import { isScript } from "../scripts/page.js";
import { kindWords } from "../things/kinds.js";
import { t } from "../words.js";
import { unlikeRowsOfMaps } from "./map-differences.js";

/** @import { Entry } from "../draft.js" */

/** @param {{ by: string | null, at: number | null }} made */
export const madeWords = ({ by, at }) => [by, at && dateWords(at)].filter(Boolean).join(", ");

/** @param {{ entry: Entry, children: unknown }} props */
function Row({ entry, children }) {
  const { name } = entry;
  const { kind } = partsOf(name);
  const hasPage = kind === "files" ? isScript(name) : kind !== "maps" || entry.state !== "removed";
  return html`<li>
    <${DocumentThumb} name=${name} />
    <div class="heading">
      ${hasPage ? html`<button type="button" class="lead" onClick=${() => goTo({ document: name })}>${titleOf(name)}</button>` : titleOf(name)}
      <small>${kindWords(kind)} · ${madeWords(entry)}</small>
    </div>
    ${children}
  </li>`;
}

/** @param {{ entries: Entry[] }} props */
export function Changes({ entries }) {
  const [doomed, setDoomed] = useState(/** @type {Entry | undefined} */ (undefined));
  const rows = entries.map(
    (entry) =>
      html`<${Row} key=${entry.name} entry=${entry}>
        ${entry.state === "removed" && html`<${StateTag} entry=${entry} />`}
        <${Button}
          aria-label=${t("publish.discardOne", { title: titleOf(entry.name) })}
          onClick=${() => setDoomed(entry)}
        >
          ${t("publish.discard")}
        <//>
      <//>`,
  );
  return html`<ul class="documents">
      ${rows}
    </ul>
    ${
      doomed &&
      html`<${Confirm}
        title=${titleOf(doomed.name)}
        action=${t("publish.discard")}
        onConfirm=${() => changeDraft("discard", { name: doomed.name, revision: doomed.revision })}
        onClose=${() => setDoomed(undefined)}
      >
        ${t("copy.discard.ask")}
      <//>`
    }`;
}

/** @param {string} name */
async function compareWithFiles(name) {
  const [mine, files] = await Promise.all([loadDocument(name), loadDocument(name, { beneath: true })]);
  const compare = partsOf(name).kind === "maps" ? unlikeRowsOfMaps : unlikeRows;
  return { revision: mine.revision, rows: await compare(mine.value, files.value) };
}

/** @param {{ name: string, onClose: () => void }} props */
function Settling({ name, onClose }) {
  const { answer, error, retry } = useAnswer(() => compareWithFiles(name), []);
  const deed = useDeed();
  /** @param {"mine" | "files"} keep */
  const button = (keep) =>
    html`<${Button}
      onClick=${() => deed.run(() => changeDraft("settle", { name, revision: answer?.revision, keep }).then(onClose))}
    >
      ${t(`outdated.keep.${keep}`)}
    <//>`;
  return html`<${Dialog} title=${titleOf(name)} onClose=${onClose}>
    ${
      answer
        ? html`<${Comparison} rows=${answer.rows} headings=${[t("outdated.mine"), t("outdated.files")]} />
            ${deed.error && html`<${Awaited} error=${deed.error} />`}
            <div class="toolbar ends">${button("mine")}${button("files")}</div>`
        : html`<${Awaited} ...${{ error, retry }} />`
    }
  <//>`;
}

/** @param {{ entries: Entry[] }} props */
export function Outdated({ entries }) {
  const [name, setName] = useState("");
  const rows = entries.map(
    (entry) =>
      html`<${Row} key=${entry.name} entry=${entry}
        ><${Button} onClick=${() => setName(entry.name)}>${t("conflict.compare")}<//><//
      >`,
  );
  return html`<p>${t("outdated.explain")}</p>
    <ul class="documents">
      ${rows}
    </ul>
    ${name && html`<${Settling} name=${name} onClose=${() => setName("")} />`}`;
}
