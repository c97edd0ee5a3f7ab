// @ts-check
/** @file Small parts that several panels use. */

import { useEffect, useLayoutEffect } from "preact/hooks";
import closeUrl from "../../../sprites/icons/close.png";
import { t } from "../text/words.js";
import { reportBrokenImage } from "../view/pictures.js";
import { html, keepFocus, useElement, useFocusReturn } from "./html.js";

/** @import { ComponentChildren } from "preact" */

/** @param {{ kind: string, label: string, value: number, max: number, children?: ComponentChildren }} props */
export function Bar({ kind, label, value, max, children }) {
  const style = { "--fill": `${Math.min(100, (100 * value) / (max || 1))}%` };
  const meter = { role: "progressbar", "aria-label": label, "aria-valuenow": value, "aria-valuemax": max };
  return html`<div class="bar ${kind}" style=${style} ...${meter}><span>${children}</span></div>`;
}

/** @param {{ loading: import("../view/pictures.js").Loading<import("../view/pictures.js").Picture> }} props */
export function Picture({ loading }) {
  const canvas = useElement(HTMLCanvasElement);
  useLayoutEffect(() => {
    let wanted = true;
    loading.ready.then((picture) => {
      if (!wanted || !picture || !canvas.current) return;
      Object.assign(canvas.current, { width: picture.width, height: picture.height });
      canvas.current.style.width = `${picture.width * 2}px`;
      canvas.current.getContext("2d")?.drawImage(picture, 0, 0);
    });
    return () => (wanted = false);
  }, [loading]);
  return html`<canvas ref=${canvas} width="0" height="0" aria-hidden="true" />`;
}

/** @param {{ icon: string | null, name: string }} props Without an icon, as much of the name as fits stands in. */
export const Icon = ({ icon, name }) =>
  icon
    ? html`<img class="icon" src=${icon} alt="" draggable=${false} onError=${() => reportBrokenImage(icon)} />`
    : html`<small class="icon" aria-hidden="true">${name}</small>`;

/** @param {{ kind?: string, children: ComponentChildren }} props A click on it leaves the keys to the game. */
export const Button = ({ kind = "choice", children, ...attributes }) =>
  html`<button type="button" class=${kind} onMouseDown=${keepFocus} ...${attributes}>${children}</button>`;

/** @param {{ onClick: () => void }} props */
export const CloseButton = ({ onClick }) =>
  html`<button type="button" class="close" aria-label=${t("close")} onMouseDown=${keepFocus} onClick=${onClick}>
    <img src=${closeUrl} alt="" />
  </button>`;

/** @param {{ onClick: () => void, children: ComponentChildren }} props */
export const LinkButton = ({ onClick, children }) =>
  html`<button type="button" class="link" onClick=${onClick}>${children}</button>`;

/**
 * A modal dialog, open for as long as it is rendered.
 * @param {{ title: string, onClose: () => void, children: ComponentChildren }} props
 */
export function Dialog({ title, onClose, children }) {
  const dialog = useElement(HTMLDialogElement);
  useFocusReturn();
  useEffect(() => dialog.current?.showModal(), []);
  return html`<dialog ref=${dialog} class="panel card" aria-label=${title} onClose=${onClose}>
    <header>
      <h2>${title}</h2>
      <${CloseButton} onClick=${onClose} />
    </header>
    ${children}
  </dialog>`;
}
