// @ts-check
/** @file What asks the player something: a request in the middle of play, or whether they are sure. */

import { useEffect } from "preact/hooks";
import { hotkeyOf } from "../input/key-names.js";
import { t } from "../text/words.js";
import { html, isTouchScreen, useSignal } from "../ui/html.js";
import { Button, CloseButton, Dialog } from "../ui/parts.js";
import { answerRequest } from "./logic/deeds.js";

/** @import { Game } from "../game/game.js" */
/** @import { Answer, Request } from "./logic/requests.js" */

/** A request that lasts for days does not stay over the world as long. */
const PROMPT_MS = 20_000;

/** @type {(game: Game, answer: Answer) => void} */
export function answerPrompt(game, answer) {
  const request = game.company.prompted;
  if (request) answerRequest(game, request, answer);
}

/** @param {{ game: Game, request: Request, showsKeys?: boolean }} props */
export function RequestText({ game, request, showsKeys }) {
  const button = (/** @type {Answer} */ answer, /** @type {string} */ kind) =>
    html`<${Button} kind=${kind} onClick=${() => answerRequest(game, request, answer)}>
      ${t(`request.${answer}`)}${showsKeys && html`<kbd aria-hidden="true">${hotkeyOf(answer)}</kbd>`}
    <//>`;
  return html`<p>${request.text}</p>
    <div class="answers" role="group" aria-label=${request.text}>
      ${button("accept", "primary")}${button("decline", "choice")}
    </div>`;
}

/** @param {{ game: Game }} props It never takes the focus, so play goes on. */
export function RequestPrompt({ game }) {
  const { company } = game;
  const request = company.prompted;
  useSignal(company.changed);
  useEffect(() => {
    if (!request || request.circle === "party") return undefined;
    const timer = setTimeout(() => company.postpone(request.circle), PROMPT_MS);
    return () => clearTimeout(timer);
  }, [request?.key]);
  if (!request) return null;
  return html`<div key=${request.key} class="request panel" role="alert">
    <${RequestText} game=${game} request=${request} showsKeys=${!isTouchScreen()} />
    <${CloseButton} onClick=${() => company.postpone(request.circle)} />
  </div>`;
}

/** @param {{ game: Game }} props */
export function Doubt({ game: { company } }) {
  useSignal(company.changed);
  if (!company.doubt) return null;
  const { action, text, answer } = company.doubt;
  return html`<${Dialog} title=${action} onClose=${() => answer(false)}>
    <p class="warning">${text}</p>
    <div class="sure">
      <button class="choice" autofocus onClick=${() => answer(false)}>${t("cancel")}</button>
      <button class="danger" onClick=${() => answer(true)}>${action}</button>
    </div>
  <//>`;
}
