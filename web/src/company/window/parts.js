// @ts-check
/** @file What the window's pages share. */

import { useLayoutEffect, useState } from "preact/hooks";
import { ApiError, call } from "../../account/api.js";
import { t } from "../../text/words.js";
import { VERBATIM } from "../../ui/form.js";
import { html, useSignal } from "../../ui/html.js";
import { Button } from "../../ui/parts.js";
import { RequestText } from "../asking.js";
import { attempt, carryOut } from "../logic/deeds.js";
import { Roll } from "../logic/roll.js";

/** @import { Game } from "../../game/game.js" */
/** @import { Deed } from "../logic/deeds.js" */
/** @import { MessageKey } from "../../text/words.js" */
/** @typedef {import("../../panels/parts.js").DeskProps & { onSomeone: import("../frames.js").OnSomeone }} PageProps */

/** @type {<Answer>(game: Game, source: import("../logic/roll.js").Source<Answer>) => Roll<Answer>} */
export function useRoll(game, source) {
  const [roll] = useState(() => new Roll({ game, call }, source));
  useSignal(roll.changed);
  useLayoutEffect(() => roll.watch(), [roll]);
  return roll;
}

/** @param {{ roll: Roll<unknown> }} props Says why a list is missing or old. */
export const Wait = ({ roll }) =>
  roll.fault
    ? html`<div class="pending">
        <p class="bad" role="alert">${roll.fault}</p>
        <${Button} onClick=${() => roll.refresh()}>${t("company.retry")}<//>
      </div>`
    : !roll.answer && html`<p class="hint">${t("loading")}</p>`;

/** @param {{ game: Game, requests: import("../logic/requests.js").Request[] }} props */
export const Requests = ({ game, requests }) =>
  requests.map(
    (request) => html`<div key=${request.key} class="request"><${RequestText} ...${{ game, request }} /></div>`,
  );

/** @param {{ game: Game, people: import("../logic/roll.js").Named[], withdraw?: Deed }} props Those who have yet to answer. */
export const Awaited = ({ game, people, withdraw }) =>
  people.map(({ player, player_name: name }) => {
    const button =
      withdraw &&
      html`<${Button}
        aria-label=${t("company.withdrawFrom", { name })}
        onClick=${() => attempt(game, withdraw, { name })}
      >
        ${t("company.withdraw")}
      <//>`;
    return html`<div key=${player} class="pending">
      <p class="hint">${t("company.awaited", { name })}</p>
      ${button}
    </div>`;
  });

/**
 * One field and its button. Any other props are the field's attributes.
 * @param {import("../../panels/parts.js").DeskProps & { deed: Deed, label: string, action: MessageKey, onDone?: () => void }} props
 */
export function DeedForm({ desk, deed, label, action, onDone, ...attributes }) {
  const [{ isBusy, fault }, setState] = useState({ isBusy: false, fault: "" });
  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  async function submit(event) {
    event.preventDefault();
    if (isBusy) return;
    const form = event.currentTarget;
    const typed = String(new FormData(form).get("typed")).trim();
    /** @param {string} words */
    function onRefused(words) {
      const field = form.querySelector("input");
      if (field?.isConnected) field.value ||= typed;
      else desk.game.warn(words);
      setState({ isBusy: false, fault: words });
    }
    setState({ isBusy: true, fault: "" });
    try {
      await carryOut({ game: desk.game, call, onRefused }, deed, { name: typed, text: typed });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      return onRefused(error.message);
    }
    setState({ isBusy: false, fault: "" });
    form.reset();
    // The keys go back to the game, and a phone's keyboard goes away.
    form.closest("section")?.focus();
    onDone?.();
  }
  // The game's keys leave a field alone, so Escape must be heard here.
  const onKeyDown = (/** @type {KeyboardEvent} */ { key, isComposing }) =>
    key === "Escape" && !isComposing && (onDone ? onDone() : desk.backOut());
  return html`<form class="deed" aria-busy=${isBusy} onSubmit=${submit}>
    <input
      ...${{ ...VERBATIM, name: "typed", dir: "auto", autocomplete: "off", required: true, onKeyDown, ...attributes }}
      aria-label=${label}
      aria-invalid=${Boolean(fault)}
      placeholder=${label}
    />
    <button class="primary">${t(action)}</button>
    ${fault && html`<p class="bad" role="alert">${fault}</p>`}
  </form>`;
}
