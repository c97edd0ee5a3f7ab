/** @file Helpers for the lists and tables that the art is written as. */

/** @template T @param {number} count @param {(n: number) => T} make */
export const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));

/** @template T, U @param {Record<string, T>} table @param {(value: T, key: string) => U} change @returns {Record<string, U>} */
export const mapValues = (table, change) =>
  Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value, key)]));
