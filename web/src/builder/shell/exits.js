// @ts-check
/** @file The two ways out of the studio: into a play-test, and back to the game. Each waits until all is saved. */

import { html } from "../../ui/html.js";
import { Refusal } from "../asking.js";
import { useDeed } from "../hooks.js";
import { hideStudio } from "../opening.js";
import { Button } from "../parts.js";
import { finishSaving } from "../saving.js";
import { t } from "../words.js";

/** @param {{ onPlaytest: () => Promise<void> }} props */
export function Exits({ onPlaytest }) {
  const [testing, leaving] = [useDeed(), useDeed()];
  const forget = () => (testing.forget(), leaving.forget());
  const test = () => (leaving.forget(), testing.run(() => finishSaving().then(onPlaytest).then(hideStudio)));
  const leave = () => (testing.forget(), leaving.run(() => finishSaving().then(hideStudio)));
  const why = leaving.error
    ? html`<p role="alert">${t("studio.unsaved", { cause: leaving.error.message })}</p>
        <${Button} onClick=${() => (forget(), hideStudio())}>${t("studio.leaveAnyway")}<//>`
    : testing.error && html`<${Refusal} error=${testing.error} onGo=${forget} />`;
  return html`<${Button} kind="main" aria-busy=${testing.isBusy} onClick=${test}>${t("playtest.title")}<//>
    <${Button} aria-busy=${leaving.isBusy} onClick=${leave}>${t("studio.close")}<//>
    ${why && html`<div class="alarm dropped">${why}<${Button} onClick=${forget}>${t("close")}<//></div>`}`;
}
