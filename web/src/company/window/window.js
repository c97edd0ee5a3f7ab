// @ts-check
/** @file The window with the party, friends and the guild. */

import { useLayoutEffect, useState } from "preact/hooks";
import { Window } from "../../panels/window.js";
import { t } from "../../text/words.js";
import { html, useRecent, useSignal } from "../../ui/html.js";
import { Button } from "../../ui/parts.js";
import { FriendsPage } from "./friends.js";
import { GuildPage } from "./guild.js";
import { PartyPage } from "./party.js";

const PAGES = { party: PartyPage, friends: FriendsPage, guild: GuildPage };
const CIRCLES = /** @type {(keyof typeof PAGES)[]} */ (Object.keys(PAGES));
const OUTCOME_MS = 6000;

/** @param {import("./parts.js").PageProps} props */
export function CompanyWindow({ desk, onSomeone }) {
  const { company } = desk.game;
  const { page, latest } = company;
  const [toldBefore] = useState(latest);
  const isFresh = useRecent(latest !== toldBefore && latest, OUTCOME_MS);
  useSignal(company.changed);
  useLayoutEffect(() => company.turnTo(company.requests.at(0)?.circle ?? page), []);

  const tabs = CIRCLES.map((circle) => {
    const waiting = company.requestsIn(circle).length;
    return html`<${Button} role="tab" aria-selected=${circle === page} onClick=${() => company.turnTo(circle)}>
      ${t(`circle.${circle}`)}${waiting > 0 && html`<i class="unread">${waiting}</i>`}
    <//>`;
  });
  return html`<${Window} desk=${desk} name="company" title=${t("company.title")} note=${isFresh && latest?.text}>
    <nav class="tabs" role="tablist">${tabs}</nav>
    <${PAGES[page]} desk=${desk} onSomeone=${onSomeone} />
  <//>`;
}
