// @ts-check
/** @file Prints the passwords too common to allow, as the sorted items of a C array of strings. */

import { dictionary } from "@zxcvbn-ts/language-common";

/** Shorter ones are refused for their length. */
const SHORTEST = 8;
/** What a row of the array in server/api/password.c holds. */
const LONGEST = 23;
const LONGEST_PATTERN = 12;
const ROWS = ["01234567890", "abcdefghijklmnopqrstuvwxyz", "qwertyuiop", "asdfghjkl", " ", "*", "."];

/** The package leaves out what zxcvbn finds by pattern, such as 87654321, 00000000 and 12341234. */
function* patterns() {
  for (const row of ROWS.flatMap((row) => [row, [...row].reverse().join("")]))
    for (let start = 0; start < row.length; start++)
      for (let length = SHORTEST; length <= LONGEST_PATTERN; length++)
        for (const period of [1, 2, 3, 4, 5, length]) yield "".padEnd(length, row.slice(start, start + period));
}

const passwords = new Set([...dictionary["passwords-common"], ...patterns()]);
// In ASCII, JSON's strings are C's and JavaScript's order is strcmp's. Two question marks start a trigraph.
const items = [...passwords]
  .filter((password) => password.length >= SHORTEST && password.length <= LONGEST && /^[ -~]+$/.test(password))
  .sort()
  .map((password) => `${JSON.stringify(password).replaceAll("?", "\\?")},\n`);
process.stdout.write(items.join(""));
