// @ts-check
/** @file What a JSON Schema from the daemon asks of a form. No DOM. */

/**
 * @typedef {{ [keyword: string]: any }} Schema With `x-kind` on a reference, and `x-widget` where the type says too little.
 * @typedef {"number" | "range" | "flag" | "text" | "page" | "name" | "choice" | "colour" | "image" | "sheet" | "script"
 *   | "story_flag" | "reference" | "record" | "list" | "tally"} Widget
 */

/** @type {(value: unknown) => value is Record<string, any>} */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @type {(value: unknown) => value is null | undefined} A null counts as leaving a key out. */
export const isAbsent = (value) => value === undefined || value === null;

/** @param {Schema} file The schema of one definition in such a file, which can stand alone. */
export const definitionIn = (file) => ({ ...file.additionalProperties, definitions: file.definitions });

/** @type {(schema: Schema, root: Schema) => Schema} With what it refers to written out. */
export function resolved(schema, root) {
  const reference = schema.$ref ?? schema.allOf?.[0].$ref;
  return reference ? { ...root.definitions[reference.split("/").at(-1)], ...schema, allOf: undefined } : schema;
}

/** @type {(schema: Schema) => Widget} */
export function widgetOf(schema) {
  const [type] = [schema.type].flat();
  if (schema["x-widget"]) return schema["x-widget"];
  if (schema.enum) return "choice";
  if (type === "object") return schema.properties ? "record" : "tally";
  if (type === "array") return "list";
  if (type === "boolean") return "flag";
  if (type === "integer" || type === "number") return "number";
  return schema["x-kind"] ? "reference" : "text";
}

/** @type {(schema: Schema, value: unknown) => boolean} Whether its widget can show all of the value. */
export function fits(schema, value) {
  if (isAbsent(value)) return true;
  const widget = widgetOf(schema);
  if (widget === "record" || widget === "tally") return isObject(value);
  if (widget === "list") return Array.isArray(value);
  if (widget === "range")
    return Array.isArray(value) && value.length === 2 && value.every((end) => fits(schema.items, end));
  if (widget === "number") return typeof value === "number";
  return typeof value === (widget === "flag" ? "boolean" : "string");
}

/** @type {(schema: Schema, key: string) => boolean} */
export const isRequired = (schema, key) => Boolean(schema.required?.includes(key));

/** @type {(schema: Schema, key: string) => Schema | undefined} */
export const memberOf = ({ properties }, key) => (Object.hasOwn(properties, key) ? properties[key] : undefined);

/** @type {(schema: Schema, root: Schema) => unknown} What a value starts as. Undefined if only the builder can say. */
export function blankOf(unresolved, root) {
  const schema = resolved(unresolved, root);
  switch (widgetOf(schema)) {
    case "record": {
      /** @type {[string, unknown][]} */
      const members = (schema.required ?? []).map((/** @type {string} */ key) => [
        key,
        blankOf(schema.properties[key], root),
      ]);
      return Object.fromEntries(members.filter(([, value]) => value !== undefined));
    }
    case "list":
      return Array.from({ length: schema.minItems ?? 0 }, () => blankOf(schema.items, root) ?? null);
    case "tally":
      return {};
    default:
      return undefined;
  }
}
