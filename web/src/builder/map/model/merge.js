// @ts-check
/** @file Joins two states of a map that have each changed since a third. It settles saves, and also undoes. */

import { Cells } from "./cells.js";
import { without } from "./document.js";
import { Edit, edited } from "./edit.js";
import { coatsOf, groundReader, setGrounds } from "./grounds.js";
import { layerOf } from "./layers.js";
import { aliasOf, byAlias, namer, stemOf } from "./links.js";
import { reviseObject } from "./objects.js";
import { withProperty } from "./properties.js";

/** @import { Tile } from "../../../net/grid.js" */
/** @import { Json, Layer, MapObject, MapState } from "./document.js" */

/**
 * @typedef {object} Clashes What both have changed, in different ways.
 * @property {Tile[]} cells
 * @property {MapObject[]} objects
 * @property {string[]} layers Their names.
 * @property {boolean} whole One has resized the map or changed its settings, so the two cannot be laid together.
 *
 * @typedef {{ base: MapState, mine: MapState, theirs: MapState, keep: "mine" | "theirs", clashes: Clashes }} Merging
 */

const COUNTERS = ["nextlayerid", "nextobjectid"];

/** @type {(a: any, b: any) => boolean} The order of keys does not matter, nor one whose value is undefined. */
function isSame(a, b) {
  if (a === b) return true;
  if (!a || !b || typeof a !== "object" || typeof b !== "object") return false;
  return Object.keys({ ...a, ...b }).every((key) => isSame(a[key], b[key]));
}

/** @param {Clashes} clashes */
export const hasClashes = ({ cells, objects, layers, whole }) =>
  whole || cells.length + objects.length + layers.length > 0;

/** @type {<T>(base: T, mine: T, theirs: T, onClash: () => T) => T} */
function either(base, mine, theirs, onClash) {
  if (isSame(base, theirs) || isSame(mine, theirs)) return mine;
  return isSame(base, mine) ? theirs : onClash();
}

/** @type {(object: MapObject) => Json} What can be changed apart: its place, each property, and each other key. */
const fieldsOf = ({ x, y, width, height, properties = [], ...rest }) => ({
  ...rest,
  place: { x, y, width, height },
  ...Object.fromEntries(properties.map((property) => [`.${property.name}`, property])),
});

/** @type {(base: MapObject, mine: MapObject, theirs: MapObject, onClash: <T>(mine: T, theirs: T) => T) => MapObject} */
function mergeObject(base, mine, theirs, onClash) {
  const [was, ours, others] = [base, mine, theirs].map(fieldsOf);
  const fields = Object.keys({ ...ours, ...others })
    .map((key) => [key, either(was[key], ours[key], others[key], () => onClash(ours[key], others[key]))])
    .filter(([, value]) => value !== undefined);
  const properties = fields.filter(([key]) => key.startsWith(".")).map(([, property]) => property);
  const { place, ...rest } = Object.fromEntries(fields.filter(([key]) => !key.startsWith(".")));
  return { ...rest, ...place, ...(properties.length && { properties }) };
}

/** @type {(edit: Edit, merging: Merging) => void} */
function mergeObjects(edit, { base, mine, theirs, keep, clashes }) {
  for (const id of new Set([...mine.objects.keys(), ...theirs.objects.keys()])) {
    const [was, ours, others] = [base, mine, theirs].map(({ objects }) => objects.get(id));
    let isClash = false;
    /** @type {<T>(mine: T, theirs: T) => T} */
    const onClash = (one, other) => ((isClash = true), keep === "mine" ? one : other);
    const object = either(was, ours, others, () =>
      was && ours && others ? mergeObject(was, ours, others, onClash) : onClash(ours, others),
    );
    if (isClash) clashes.objects.push(/** @type {MapObject} */ (ours ?? others));
    if (object) edit.put(object);
    else edit.remove(id);
  }
}

/** @type {(a: MapState, b: MapState, id: number) => boolean} Whether both have the layer, with the same things in it. */
function isSameLayer(a, b, id) {
  const [one, other] = [a, b].map((map) => layerOf(map, id));
  let isAlike = isSame(one?.json, other?.json);
  one?.cells?.eachDifference(other?.cells, () => (isAlike = false));
  const [these, those] = [a, b].map(({ objects }) => [...objects.values()].filter(({ layer }) => layer === id));
  return isAlike && isSame(these, those);
}

/** @type {(edit: Edit, merging: Merging) => void} Which layers there are. One that is new to the edit begins empty. */
function mergeLayers(edit, merging) {
  const { base, mine, theirs, keep, clashes } = merging;
  const layers = [...mine.layers];
  theirs.layers.forEach((layer, index) => {
    if (layers.some(({ id }) => id === layer.id)) return;
    layers.splice(layers.findIndex(({ id }) => id === theirs.layers[index - 1]?.id) + 1, 0, layer);
  });
  const kept = layers.flatMap((layer) => {
    const [was, ours, others] = [base, mine, theirs].map((map) => layerOf(map, layer.id));
    const onClash = () => (clashes.layers.push(layer.json.name), layerOf(merging[keep], layer.id));
    if (ours && others) {
      const json = either(was?.json, ours.json, others.json, () => onClash()?.json) ?? ours.json;
      return json === ours.json ? ours : { ...ours, json };
    }
    // A layer that one has removed stays for the sake of what the other has put in it.
    if (was && isSameLayer(base, ours ? mine : theirs, layer.id)) return [];
    return ours ?? { ...layer, cells: layer.cells && new Cells(layer.cells.width, layer.cells.height) };
  });
  edit.layers = kept.map((layer) =>
    !layer.parent || kept.some(({ id }) => id === layer.parent) ? layer : { ...layer, parent: 0 },
  );
}

