// @ts-check
/** @file Calls the staff's routes, and tells the shell what their answers imply: see docs/api-staff.md. */

import { ApiError, call } from "../account/api.js";
import { Signal } from "../game/signal.js";

/** @typedef {Record<string, string | number | null | undefined>} Query What is empty is left out. */

/** A request has found that the session is over, or that the role is not what it was. */
export const accessLost = new Signal();
/** A write has succeeded. */
export const written = new Signal();

/** @type {(path: string, query?: Query) => string} */
export function withQuery(path, query = {}) {
  const given = Object.entries(query).flatMap(([name, value]) => ((value ?? "") === "" ? [] : [[name, String(value)]]));
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}

/** @param {unknown} error */
function noteLostAccess(error) {
  if (error instanceof ApiError && ["no_session", "forbidden"].includes(error.code)) accessLost.emit();
  throw error;
}

/** @type {(path: string, query?: Query) => Promise<any>} Rejects with an ApiError. */
export const get = (path, query) => call(withQuery(path, query)).catch(noteLostAccess);

/** @type {(path: string, body?: object) => Promise<any>} Rejects with an ApiError. */
export async function post(path, body = {}) {
  const answer = await call(path, body).catch(noteLostAccess);
  written.emit();
  return answer;
}
