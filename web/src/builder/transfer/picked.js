// @ts-check
/** @file The files that a builder has picked or dropped, and the one ZIP that they are sent as. No DOM. */

import { unzipSync, zipSync } from "fflate";

/** @typedef {Map<string, Blob>} Picked By path. A loose file's is just its name. */

export const UPLOAD_MAX_MIB = 16;
export const UNPACKED_MAX_MIB = 128;

/** A project's folder holds much else, such as the artist's layered originals. */
export const ENDINGS = ".zip .tmx .tmj .tsx .tsj .tx .tj .json .xml .png .jpg .jpeg .gif .webp .bmp .lua".split(" ");

/** @param {string} path */
const endingOf = (path) => path.slice(path.lastIndexOf(".")).toLowerCase();

/** @param {string} path */
const isZip = (path) => endingOf(path) === ".zip";

/** @param {string} path */
export const isHidden = (path) => /(^|\/)(\.|node_modules(\/|$))/.test(path);

/** @param {string} path A ZIP inside a folder is more likely a backup than a part of the map. */
const isWanted = (path) => ENDINGS.includes(endingOf(path)) && !isHidden(path) && !(isZip(path) && path.includes("/"));

/**
 * A file takes the place of an earlier one with its path. Namesakes that come together are all kept.
 * @type {(picked: Picked, files: [path: string, file: Blob][]) => Picked}
 */
export function withFiles(picked, files) {
  /** @type {Picked} */
  const fresh = new Map();
  const counts = new Map();
  for (const [path] of files) counts.set(path, (counts.get(path) ?? 0) + 1);
  for (const [path, file] of files) {
    if (isWanted(path)) fresh.set(counts.get(path) > 1 ? `${fresh.size}/${path}` : path, file);
  }
  return new Map([...picked, ...fresh]);
}

/** @param {string} path */
export const stemOf = (path) => path.replace(/^.*\//, "").replace(/\.[^.]*$/, "");

/** @param {Picked} picked What the zone is likeliest to be called. */
export function likelyName(picked) {
  const paths = [...picked.keys()];
  const found = [".tmx", ".tmj", ".zip", ".json"].flatMap((ending) =>
    paths.filter((path) => endingOf(path) === ending),
  );
  return stemOf(found[0] ?? "");
}

/** @type {(picked: Picked) => Promise<Blob | undefined>} Undefined if it would be too large to send. */
export async function zipOf(picked) {
  const [[firstPath, first]] = picked;
  const zip = picked.size === 1 && isZip(firstPath) ? first : await pack(picked);
  return zip && zip.size <= UPLOAD_MAX_MIB * 2 ** 20 ? zip : undefined;
}

/** @param {Picked} picked */
async function pack(picked) {
  let room = UNPACKED_MAX_MIB * 2 ** 20;
  /** @type {(entry: { name: string, originalSize: number }) => boolean} */
  const filter = ({ name, originalSize }) => isWanted(name) && (room -= originalSize) >= 0;
  /** @type {Record<string, Uint8Array>} */
  const files = {};
  for (const [name, file] of picked) {
    if (!filter({ name, originalSize: file.size })) return undefined;
    const bytes = new Uint8Array(await file.arrayBuffer());
    Object.assign(files, isZip(name) ? unzipSync(bytes, { filter }) : { [name]: bytes });
  }
  return room < 0 ? undefined : new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (zipSync(files, { level: 1 }))]);
}
