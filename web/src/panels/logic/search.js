// @ts-check
/** @file What is typed in each list's search box, and what that matches. */

/** @import { Desk, Search } from "./desk.js" */
/** @typedef {"recipes" | "shop" | "bank" | "lessons" | "friends" | "roster"} List */

/** @type {(desk: Desk, list: List) => Search} */
export const searchOf = (desk, list) => desk.searches[list] ?? { text: "", isLocked: false };

/** @type {(desk: Desk, list: List, changes: Partial<Search>) => void} */
export const setSearch = (desk, list, changes) =>
  desk.update({ searches: { ...desk.searches, [list]: { ...searchOf(desk, list), ...changes } } });

/** @param {string} text Without capitals or accents. */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** @type {(typed: string, ...names: string[]) => boolean} Each word typed is in one of the names. */
export const matches = (typed, ...names) =>
  plain(typed)
    .split(/\s+/)
    .every((word) => names.some((name) => plain(name).includes(word)));
