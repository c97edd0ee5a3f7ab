// @ts-check
/** @file Tiled's custom properties: a list of names, types and values. */

/** @typedef {{ name: string, type?: string, value: any }} Property */
/** @typedef {{ properties?: Property[] }} Holder */

/** @type {(holder: Holder | undefined, name: string) => any} Letter case does not matter, as in the game. */
export const propertyOf = (holder, name) => holder?.properties?.find((one) => one.name.toLowerCase() === name)?.value;

/** @param {unknown} value */
function typeOf(value) {
  if (typeof value === "number") return Number.isInteger(value) ? "int" : "float";
  return typeof value === "boolean" ? "bool" : "string";
}

/** @type {<T extends Holder>(holder: T, name: string, value: unknown) => T} An undefined value removes it. */
export function withProperty(holder, name, value) {
  const properties = [...(holder.properties ?? [])];
  const index = properties.findIndex((one) => one.name.toLowerCase() === name.toLowerCase());
  const old = properties[index];
  if (old?.value === value) return holder;
  if (value === undefined) properties.splice(index, 1);
  else if (!old) properties.push({ name, type: typeOf(value), value });
  else
    properties[index] = typeOf(old.value) === typeOf(value) ? { ...old, value } : { name, type: typeOf(value), value };
  return { ...holder, properties: properties.length ? properties : undefined };
}
