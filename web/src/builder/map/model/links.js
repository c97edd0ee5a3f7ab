// @ts-check
/** @file Aliases, and the links between objects: see docs/signals.md. */

import { propertyOf, withProperty } from "./properties.js";

/** @import { MapObject, MapState } from "./document.js" */
/** @import { Edit } from "./edit.js" */
/** @import { Property } from "./properties.js" */

const LINKABLE = ["part", "area", "npc", "monster", "station"];

/** @param {Partial<MapObject>} object */
export const classOf = (object) => String(object.type ?? "").toLowerCase();
/** @param {MapObject} object */
export const isLinkable = (object) => LINKABLE.includes(classOf(object));
/** @param {MapObject} object */
export const aliasOf = (object) => String(propertyOf(object, "alias") ?? "").trim();

/** @param {MapObject} object */
const namedLinks = (object) =>
  String(propertyOf(object, "links") ?? "")
    .split(",")
    .map((alias) => alias.trim())
    .filter(Boolean);

/** @type {(object: MapObject, aliases: string[]) => MapObject} */
const withLinks = (object, aliases) => withProperty(object, "links", [...new Set(aliases)].join(", ") || undefined);

/** @param {Property} property One that was made with Tiled's own picker of objects. */
const isReference = ({ name, type }) => type === "object" && name.toLowerCase().startsWith("link");

/** @type {(map: MapState) => Map<string, MapObject[]>} */
export function byAlias({ objects }) {
  const holders = new Map();
  for (const object of objects.values()) {
    const alias = aliasOf(object);
    if (!alias) continue;
    if (!holders.has(alias)) holders.set(alias, []);
    holders.get(alias).push(object);
  }
  return holders;
}

/** @type {(map: MapState) => { from: MapObject, to: MapObject }[]} */
export function linksOf(map) {
  const holders = byAlias(map);
  return [...map.objects.values()].flatMap((from) => {
    if (!from.properties) return [];
    const named = namedLinks(from).flatMap((alias) => holders.get(alias) ?? []);
    const referred = from.properties.filter(isReference).flatMap(({ value }) => map.objects.get(value) ?? []);
    return [...new Set([...named, ...referred])].map((to) => ({ from, to }));
  });
}

/** @type {(taken: Iterable<string>) => (stem: string) => string} Gives out `gate1`, `gate2` and so on. */
export function namer(taken) {
  const names = new Set(taken);
  /** @type {Map<string, number>} */
  const counts = new Map();
  return (stem) => {
    let count = counts.get(stem) ?? 0;
    while (names.has(`${stem}${++count}`));
    counts.set(stem, count);
    names.add(`${stem}${count}`);
    return `${stem}${count}`;
  };
}

/** @param {MapObject} object */
export const stemOf = (object) =>
  String(object.name ?? "")
    .replace(/.*:/, "")
    .toLowerCase()
    .replace(/[^a-z\d_]+/g, "")
    .slice(0, 24) || classOf(object);

/** @type {(edit: Edit, pairs: [from: number, to: number][]) => void} Makes aliases as they are needed. */
export function link(edit, pairs) {
  const freshName = namer(byAlias(edit).keys());
  for (const pair of pairs) {
    const [sender, receiver] = pair.map((id) => edit.objects.get(id));
    if (!sender || !receiver || sender === receiver || !isLinkable(sender) || !isLinkable(receiver)) continue;
    const alias = aliasOf(receiver) || freshName(stemOf(receiver));
    edit.put(withProperty(receiver, "alias", alias));
    edit.put(withLinks(sender, [...namedLinks(sender), alias]));
  }
}

/** @type {(senders: number[], receivers: number[]) => [number, number][]} The first with the first, and so on. */
export const inPairs = (senders, receivers) => senders.slice(0, receivers.length).map((id, at) => [id, receivers[at]]);

/** @type {(senders: number[], receivers: number[]) => [number, number][]} */
export const eachToAll = (senders, receivers) =>
  senders.flatMap((from) => receivers.map((to) => /** @type {[number, number]} */ ([from, to])));

/** @type {(object: MapObject, isGone: (id: number) => boolean) => MapObject} */
const withoutReferences = (object, isGone) =>
  (object.properties ?? [])
    .filter((property) => isReference(property) && isGone(property.value))
    .reduce((rest, { name }) => withProperty(rest, name, undefined), object);

/** @type {(edit: Edit, from: MapObject, to: MapObject) => void} */
export function unlink(edit, from, to) {
  const kept = namedLinks(from).filter((alias) => alias !== aliasOf(to));
  edit.put(withoutReferences(withLinks(from, kept), (id) => id === to.id));
}

/**
 * Keeps links pointing at the same objects, after those have had their aliases changed or have been removed.
 * @param {Edit} edit
 * @param {MapObject[]} olds The objects as they were.
 */
export function followAliases(edit, olds) {
  const holders = byAlias(edit);
  const linked = new Set([...edit.objects.values()].flatMap(namedLinks));
  /** @type {Map<string, string[]>} */
  const heirs = new Map();
  for (const old of olds) {
    const [alias, now] = [aliasOf(old), edit.objects.get(old.id)];
    if (!linked.has(alias) || (now && aliasOf(now) === alias)) continue;
    heirs.set(alias, [...(heirs.get(alias) ?? (holders.has(alias) ? [alias] : [])), ...(now ? [aliasOf(now)] : [])]);
  }
  const gone = new Set(olds.map(({ id }) => id).filter((id) => !edit.objects.has(id)));
  for (const object of [...edit.objects.values()]) {
    const aliases = namedLinks(object);
    const follows = aliases.some((alias) => heirs.has(alias));
    const relinked = follows
      ? withLinks(object, aliases.flatMap((alias) => heirs.get(alias) ?? alias).filter(Boolean))
      : object;
    edit.put(withoutReferences(relinked, (id) => gone.has(id)));
  }
}
