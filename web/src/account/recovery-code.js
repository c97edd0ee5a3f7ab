// @ts-check
/** @file Shows a recovery code, the one time that it can be seen. */

import { t } from "../text/words.js";
import { html } from "../ui/html.js";

/** @param {{ code: string, onDone: () => void }} props */
export const RecoveryCode = ({ code, onDone }) =>
  html`<p>${t("recoveryCode.explain")}</p>
    <code class="recovery-code">${code}</code>
    <button class="primary" ref=${focus} onClick=${onDone}>${t("recoveryCode.done")}</button>`;

/** @param {HTMLElement | null} button */
const focus = (button) => button?.focus();
