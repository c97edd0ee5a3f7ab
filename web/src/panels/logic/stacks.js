// @ts-check
/** @file What can be done with a stack in the bag, on the body or in the bank. */

import { stackAt } from "../../net/holdings.js";
import { Pocket, ShortcutKind, WEAR_SLOTS } from "../../net/protocol.js";
import { awaitsUseOf } from "../../net/quests.js";
import { t } from "../../text/words.js";
import { itemLines, linesOf, toned } from "./describe.js";
import { available, move, roomFor, spend, use } from "./goods.js";
import { addToOffer, unoffered } from "./offers.js";
import { barActions, dropOnBar } from "./shortcuts.js";
import { paidFor, shopOf } from "./shops.js";
import { action, countedActions, itemThing, moveAction } from "./thing.js";

/** @import { Stack } from "../../net/protocol.js" */
/** @import { Desk, Question } from "./desk.js" */
/** @import { Action, Place, Thing } from "./thing.js" */

/** @typedef {(desk: Desk, stack: Stack) => Omit<Question, "title">} Dealing How many can go, and how to send them. */

/** @type {Dealing} */
const selling = (desk, stack) => ({
  item: stack.item,
  most: available(desk, stack),
  price: paidFor(desk, stack.item),
  onAnswer: (count) => spend(desk, "sell", stack, count),
});

/** @type {Dealing} */
const offering = (desk, stack) => ({
  item: stack.item,
  most: Math.min(available(desk, stack), unoffered(desk, stack.item)),
  onAnswer: (count) => addToOffer(desk, stack.item, count),
});

/** @type {(desk: Desk, stack: Stack, pocket: Pocket, slot?: number) => Omit<Question, "title">} */
function moving(desk, stack, pocket, slot = 0) {
  const { catalogue, holdings } = desk;
  const isWithdrawal = stack.pocket === Pocket.BANK && pocket === Pocket.BAG;
  // With no room at all, it is for the server to say so.
  const room = isWithdrawal ? Math.max(1, roomFor(catalogue, holdings, stack.item)) : Infinity;
  const limit = isWithdrawal ? (catalogue.items[stack.item]?.stack ?? Infinity) : Infinity;
  // Stacks change places only within a pocket, or with what is worn.
  const isBanking = stack.pocket !== pocket && [stack.pocket, pocket].includes(Pocket.BANK);
  const fits = (/** @type {number} */ count) => !isBanking || (!stackAt(holdings, pocket, slot) && count <= limit);
  return {
    item: stack.item,
    most: Math.min(available(desk, stack), room),
    onAnswer: (count) => move(desk, stack, count, pocket, fits(count) ? slot : 0),
  };
}

/** @type {(desk: Desk, stack: Stack, pocket: Pocket, slot?: number) => void} */
function split(desk, stack, pocket, slot) {
  const question = moving(desk, stack, pocket, slot);
  const most = slot || pocket !== stack.pocket ? question.most : question.most - 1;
  desk.ask({ ...question, title: t("action.split.title"), most, first: Math.max(1, Math.floor(question.most / 2)) });
}

/** @type {(desk: Desk, stack: Stack) => void} */
const drop = (desk, stack) =>
  desk.ask({
    title: t("action.drop.title"),
    warning: t("action.drop.warning"),
    item: stack.item,
    most: available(desk, stack),
    onAnswer: (count) => spend(desk, "drop", stack, count),
  });

/** @type {(desk: Desk, stack: Stack) => Action[]} What the counter beside the bag would do with it. */
function counterActions(desk, stack) {
  if (desk.counter === "bank") return countedActions(desk, "deposit", moving(desk, stack, Pocket.BANK), "all");
  if (desk.catalogue.items[stack.item]?.bound) return [];
  if (desk.counter === "shop" && paidFor(desk, stack.item)) {
    return countedActions(desk, "sell", selling(desk, stack), "one");
  }
  const offer = desk.counter === "trade" && stack.item >= 0 ? offering(desk, stack) : undefined;
  return offer?.most ? countedActions(desk, "offer", offer, "all") : [];
}

