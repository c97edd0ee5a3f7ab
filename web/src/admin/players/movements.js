// @ts-check
/** @file Puts a row of the ledger into words, from one player's side. */

import { hasWords } from "../../text/words.js";

/** @import { Names } from "../parts/names.js" */
/**
 * @typedef {{ id: number, time_ms: number, zone: string, cause: string, about: string | null, item: string, count: number,
 *   giver: number | null, giver_name: string | null, taker: number | null, taker_name: string | null }} Movement
 */

/** @type {Record<string, "npc" | "spot" | "recipe" | "shop" | "quest" | "achievement" | undefined>} What each cause's `about` is a key of. */
const ABOUT = {
  pick_up: "npc",
  gather: "spot",
  craft: "recipe",
  lesson: "recipe",
  buy: "shop",
  sell: "shop",
  quest: "quest",
  achievement: "achievement",
};

/** @type {(movement: Movement, playerId: number) => number} What they gained. Banking gains nothing. */
export const gainOf = ({ count, giver, taker }, playerId) =>
  (taker === playerId ? count : 0) - (giver === playerId ? count : 0);

/** @type {(movement: Movement, playerId: number, names: Names) => import("../parts/sentence.js").Statement} */
export function movementStatement(movement, playerId, names) {
  const { cause, about, giver, giver_name, taker, taker_name } = movement;
  const isTaker = taker === playerId;
  const values = {
    cause,
    goods: names.goods(movement),
    about: about ? names[ABOUT[cause] ?? "item"](about) : "",
    other: isTaker ? { id: giver, name: giver_name } : { id: taker, name: taker_name },
  };
  const way = isTaker ? "in" : "out";
  const keys = [...(about ? [`ledger.${cause}.${way}.about`] : []), `ledger.${cause}.${way}`, `ledger.${cause}`];
  return { key: keys.find(hasWords) ?? "ledger.other", values };
}
