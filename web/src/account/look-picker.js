// @ts-check
/** @file Chooses a look, part by part, beside a figure that walks about in it. */

import { walkingColumn } from "../game/actor.js";
import { Direction } from "../net/protocol.js";
import { t } from "../text/words.js";
import { html, useElement, useFrames } from "../ui/html.js";
import { LinkButton, Picture } from "../ui/parts.js";
import { lookPortrait, lookSheet } from "../view/looks.js";

/** @import { Looks } from "../net/catalogue.js" */

const TURNS = [Direction.DOWN, Direction.DOWN, Direction.LEFT, Direction.UP, Direction.RIGHT];
const TURN_MS = 1000;
const STROLL_STEP_MS = 300;

/** @param {Looks} looks */
export const randomLook = ({ parts }) => parts.map(({ options }) => Math.floor(Math.random() * options.length));

/** @type {(looks: Looks, look: number[]) => Record<string, string>} */
export const lookByKeys = ({ parts }, look) =>
  Object.fromEntries(parts.map(({ key, options }, part) => [key, options[look[part]].key]));

/** @param {{ looks: Looks, look: number[] }} props */
function Stroller({ looks, look }) {
  const canvas = useElement(HTMLCanvasElement);
  useFrames((nowMs) => {
    const sheet = lookSheet(looks, look).value;
    if (!sheet || !canvas.current) return;
    const { picture, width, height } = sheet;
    const row = TURNS[Math.floor(nowMs / TURN_MS) % TURNS.length];
    Object.assign(canvas.current, { width, height });
    canvas.current.getContext("2d")?.drawImage(picture, -walkingColumn(nowMs, STROLL_STEP_MS) * width, -row * height);
  });
  return html`<div class="stroller"><canvas ref=${canvas} role="img" aria-label=${t("look.preview")} /></div>`;
}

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
      <${Stroller} looks=${looks} look=${look} />
      <${LinkButton} onClick=${() => onChange(randomLook(looks))}>${t("look.random")}<//>
    </div>
    <ul>
      ${parts}
    </ul>
  </fieldset>`;
}