/** @type {(desk: Desk, stack: Stack, thing: Thing) => Action[]} */
function actionsOf(desk, stack, thing) {
  const { pocket } = stack;
  const item = desk.catalogue.items[stack.item];
  const count = available(desk, stack);
  if (!count) return [];
  if (pocket === Pocket.WORN) {
    return [action("takeOff", () => move(desk, stack, 1, Pocket.BAG), true), ...barActions(desk, thing)];
  }
  const tidying = [count > 1 && action("split", () => split(desk, stack, pocket)), moveAction(desk, thing)];
  // At a counter, a slip of the hand must not eat or wear what was to be handed over.
  const isObvious = !desk.counter;
  const actions =
    pocket === Pocket.BANK
      ? [...countedActions(desk, "withdraw", moving(desk, stack, Pocket.BAG), "all"), ...tidying]
      : [
          ...counterActions(desk, stack),
          (item?.use || awaitsUseOf(desk.holdings, desk.catalogue, stack.item)) &&
            action("use", () => use(desk, stack), isObvious),
          item?.slot && action("wear", () => move(desk, stack, 1, Pocket.WORN), isObvious),
          ...barActions(desk, thing),
          ...tidying,
          item && !item.bound && action("drop", () => drop(desk, stack)),
        ];
  return actions.flatMap((possible) => possible || []);
}

/** @type {(desk: Desk, stack: Stack, pocket: Pocket, slot: number, splits: boolean) => (() => void) | undefined} */
function dropInPocket(desk, stack, pocket, slot, splits) {
  if (pocket === stack.pocket && (!slot || slot === stack.slot)) return undefined;
  if (pocket === Pocket.WORN) {
    const own = desk.catalogue.items[stack.item]?.slot;
    return own && (!slot || WEAR_SLOTS[slot - 1] === own) ? () => move(desk, stack, 1, pocket) : undefined;
  }
  const { most, onAnswer } = moving(desk, stack, pocket, slot);
  return splits ? () => split(desk, stack, pocket, slot) : () => onAnswer(most);
}

/** @type {(desk: Desk, stack: Stack, place: Place, splits: boolean) => (() => void) | undefined} */
function dropFromBag(desk, stack, { kind }, splits) {
  if (kind === "world") return () => drop(desk, stack);
  if (kind === "shop") {
    if (!paidFor(desk, stack.item)) return () => desk.game.warn(t("refusal.NOT_BOUGHT"));
    return () => desk.ask({ ...selling(desk, stack), title: t("action.sell") });
  }
  const offer = offering(desk, stack);
  if (!offer.most) return undefined;
  return splits ? () => desk.ask({ ...offer, title: t("action.offer") }) : () => offer.onAnswer(offer.most);
}

/** @type {(desk: Desk, stack: Stack) => import("../../ui/tip.js").Line[]} */
function linesAbout(desk, { pocket, item, key }) {
  const count = paidFor(desk, item);
  const isForSale = pocket === Pocket.BAG && shopOf(desk);
  return linesOf(
    ...itemLines(desk.catalogue, desk.holdings, item, key),
    desk.catalogue.items[item]?.bound && toned(t("item.bound"), "prose"),
    isForSale && (count ? toned(t("shop.pays", { count }), "good") : toned(t("refusal.NOT_BOUGHT"), "bad")),
  );
}

/** @type {(desk: Desk, stack: Stack) => Thing} */
export function stackThing(desk, stack) {
  const item = desk.catalogue.items[stack.item];
  /** @type {Thing} */
  const thing = {
    ...itemThing(desk, `stack ${stack.pocket} ${stack.slot}`, stack.item, stack.count),
    isPending: desk.pending.leaving(stack) > 0,
    shortcut: item?.use || item?.slot ? { kind: ShortcutKind.ITEM, id: stack.item } : undefined,
    lines: () => linesAbout(desk, stack),
    actions: () => actionsOf(desk, stack, thing),
    dropOn(place, splits) {
      if (place.kind === "bar") return dropOnBar(desk, thing, place.slot);
      if (!available(desk, stack)) return undefined;
      if (place.kind === "pocket") return dropInPocket(desk, stack, place.pocket, place.slot, splits);
      if (!item) return () => desk.game.warn(t("refusal.INERT"));
      return stack.pocket === Pocket.BAG ? dropFromBag(desk, stack, place, splits) : undefined;
    },
  };
  return thing;
}
