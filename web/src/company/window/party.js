// @ts-check
/** @file The party's page. */

import { t } from "../../text/words.js";
import { Grid } from "../../ui/grid.js";
import { html, useSignal } from "../../ui/html.js";
import { Button } from "../../ui/parts.js";
import { attempt } from "../logic/deeds.js";
import { PARTY_MAX, hasRoomInParty, matesOf } from "../logic/party.js";
import { MateButton } from "../mate.js";
import { DeedForm, Requests } from "./parts.js";

/** @param {import("./parts.js").PageProps} props */
export function PartyPage({ desk, onSomeone }) {
  const { game } = desk;
  useSignal(game.changed);
  if (!game.stage) return null;
  const { catalogue } = game.stage;
  const mates = matesOf(game.model, catalogue).map((mate) => {
    const { isOwn, member, state } = mate;
    return html`<${MateButton}
      key=${member.player}
      ...${{ mate, looks: catalogue.looks }}
      aria-haspopup=${!isOwn && "dialog"}
      aria-disabled=${isOwn}
      onClick=${() => isOwn || onSomeone({ name: member.name, isOffline: state === "offline" })}
    />`;
  });
  const members = () =>
    html`<div class="pending">
        <h3>${t("party.size", { count: mates.length, max: PARTY_MAX })}</h3>
        <${Button} onClick=${() => attempt(game, "leaveParty")}>${t("deed.leaveParty")}<//>
      </div>
      <${Grid} kind="rows" label=${t("company.roster")}>${mates}<//>`;
  return html`<div class="page scrolls">
      <${Requests} game=${game} requests=${game.company.requestsIn("party")} />
      ${mates.length ? members() : html`<p class="empty">${t("party.none", { max: PARTY_MAX })}</p>`}
    </div>
    ${
      hasRoomInParty(game.model) &&
      html`<${DeedForm} desk=${desk} deed="inviteToParty" label=${t("company.name")} action="company.invite" />`
    }`;
}
