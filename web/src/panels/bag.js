// @ts-check
/** @file The bag. */

import { countOf, stackAt } from "../net/holdings.js";
import { BAG_SLOTS, GOLD, Pocket } from "../net/protocol.js";
import { t } from "../text/words.js";
import { cue } from "../ui/cue.js";
import { Grid } from "../ui/grid.js";
import { classes, html } from "../ui/html.js";
import { countIn } from "./logic/offers.js";
import { paidFor } from "./logic/shops.js";
import { stackThing } from "./logic/stacks.js";
import { Gold } from "./parts.js";
import { ThingSlot } from "./thing-slot.js";
import { Window } from "./window.js";

/** @import { DeskProps } from "./parts.js" */

/** @param {number} count */
export const slotNumbers = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** @param {DeskProps & { pocket: Pocket, slot: number }} props Any others are a ThingSlot's. */
export function PocketSlot({ desk, pocket, slot, ...rest }) {
  const stack = stackAt(desk.holdings, pocket, slot);
  const place = { kind: "pocket", pocket, slot };
  return html`<${ThingSlot} desk=${desk} thing=${stack && stackThing(desk, stack)} place=${place} ...${rest} />`;
}

/** @param {DeskProps} props */
export function Bag({ desk }) {
  const { holdings, counter, trade } = desk;
  const slots = slotNumbers(BAG_SLOTS).map((slot) => {
    const stack = stackAt(holdings, Pocket.BAG, slot);
    const kind = classes({
      offered: stack && trade && countIn(trade.mine, stack.item),
      unwanted: stack && counter === "shop" && !paidFor(desk, stack.item),
    });
    return html`<${PocketSlot}
      desk=${desk}
      pocket=${Pocket.BAG}
      slot=${slot}
      kind=${kind}
      ...${stack && cue("bag", stack.item)}
    />`;
  });
  return html`<${Window}
    desk=${desk}
    name="bag"
    title=${t("bag.title")}
    note=${html`<${Gold} count=${countOf(holdings, GOLD)} />`}
    place=${{ kind: "pocket", pocket: Pocket.BAG, slot: 0 }}
  >
    <${Grid} label=${t("bag.slots")} kind="scrolls">${slots}<//>
  <//>`;
}
