// @ts-check
/** @file The bank's slots and its gold. */

import { countOf, stacksIn } from "../net/holdings.js";
import { BANK_SLOTS, GOLD, Pocket } from "../net/protocol.js";
import { nameOf, t } from "../text/words.js";
import { Grid } from "../ui/grid.js";
import { html } from "../ui/html.js";
import { Button } from "../ui/parts.js";
import { PocketSlot, slotNumbers } from "./bag.js";
import { available, move } from "./logic/goods.js";
import { matches, searchOf } from "./logic/search.js";
import { Gold } from "./parts.js";
import { NoMatch, SearchBox } from "./search-box.js";

/** @import { DeskProps } from "./parts.js" */

/** @param {DeskProps & { verb: "deposit" | "withdraw", from: Pocket, to: Pocket }} props */
function GoldButton({ desk, verb, from, to }) {
  const source = { pocket: from, slot: 0, item: GOLD };
  const most = available(desk, source);
  const title = t(`action.${verb}`);
  const ask = () => desk.ask({ title, item: GOLD, most, onAnswer: (count) => move(desk, source, count, to) });
  return html`<${Button} aria-label=${t(`bank.${verb}`)} disabled=${!most} onClick=${ask}>${title}<//>`;
}

/** @param {DeskProps} props */
export function Bank({ desk }) {
  const { catalogue, holdings } = desk;
  const { text } = searchOf(desk, "bank");
  const found = stacksIn(holdings, Pocket.BANK).filter(({ item, key }) => matches(text, nameOf(catalogue, item), key));
  const slots = text.trim() ? found.map(({ slot }) => slot) : slotNumbers(BANK_SLOTS);
  return html`<${SearchBox} desk=${desk} list="bank" />
    <${Grid} label=${t("bank.slots")} kind="scrolls list">
      ${slots.map((slot) => html`<${PocketSlot} key=${slot} desk=${desk} pocket=${Pocket.BANK} slot=${slot} />`)}
      ${!slots.length && html`<${NoMatch} />`}
    <//>
    <footer>
      <${Gold} count=${countOf(holdings, GOLD, Pocket.BANK)} />
      <${GoldButton} desk=${desk} verb="deposit" from=${Pocket.BAG} to=${Pocket.BANK} />
      <${GoldButton} desk=${desk} verb="withdraw" from=${Pocket.BANK} to=${Pocket.BAG} />
    </footer>`;
}
