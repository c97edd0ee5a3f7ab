// @ts-check
/** @file Changes to a value under edit. Each makes a copy in which all else is as it was, and in its order. No DOM. */

import { fullKeyOf, referenceTo } from "../names.js";
import { fits, isAbsent, isRequired, memberOf, resolved, widgetOf } from "./schema.js";

/** @import { Schema } from "./schema.js" */
/** @typedef {Record<string, any>} Members */

/** The NPC whom a page begins by naming. */
const SPEAKER = /(?<=^\s*@)(?!(?:player|narrator):?\s)\w+(?::\w+)?/i;

/** @type {(object: Members, key: string, value: unknown) => Members} Undefined takes the key away. */
export function withMember(object, key, value) {
  const copy = { ...object, [key]: value };
  if (value === undefined) delete copy[key];
  return copy;
}

/** @type {(object: Members, from: string, to: string) => Members} */
export const withKeyRenamed = (object, from, to) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key === from ? to : key, value]));

/** @type {<T>(list: T[], index: number, removed: number, ...added: T[]) => T[]} */
export const spliced = (list, index, removed, ...added) => [
  ...list.slice(0, index),
  ...added,
  ...list.slice(index + removed),
];

/** @type {<T>(list: T[], from: number, to: number) => T[]} */
export const moved = (list, from, to) => spliced(spliced(list, from, 1), to, 0, list[from]);

/**
 * Sorts a record's keys into those on show, those on offer, and those that the schema does not know.
 * @type {(schema: Schema, value: Members, wanted: string[]) => { shown: string[], spare: string[], unknown: string[] }}
 */
export function membersOf(schema, value, wanted) {
  const keys = Object.keys(schema.properties);
  const isShown = (/** @type {string} */ key) =>
    isRequired(schema, key) || !isAbsent(value[key]) || wanted.includes(key);
  return {
    shown: keys.filter(isShown),
    spare: keys.filter((key) => !isShown(key)),
    unknown: Object.keys(value).filter((key) => !memberOf(schema, key)),
  };
}

/**
 * A copy whose references mean the same under another pack's key.
 * @type {(root: Schema, value: any, from: string, to: string) => any}
 */
export function rehomed(root, definition, from, to) {
  const rewrite = (/** @type {string} */ reference) => referenceTo(fullKeyOf(reference, from), to);
  /** @type {(schema: Schema | undefined, value: any) => any} */
  function copy(unresolved, value) {
    const schema = unresolved && resolved(unresolved, root);
    if (!schema || isAbsent(value) || !fits(schema, value)) return value;
    switch (widgetOf(schema)) {
      case "reference":
      case "story_flag":
        return rewrite(value);
      case "page":
        return value.replace(SPEAKER, rewrite);
      case "list":
        return value.map((/** @type {unknown} */ element) => copy(schema.items, element));
      case "tally":
        return Object.fromEntries(Object.entries(value).map(([key, count]) => [rewrite(key), count]));
      case "record":
        return Object.fromEntries(
          Object.entries(value).map(([key, member]) => [key, copy(memberOf(schema, key), member)]),
        );
      default:
        return value;
    }
  }
  return from === to ? definition : copy(root, definition);
}
