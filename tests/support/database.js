/** @file Reaches into a daemon's database with the sqlite3 command, as an operator could. */

import { execFileSync, spawn } from "node:child_process";
import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { PbfReader, PbfWriter } from "pbf";
import { compile } from "pbf/compile";
import { resolve } from "pbf/resolve";

const save = compile(resolve(fileURLToPath(new URL("../../server/protocol/save.proto", import.meta.url))));
const options = ({ state }) => ["-bail", "-cmd", ".timeout 10000", join(state, "tilehold.db")];

/** Runs statements, and returns what they print. */
export const sql = (daemon, input) =>
  execFileSync("sqlite3", options(daemon), { input, encoding: "utf8", maxBuffer: Infinity }).trim();

/** The rows of one query, as objects. */
export const query = (daemon, statement) => JSON.parse(sql(daemon, `.mode json\n${statement}`) || "[]");

async function holdTransaction(daemon, statements) {
  const shell = spawn("sqlite3", options(daemon), { stdio: ["pipe", "pipe", "inherit"] });
  shell.stdin.write(`${statements};\n`);
  await once(shell.stdout, "data");
  return async () => {
    shell.stdin.end();
    await once(shell, "close");
  };
}

/** Holds the write lock, so that the daemon cannot save, until the result is called. */
export const blockWrites = (daemon) => holdTransaction(daemon, "BEGIN IMMEDIATE; SELECT 1");

/** Keeps reading, as a backup would, until the result is called. */
export const holdSnapshot = (daemon) => holdTransaction(daemon, "BEGIN; SELECT count(*) FROM account");

/** A `SavedCharacter` in hex, for SQL's `x'…'`. */
export function encodeCharacter(character) {
  const writer = new PbfWriter();
  save.writeSavedCharacter(character, writer);
  return Buffer.from(writer.finish()).toString("hex");
}

/** A `SavedCharacter`, from SQL's `hex(state)`. */
export const decodeCharacter = (hex) => save.readSavedCharacter(new PbfReader(Buffer.from(hex, "hex")));

/** The `SavedCharacter` on disk, with its row's `owner`. */
export function savedCharacter(daemon, name) {
  const [row] = query(
    daemon,
    `SELECT owner, hex(state) AS state FROM character JOIN account ON id = account WHERE name = '${name}'`,
  );
  return { ...decodeCharacter(row.state), owner: row.owner };
}

/**
 * Adds an account and a session for each `{ name, look, character }`, without the cost of hashing a
 * password, and returns their cookies. `character` is an optional `SavedCharacter`.
 */
export function seedAccounts(daemon, accounts) {
  const tokens = accounts.map(() => randomBytes(32).toString("base64url"));
  const statements = accounts.map(({ name, look = {}, character }, index) => {
    const id = `(SELECT max(id) FROM account)`;
    const hash = createHash("sha256").update(tokens[index]).digest("hex");
    const account = `INSERT INTO account (name, look) VALUES ('${name}', '${JSON.stringify(look)}');
      INSERT INTO session (account, hash, expires_ms) VALUES (${id}, x'${hash}', ${Date.now() + 86400000});`;
    if (!character) return account;
    return `${account} INSERT INTO character (account, zone, state)
      VALUES (${id}, '${character.zone}', x'${encodeCharacter(character)}');`;
  });
  sql(daemon, `BEGIN IMMEDIATE; ${statements.join("\n")} COMMIT;`);
  return tokens.map((token) => `tilehold_session=${token}`);
}

/** Gives an account a role without the audit entry and the notice that staff would leave. */
export const setRole = (daemon, name, role) =>
  sql(daemon, `UPDATE account SET role = '${role}' WHERE name = '${name}'`);
