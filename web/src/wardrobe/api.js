// @ts-check
/** @file Calls the routes for a player's own sprites: see docs/api-sprites.md. */

import { call, withQuery } from "../account/api.js";
import { Signal } from "../game/signal.js";
import { decodeSheet } from "./sheet.js";

/**
 * @typedef {{ id: number, title: string, status: "pending" | "approved" | "rejected" | "revoked", reason: string }} Sprite
 * @typedef {{ items: Sprite[], worn: number | null, pending_max: number, kept_max: number }} Collection
 * @typedef {{ layout?: string, characters?: number, background?: string }} Reading What is left out is guessed.
 *
 * @typedef {object} Preview
 * @property {string} layout
 * @property {number} characters
 * @property {string | null} background
 * @property {{ layout: string, characters: number }[]} options
 * @property {(import("./sheet.js").StoredSheet | undefined)[]} sheets Undefined for a character that is not drawn.
 */

/** What the player has, or wears, is no longer as it was fetched. */
export const spritesChanged = new Signal();

/** @type {(path: string, body: object) => Promise<any>} Even a refusal may mean that what is shown is out of date. */
const change = (path, body) => call(path, body).finally(() => spritesChanged.emit());

/** @returns {Promise<Collection>} */
export const fetchCollection = () => call("/api/sprites/mine");

/** @param {number | null} id Null for the game's own look. */
export const wearSprite = (id) => change("/api/sprites/wear", { id });

/** @param {number} id */
export const deleteSprite = (id) => change("/api/sprites/delete", { id });

/** @type {(png: Blob, choices: Reading & { character: number, title: string }) => Promise<Sprite>} */
export const uploadSprite = (png, choices) => change(withQuery("/api/sprites/upload", choices), png);

/** @param {string} base64 */
const blobOf = (base64) => new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);

/** @type {(png: Blob, reading: Reading) => Promise<Preview>} */
export async function fetchPreview(png, reading) {
  const preview = await call(withQuery("/api/sprites/preview", reading), png);
  const decode = (/** @type {string | null} */ base64) => (base64 ? decodeSheet(blobOf(base64)) : undefined);
  return { ...preview, sheets: await Promise.all(preview.sheets.map(decode)) };
}
