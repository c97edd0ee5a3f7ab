// @ts-check
/** @file What a player holds, as last saved. Each thing links to its history in the ledger. */

import { html } from "../../ui/html.js";
import { Empty, Section } from "../parts/layout.js";
import { GOLD_KEY, useNames } from "../parts/names.js";
import { hrefOf } from "../route.js";
import { t } from "../words.js";
import { ItemIcon } from "./item-icon.js";

/** @import { Amount, Player } from "./types.js" */

/** @param {{ playerId: number, title: string, amounts: Amount[], children?: unknown }} props */
function Pocket({ playerId, title, amounts, children }) {
  const names = useNames();
  const thing = (/** @type {Amount} */ { item, count }) =>
    html`<li>
      <a href=${hrefOf("players", playerId, { tab: "ledger", item })} title=${item}>
        <${ItemIcon} item=${item} names=${names} />
        ${count === 1 && item !== GOLD_KEY ? names.item(item) : names.goods({ item, count })}
      </a>
    </li>`;
  return html`<${Section} title=${title}>
    ${children}
    ${
      amounts.length
        ? html`<ul class="things">
            ${amounts.map(thing)}
          </ul>`
        : html`<p class="quiet">${t("slot.empty")}</p>`
    }
  <//>`;
}

/** @type {(count: number, amounts: Amount[]) => Amount[]} */
const withGold = (count, amounts) => (count ? [{ item: GOLD_KEY, count }, ...amounts] : amounts);

/** @param {{ player: Player }} props */
export function Belongings({ player: { id, character, grants } }) {
  const waiting = html`<${Pocket} playerId=${id} title=${t("players.grants")} amounts=${grants}>
    <p class="quiet">${t("players.grants.why")}</p>
  <//>`;
  const pockets = character
    ? html`<${Pocket} playerId=${id} title=${t("equipment.slots")} amounts=${character.worn} />
        <${Pocket} playerId=${id} title=${t("bag.title")} amounts=${withGold(character.gold, character.bag)} />
        <${Pocket}
          playerId=${id}
          title=${t("service.bank")}
          amounts=${withGold(character.bank_gold, character.bank)}
        />`
    : html`<${Empty} title=${t("players.unplayed")} />`;
  return html`${grants.length > 0 && waiting}${pockets}`;
}
