// @ts-check
/** @file The page of the settings for volumes, zoom and motion. */

import { playSound } from "../sound/cues.js";
import { t } from "../text/words.js";
import { html, takeFocus, useSignal } from "../ui/html.js";
import { PREFERENCE_MAX, prefer, preferences, preferencesChanged } from "../ui/preferences.js";
import { systemPrefersStillness } from "../view/motion.js";

/** @typedef {{ currentTarget: HTMLInputElement }} Input */

const SLIDER_STEPS = { volume: 5, effects: 5, music: 5, zoom: 1 };

/** @param {{ name: keyof typeof SLIDER_STEPS }} props */
const Slider = ({ name }) =>
  html`<label class="dial">
    ${t(`senses.${name}`)}
    <input
      type="range"
      ref=${name === "volume" ? takeFocus : undefined}
      max=${PREFERENCE_MAX[name]}
      step=${SLIDER_STEPS[name]}
      value=${preferences()[name]}
      onInput=${(/** @type {Input} */ { currentTarget }) => prefer({ [name]: currentTarget.valueAsNumber })}
      onChange=${() => (name === "volume" || name === "effects") && playSound("coins")}
    />
    <b aria-hidden="true">${preferences()[name]}</b>
  </label>`;

export function SenseSettings() {
  useSignal(preferencesChanged);
  const isImposed = systemPrefersStillness();
  return html`${Object.keys(SLIDER_STEPS).map((name) => html`<${Slider} name=${name} />`)}
    <label class="dial">
      ${t("senses.still")}
      <small>${isImposed && t("senses.stillBySystem")}</small>
      <input
        type="checkbox"
        checked=${isImposed || preferences().isStill}
        disabled=${isImposed}
        onChange=${(/** @type {Input} */ { currentTarget }) => prefer({ isStill: currentTarget.checked })}
      />
    </label>`;
}
