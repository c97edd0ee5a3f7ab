// @ts-check
/** @file The friends' page. */

import { t } from "../../text/words.js";
import { html } from "../../ui/html.js";
import { friendRequest } from "../logic/requests.js";
import { FRIENDS } from "../logic/roll.js";
import { Awaited, DeedForm, Requests, Wait, useRoll } from "./parts.js";
import { People } from "./people.js";

/** @param {import("./parts.js").PageProps} props */
export function FriendsPage({ desk, onSomeone }) {
  const { game } = desk;
  const roll = useRoll(game, FRIENDS);
  const { friends = [], received = [], sent = [] } = roll.answer ?? {};
  return html`<div class="page scrolls">
      <${Wait} roll=${roll} />
      <${Requests} game=${game} requests=${received.map(({ player_name }) => friendRequest(player_name))} />
      ${
        friends.length
          ? html`<${People} ...${{ desk, onSomeone }} list="friends" people=${friends} />`
          : roll.answer && html`<p class="empty">${t("friends.none")}</p>`
      }
      <${Awaited} game=${game} people=${sent} withdraw="dropRequest" />
    </div>
    <${DeedForm} desk=${desk} deed="befriend" label=${t("company.name")} action="deed.befriend" />`;
}
