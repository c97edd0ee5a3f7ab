// @ts-check
/** @file Adds or removes one's TOTP second factor. */

import { useState } from "preact/hooks";
import { FIELDS } from "../../ui/form.js";
import { html } from "../../ui/html.js";
import { post } from "../api.js";
import { ActionDialog } from "../parts/dialog.js";
import { Section } from "../parts/layout.js";
import { Badge } from "../parts/marks.js";
import { toast } from "../parts/toasts.js";
import { useSession } from "../session.js";
import { t } from "../words.js";
import { QrCode } from "./qr-code.js";

/** @typedef {{ secret: string, uri: string }} Offer */

const ROUTE = "/api/account/second-factor";
const CODE = { name: "code", label: "factor.code", inputmode: "numeric", autocomplete: "one-time-code" };

/** @param {{ offer: Offer }} props The secret is in fours, which are easier to copy by eye. */
const Secret = ({ offer: { secret, uri } }) =>
  html`<p>${t("factor.scan")}</p>
    <${QrCode} text=${uri} label=${t("factor.qr")} />
    <code class="secret">${secret.match(/.{1,4}/g)?.map((group) => html`<span>${group}</span>`)}</code>`;

export function SecondFactor() {
  const { me, refresh } = useSession();
  const [asking, setAsking] = useState(/** @type {"add" | "remove" | undefined} */ (undefined));
  const [offer, setOffer] = useState(/** @type {Offer | undefined} */ (undefined));

  /** @type {(step: string, news: import("../words.js").MessageKey) => (values: object) => Promise<void>} */
  const finish = (step, news) => async (values) => {
    await post(`${ROUTE}/${step}`, values);
    await refresh();
    toast(t(news));
  };
  const begin = (/** @type {object} */ values) => post(`${ROUTE}/begin`, values).then(setOffer);
  const withPassword = { owner: me.name, onClose: () => setAsking(undefined) };

  const [state, step] = me.second_factor
    ? /** @type {const} */ (["on", "remove"])
    : /** @type {const} */ (["off", "add"]);
  const badge = html`<${Badge} tone=${me.second_factor ? "good" : "warn"}>${t(`factor.${state}`)}<//>`;
  return html`<${Section} title=${t("factor.title")} tools=${badge}>
    <p>${t(`factor.${state}.explain`)}</p>
    <div class="row">
      <button class="button ${me.second_factor ? "" : "main"}" onClick=${() => setAsking(step)}>
        ${t(`factor.${step}`)}
      </button>
    </div>
    ${asking === "add" && html`<${ActionDialog} ...${withPassword} title=${t("factor.add")} fields=${[FIELDS.password]} action="factor.continue" onSubmit=${begin} />`}
    ${asking === "remove" && html`<${ActionDialog} ...${withPassword} title=${t("factor.remove")} fields=${[FIELDS.password, CODE]} action="factor.turnOff" isFinal onSubmit=${finish("remove", "factor.removed")} />`}
    ${offer && html`<${ActionDialog} title=${t("factor.add")} fields=${[{ ...CODE, hint: "factor.code.hint" }]} action="factor.confirm" onSubmit=${finish("confirm", "factor.added")} onClose=${() => setOffer(undefined)}><${Secret} offer=${offer} /><//>`}
  <//>`;
}
