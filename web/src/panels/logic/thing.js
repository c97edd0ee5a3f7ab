// @ts-check
/** @file Whatever fills a slot, and so can be read about, selected, and perhaps dragged somewhere. */

import { nameOf, t } from "../../text/words.js";
import { itemLines } from "./describe.js";

/** @import { Pocket, Shortcut } from "../../net/protocol.js" */
/** @import { Desk } from "./desk.js" */

/**
 * Where a thing can be put. A pocket's `slot` is 0 for anywhere in it.
 * @typedef {{ kind: "pocket", pocket: Pocket, slot: number } | { kind: "bar", slot: number }
 *   | { kind: "shop" | "trade" | "world" }} Place
 *
 * @typedef {{ label: string, run: () => void, isObvious?: boolean, verb?: string }} Action A double or right click runs the obvious one.
 *
 * @typedef {object} Thing Its functions look at the game afresh, since it may be held while that changes.
 * @property {string} id The same from one rendering to the next.
 * @property {string} name
 * @property {string | null} icon
 * @property {number} [item]
 * @property {number} [count]
 * @property {boolean} [isPending]
 * @property {Shortcut} [shortcut] What it would be on the bar.
 * @property {() => import("../../ui/tip.js").Line[]} lines
 * @property {() => Action[]} actions
 * @property {(place: Place, splits: boolean) => (() => void) | undefined} [dropOn] What putting it there would do.
 */

/** @typedef {"use" | "wear" | "takeOff" | "split" | "move" | "drop" | "toBar" | "remove" | "takeBack" | "recount"} Verb */

/** @type {(verb: Verb, run: () => void, isObvious?: boolean) => Action} */
export const action = (verb, run, isObvious) => ({ label: t(`action.${verb}`), run, isObvious, verb });

/** @type {(desk: Desk, thing: Thing) => Action} The alternative to dragging. */
export const moveAction = (desk, thing) => action("move", () => desk.update({ held: { thing, isDragged: false } }));

/**
 * An item that is only there to be read about.
 * @type {(desk: Desk, id: string, item: number, count?: number) => Thing}
 */
export const itemThing = (desk, id, item, count) => ({
  id: `${id} ${item}`,
  name: nameOf(desk.catalogue, item),
  icon: desk.catalogue.items[item]?.icon ?? null,
  item,
  count,
  lines: () => itemLines(desk.catalogue, desk.holdings, item),
  actions: () => [],
});

/**
 * One, some or all, as far as those differ.
 * @param {Desk} desk
 * @param {"buy" | "sell" | "deposit" | "withdraw" | "offer"} verb
 * @param {Omit<import("./desk.js").Question, "title">} question
 * @param {"one" | "all"} obvious
 * @returns {Action[]}
 */
export function countedActions(desk, verb, question, obvious) {
  const { most, onAnswer } = question;
  const one = { verb, label: t(`action.${verb}`), run: () => onAnswer(1), isObvious: most <= 1 || obvious === "one" };
  if (most <= 1) return [one];
  return [
    { ...one, label: t(`action.${verb}.count`, { count: 1 }) },
    { label: t(`action.${verb}.some`), run: () => desk.ask({ ...question, title: t(`action.${verb}`) }) },
    { label: t(`action.${verb}.count`, { count: most }), run: () => onAnswer(most), isObvious: obvious === "all" },
  ];
}
