// @ts-check
/** @file A player's mutes and bans, in force and past. */

import { asDate, asSpan } from "../../text/time.js";
import { html } from "../../ui/html.js";
import { Badge, PlayerLink, Time } from "../parts/marks.js";
import { Quote } from "../parts/sentence.js";
import { t } from "../words.js";

/** @import { Sanction } from "./types.js" */

/** @param {Sanction} sanction */
function termOf({ kind, created_ms, expires_ms }) {
  if (!expires_ms) return t(`sanctions.${kind}.forEver`);
  return t(`sanctions.${kind}.for`, { span: asSpan(Math.round((expires_ms - created_ms) / 1000)) });
}

/** @param {{ sanction: Sanction }} props */
function State({ sanction: { kind, active, expires_ms, lifted_ms } }) {
  if (!active) return html`<${Badge}>${t(lifted_ms ? "sanctions.lifted" : "sanctions.expired")}<//>`;
  const words = expires_ms ? t("sanctions.until", { date: asDate(expires_ms) }) : t("sanctions.inForce");
  return html`<${Badge} tone=${kind === "ban" ? "bad" : "warn"}>${words}<//>`;
}

/** @param {{ sanctions: Sanction[] }} props Those in force come first. */
export function Sanctions({ sanctions }) {
  if (!sanctions.length) return html`<p class="quiet">${t("sanctions.none")}</p>`;
  const entry = (/** @type {Sanction} */ sanction) =>
    html`<li key=${sanction.id}>
      <p class="row"><strong>${termOf(sanction)}</strong><${State} sanction=${sanction} /></p>
      <${Quote} text=${sanction.reason} />
      <small class="row">
        ${sanction.staff ? html`<${PlayerLink} id=${sanction.staff} name=${sanction.staff_name} />` : t("audit.commandLine")}
        <${Time} ms=${sanction.created_ms} />
      </small>
    </li>`;
  return html`<ul class="entries">
    ${[...sanctions].sort((a, b) => Number(b.active) - Number(a.active)).map(entry)}
  </ul>`;
}
