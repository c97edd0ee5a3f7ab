// @ts-check
/** @file Brief news of what an action did, with a way to take it back. */

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Signal } from "../../game/signal.js";
import { html } from "../../ui/html.js";
import { CloseButton } from "../../ui/parts.js";
import { t } from "../words.js";

/**
 * @typedef {object} Options
 * @property {() => Promise<unknown>} [undo] If it fails, that is told too.
 * @property {boolean} [isBad]
 * @property {string} [topic] It takes the place of any other with this topic.
 * @typedef {Options & { text: string, id: number }} News
 */

const SHOWN_MS = 7000;
const SHOWN_MAX = 3;

/** @type {Signal<[News]>} */
const posted = new Signal();
let lastId = 0;

/** @type {(text: string, options?: Options) => void} */
export const toast = (text, options) => posted.emit({ ...options, text, id: ++lastId });

/** @param {Error} error */
export const toastFailure = (error) => toast(error.message, { isBad: true, topic: error.message });

/** @param {{ news: News, onClose: () => void }} props It stays while it is pointed at, or has the focus. */
function Toast({ news: { text, undo, isBad }, onClose }) {
  const [isHeld, setHeld] = useState(false);
  useEffect(() => {
    const timer = isHeld ? undefined : setTimeout(onClose, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [isHeld]);
  const [hold, release] = [() => setHeld(true), () => setHeld(false)];
  const holding = { onPointerEnter: hold, onPointerLeave: release, onfocusin: hold, onfocusout: release };
  function takeBack() {
    onClose();
    undo?.().catch(toastFailure);
  }
  return html`<div class="toast ${isBad ? "failed" : ""}" ...${holding}>
    <p>${text}</p>
    ${undo && html`<button class="button" onClick=${takeBack}>${t("toast.undo")}</button>`}
    <${CloseButton} onClick=${onClose} />
  </div>`;
}

export function Toasts() {
  const [shown, setShown] = useState(/** @type {News[]} */ ([]));
  const add = (/** @type {News} */ news) =>
    setShown((old) => [...old.filter(({ topic }) => !topic || topic !== news.topic), news].slice(-SHOWN_MAX));
  const remove = (/** @type {News} */ news) => setShown((old) => old.filter((other) => other !== news));
  useLayoutEffect(() => posted.listen(add), []);
  return html`<div class="toasts" role="status">
    ${shown.map((news) => html`<${Toast} key=${news.id} news=${news} onClose=${() => remove(news)} />`)}
  </div>`;
}
