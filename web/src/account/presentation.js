// @ts-check
/** @file Where a player chooses their languages and their theme. */

import { chosenLanguages, languageOrder, offeredLanguages } from "../text/languages.js";
import { t } from "../text/words.js";
import { THEMES } from "../themes.js";
import { html, takeFocus, useSignal } from "../ui/html.js";
import { prefer, preferences, preferencesChanged } from "../ui/preferences.js";
import { packThemes, systemTheme } from "../ui/theme.js";

/** @import { Language } from "../text/languages.js" */

const CHOSEN_MAX = 3;

/**
 * @param {object} props
 * @param {string} props.label
 * @param {string} props.value If no option has it, the first is shown.
 * @param {{ value: string, text: string }[]} props.options
 * @param {(value: string) => void} props.onChoose
 * @param {boolean} [props.isFirst]
 */
const Choice = ({ label, value, options, onChoose, isFirst }) =>
  html`<label class="field chooser">
    <span>${label}</span>
    <select
      ref=${isFirst ? takeFocus : undefined}
      value=${options.some((option) => option.value === value) ? value : ""}
      onChange=${(/** @type {{ currentTarget: HTMLSelectElement }} */ event) => onChoose(event.currentTarget.value)}
    >
      ${options.map((option) => html`<option value=${option.value}>${option.text}</option>`)}
    </select>
  </label>`;

/** @param {Language} language */
const nameOf = ({ name, machine_translated }) => (machine_translated ? t("language.machine", { name }) : name);

/** @param {{ rank?: number, isFirst?: boolean }} props One place in the order. Left alone, it is the browser's to fill. */
export function LanguageChoice({ rank = 0, isFirst }) {
  useSignal(preferencesChanged);
  const chosen = chosenLanguages();
  const before = chosen.slice(0, rank);
  const isFree = (/** @type {Language} */ { tag }) => !before.includes(tag);
  const usual = languageOrder(before).find(isFree);
  const options = [
    { value: "", text: usual ? t("choice.automatic", { name: nameOf(usual) }) : t("language.original") },
    ...offeredLanguages()
      .filter(isFree)
      .map((language) => ({ value: language.tag, text: nameOf(language) })),
  ];
  const onChoose = (/** @type {string} */ tag) =>
    prefer({ languages: tag ? [...new Set([...before, tag, ...chosen.slice(rank + 1)])] : before });
  const label = t(rank ? "language.next" : "language.label");
  return html`<${Choice} ...${{ label, options, onChoose, isFirst }} value=${chosen[rank]} />`;
}

/** @param {{ isFirst?: boolean }} props */
export function PresentationSettings({ isFirst = true }) {
  useSignal(preferencesChanged);
  const length = Math.min(chosenLanguages().length + 1, CHOSEN_MAX);
  const themes = [
    { value: "", text: t("choice.automatic", { name: t(`theme.${systemTheme()}`) }) },
    .../** @type {(keyof THEMES)[]} */ (Object.keys(THEMES)).map((value) => ({ value, text: t(`theme.${value}`) })),
    ...packThemes.map(({ key, name }) => ({ value: key, text: name })),
  ];
  const chooseTheme = (/** @type {string} */ theme) => prefer({ theme });
  return html`${Array.from({ length }, (_, rank) => html`<${LanguageChoice} rank=${rank} isFirst=${isFirst && !rank} />`)}
    <${Choice} label=${t("theme.label")} value=${preferences().theme} options=${themes} onChoose=${chooseTheme} />`;
}
