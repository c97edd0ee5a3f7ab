/** @file Accounts by the thousand that can log in with a password, each from an address of its own. */

import { sql } from "../support/database.js";
import { signUp } from "../support/http.js";

/** None looks like another, so a name made of them is its own shape. */
const LETTERS = "bcdfghjkpq";

export const inLetters = (number) => String(number).replace(/\d/g, (digit) => LETTERS[digit]);
export const memberName = (index) => `wren ${inLetters(index)}`;
export const addressOf = (index) => `127.1.${Math.floor(index / 250)}.${1 + (index % 250)}`;

/** Gives every seeded account with a `memberName` the tests' `PASSWORD`, for the cost of one hash. */
export async function givePasswords(daemon) {
  await signUp(daemon, "Founder");
  sql(
    daemon,
    `UPDATE account SET written_shape = name, folded_shape = name,
                        password_hash = (SELECT password_hash FROM account WHERE name = 'Founder')
     WHERE name GLOB 'wren *'`,
  );
}
