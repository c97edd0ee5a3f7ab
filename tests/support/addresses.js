/** @file Finds out which address the daemon takes a visitor to have. */

import { query } from "./database.js";
import { PASSWORD, refused } from "./http.js";

const GUESSES_MAX = 10;

/** Counted like a login, but quick, as it hashes nothing. */
export const guessCode = (visitor, name) =>
  visitor.post("/api/recover", { name, recovery_code: "x", new_password: PASSWORD });

/** Asserts that the visitors that `visitorAt` gives for each index share one allowance of guesses, and spends it. */
export async function assertThrottledAsOne(visitorAt, name) {
  for (let index = 0; index < GUESSES_MAX; index++)
    await refused(guessCode(visitorAt(index), name), "wrong_recovery_code");
  await refused(guessCode(visitorAt(GUESSES_MAX), name), "too_many");
}

/** The one that staff are shown. */
export const lastAddressOf = (daemon, name) =>
  query(daemon, `SELECT address FROM account WHERE name = '${name}'`)[0].address;
