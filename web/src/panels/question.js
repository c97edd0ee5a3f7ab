// @ts-check
/** @file The dialog that asks how many, or whether. */

import { useState } from "preact/hooks";
import { t } from "../text/words.js";
import { html, isTouchScreen } from "../ui/html.js";
import { Dialog, Icon } from "../ui/parts.js";
import { itemThing } from "./logic/thing.js";
import { Gold, iconOf } from "./parts.js";

/** @param {{ least: number, most: number, typed: string, onChange: (typed: string) => void }} props */
function CountPicker({ least, most, typed, onChange }) {
  const set = (/** @type {number} */ count) => onChange(String(Math.max(least, Math.min(most, count))));
  const bounds = {
    min: least,
    max: most,
    value: typed,
    onInput: (/** @type {{ currentTarget: HTMLInputElement }} */ { currentTarget }) => onChange(currentTarget.value),
  };
  const selectAll = (/** @type {{ currentTarget: HTMLInputElement }} */ { currentTarget }) => currentTarget.select();
  return html`<div class="picker">
    <button type="button" class="arrow back" aria-label=${t("count.fewer")} onClick=${() => set(Number(typed) - 1)} />
    <input
      type="number"
      required
      aria-label=${t("count.label")}
      autofocus=${!isTouchScreen()}
      onFocus=${selectAll}
      ...${bounds}
    />
    <button type="button" class="arrow" aria-label=${t("count.more")} onClick=${() => set(Number(typed) + 1)} />
    <button type="button" class="choice" onClick=${() => set(most)}>${t("count.all", { count: most })}</button>
    <input type="range" aria-label=${t("count.slider")} ...${bounds} />
  </div>`;
}

/** @param {import("./parts.js").DeskProps & { question: import("./logic/desk.js").Question }} props */
export function Question({ desk, question }) {
  const { title, item, least = 1, most, first = most, price, warning, onAnswer } = question;
  const [typed, setTyped] = useState(String(first));
  const thing = itemThing(desk, "asked", item);
  const close = () => desk.update({ question: undefined });
  const submit = (/** @type {SubmitEvent} */ event) => (event.preventDefault(), close(), onAnswer(Number(typed)));
  const hasChoice = most > least;
  return html`<${Dialog} title=${title} onClose=${close}>
    <form class="question" onSubmit=${submit}>
      <p class="subject">
        <span class="slot"><${Icon} icon=${iconOf(thing)} name=${thing.name} /></span>
        <bdi>${thing.name}</bdi>
        ${price && html`<${Gold} count=${price * Number(typed)} />`}
      </p>
      ${hasChoice && html`<${CountPicker} ...${{ least, most, typed }} onChange=${setTyped} />`}
      ${warning && html`<p class="warning">${warning}</p>`}
      <button class=${warning ? "danger" : "primary"} autofocus=${!hasChoice || isTouchScreen()}>${title}</button>
    </form>
  <//>`;
}
