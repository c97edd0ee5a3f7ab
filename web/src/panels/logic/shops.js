// @ts-check
/** @file Prices, and what can be done with a shop's wares. */

import { countOf } from "../../net/holdings.js";
import { GOLD, Pocket } from "../../net/protocol.js";
import { t } from "../../text/words.js";
import { linesOf, toned } from "./describe.js";
import { roomFor } from "./goods.js";
import { countedActions, itemThing } from "./thing.js";

/** @import { Price } from "../../net/catalogue.js" */
/** @import { Desk } from "./desk.js" */

/** The most that one command buys. */
const PURCHASE_MAX = 1000;

/** @param {Desk} desk The shop being visited. */
export const shopOf = ({ catalogue, host }) => catalogue.shops[host?.shop ?? -1];

/** @type {(desk: Desk, item: number) => number} For each one; 0 if the shop refuses it. */
export const paidFor = (desk, item) =>
  shopOf(desk)?.buys.find((price) => price.item === item)?.gold ?? desk.catalogue.items[item]?.value ?? 0;

/** @type {(desk: Desk, ware: Price) => Omit<import("./desk.js").Question, "title">} */
function buying(desk, { item, gold }) {
  const { catalogue, holdings, pending } = desk;
  const affordable = Math.floor(countOf(holdings, GOLD) / gold);
  const coming = pending.all("buy").reduce((sum, amount) => sum + (amount.item === item ? (amount.count ?? 0) : 0), 0);
  const most = Math.min(affordable, roomFor(catalogue, holdings, item), PURCHASE_MAX) - coming;
  // One can always be asked for, so that the server says what is lacking.
  return {
    item,
    most: Math.max(1, most),
    first: 1,
    price: gold,
    onAnswer: (count) => pending.send({ buy: { item, count } }),
  };
}

/** @type {(desk: Desk, ware: Price) => import("./thing.js").Thing} */
export function wareThing(desk, ware) {
  const thing = itemThing(desk, "ware", ware.item);
  const owned = () => countOf(desk.holdings, ware.item);
  return {
    ...thing,
    isPending: desk.pending.all("buy").some(({ item }) => item === ware.item),
    lines: () =>
      linesOf(
        ...thing.lines().filter(({ tone }) => tone !== "gold"),
        toned(t("shop.costs", { count: ware.gold }), "gold"),
        owned() > 0 && t("shop.owned", { count: owned() }),
      ),
    actions: () => countedActions(desk, "buy", buying(desk, ware), "one"),
    dropOn: (place) =>
      place.kind === "pocket" && place.pocket === Pocket.BAG
        ? () => desk.ask({ ...buying(desk, ware), title: t("action.buy") })
        : undefined,
  };
}
