// @ts-check
/** @file Notices that the server has another version of this page, and offers it. Only the player ever reloads. */

import { useState } from "preact/hooks";
import { Signal } from "../game/signal.js";
import { t } from "../text/words.js";
import { html, keepFocus, useSignal } from "./html.js";
import { CloseButton } from "./parts.js";

const looked = new Signal();
/** The version that the server has, if it is not this one. */
let offered = "";

/** @param {Document} page Its files are named by their content. Empty for a page that is not one of ours. */
const versionOf = (page) =>
  Array.from(
    page.querySelectorAll('script[src^="/static/"], link[rel=stylesheet][href^="/static/"]:not([data-late])'),
    (file) => file.getAttribute("src") ?? file.getAttribute("href"),
  ).join();

/** @param {string} path Of this page. While that is unchanged, the answer is a bare 304. */
export async function lookForNewVersion(path) {
  const text = await fetch(path)
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  const served = versionOf(new DOMParser().parseFromString(text, "text/html"));
  if (!served) return;
  offered = served === versionOf(document) ? "" : served;
  looked.emit();
}

/** @param {{ beforeReload?: () => void }} props */
export function NewVersion({ beforeReload }) {
  const [declined, setDeclined] = useState("");
  useSignal(looked);
  if (!offered || offered === declined) return null;
  const reload = () => (beforeReload?.(), location.reload());
  return html`<aside class="new-version panel" role="status" onMouseDown=${keepFocus}>
    <p>${t("version.new")}</p>
    <button class="primary" onClick=${reload}>${t("version.reload")}</button>
    <${CloseButton} onClick=${() => setDeclined(offered)} />
  </aside>`;
}
