// @ts-check
/** @file Chooses a look, part by part, beside a figure that walks about in it. */

import { t } from "../text/words.js";
import { html } from "../ui/html.js";
import { LinkButton, Picture } from "../ui/parts.js";
import { lookPortrait, lookSheet } from "../view/looks.js";
import { Stroller } from "../ui/stroller.js";

/** @import { Looks } from "../net/catalogue.js" */

/** @param {Looks} looks */
export const randomLook = ({ parts }) => parts.map(({ options }) => Math.floor(Math.random() * options.length));

/** @type {(looks: Looks, look: number[]) => Record<string, string>} */
export const lookByKeys = ({ parts }, look) =>
  Object.fromEntries(parts.map(({ key, options }, part) => [key, options[look[part]].key]));

/** @param {{ looks: Looks, look: number[], onChange: (look: number[]) => void }} props */
export function LookPicker({ looks, look, onChange }) {
  const parts = looks.parts.map(({ name, options }, part) => {
    const turn = (/** @type {number} */ by) =>
      onChange(look.map((option, at) => (at === part ? (option + by + options.length) % options.length : option)));
    return html`<li>
      <button type="button" class="arrow back" aria-label=${t("look.previous", { name })} onClick=${() => turn(-1)} />
      <span><small>${name}</small><output>${options[look[part]].name}</output></span>
      <button type="button" class="arrow" aria-label=${t("look.next", { name })} onClick=${() => turn(1)} />
    </li>`;
  });
  return html`<fieldset class="look" aria-label=${t("look.title")}>
    <div class="preview">
      <div class="portrait"><${Picture} loading=${lookPortrait(looks, look)} /></div>
      <${Stroller} loading=${lookSheet(looks, look)} />
      <${LinkButton} onClick=${() => onChange(randomLook(looks))}>${t("look.random")}<//>
    </div>
    <ul>
      ${parts}
    </ul>
  </fieldset>`;
}
