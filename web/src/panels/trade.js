// @ts-check
/** @file A trade with another player, from the invitation to the acceptances. */

import { useRef } from "preact/hooks";
import { countOf } from "../net/holdings.js";
import { GOLD } from "../net/protocol.js";
import { t } from "../text/words.js";
import { Grid } from "../ui/grid.js";
import { classes, html, useRecent } from "../ui/html.js";
import { Button } from "../ui/parts.js";
import { Change } from "../ui/tip.js";
import { askOffer, offerThing, withChanges } from "./logic/offers.js";
import { itemThing } from "./logic/thing.js";
import { Gold } from "./parts.js";
import { ThingSlot } from "./thing-slot.js";
import { Window } from "./window.js";

/** @import { Amount } from "../net/protocol.js" */
/** @import { DeskProps } from "./parts.js" */

/** After any change, so that a last-instant swap cannot catch a click. */
const HOLD_OFF_MS = 1500;
/** Changes stay marked until there has been none for this long, so that a second cannot hide the first. */
const MARKED_MS = 6000;
const COLUMNS = 6;

/** @param {DeskProps["desk"]} desk */
export const partnerOf = ({ game: { model } }) => model.profiles.get(model.trade?.partner ?? 0)?.name ?? "";

/** @param {DeskProps & { label: string, isMine: boolean, now: Amount[], before: Amount[], accepts: boolean }} props */
function Side({ desk, label, isMine, now, before, accepts }) {
  const amounts = withChanges(now, before);
  const gold = amounts.find(({ item }) => item === GOLD);
  const items = amounts.filter((amount) => amount !== gold && (amount.count || !isMine));
  const slots = items.map(({ item, count, change }) => {
    const thing = isMine ? offerThing(desk, { item, count }) : itemThing(desk, "theirs", item, count);
    return html`<${ThingSlot}
      key=${item}
      desk=${desk}
      thing=${thing}
      kind=${classes({ changed: change, locked: !count })}
    >
      <${Change} change=${change} />
    <//>`;
  });
  const gaps = Math.max(1, Math.ceil(items.length / COLUMNS)) * COLUMNS - items.length;
  return html`<section class=${classes({ side: true, accepted: accepts })} aria-label=${label}>
    <header>
      <h3>${label}</h3>
      <span class="verdict">${t(accepts ? "trade.accepted" : "trade.undecided")}</span>
    </header>
    <${Grid} label=${t("trade.items")}
      >${slots}${Array.from({ length: gaps }, () => html`<span class="slot vacant" />`)}<//
    >
    <p class=${classes({ purse: true, changed: gold?.change })}>
      <${Gold} count=${gold?.count ?? 0} /><${Change} change=${gold?.change} />
    </p>
  </section>`;
}

/** @param {DeskProps} props */
export function Trade({ desk }) {
  const { trade, pending } = desk;
  const seen = useRef(trade);
  const isHeldOff = useRecent(trade?.version, HOLD_OFF_MS);
  if (!useRecent(trade?.version, MARKED_MS)) seen.current = trade;
  if (!trade || !seen.current) return null;

  const { version, mine, theirs, i_accept, they_accept } = trade;
  const name = partnerOf(desk);
  const isSending = pending.all("offer").length + pending.all("accept").length > 0;
  const hasChanged = withChanges(theirs, seen.current.theirs).some(({ change }) => change);
  const status = i_accept ? "waiting" : hasChanged ? "changed" : they_accept ? "yourTurn" : "hint";
  return html`<${Window}
    desk=${desk}
    name="trade"
    title=${t("trade.title")}
    note=${html`<bdi>${name}</bdi>`}
    place=${{ kind: "trade" }}
  >
    <div class="scrolls">
      <${Side}
        desk=${desk}
        label=${t("trade.theirs", { name })}
        now=${theirs}
        before=${seen.current.theirs}
        accepts=${they_accept}
      />
      <${Side}
        desk=${desk}
        label=${t("trade.mine")}
        isMine
        now=${mine}
        before=${seen.current.mine}
        accepts=${i_accept}
      />
    </div>
    <p class="status ${status}" role="status">${t(`trade.status.${status}`, { name })}</p>
    <footer>
      <${Button} disabled=${!countOf(desk.holdings, GOLD)} onClick=${() => askOffer(desk, GOLD)}>${t("trade.gold")}<//>
      <${Button}
        kind="primary"
        disabled=${isHeldOff || isSending || i_accept}
        onClick=${() => pending.send({ accept: version })}
      >
        ${t("trade.accept")}
      <//>
    </footer>
  <//>`;
}
