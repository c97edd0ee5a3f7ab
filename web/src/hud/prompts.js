// @ts-check
/**
 * @file What asks for a yes or a no in the middle of play: a trade, a request for company, or a new skill that found no
 * slot. They come one at a time and in that order, so the two keys never leave a doubt. None takes the focus.
 */

import { RequestPrompt, answerPrompt } from "../company/asking.js";
import { hotkeyOf } from "../input/key-names.js";
import { TradeStage } from "../net/protocol.js";
import { answerTrade, proposedTrade } from "../panels/logic/offers.js";
import { answerForSkill, homelessSkill, skillThing } from "../panels/logic/shortcuts.js";
import { partnerOf } from "../panels/trade.js";
import { t } from "../text/words.js";
import { html, isTouchScreen, useSignal } from "../ui/html.js";
import { Button } from "../ui/parts.js";
import { Slot } from "../ui/slot.js";

/** @import { Answer } from "../company/logic/requests.js" */
/** @import { DeskProps } from "../panels/parts.js" */

/** @type {(desk: DeskProps["desk"], answer: Answer) => void} Answers whichever is on show. */
export function answerAsked(desk, answer) {
  if (!desk.game.stage) return;
  const skill = homelessSkill(desk);
  if (proposedTrade(desk)) answerTrade(desk, answer === "accept");
  else if (desk.game.company.prompted) answerPrompt(desk.game, answer);
  else if (skill !== undefined) answerForSkill(desk, skill, answer === "accept");
}

/** @param {DeskProps & { answer: Answer, label: string }} props */
const AnswerButton = ({ desk, answer, label }) =>
  html`<${Button} kind=${answer === "accept" ? "primary" : "choice"} onClick=${() => answerAsked(desk, answer)}>
    ${label}${!isTouchScreen() && html`<kbd aria-hidden="true">${hotkeyOf(answer)}</kbd>`}
  <//>`;

/** @param {DeskProps & { isInvited: boolean }} props */
const TradePrompt = ({ desk, isInvited }) =>
  html`<div class="request panel for-trade" role="alert">
    <p>${t(isInvited ? "trade.invited" : "trade.inviting", { name: partnerOf(desk) })}</p>
    <div class="answers">
      ${isInvited && html`<${AnswerButton} desk=${desk} answer="accept" label=${t("trade.accept")} />`}
      <${AnswerButton} desk=${desk} answer="decline" label=${t(isInvited ? "trade.decline" : "cancel")} />
    </div>
  </div>`;

/** @param {DeskProps & { skill: number }} props */
function SkillPrompt({ desk, skill }) {
  const { name, icon, lines } = skillThing(desk, skill);
  return html`<div class="request panel for-skill" role="alert">
    <${Slot} ...${{ name, icon, lines }} onUse=${() => answerAsked(desk, "accept")} />
    <p>${t("bar.leftOut", { name })}</p>
    <div class="answers">
      <${AnswerButton} desk=${desk} answer="accept" label=${t("bar.chooseSlot")} />
      <${AnswerButton} desk=${desk} answer="decline" label=${t("bar.notNow")} />
    </div>
  </div>`;
}

/** @param {DeskProps} props */
export function Prompts({ desk }) {
  const { game } = desk;
  useSignal(game.company.changed);
  const [trade, skill] = [proposedTrade(desk), homelessSkill(desk)];
  if (trade) return html`<${TradePrompt} desk=${desk} isInvited=${trade.stage === TradeStage.INVITED} />`;
  if (game.company.prompted) return html`<${RequestPrompt} game=${game} />`;
  return skill !== undefined && html`<${SkillPrompt} key=${skill} desk=${desk} skill=${skill} />`;
}
