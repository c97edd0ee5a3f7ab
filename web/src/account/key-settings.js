// @ts-check
/** @file The page of the settings that rebinds keys. */

import { useLayoutEffect, useState } from "preact/hooks";
import { ACTIONS, KEYS_AN_ACTION, bind, isBindable, keysOf, resetKeys } from "../input/bindings.js";
import { nameOfKey } from "../input/key-names.js";
import { hasWords, t } from "../text/words.js";
import { classes, html, takeFocus, useSignal } from "../ui/html.js";
import { preferencesChanged } from "../ui/preferences.js";
import { may } from "./permissions.js";

/** @import { Action } from "../input/bindings.js" */
/** @typedef {{ action: Action, place: number }} Berth */

const CLEARING_KEYS = ["Backspace", "Delete"];

/** @param {Action} action */
function wordsOf(action) {
  const key = `key.${action}`;
  return hasWords(key) ? t(key) : t("key.slot", { count: Number(action.replace("slot", "")) });
}

/** @type {(berth: Berth, code: string) => string} Binds the key, and says what came of it. */
function rebind({ action, place }, code) {
  if (CLEARING_KEYS.includes(code)) {
    bind(action, place, undefined);
    return t("keys.cleared", { action: wordsOf(action) });
  }
  const loser = bind(action, place, code);
  const outcome = !loser ? "bound" : keysOf(loser).length ? "taken" : "takenLast";
  return t(`keys.${outcome}`, { action: wordsOf(action), key: nameOfKey(code), other: loser ? wordsOf(loser) : "" });
}

/** @param {{ account: import("./api.js").Account }} props */
export function KeySettings({ account }) {
  const [waiting, setWaiting] = useState(/** @type {Berth | undefined} */ (undefined));
  const [news, setNews] = useState("");
  useSignal(preferencesChanged);

  useLayoutEffect(() => {
    if (!waiting) return undefined;
    /** @param {KeyboardEvent} event */
    function capture(event) {
      const { code, repeat } = event;
      event.preventDefault();
      event.stopPropagation();
      if (repeat || !waiting) return;
      if (code !== "Escape" && !isBindable(code)) return setNews(t("keys.reserved"));
      // Firefox would press the button again when Space comes up.
      addEventListener("keyup", (up) => up.preventDefault(), { capture: true, once: true });
      setNews(code === "Escape" ? "" : rebind(waiting, code));
      setWaiting(undefined);
    }
    addEventListener("keydown", capture, true);
    return () => removeEventListener("keydown", capture, true);
  }, [waiting]);

  /** @type {(action: Action, place: number) => unknown} */
  function keyButton(action, place) {
    const code = keysOf(action).at(place);
    const isWaiting = waiting?.action === action && waiting.place === place;
    const name = code && nameOfKey(code);
    const wait = () => (setWaiting({ action, place }), setNews(t("keys.prompt", { action: wordsOf(action) })));
    return html`<button
      class=${classes({ choice: true, waiting: isWaiting, bad: !code && !place })}
      ref=${action === ACTIONS[0] && !place ? takeFocus : undefined}
      aria-label=${t(place ? "keys.second" : "keys.first", { action: wordsOf(action), key: name ?? t("keyName.none") })}
      onClick=${wait}
    >
      ${isWaiting ? t("keys.waiting") : (name ?? (!place && t("keyName.none")))}
    </button>`;
  }
  const rows = ACTIONS.filter((action) => action !== "build" || may(account, action)).map(
    (action) =>
      html`<li>
        <span>${wordsOf(action)}</span>${Array.from({ length: KEYS_AN_ACTION }, (_, place) => keyButton(action, place))}
      </li>`,
  );
  const reset = () => (resetKeys(), setWaiting(undefined), setNews(t("keys.wereReset")));
  return html`<p class="keys-news" role="status">${news || t("keys.explain")}</p>
    <ul class="keys" aria-label=${t("keys.title")}>
      ${rows}
    </ul>
    <button class="choice" onClick=${reset}>${t("keys.reset")}</button>`;
}
