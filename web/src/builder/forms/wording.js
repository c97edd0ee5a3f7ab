// @ts-check
/** @file The labels, choices and help of the forms. Their English is made from the schemas. No DOM. */

import { translated } from "../../text/tongues.js";
import { spelledOut } from "../spelling.js";

/** @import { Schema } from "./schema.js" */
/** @typedef {[key: string, english: string]} Wording */

/** What a description says only for those who write JSON. */
const FOR_FILES = /, as \{[^}]*\}| (Give \[|Give (a|the) path|Names are from ).*$/g;

/** @type {(key: string) => Wording} A unit goes beside the box, so `wander_ms` is "Wander time". */
function label(key) {
  const stem = key.replace(/(?<=time|duration|cooldown|delay|every)_ms$/, "").replace(/_ms$/, "_time");
  return [`schema.field.${key}`, stem === "npc" ? "NPC" : spelledOut(stem)];
}

/** @type {(value: string) => Wording} */
const choice = (value) => [`schema.choice.${value}`, spelledOut(value)];

/** @type {(schema: Schema) => Wording} Filed under its English, so that help which has changed loses its translations. */
function help({ description = "" }) {
  const english = String(description).replace(FOR_FILES, "");
  return [`schema.help.${english}`, english];
}

/** @param {string} key */
export const labelOf = (key) => translated(...label(key));

/** @param {string} value */
export const choiceWords = (value) => translated(...choice(value));

/** @param {Schema} schema */
export const helpOf = (schema) => translated(...help(schema));

/** @param {(string | number)[]} path To a field, as its labels and its rows' numbers. */
export const pathWords = (path) =>
  path.map((step) => (typeof step === "number" ? step + 1 : labelOf(step))).join(" › ");

/** @type {(schema: Schema) => Wording[]} All that its form can show. */
export function wordingsIn(schema) {
  const { properties = {}, definitions = {}, items, additionalProperties } = schema;
  const fields = Object.keys(properties).filter((key) => key !== "$schema");
  // No form shows what a whole definition's description says: how it is filed.
  const each = schema.$schema ? { ...additionalProperties, description: undefined } : additionalProperties;
  const within = [...fields.map((key) => properties[key]), ...Object.values(definitions), items, each];
  return [
    ...(schema.description ? [help(schema)] : []),
    ...fields.map(label),
    ...(schema.enum ?? []).filter(Boolean).map(choice),
    ...within.filter(Boolean).flatMap(wordingsIn),
  ];
}
