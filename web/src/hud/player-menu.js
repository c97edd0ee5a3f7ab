// @ts-check
/** @file What can be done about another player: whisper, invite, ignore, report, and for staff the common actions. */

import { useEffect, useState } from "preact/hooks";
import { call } from "../account/api.js";
import { may } from "../account/permissions.js";
import { CompanyChoices } from "../company/choices.js";
import { profileInView } from "../game/actions.js";
import { fetchIgnored, ignore, moderate, unignore } from "../game/moderation.js";
import { t } from "../text/words.js";
import { html, takeFocus } from "../ui/html.js";
import { Dialog, LinkButton } from "../ui/parts.js";
import { Quotation, ReportForm, SentenceForm } from "./player-forms.js";

/**
 * @typedef {object} Someone
 * @property {string} name
 * @property {import("../game/chat.js").Line} [line] The one that was clicked, if it is theirs.
 * @property {import("../company/logic/ranks.js").Rank} [rank] If they were picked from the guild's roster.
 * @property {boolean} [isOffline] If that is known.
 */
/** @typedef {"message" | "sprite" | "kick" | "mute" | "ban"} Step */

const SENTENCES = /** @type {const} */ (["kick", "mute", "ban"]);

/**
 * @param {object} props
 * @param {import("../game/game.js").Game} props.game
 * @param {import("../account/api.js").Account} props.account
 * @param {Someone} props.someone
 * @param {(name: string) => void} props.onWhisper
 * @param {() => void} props.onClose
 */
export function PlayerMenu({ game, account, someone, onWhisper, onClose }) {
  const { name, line } = someone;
  const { chat } = game;
  const [step, setStep] = useState(/** @type {Step | undefined} */ (undefined));
  const [isIgnored, setIgnored] = useState(false);
  const [fault, setFault] = useState("");
  // What is reported is what was seen, even if they change or walk away meanwhile.
  const [sprite] = useState(() => profileInView(game, name)?.sprite ?? 0);
  const fail = (/** @type {Error} */ error) => setFault(error.message);
  useEffect(() => {
    fetchIgnored(call).then((all) => setIgnored(all.some(({ player_name }) => player_name === name)), fail);
  }, [name]);

  const onDone = (/** @type {string} */ outcome) => (chat.note(outcome), onClose());
  const toggleIgnoring = () => (isIgnored ? unignore(call, name) : ignore(call, chat, name)).then(onDone, fail);
  const rescue = () => moderate(call, "rescue", { player: name }).then(onDone, fail);
  /** @param {{ currentTarget: HTMLElement }} event */
  function whisper({ currentTarget }) {
    // Now, since a phone raises its keyboard only for a focus given during the tap.
    currentTarget.closest("dialog")?.close();
    onWhisper(name);
  }
  const choice = (/** @type {Step} */ next) =>
    html`<button class="choice" onClick=${() => setStep(next)}>${t(`player.${next}`)}</button>`;

  const staffChoices = () =>
    html`<h3>${t("player.staff")}</h3>
      <div class="choices">${SENTENCES.map(choice)}</div>
      <button class="choice" onClick=${rescue}>${t("player.rescue")}</button>
      <a class="link" href="/admin#/players?search=${encodeURIComponent(name)}" target="_blank">
        ${t("player.inPanel")}
      </a>`;
  const choices = () =>
    html`${line && html`<${Quotation} line=${line} />`} ${fault && html`<p class="error" role="alert">${fault}</p>`}
      <div class="choices">
        <button class="choice" autofocus ref=${takeFocus} onClick=${whisper}>${t("player.whisper")}</button>
        <button class="choice" onClick=${toggleIgnoring}>${t(isIgnored ? "player.unignore" : "player.ignore")}</button>
      </div>
      <${CompanyChoices} ...${{ game, someone, onClose }} />
      ${Boolean(line?.id) && choice("message")} ${sprite > 0 && choice("sprite")}
      ${may(account, "moderate") && staffChoices()}`;
  const form = () =>
    step === "message" || step === "sprite"
      ? html`<${ReportForm}
          ...${{ name, chat, sprite, isIgnored, onDone }}
          line=${step === "message" ? line : undefined}
        />`
      : html`<${SentenceForm} name=${name} action=${step} onDone=${onDone} />`;
  const back = html`<nav><${LinkButton} onClick=${() => setStep(undefined)}>${t("back")}<//></nav>`;

  return html`<${Dialog} title=${step ? t(`heading.${step}`, { name }) : name} onClose=${onClose}>
    <div class="player-menu">${step ? [form(), back] : choices()}</div>
  <//>`;
}
