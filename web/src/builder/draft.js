// @ts-check
/** @file The draft that all builders share, through the routes of docs/api-builder.md. No DOM. */

import { call, withQuery } from "../account/api.js";
import { Signal } from "../game/signal.js";

/**
 * @typedef {object} Entry A document, as the index lists it.
 * @property {string} name
 * @property {string | null} title
 * @property {"files" | "published" | "changed" | "removed"} state
 * @property {string} revision
 * @property {string | null} by
 * @property {number | null} at
 * @property {boolean} outdated
 * @property {string | null} picture
 * @property {string | null} sheet
 * @property {string} [subject]
 * @property {number} [frames] Of its picture.
 *
 * @typedef {object} Index
 * @property {number} version
 * @property {string} draft
 * @property {boolean} set_aside
 * @property {string[]} packs
 * @property {Entry[]} documents
 * @property {string[]} tilesets
 * @property {string[]} images
 * @property {string[]} scripts
 *
 * @typedef {{ name: string, revision: string, value: any }} Document A null value is no document.
 * @typedef {{ severity: "error" | "warning", file: string, place: string, cause: string, document?: string | null }} Fault
 * @typedef {import("../account/api.js").Query} Query
 */

/** The pack that builders make. */
export const BUILT = "built";

export const indexChanged = new Signal();

/** @type {Index | undefined} */
let index;
/** @type {Map<string, Entry>} */
let entries = new Map();
let [turnsAsked, turnShown] = [0, 0];
/** @type {Promise<Record<string, import("./forms/schema.js").Schema>> | undefined} */
let schemas;

/** @type {(route: string, query?: Query) => string} */
export const buildUrl = (route, query) => withQuery(`/api/build/${route}`, query);

/** @type {(route: string, body?: object, query?: Query) => Promise<any>} A body makes it a POST. */
export const buildCall = (route, body, query) => call(buildUrl(route, query), body);

/** The latest that has come. The shell shows no tab until there is one. */
export const currentIndex = () => /** @type {Index} */ (index);

/** @param {string} name */
export const entryOf = (name) => entries.get(name);

/** @returns {Promise<Index>} Tells `indexChanged` if it has. */
export async function loadIndex() {
  const turn = ++turnsAsked;
  /** @type {Index} */
  const fresh = await buildCall("index");
  if (turn < turnShown) return currentIndex();
  turnShown = turn;
  if (JSON.stringify(fresh) === JSON.stringify(index)) return currentIndex();
  index = fresh;
  entries = new Map(fresh.documents.map((entry) => [entry.name, entry]));
  indexChanged.emit();
  return fresh;
}

/** If it fails, the last index serves until the next. */
export const refreshIndex = () => loadIndex().then(Boolean, () => false);

/** @type {typeof buildCall} For a route that changes the draft. The index has followed when it settles. */
export const changeDraft = (route, body, query) => buildCall(route, body, query).finally(refreshIndex);

/** @type {(name: string, options?: { beneath?: boolean }) => Promise<Document>} */
export const loadDocument = (name, { beneath } = {}) =>
  buildCall("document", undefined, { name, beneath: beneath ? 1 : "" });

/** @type {(changes: Document[]) => Promise<Record<string, string>>} All or none. Gives their new revisions, by name. */
export const saveDocuments = async (changes) => (await changeDraft("save", { changes })).revisions;

export function loadSchemas() {
  schemas ??= buildCall("schemas").catch((error) => ((schemas = undefined), Promise.reject(error)));
  return schemas;
}

/** @param {string} path A stack path. The URL changes when a builder replaces the picture. */
export function imageUrl(path) {
  const revision = path.startsWith(`${BUILT}/`) ? entryOf(`files${path.slice(BUILT.length)}`)?.revision : "";
  return buildUrl("file", { path, revision });
}
