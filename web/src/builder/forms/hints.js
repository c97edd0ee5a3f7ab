// @ts-check
/** @file What a form can guess that the schema does not say: names to offer, and a line to stand for a record. No DOM. */

import { fullKeyOf, titleOf } from "../names.js";
import { isObject, memberOf, widgetOf } from "./schema.js";
import { choiceWords, labelOf } from "./wording.js";

/** @import { Schema } from "./schema.js" */

/** @type {(value: unknown, keys: string[]) => string[]} Every text under one of those keys, however deep. */
function textsUnder(value, keys) {
  if (typeof value !== "object" || !value) return [];
  return Object.entries(value).flatMap(([key, member]) =>
    typeof member === "string" && keys.includes(key) ? [member] : textsUnder(member, keys),
  );
}

/** @type {(place: string, whole: any) => string[]} The names that the same definition has for such a field. */
export function namesFor(place, whole) {
  const key = place.split(".").at(-1) ?? "";
  if (key === "goto") return ["start", ...textsUnder(whole.nodes, ["name"])];
  if (key === "name") return [...new Set(textsUnder(whole, ["goto"]))];
  return key === "flag" || key === "once" ? [...new Set(textsUnder(whole, ["flag", "once"]))] : [];
}

/** @type {(schema: Schema, record: unknown, pack: string) => string} Its first few plain members. */
export function summaryOf(schema, record, pack) {
  if (!isObject(record)) return "";
  const words = Object.keys(schema.properties).flatMap((key) => {
    const [member, value] = [memberOf(schema, key) ?? {}, record[key]];
    if (typeof value === "number") return `${labelOf(key).toLowerCase()} ${value}`;
    if (typeof value !== "string") return [];
    const widget = widgetOf(member);
    if (widget === "reference") return titleOf(`${member["x-kind"]}/${fullKeyOf(value, pack)}`);
    return widget === "choice" ? choiceWords(value) : value;
  });
  return words.slice(0, 3).join(" · ");
}
