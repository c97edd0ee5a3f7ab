// @ts-check
/** @file The player's side of a trade, and what has changed on either side. */

import { countOf } from "../../net/holdings.js";
import { TradeStage } from "../../net/protocol.js";
import { t } from "../../text/words.js";
import { action, itemThing } from "./thing.js";

/** @import { Amount } from "../../net/protocol.js" */
/** @import { Desk } from "./desk.js" */

/** @type {(amounts: Amount[], item: number) => number} */
export const countIn = (amounts, item) => amounts.find((amount) => amount.item === item)?.count ?? 0;

/** @param {Desk} desk The trade that one side has proposed, and the other has yet to answer. */
export const proposedTrade = ({ game: { model }, pending }) =>
  model.trade?.stage === TradeStage.OPEN || pending.all("end_trade").length ? undefined : model.trade;

/** @type {(desk: Desk, isWanted: boolean) => void} Whoever proposed it can only call it off. */
export function answerTrade(desk, isWanted) {
  const trade = proposedTrade(desk);
  if (trade && !isWanted) desk.close("trade");
  else if (trade?.stage === TradeStage.INVITED && !desk.pending.all("invite").length)
    desk.pending.send({ invite: trade.partner });
}

/** @param {Desk} desk With the changes on their way, since each command replaces the whole offer. */
const ownOffer = ({ pending, trade }) =>
  /** @type {Amount[] | undefined} */ (pending.all("offer").at(-1)?.amounts) ?? trade?.mine ?? [];

/** @type {(desk: Desk, item: number) => number} */
export const unoffered = (desk, item) => Math.max(0, countOf(desk.holdings, item) - countIn(ownOffer(desk), item));

/** @type {(desk: Desk, item: number, count: number) => void} */
export function setOffer(desk, item, count) {
  const offer = ownOffer(desk);
  if (count === countIn(offer, item)) return;
  const amounts = countIn(offer, item)
    ? offer.map((amount) => (amount.item === item ? { item, count } : amount))
    : [...offer, { item, count }];
  desk.pending.send({ offer: { amounts: amounts.filter((amount) => amount.count) } });
}

/** @type {(desk: Desk, item: number, count: number) => void} */
export const addToOffer = (desk, item, count) =>
  setOffer(desk, item, countIn(ownOffer(desk), item) + Math.min(count, unoffered(desk, item)));

/** @type {(desk: Desk, item: number) => void} */
export const askOffer = (desk, item) =>
  desk.ask({
    title: t("action.offer"),
    item,
    least: 0,
    most: countOf(desk.holdings, item),
    first: countIn(ownOffer(desk), item),
    onAnswer: (count) => setOffer(desk, item, count),
  });

/**
 * An offer's amounts, each with its change. What has been taken out stays, with a count of 0.
 * @type {(now: Amount[], before: Amount[]) => (Amount & { change: number })[]}
 */
export const withChanges = (now, before) =>
  [...new Set([...before, ...now].map(({ item }) => item))].map((item) => ({
    item,
    count: countIn(now, item),
    change: countIn(now, item) - countIn(before, item),
  }));

/** @type {(desk: Desk, amount: Amount) => import("./thing.js").Thing} One of the player's own. */
export function offerThing(desk, { item, count }) {
  const takeBack = () => setOffer(desk, item, 0);
  return {
    ...itemThing(desk, "mine", item, count),
    actions: () => [action("takeBack", takeBack, true), action("recount", () => askOffer(desk, item))],
    dropOn: ({ kind }) => (kind === "trade" ? undefined : takeBack),
  };
}
