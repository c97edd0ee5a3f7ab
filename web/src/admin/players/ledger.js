// @ts-check
/** @file Every movement of a player's items and gold. */

import { useEffect, useRef } from "preact/hooks";
import { signed } from "../../text/words.js";
import { html } from "../../ui/html.js";
import { Filter, Moment } from "../parts/details.js";
import { usePages } from "../parts/fetch.js";
import { Section } from "../parts/layout.js";
import { PagedList } from "../parts/list.js";
import { useNames } from "../parts/names.js";
import { Sentence } from "../parts/sentence.js";
import { hrefOf, replace } from "../route.js";
import { t } from "../words.js";
import { ItemIcon } from "./item-icon.js";
import { gainOf, movementStatement } from "./movements.js";

/** @import { Player } from "./types.js" */

/** @type {(player: Player, item?: string) => import("../parts/fetch.js").Paged} Keeps up with the player, until paged. */
function useLedger({ id, character }, item) {
  const list = usePages("/api/admin/ledger", { player: id, item });
  const holdings = JSON.stringify(character && [character.gold, character.bank_gold, character.bag, character.bank]);
  const isFollowing = useRef(false);
  useEffect(() => void (isFollowing.current && list.refresh()), [holdings]);
  useEffect(() => void (isFollowing.current = true), [item]);
  async function pageOn() {
    isFollowing.current = false;
    await list.more?.();
  }
  const more = list.more && pageOn;
  // The server searches a stretch at a time for an item, and may have found none yet.
  useEffect(() => void (list.items.length || more?.()), [list.data]);
  return { ...list, more };
}

/** @param {number} gain */
const change = (gain) => gain !== 0 && html`<span class=${gain > 0 ? "good" : "bad"}>${signed(gain)}</span>`;

/** @param {import("./player.js").TabProps} props */
export function Ledger({ player, query: { item } }) {
  const names = useNames();
  const list = useLedger(player, item);
  /** @type {import("../parts/list.js").Column<import("./movements.js").Movement>[]} */
  const columns = [
    {
      label: "audit.what",
      kind: "wide",
      cell: (row) =>
        html`<${ItemIcon} item=${row.item} names=${names} /><${Sentence}
            of=${movementStatement(row, player.id, names)}
          />`,
    },
    { label: "players.change", kind: "number", cell: (row) => change(gainOf(row, player.id)) },
    { label: "dash.zone", kind: "quiet", cell: ({ zone }) => names.zone(zone) },
    { label: "audit.when", kind: "quiet", cell: ({ time_ms }) => html`<${Moment} ms=${time_ms} />` },
  ];

  const options = names.items.map(({ key, name }) => ({ value: key, text: name }));
  if (item && !options.some(({ value }) => value === item)) options.push({ value: item, text: item });
  const choose = (/** @type {string} */ item) => replace(hrefOf("players", player.id, { tab: "ledger", item }));
  const words = { label: t("players.byItem"), all: t("players.allItems") };
  const filter = html`<${Filter} ...${words} options=${options} value=${item} onChange=${choose} />`;
  return html`<${Section} title=${t("players.tab.ledger")} tools=${filter} kind="ledger">
    <${PagedList} list=${list} columns=${columns} empty=${t("players.noMovements")} />
  <//>`;
}
