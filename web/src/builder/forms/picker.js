// @ts-check
/** @file A dialog that finds one among many by a search, and the button that shows what it found. */

import { useState } from "preact/hooks";
import { html } from "../../ui/html.js";
import { Dialog } from "../../ui/parts.js";
import { Search } from "../parts.js";
import { t } from "../words.js";

/** @import { ComponentChildren } from "preact" */
/** @typedef {{ value: string, title: string, thumb?: unknown }} Option */

/** Each may fetch a picture. */
const SHOWN_AT_A_TIME = 120;

const folded = (/** @type {string} */ text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** @type {<T extends Option>(options: T[], search: string) => T[]} Those with every word, and first one called just that. */
export function matching(options, search) {
  const words = folded(search).split(/\s+/);
  const isExact = (/** @type {Option} */ { title }) => Number(folded(title) === folded(search.trim()));
  return options
    .filter(({ value, title }) => words.every((word) => folded(`${title} ${value}`).includes(word)))
    .sort((a, b) => isExact(b) - isExact(a));
}

/**
 * @param {object} props
 * @param {string} props.title
 * @param {Option[]} props.options
 * @param {string} [props.current]
 * @param {(value: string) => void} props.onPick
 * @param {() => void} props.onClose
 * @param {ComponentChildren} [props.children] Go beside the search.
 */
export function Picker({ title, options, current, onPick, onClose, children }) {
  const [search, setSearch] = useState("");
  const [shown, setShown] = useState(SHOWN_AT_A_TIME);
  const found = matching(options, search);
  const pick = (/** @type {string} */ value) => (onClose(), onPick(value));
  /** @param {KeyboardEvent} event */
  function pickFirst(event) {
    if (event.key !== "Enter" || !search || !found.length) return;
    event.preventDefault();
    pick(found[0].value);
  }
  const cards = found.slice(0, shown).map(
    ({ value, title, thumb }) =>
      html`<li key=${value}>
        <button type="button" title=${value} aria-current=${value === current} onClick=${() => pick(value)}>
          ${thumb}<span>${title}</span>
        </button>
      </li>`,
  );
  /** @param {{ currentTarget: HTMLElement }} event */
  function showMore({ currentTarget: { scrollTop, clientHeight, scrollHeight } }) {
    if (shown < found.length && scrollTop + 2 * clientHeight > scrollHeight) setShown(shown + SHOWN_AT_A_TIME);
  }
  return html`<${Dialog} title=${title} onClose=${onClose}>
    <div class="toolbar">
      <${Search} label=${t("form.search")} value=${search} onChange=${setSearch} onKeyDown=${pickFirst} autofocus />
      ${children}
    </div>
    <ul class="options" onScroll=${showMore}>
      ${cards}
    </ul>
    <small role="status">${t("form.found", { count: found.length })}</small>
  <//>`;
}

/** @param {{ label: string, title?: string, detail?: string, attributes: object, onClick: () => void, children: ComponentChildren }} props */
export const Chosen = ({ label, title, detail, attributes, onClick, children }) =>
  html`<button
    type="button"
    class="input chosen"
    aria-haspopup="dialog"
    aria-label=${`${label}: ${title ? `${title} ${detail}` : t("form.choose")}`}
    onClick=${onClick}
    ...${attributes}
  >
    ${title ? html`${children}<span>${title} </span><small>${detail}</small>` : html`<small>${t("form.choose")}</small>`}
  </button>`;
