// @ts-check
/** @file The window with the party, friends and the guild. */

import { useLayoutEffect, useState } from "preact/hooks";
import { Window } from "../../panels/window.js";
import { t } from "../../text/words.js";
import { html, useElement, useRecent, useSignal } from "../../ui/html.js";
import { Button } from "../../ui/parts.js";
import { FriendsPage } from "./friends.js";
import { GuildPage } from "./guild.js";
import { PartyPage } from "./party.js";

const PAGES = { party: PartyPage, friends: FriendsPage, guild: GuildPage };
const CIRCLES = /** @type {(keyof typeof PAGES)[]} */ (Object.keys(PAGES));
const OUTCOME_MS = 6000;

/**
 * Most of its buttons go once they have done their work, and Tab would then be the game's again.
 * @param {HTMLElement | null} inside
 */
function rescueFocus(inside) {
  const frame = inside?.closest("section");
  if (!frame) return undefined;
  /** @type {EventTarget | null} */
  let focused = null;
  frame.addEventListener("focusin", ({ target }) => (focused = target));
  const observer = new MutationObserver(() => {
    const hasGone = focused instanceof Node && !focused.isConnected;
    if (hasGone && document.activeElement === document.body) frame.focus();
  });
  observer.observe(frame, { childList: true, subtree: true });
  return () => observer.disconnect();
}

/** @param {import("./parts.js").PageProps} props */
export function CompanyWindow({ desk, onSomeone }) {
  const { company } = desk.game;
  const { page, latest } = company;
  const [toldBefore] = useState(latest);
  const isFresh = useRecent(latest !== toldBefore && latest, OUTCOME_MS);
  const tabList = useElement(HTMLElement);
  useSignal(company.changed);
  useLayoutEffect(() => rescueFocus(tabList.current), []);
  useLayoutEffect(() => {
    company.turnTo((company.prompted ?? company.requests.at(0))?.circle ?? page);
    company.setWindowOpen(true);
    return () => company.setWindowOpen(false);
  }, []);

  const tabs = CIRCLES.map((circle) => {
    const waiting = company.requestsIn(circle).length;
    return html`<${Button} role="tab" aria-selected=${circle === page} onClick=${() => company.turnTo(circle)}>
      ${t(`circle.${circle}`)}${waiting > 0 && html`<i class="unread">${waiting}</i>`}
    <//>`;
  });
  return html`<${Window} desk=${desk} name="company" title=${t("company.title")} note=${isFresh && latest?.text}>
    <nav class="tabs" role="tablist" ref=${tabList}>${tabs}</nav>
    <${PAGES[page]} desk=${desk} onSomeone=${onSomeone} />
  <//>`;
}
