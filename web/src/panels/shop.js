// @ts-check
/** @file A shop's wares, and what it pays a price of its own for. */

import { countOf } from "../net/holdings.js";
import { GOLD } from "../net/protocol.js";
import { t } from "../text/words.js";
import { cue } from "../ui/cue.js";
import { Grid } from "../ui/grid.js";
import { html } from "../ui/html.js";
import { matches, searchOf } from "./logic/search.js";
import { shopOf, wareThing } from "./logic/shops.js";
import { itemThing } from "./logic/thing.js";
import { Gold, goldWords } from "./parts.js";
import { NoMatch, SearchBox } from "./search-box.js";
import { ThingSlot } from "./thing-slot.js";

/** @import { Price } from "../net/catalogue.js" */

/** @param {import("./parts.js").DeskProps} props */
export function Shop({ desk }) {
  const { text } = searchOf(desk, "shop");
  const isListed = (/** @type {Price} */ { item, gold }) => gold > 0 && matches(text, desk.catalogue.items[item].name);
  const [sells, buys] = [shopOf(desk).sells.filter(isListed), shopOf(desk).buys.filter(isListed)];
  /** @type {(thing: import("./logic/thing.js").Thing, gold: number, isShort?: boolean) => unknown} */
  const rowOf = (thing, gold, isShort) =>
    html`<${ThingSlot}
      key=${thing.id}
      desk=${desk}
      thing=${thing}
      kind="row"
      detail=${goldWords(gold, isShort)}
      ...${cue("ware", thing.item)}
    >
      <span class="name">${thing.name}</span><${Gold} count=${gold} isShort=${isShort} />
    <//>`;
  const purse = countOf(desk.holdings, GOLD);
  return html`<${SearchBox} desk=${desk} list="shop" />
    <div class="scrolls list">
      <${Grid} label=${t("shop.sells")} kind="rows">
        ${sells.map((ware) => rowOf(wareThing(desk, ware), ware.gold, ware.gold > purse))}
      <//>
      ${
        buys.length > 0 &&
        html`<h3>${t("shop.buys")}</h3>
          <${Grid} label=${t("shop.buys")} kind="rows">
            ${buys.map(({ item, gold }) => rowOf(itemThing(desk, "wanted", item), gold))}
          <//>`
      }
      ${text && !sells.length && !buys.length && html`<${NoMatch} />`}
    </div>
    <p class="hint roomy">${t("shop.hint")}</p>`;
}
