// @ts-check
/** @file The kinds of definition that have forms, and how a new one starts. No DOM. */

import { hasWords } from "../../text/words.js";
import { BUILT } from "../draft.js";
import { blankOf, definitionIn } from "../forms/schema.js";
import { rehomed, withMember } from "../forms/values.js";
import { packOf } from "../names.js";
import { spelledOut } from "../spelling.js";
import { t } from "../words.js";

/** @import { Schema } from "../forms/schema.js" */

/** What builders make most comes first. The rest follow in the schemas' order. */
const FIRST = ["items", "monsters", "npcs", "skills", "recipes", "dialogues", "quests"];
/** The map editor places things, so builders have no use for this file. */
const PLACEMENTS = "placements";

/** @param {Record<string, Schema>} schemas The document `pack` counts as a kind of one. */
export function kindsIn(schemas) {
  const kinds = Object.keys(schemas).filter(
    (kind) => schemas[kind].additionalProperties?.properties && kind !== PLACEMENTS,
  );
  return [...new Set([...FIRST, ...kinds, "pack"])];
}

/** @type {(schemas: Record<string, Schema>, kind: string) => Schema} */
export function schemaOf(schemas, kind) {
  if (kind !== "pack") return definitionIn(schemas[kind]);
  return { ...schemas.pack, properties: withMember(schemas.pack.properties, "$schema", undefined) };
}

/** @param {string} kind */
export function kindWords(kind) {
  const key = `things.kind.${kind}`;
  return hasWords(key) ? t(key) : spelledOut(kind);
}

/** @type {(schema: Schema, title: string, original?: { key: string, value: unknown }) => object} */
export function newDefinition(schema, title, original) {
  const value = original ? rehomed(schema, original.value, packOf(original.key), BUILT) : blankOf(schema, schema);
  return schema.properties.name ? Object.assign({ name: title }, value, { name: title }) : value;
}
