// @ts-check
/** @file The row of tabs, which is one stop for the Tab key: the arrows move along it. */

import { html } from "../../ui/html.js";
import { useIndex } from "../hooks.js";
import { t } from "../words.js";
import { TABS } from "./tabs.js";

/** @param {{ current: number, onChoose: (tab: number) => void }} props */
export function TabList({ current, onChoose }) {
  const index = useIndex();
  /** @param {KeyboardEvent & { currentTarget: HTMLElement }} event */
  function move({ key, currentTarget }) {
    const wanted = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: -1 }[key];
    if (wanted === undefined) return;
    const tab = (wanted + TABS.length) % TABS.length;
    onChoose(tab);
    currentTarget.querySelectorAll("button")[tab].focus();
  }
  /** @param {NonNullable<import("./tabs.js").Tab["counts"]>} counts */
  function countOf(counts) {
    const count = index?.documents.filter(counts).length;
    return count > 0 && html`<b class="tag changed">${count}</b>`;
  }
  const tabs = TABS.map(
    ({ label, icon, counts }, tab) =>
      html`<button
        type="button"
        role="tab"
        aria-selected=${tab === current}
        aria-controls="studio-page-${tab}"
        tabindex=${tab === current ? 0 : -1}
        onClick=${() => onChoose(tab)}
      >
        <img src=${icon} alt="" /><span>${t(label)}</span>${counts && countOf(counts)}
      </button>`,
  );
  return html`<div role="tablist" aria-label=${t("studio.title")} onKeyDown=${move}>${tabs}</div>`;
}
