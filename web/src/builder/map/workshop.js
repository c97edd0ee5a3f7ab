// @ts-check
/** @file What the editor keeps for all zones: the tilesets, the definitions' pictures, and each map that has been opened. */

import { Signal } from "../../game/signal.js";
import { buildCall, currentIndex, entryOf, loadDocument, saveDocuments } from "../draft.js";
import { titleOf } from "../names.js";
import { t } from "../words.js";
import { fromBase64, readMap, writeMap } from "./model/document.js";
import { Session } from "./model/session.js";
import { Shelf } from "./model/shelf.js";
import { Art } from "./view/art.js";
import { Workbench } from "./workbench.js";

/** @import { Json, MapState } from "./model/document.js" */
/** @typedef {{ width: number, height: number, cells: Uint8Array }} Walls A byte for each cell, by the game's own rules. */

export const [BLOCKED, OPAQUE] = [1, 2];

/** @type {(zone: string) => Promise<Walls>} Of the draft as it is saved. */
export async function fetchWalls(zone) {
  const { width, height, cells } = await buildCall("cells", undefined, { zone });
  return { width, height, cells: fromBase64(cells) };
}

/** @type {(name: string) => import("./model/session.js").Store} */
const storeOf = (name) => ({
  load: () => loadDocument(name),
  save: async (revision, value) => (await saveDocuments([{ name, revision, value }]))[name],
});

export class Workshop {
  changed = new Signal();
  shelf = new Shelf((path) => buildCall("tileset", undefined, { path }));
  art = new Art(this.shelf);
  /** @type {import("./joining.js").Joining | undefined} */
  joining;
  /** Counts the calls of `forget`. */
  forgotten = 0;
  /** @type {Map<string, Promise<Workbench>>} */
  #opening = new Map();
  /** @type {Workbench[]} */
  #benches = [];
  /** @type {Map<string, Json | undefined>} By name and revision. */
  #definitions = new Map();
  #show;

  /** @param {(zone: string) => void} show Brings a zone into the editor. */
  constructor(show) {
    this.#show = show;
  }

  /** @param {string} zone */
  show(zone) {
    this.#show(zone);
  }

  /** @param {Workshop["joining"]} joining */
  setJoining(joining) {
    this.joining = joining;
    this.changed.emit();
  }

  /** @param {string} zone It keeps its history and its view while others are shown. */
  open(zone) {
    const opening = this.#opening.get(zone) ?? this.#load(zone);
    this.#opening.set(zone, opening);
    opening.catch(() => this.#opening.delete(zone));
    return opening;
  }

  /** @param {string} zone */
  async #load(zone) {
    const store = storeOf(`maps/${zone}`);
    const { revision, value } = await store.load();
    if (!value) throw new Error(t("editor.noMap", { zone }));
    const bench = new Workbench(this, zone, new Session(store, await readMap(value, this.shelf), revision));
    this.#benches.push(bench);
    return bench;
  }

  /** Fetches the tilesets of every pack. One that cannot be read is left out, and the content check says why. */
  async stock() {
    const count = this.shelf.tilesets.length;
    await Promise.allSettled(currentIndex().tilesets.map((path) => this.shelf.load(path)));
    if (this.shelf.tilesets.length > count) this.changed.emit();
  }

  /** @param {string} name Undefined until it has come. */
  definition(name) {
    const key = `${name} ${entryOf(name)?.revision}`;
    if (!this.#definitions.has(key) && entryOf(name)) {
      this.#definitions.set(key, undefined);
      loadDocument(name).then(
        ({ value }) => (this.#definitions.set(key, value ?? undefined), this.changed.emit()),
        (error) => console.warn(`cannot fetch ${name}`, error),
      );
    }
    return this.#definitions.get(key);
  }

  /** @type {(zone: string, name: string, map: MapState) => Promise<void>} */
  async create(zone, name, map) {
    await saveDocuments([
      { name: `zones/${zone}`, revision: "", value: { name } },
      { name: `maps/${zone}`, revision: "", value: await writeMap(map) },
    ]);
    this.forget(zone);
  }

  /** @param {string} zone It will be read afresh, with no history. */
  forget(zone) {
    this.#opening.delete(zone);
    this.#benches = this.#benches.filter((bench) => bench.zone !== zone || void bench.session.close());
    this.forgotten++;
    this.changed.emit();
  }

  isUnsaved() {
    return this.#benches.some(({ session }) => session.isUnsaved);
  }

  async finish() {
    for (const { session, zone } of this.#benches.filter((bench) => bench.session.isUnsaved)) {
      await session.flush();
      if (session.failure) throw session.failure;
      if (!session.dispute) continue;
      this.show(zone);
      throw new Error(t("editor.unsettled", { zone: titleOf(`maps/${zone}`) }));
    }
  }
}
