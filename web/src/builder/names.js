// @ts-check
/** @file The names of documents, the keys in them, and the paths of files. No DOM. */

import { BUILT, entryOf } from "./draft.js";
import { spelledOut } from "./spelling.js";

/** @param {string} name Such as `items/core:sword`, `files/scripts/guard.lua` or `pack`. */
export function partsOf(name) {
  const [kind, ...rest] = name.split("/");
  return { kind, key: rest.join("/") };
}

/** @param {string} name Of a document. */
export const hasForm = (name) => !/^(maps|files)\//.test(name);

/** @param {string} key The prefix that bare names have in its definition. */
export const packOf = (key) => (key.includes(":") ? key.split(":")[0] : BUILT);

/** @param {string} key */
export const bareOf = (key) => key.slice(key.indexOf(":") + 1);

/** @type {(reference: string, pack: string) => string} The loader takes capitals, and spaces round a name. */
export const fullKeyOf = (reference, pack) =>
  `${reference.includes(":") ? "" : `${pack}:`}${reference.trim()}`.toLowerCase();

/** @type {(key: string, pack: string) => string} As it is best written in that pack. */
export const referenceTo = (key, pack) => (packOf(key) === pack ? bareOf(key) : key);

/** @param {string} path */
export const fileNameOf = (path) => path.slice(path.lastIndexOf("/") + 1);

/** @param {string} name What to call a document. */
export function titleOf(name) {
  const { kind, key } = partsOf(name);
  if (kind === "files") return fileNameOf(key);
  const title = entryOf(name)?.title;
  return title && title !== bareOf(key) ? title : spelledOut(bareOf(key || kind));
}

/** @type {(path: string, folder?: string) => string} The stack path of what a file in `folder` names. */
export function stackPathOf(path, folder = BUILT) {
  const steps = folder.split("/");
  for (const step of path.trim().split(/[/\\]/)) {
    if (step === "..") steps.pop();
    else if (step && step !== ".") steps.push(step);
  }
  return steps.join("/");
}

/** @param {string} stackPath As a definition of the draft names it. */
export const pathFromBuilt = (stackPath) =>
  stackPath.startsWith(`${BUILT}/`) ? stackPath.slice(BUILT.length + 1) : `../${stackPath}`;

/** @param {string} words A name that a key or a file may have. It is empty if they have no Latin letter or digit. */
export const slugOf = (words) =>
  words
    .normalize("NFD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "_")
    .slice(0, 44)
    .replace(/^_|_$/g, "");

/** @type {(stem: string, isTaken: (name: string) => unknown) => string} The stem, or it with a number. */
export function freeName(stem, isTaken) {
  let name = stem;
  for (let number = 2; isTaken(name); number++) name = `${stem}_${number}`;
  return name;
}
