// @ts-check
/** @file The Publish tab: what has changed, what is wrong with it, the button that makes it live, and the versions. */

import { useEffect, useState } from "preact/hooks";
import { html } from "../../ui/html.js";
import { Line } from "../asking.js";
import { check, useCheck } from "../checking.js";
import { changeDraft, refreshIndex } from "../draft.js";
import { Faults } from "../faults.js";
import { useDeed, useIndex } from "../hooks.js";
import { Awaited, Button } from "../parts.js";
import { finishSaving } from "../saving.js";
import { t } from "../words.js";
import { Changes, Outdated } from "./changes.js";
import { Versions } from "./versions.js";

/** The server's limit. */
const NOTE_CHARACTERS = 200;

/** @param {import("../draft.js").Entry} entry */
export const isDrafted = ({ state }) => state === "changed" || state === "removed";

/** @param {{ title: string, tools?: unknown, children: unknown }} props */
const Section = ({ title, tools, children }) =>
  html`<section class="box" aria-label=${title}>
    <header>
      <h2>${title}</h2>
      ${tools}
    </header>
    ${children}
  </section>`;

/** @param {{ isActive: boolean }} props */
function Findings({ isActive }) {
  const { faults, fault_count, error, isCurrent } = useCheck(isActive);
  const errors = faults.filter(({ severity }) => severity === "error").length;
  const verdict = errors
    ? t("publish.errors", { count: errors })
    : t(faults.length ? "publish.warnings" : "publish.sound");
  const again = html`<${Button} aria-busy=${!isCurrent} onClick=${() => refreshIndex().then(check)}
    >${t("publish.check")}<//
  >`;
  return html`<${Section} title=${t("faults.title")} tools=${again}>
    ${
      error && isCurrent
        ? html`<${Awaited} error=${error} />`
        : html`<p role="status" class=${isCurrent && (errors ? "error" : "good")}>
            ${isCurrent ? verdict : t("publish.checking")}
          </p>`
    }
    ${faults.length > 0 && html`<${Faults} faults=${faults} />`}
    ${fault_count > faults.length && html`<small>${t("versions.others", { count: fault_count - faults.length })}</small>`}
  <//>`;
}

/** @param {Error & { code?: string }} error */
function refusalWords({ code, message }) {
  if (code === "faulty_content") return t("faults.refused");
  return code === "conflict" ? t("publish.conflict") : message;
}

/** @param {import("../shell/tabs.js").TabProps} props */
export function Publish({ isActive }) {
  const { documents, draft, version, set_aside } = useIndex();
  const [note, setNote] = useState("");
  const [published, setPublished] = useState(/** @type {number | undefined} */ (undefined));
  const { run, isBusy, error, forget } = useDeed();
  // What cannot be saved is named in the masthead, and stops a publish.
  useEffect(() => {
    if (!isActive) return;
    forget();
    setPublished(undefined);
    finishSaving().then(refreshIndex, refreshIndex);
  }, [isActive]);

  const changes = documents.filter(isDrafted).sort((a, b) => (b.at ?? 0) - (a.at ?? 0));
  const outdated = documents.filter((entry) => entry.outdated);
  const hasNews = changes.length > 0 || set_aside;
  /** It names the draft that is on show, so nothing goes live unseen. */
  async function publish() {
    await finishSaving();
    setPublished((await changeDraft("publish", { draft, note: note.trim() || undefined })).version);
    setNote("");
  }
  return html`<div class="publishing">
    <div>
      <${Section} title=${t("publish.draft")}>
        ${set_aside && html`<div class="alarm"><p>${t("publish.setAside")}</p></div>`}
        ${changes.length ? html`<${Changes} entries=${changes} />` : html`<p class="vacant">${t("publish.nothing")}</p>`}
        <form class="toolbar" onSubmit=${(/** @type {Event} */ event) => (event.preventDefault(), run(publish))}>
          <${Line}
            label=${t("publish.note")}
            value=${note}
            onChange=${setNote}
            maxlength=${NOTE_CHARACTERS}
            dir="auto"
          />
          <${Button} kind="main" type="submit" disabled=${!hasNews} aria-busy=${isBusy}>${t("publish.action")}<//>
        </form>
        ${error && html`<p class="error" role="alert">${refusalWords(error)}</p>`}
        <p class="good" role="status">${published === version && t("publish.done", { version })}</p>
      <//>
      ${outdated.length > 0 && html`<${Section} title=${t("outdated.title")}><${Outdated} entries=${outdated} /><//>`}
      <${Findings} isActive=${isActive} />
    </div>
    <${Section} title=${t("versions.title")}><${Versions} current=${version} onPublished=${setPublished} /><//>
  </div>`;
}
