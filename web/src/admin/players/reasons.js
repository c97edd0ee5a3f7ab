// @ts-check
/** @file The reason that staff give for an action: typed, or ready-made. */

import { html, isTouchScreen } from "../../ui/html.js";
import { t } from "../words.js";

export const REASON_LENGTH_MAX = 400;

const FIELD_NAME = "reason";

/** @returns {import("../parts/dialog.js").Field} */
export const reasonField = () => ({
  name: FIELD_NAME,
  label: "act.reason",
  hint: "act.reason.hint",
  dir: "auto",
  maxlength: REASON_LENGTH_MAX,
  autofocus: !isTouchScreen(), // A phone's keyboard would cover the ready reasons.
});

const READY = /** @type {const} */ (["spam", "abuse", "hate", "scam", "cheating", "art"]);

/** @param {{ currentTarget: HTMLButtonElement }} event */
function fillIn({ currentTarget: { form, value } }) {
  const input = form?.elements.namedItem(FIELD_NAME);
  if (input instanceof HTMLInputElement) input.value = value;
}

/** Buttons that fill in the form's reason. */
export const ReadyReasons = () =>
  html`<div class="row presets" role="group" aria-label=${t("act.readyReasons")}>
    ${READY.map((name) => t(`act.ready.${name}`)).map(
      (text) => html`<button type="button" class="button" value=${text} onClick=${fillIn}>${text}</button>`,
    )}
  </div>`;
