// @ts-check
/** @file Calls the HTTP API: see docs/api.md. */

import { hasWords, t } from "../text/words.js";

/**
 * @typedef {{ name: string, email: string | null, email_confirmed: boolean, recovery_code?: string }} Account
 * @typedef {{ title: string, catalogue_url: string, mail: boolean }} Info
 */

const TIMEOUT_MS = 30_000;

/** Its message is in the player's words. */
export class ApiError extends Error {
  /** @param {{ code: string, message?: string, field?: string, retry_after_s?: number }} error */
  constructor({ code, message, field, retry_after_s = 0 }) {
    const key = `error.${code}`;
    super(hasWords(key) ? t(key, { count: retry_after_s }) : message);
    this.code = code;
    this.field = field;
  }
}

/**
 * @param {string} path
 * @param {object} [body] Makes it a POST.
 * @returns {Promise<any>} Rejects with an ApiError.
 */
export async function call(path, body) {
  const post = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  let response, answer;
  try {
    response = await fetch(path, { ...post, signal: AbortSignal.timeout(TIMEOUT_MS) });
    answer = await response.json();
  } catch {
    throw new ApiError({ code: "unreachable" });
  }
  if (!response.ok) throw new ApiError(answer?.error ?? { code: "unreachable" });
  return answer;
}

/** @type {(url: string) => Promise<import("../net/catalogue.js").Catalogue>} */
export const fetchCatalogue = (url) => call(url);

/** @returns {Promise<Account | undefined>} Undefined when nobody is logged in. */
export const fetchAccount = () =>
  call("/api/me").catch((error) => (error.code === "no_session" ? undefined : Promise.reject(error)));
