// @ts-check
/** @file The search box of a long list. It clears when the list is closed, unless it is locked. */

import { useEffect } from "preact/hooks";
import lockUrl from "../../../sprites/icons/lock.png";
import searchUrl from "../../../sprites/icons/search.png";
import unlockUrl from "../../../sprites/icons/unlock.png";
import { t } from "../text/words.js";
import { html } from "../ui/html.js";
import { Button } from "../ui/parts.js";
import { searchOf, setSearch } from "./logic/search.js";

const TEXT_MAX = 64;

/** @param {import("./parts.js").DeskProps & { list: import("./logic/search.js").List }} props */
export function SearchBox({ desk, list }) {
  const { text, isLocked } = searchOf(desk, list);
  useEffect(() => () => searchOf(desk, list).isLocked || setSearch(desk, list, { text: "" }), [list]);

  // The game's keys leave a field alone, so these two must be heard here.
  const onKeyDown = (/** @type {KeyboardEvent & { currentTarget: HTMLElement }} */ event) => {
    if (event.isComposing) return;
    if (event.key === "Enter") event.currentTarget.blur();
    if (event.key === "Escape") desk.backOut();
    event.stopPropagation();
  };
  const onInput = (/** @type {{ currentTarget: HTMLInputElement }} */ { currentTarget }) =>
    setSearch(desk, list, { text: currentTarget.value });
  // Not type="search", which Escape would clear even when it is locked.
  return html`<div class="search" role="search">
    <label>
      <img src=${searchUrl} alt="" />
      <input
        role="searchbox"
        aria-label=${t(`search.${list}`)}
        placeholder=${t(`search.${list}`)}
        autocomplete="off"
        enterkeyhint="search"
        ...${{ value: text, maxlength: TEXT_MAX, onInput, onKeyDown }}
      />
    </label>
    <${Button}
      aria-label=${t("search.lock")}
      title=${t("search.lock")}
      aria-pressed=${isLocked}
      onClick=${() => setSearch(desk, list, { isLocked: !isLocked })}
    >
      <img src=${isLocked ? lockUrl : unlockUrl} alt="" />
    <//>
  </div>`;
}

export const NoMatch = () => html`<p class="hint">${t("search.noMatch")}</p>`;