/** @type {(a: MapState, b: MapState, layers: Layer[]) => Set<number>} The cells whose ground, or any other tile, differs. */
function changedCells(a, b, layers) {
  const { width, height } = a.head;
  const [groundOfA, groundOfB] = [a, b].map(groundReader);
  const coats = new Set([a, b].flatMap(coatsOf).map(({ id }) => id));
  const changed = new Set();
  for (const { id } of layers) {
    const [one, other] = [a, b].map((map) => layerOf(map, id)?.cells ?? new Cells(width, height));
    one.eachDifference(other, (x, y) => {
      if (!coats.has(id) || groundOfA(x, y) !== groundOfB(x, y)) changed.add(y * width + x);
    });
  }
  return changed;
}

/** @type {(edit: Edit, merging: Merging) => void} */
function mergeCells(edit, merging) {
  const { base, mine, theirs, keep, clashes } = merging;
  const { width, height } = edit.head;
  const layers = edit.layers.filter(({ cells }) => cells);
  const [ours, others] = [mine, theirs].map((map) => changedCells(base, map, layers));
  const differing = changedCells(mine, theirs, layers);
  const contested = new Set([...ours].filter((key) => others.has(key) && differing.has(key)));
  /** @param {number} key */
  const cellOf = (key) => ({ x: key % width, y: Math.floor(key / width) });
  clashes.cells = [...contested].map(cellOf);

  const blank = new Cells(width, height);
  for (const { id } of layers) {
    const was = layerOf(base, id)?.cells ?? blank;
    const [one, other] = [mine, theirs].map((map) => layerOf(map, id)?.cells ?? blank);
    const cells = edit.cellsOf(id);
    other.eachDifference(one, (x, y, tile) => {
      const isTheirs = contested.has(y * width + x) ? keep === "theirs" : one.at(x, y) === was.at(x, y);
      if (isTheirs) cells.set(x, y, tile);
    });
  }

  // A tile of ground belongs to four cells, so where both have painted, its edges are joined afresh.
  const [wasAt, oursAt, othersAt] = [base, mine, theirs].map(groundReader);
  /** @type {typeof wasAt} */
  function groundAt(x, y) {
    const isTheirs = contested.has(y * width + x) ? keep === "theirs" : oursAt(x, y) === wasAt(x, y);
    return (isTheirs ? othersAt : oursAt)(x, y);
  }
  const painted = ours.size && others.size ? [...ours, ...others].map(cellOf) : [];
  const changes = painted.filter(({ x, y }) => oursAt(x, y) !== othersAt(x, y));
  setGrounds(
    edit,
    changes.map(({ x, y }) => ({ x, y, ground: groundAt(x, y) })),
    groundAt,
  );
}

/** @type {(base: MapState, mine: MapState, theirs: MapState) => MapState} Both may have made a `gate1`. Mine is renamed. */
function withOwnAliases(base, mine, theirs) {
  const [was, ours, others] = [base, mine, theirs].map(byAlias);
  const freshName = namer([...ours.keys(), ...others.keys()]);
  return edited(mine, (edit) => {
    for (const { id } of [...ours].flatMap(([alias, holders]) =>
      others.has(alias) && !was.has(alias) ? holders : [],
    )) {
      const object = /** @type {MapObject} */ (edit.objects.get(id));
      if (others.get(aliasOf(object))?.some((other) => other.id === id)) continue;
      reviseObject(edit, object, withProperty(object, "alias", freshName(stemOf(object))));
    }
  });
}

/** @type {(a: MapState, b: MapState) => boolean} */
const isSameFrame = (a, b) => isSame(without(a.head, ...COUNTERS), without(b.head, ...COUNTERS));

/** @type {(a: MapState, b: MapState) => boolean} */
const isSameMap = (a, b) => isSameFrame(a, b) && [...a.layers, ...b.layers].every(({ id }) => isSameLayer(a, b, id));

/**
 * @param {MapState} base
 * @param {MapState} mine
 * @param {MapState} theirs
 * @param {Merging["keep"]} keep Whose change stays, where they clash.
 * @returns {{ map: MapState, clashes: Clashes }}
 */
export function merge(base, mine, theirs, keep) {
  /** @type {Clashes} */
  const clashes = { cells: [], objects: [], layers: [], whole: false };
  if (mine === base) return { map: theirs, clashes };
  if (!isSameFrame(base, mine) || !isSameFrame(base, theirs)) {
    if (isSameMap(base, theirs) || isSameMap(mine, theirs)) return { map: mine, clashes };
    if (isSameMap(base, mine)) return { map: theirs, clashes };
    return { map: keep === "mine" ? mine : theirs, clashes: { ...clashes, whole: true } };
  }
  const merging = { base, mine: withOwnAliases(base, mine, theirs), theirs, keep, clashes };
  const edit = new Edit(merging.mine);
  mergeLayers(edit, merging);
  mergeCells(edit, merging);
  mergeObjects(edit, merging);
  for (const { id, layer } of [...edit.objects.values()]) if (!layerOf(edit, layer)) edit.remove(id);
  return { map: edit.finish(), clashes };
}
