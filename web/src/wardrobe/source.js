// @ts-check
/** @file Makes a file that the player has given into a PNG for the server, and a picture to show. */

import { t } from "../text/words.js";
import { createContext } from "../view/pictures.js";

/** @typedef {{ png: Blob, picture: ImageBitmap, title: string }} Source */

/** The server's limits: see docs/sprites.md. */
export const TITLE_MAX = 60;
const PIXELS_MAX = 10_000_000;
const MEBIBYTE = 2 ** 20;
const PNG_BYTES_MAX = 4 * MEBIBYTE;
/** Room for a BMP with all the pixels allowed. */
const FILE_BYTES_MAX = 40 * MEBIBYTE;

/** How a PNG begins, and where it gives its size. */
const PNG = { signature: 0x89504e47, widthAt: 16, heightAt: 20, headerBytes: 24 };

/** Its message is in the player's words. */
export class SourceError extends Error {}

/** @param {string} fileName */
export function titleOf(fileName) {
  const words = fileName
    .replace(/\.\w+$/, "")
    .replace(/^[$!]+/, "")
    .replace(/[_\s\p{Cc}]+/gu, " ");
  return [...words.trim()].slice(0, TITLE_MAX).join("").trim() || t("fitting.untitled");
}

/** @type {(blob: Blob, bytesMax: number) => void} */
function checkBytes({ size }, bytesMax) {
  const mebibytes = Math.ceil((10 * size) / MEBIBYTE) / 10;
  if (size > bytesMax) throw new SourceError(t("source.bytes", { size: mebibytes, most: PNG_BYTES_MAX / MEBIBYTE }));
}

/** @param {{ width: number, height: number }} size */
function checkPixels({ width, height }) {
  if (width * height > PIXELS_MAX) throw new SourceError(t("source.pixels", { width, height, most: PIXELS_MAX / 1e6 }));
}

/** @param {Blob} file Its size if it is a PNG, whatever its name says. */
async function sizeOfPng(file) {
  const header = new DataView(await file.slice(0, PNG.headerBytes).arrayBuffer());
  if (header.byteLength < PNG.headerBytes || header.getUint32(0) !== PNG.signature) return undefined;
  return { width: header.getUint32(PNG.widthAt), height: header.getUint32(PNG.heightAt) };
}

/** @type {(picture: ImageBitmap) => Promise<Blob>} */
function encode(picture) {
  const context = createContext(picture.width, picture.height);
  context.drawImage(picture, 0, 0);
  return new Promise((resolve, reject) => context.canvas.toBlob((png) => (png ? resolve(png) : reject(new Error()))));
}

/** @type {(file: File) => Promise<Source>} */
async function convert(file) {
  const pngSize = await sizeOfPng(file);
  checkBytes(file, pngSize ? PNG_BYTES_MAX : FILE_BYTES_MAX);
  if (pngSize) checkPixels(pngSize);
  // A colour profile would shift the background from the colour that the server finds.
  const picture = await createImageBitmap(file, { colorSpaceConversion: "none" });
  checkPixels(picture);
  // A copy, since a file cannot be read again once its artist has saved over it.
  const png = pngSize ? new Blob([await file.arrayBuffer()]) : await encode(picture);
  checkBytes(png, PNG_BYTES_MAX);
  return { png, picture, title: titleOf(file.name) };
}

/** @type {(file: File) => Promise<Source>} Rejects with a SourceError. A PNG is left as it is. */
export const readSource = (file) =>
  convert(file).catch((error) => {
    throw error instanceof SourceError ? error : new SourceError(t("source.unreadable", { name: file.name }));
  });
