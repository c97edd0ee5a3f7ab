// @ts-check
/** @file Small parts that the studio's tabs share. */

import { useState } from "preact/hooks";
import { classes, html } from "../ui/html.js";
import { currentIndex, imageUrl } from "./draft.js";
import { t } from "./words.js";

/** @import { ComponentChildren } from "preact" */

/** @param {{ kind?: "main" | "no" | "plain", children: ComponentChildren }} props The rest are attributes. */
export const Button = ({ kind, children, ...attributes }) =>
  html`<button type="button" class="button ${kind ?? ""}" ...${attributes}>${children}</button>`;

/** @param {{ glyph: "up" | "down" | "cross" | "onward", label: string }} props The rest are attributes. */
export const GlyphButton = ({ glyph, label, ...attributes }) =>
  html`<button type="button" class="glyph ${glyph}" aria-label=${label} title=${label} ...${attributes} />`;

/** @param {{ error?: Error, retry?: () => void }} props Stands for what has not come yet, or says why it will not. */
export const Awaited = ({ error, retry }) =>
  error
    ? html`<div class="alarm" role="alert">
        <p>${error.message}</p>
        ${retry && html`<${Button} onClick=${retry}>${t("studio.retry")}<//>`}
      </div>`
    : html`<p class="vacant late" role="status">${t("loading")}</p>`;

/** @param {{ path?: string | null, isSheet?: boolean, letter?: string }} props Of a sheet or a strip, it shows one frame. */
export function Thumb({ path, isSheet, letter }) {
  const [broken, setBroken] = useState("");
  // A picker cannot tell sheets by their paths. Twelve frames by four are far wider than tall.
  const [isWide, setWide] = useState(true);
  const measure = (/** @type {{ currentTarget: HTMLImageElement }} */ { currentTarget: image }) =>
    setWide(image.naturalWidth > 1.4 * image.naturalHeight);
  const url = path && imageUrl(path);
  const frames = url && currentIndex().documents.find((entry) => entry.frames && entry.picture === path)?.frames;
  return html`<span
    class=${classes({ thumb: true, cropped: isSheet && isWide, strip: frames })}
    style=${{ "--frames": frames }}
    aria-hidden="true"
    data-letter=${letter}
  >
    ${url && url !== broken && html`<img src=${url} alt="" loading="lazy" onLoad=${isSheet && measure} onError=${() => setBroken(url)} />`}
  </span>`;
}

/** @param {{ label: string, value: string, onChange: (text: string) => void }} props The rest are attributes. */
export const Search = ({ label, value, onChange, ...attributes }) =>
  html`<input
    class="input"
    type="search"
    aria-label=${label}
    placeholder=${label}
    value=${value}
    onInput=${(/** @type {{ currentTarget: HTMLInputElement }} */ event) => onChange(event.currentTarget.value)}
    ...${attributes}
  />`;

/** @param {{ entry?: import("./draft.js").Entry }} props What is as the files have it needs no tag. */
export const StateTag = ({ entry }) =>
  entry && entry.state !== "files" && html`<span class="tag ${entry.state}">${t(`state.${entry.state}`)}</span>`;

/** @param {{ entry?: import("./draft.js").Entry, faults: import("./draft.js").Fault[] }} props The one that matters most. */
export const DocumentTag = ({ entry, faults }) =>
  faults.some(({ document, severity }) => document === entry?.name && severity === "error")
    ? html`<span class="tag error">${t("faults.error")}</span>`
    : html`<${StateTag} entry=${entry} />`;
