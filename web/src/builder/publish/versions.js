// @ts-check
/** @file Every version that has been published, and the way back to one. */

import { useState } from "preact/hooks";
import { listOf } from "../../text/words.js";
import { html } from "../../ui/html.js";
import { Confirm } from "../asking.js";
import { buildCall, changeDraft } from "../draft.js";
import { useAnswer } from "../hooks.js";
import { titleOf } from "../names.js";
import { Awaited, Button } from "../parts.js";
import { t } from "../words.js";
import { madeWords } from "./changes.js";

/**
 * @typedef {object} Version
 * @property {number} version
 * @property {string | null} by
 * @property {number | null} at
 * @property {string | null} note
 * @property {number | null} restored
 * @property {string[]} documents
 * @property {number} document_count
 *
 * @typedef {{ current: number, onRestore: (version: number) => void }} Props
 */

const DOCUMENTS_NAMED = 6;

/** @param {Version} version */
function documentWords({ documents, document_count }) {
  const named = documents.slice(0, DOCUMENTS_NAMED);
  const count = document_count - named.length;
  return listOf([...new Set(named.map(titleOf)), ...(count ? [t("versions.others", { count })] : [])]);
}

/** @param {Props & { version: number, children: unknown }} props */
const Row = ({ version, current, onRestore, children }) =>
  html`<li>
    <div class="heading"><b>${t("versions.number", { version })}</b>${children}</div>
    ${
      version === current
        ? html`<span class="tag published">${t("versions.live")}</span>`
        : html`<${Button} aria-label=${t("versions.restoreOne", { version })} onClick=${() => onRestore(version)}
            >${t("versions.restore")}<//
          >`
    }
  </li>`;

/** @param {Props & { after?: number }} props One page, and those after it once they are asked for. */
function Page({ after, ...props }) {
  const { answer, error, retry } = useAnswer(() => buildCall("versions", undefined, { after }), []);
  const [wantsMore, setWantsMore] = useState(false);
  if (!answer) return html`<li><${Awaited} ...${{ error, retry }} /></li>`;
  /** @type {Version[]} */
  const versions = answer.versions.filter((/** @type {Version} */ { version }) => version > 0);
  const rows = versions.map(
    (made) =>
      html`<${Row} version=${made.version} ...${props}>
        ${made.restored !== null && html`<p>${t("versions.restored", { version: made.restored })}</p>`}
        <p dir="auto">${made.note}</p>
        <small>${documentWords(made)}</small><small>${madeWords(made)}</small>
      <//>`,
  );
  if (answer.next === null)
    return html`${rows}<${Row} version=${0} ...${props}><small>${t("versions.files")}</small><//>`;
  if (wantsMore) return html`${rows}<${Page} after=${answer.next} ...${props} />`;
  return html`${rows}
    <li><${Button} onClick=${() => setWantsMore(true)}>${t("versions.older")}<//></li>`;
}

/** @param {{ current: number, onPublished: (version: number) => void }} props */
export function Versions({ current, onPublished }) {
  const [version, setVersion] = useState(/** @type {number | undefined} */ (undefined));
  const restore = async () => onPublished((await changeDraft("restore", { version })).version);
  return html`<ul class="documents">
      <${Page} key=${current} current=${current} onRestore=${setVersion} />
    </ul>
    ${
      version !== undefined &&
      html`<${Confirm}
        title=${t("versions.restoreOne", { version })}
        action=${t("versions.restore")}
        onConfirm=${restore}
        onClose=${() => setVersion(undefined)}
      >
        ${t("versions.ask", { version })}
      <//>`
    }`;
}
