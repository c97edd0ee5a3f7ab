// @ts-check
/** @file Calls the HTTP API: see docs/api.md. */

import { pauseMsAfter } from "../net/backoff.js";
import { offerLanguages } from "../text/languages.js";
import { translateCatalogue } from "../text/phrases.js";
import { hasWords, t } from "../text/words.js";
import { offerThemes } from "../ui/theme.js";

/**
 * @typedef {object} Account
 * @property {string} name
 * @property {string | null} email
 * @property {boolean} email_confirmed
 * @property {string} role
 * @property {string[]} permissions
 * @property {boolean} second_factor
 * @property {string} [recovery_code]
 *
 * @typedef {"open" | "invitation" | "closed"} Registration
 * @typedef {{ title: string, catalogue_url: string, mail: boolean, registration: Registration }} Info
 * @typedef {Record<string, string | number | null | undefined>} Query What is empty is left out.
 *
 * @typedef {object} ErrorDetails
 * @property {string} code
 * @property {string} [message] The server's own words.
 * @property {string} [field]
 * @property {number} [retry_after_s]
 * @property {number} [limit]
 * @property {string} [reason]
 * @property {number | null} [expires_ms]
 * @property {{ layout: string, characters: number }[]} [options]
 */

const TIMEOUT_MS = 30_000;
/** Time for the largest picture, on a slow phone. */
const UPLOAD_TIMEOUT_MS = 120_000;
/** Their pauses come to about 25 s, in which a full queue of logins clears. */
const BUSY_RETRIES_MAX = 8;

/** Its message is in the player's words. */
export class ApiError extends Error {
  /** @param {ErrorDetails} details */
  constructor(details) {
    const { code, message, field, retry_after_s = 0 } = details;
    const key = `error.${code}`;
    super(hasWords(key) ? t(key, { count: retry_after_s }) : message);
    this.code = code;
    this.field = field;
    this.details = details;
  }
}

/** @type {(path: string, query?: Query) => string} */
export function withQuery(path, query = {}) {
  const given = Object.entries(query).flatMap(([name, value]) => ((value ?? "") === "" ? [] : [[name, String(value)]]));
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}

/** @type {(body: object | undefined) => RequestInit} */
function requestOf(body) {
  if (body instanceof Blob) return { method: "POST", body, signal: AbortSignal.timeout(UPLOAD_TIMEOUT_MS) };
  const post = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  return { ...post, signal: AbortSignal.timeout(TIMEOUT_MS) };
}

/** @type {typeof call} */
async function callOnce(path, body) {
  let response, answer;
  try {
    response = await fetch(path, requestOf(body));
    answer = await (response.headers.get("Content-Type") === "application/zip" ? response.blob() : response.json());
  } catch {
    throw new ApiError({ code: "unreachable" });
  }
  if (!response.ok) throw new ApiError(answer?.error ?? { code: "unreachable" });
  return answer;
}

/**
 * Tries again while the server is busy.
 * @param {string} path
 * @param {object} [body] Makes it a POST. A Blob is sent as it is, and anything else as JSON.
 * @returns {Promise<any>} JSON, or a Blob for a ZIP. Rejects with an ApiError.
 */
export async function call(path, body) {
  for (let retries = 0; ; retries++) {
    try {
      return await callOnce(path, body);
    } catch (error) {
      if (/** @type {ApiError} */ (error).code !== "busy" || retries === BUSY_RETRIES_MAX) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, pauseMsAfter(retries)));
  }
}

/** @param {string} url Its texts come in the player's words, and its languages and themes are offered from then on. */
export async function fetchCatalogue(url) {
  /** @type {import("../net/catalogue.js").Catalogue} */
  const catalogue = await call(url);
  translateCatalogue(catalogue);
  offerThemes(catalogue.themes);
  await offerLanguages(catalogue);
  return catalogue;
}

/** @returns {Promise<Account | undefined>} Undefined when nobody is logged in. */
export const fetchAccount = () =>
  call("/api/me").catch((error) => (error.code === "no_session" ? undefined : Promise.reject(error)));
