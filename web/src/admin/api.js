// @ts-check
/** @file Calls the staff's routes, and tells the shell what their answers imply: see docs/api-staff.md. */

import { ApiError, call, withQuery } from "../account/api.js";
import { Signal } from "../game/signal.js";

/** @import { Query } from "../account/api.js" */

/** A request has found that the session is over, or that the role is not what it was. */
export const accessLost = new Signal();
/** A write has succeeded. */
export const written = new Signal();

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
