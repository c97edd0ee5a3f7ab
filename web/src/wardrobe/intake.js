// @ts-check
/** @file The ways to a new sprite: choosing a sheet, or drawing one on the template. */

import templateUrl from "../../../sprites/template.png";
import { t } from "../text/words.js";
import { html, isTouchScreen, useElement } from "../ui/html.js";

/** @param {{ onFile: (file: File) => void }} props */
export function Intake({ onFile }) {
  const input = useElement(HTMLInputElement);
  /** @param {{ currentTarget: HTMLInputElement }} event */
  function take({ currentTarget }) {
    if (currentTarget.files?.length) onFile(currentTarget.files[0]);
    currentTarget.value = ""; // Or choosing the same file again, once it is mended, would do nothing.
  }
  return html`<div class="intake">
    <section>
      <h3>${t("intake.title")}</h3>
      <p>${t("intake.tools")}</p>
      <input ref=${input} hidden type="file" accept="image/*" onChange=${take} />
      <button type="button" class="primary" onClick=${() => input.current?.click()}>${t("intake.choose")}</button>
      ${!isTouchScreen() && html`<small>${t("intake.drop")}</small>`}
    </section>
    <section class="template">
      <img src=${templateUrl} alt="" />
      <h3>${t("intake.draw")}</h3>
      <p>${t("intake.templateHint")}</p>
      <a class="link" href=${templateUrl} download="template.png">${t("intake.template")}</a>
    </section>
  </div>`;
}
