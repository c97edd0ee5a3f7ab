/** @file Makes, harms and compares state folders, for the tests of backups. */

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { drawArena } from "./arena.js";
import { runTilehold, scratchFolder } from "./daemon.js";
import { sql } from "./database.js";
import { NEWEST_FORMAT, databaseAt } from "./formats.js";

/** Settings that load quickly. */
export const SMALL_WORLD = drawArena({ yard: ["@."] });
export const PAGE_BYTES = 4096;

export const databaseOf = (state) => join(state, "tilehold.db");
export const addAccount = (name) => `INSERT INTO account (name, look) VALUES ('${name}', '{}');`;
export const namesIn = (state) => sql({ state }, "SELECT name FROM account ORDER BY id").split("\n");
export const gameOf = (name, format = NEWEST_FORMAT) => databaseAt(format, addAccount(name));

/** Runs statements and leaves them in the write-ahead log, as a daemon that was killed would. */
export const leaveInLog = (state, statements) => sql({ state }, `.dbconfig no_ckpt_on_close on\n${statements}`);

export const tilehold = (state, ...args) => runTilehold([...args, "--state", state], { timeout: 30_000 });

/** Asserts how a subcommand ended, and returns all that it printed. */
export function ended(status, { status: actual, stdout, stderr }) {
  assert.equal(actual, status, stdout + stderr);
  return stdout + stderr;
}

/** For a daemon that should refuse to start. Returns what it said. */
export const refusal = (state, ...args) =>
  ended(1, tilehold(state, "serve", "--listen=127.0.0.1:0", ...SMALL_WORLD, ...args));

/** Returns the path of a new backup. */
export function backUp(state, file = join(scratchFolder(), "backup.db")) {
  ended(0, tilehold(state, "backup", file));
  return file;
}

/** The paths in its folder of backups, oldest first. */
export function backupsOf(state) {
  const folder = join(state, "backups");
  return (existsSync(folder) ? readdirSync(folder).sort() : []).map((name) => join(folder, name));
}

/** Where the daemon would have put its `serial`th backup at that time. */
export function backupPath(state, serial, timeMs) {
  mkdirSync(join(state, "backups"), { recursive: true });
  const time = new Date(timeMs).toISOString().replace(/[-:]|\.\d+/g, "");
  return join(state, "backups", `tilehold-${String(serial).padStart(6, "0")}-${time}.db`);
}

/** A hash of each file under a folder, but for the lock and the log's index, which hold no data. */
export function contentsOf(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => !/lock$|-shm$/.test(name));
  const files = names.sort().filter((name) => statSync(join(folder, name)).isFile());
  return files.map((name) => [
    name,
    createHash("sha256")
      .update(readFileSync(join(folder, name)))
      .digest("hex"),
  ]);
}

/** `change` alters the bytes, or returns others. */
export function rewrite(file, change) {
  const bytes = readFileSync(file);
  const changed = change(bytes);
  writeFileSync(file, Buffer.isBuffer(changed) ? changed : bytes);
}

/** Overwrites the first page of a table or an index, which opening the database does not read. */
export function breakPage(state, name) {
  const page = Number(sql({ state }, `SELECT rootpage FROM sqlite_schema WHERE name = '${name}'`));
  rewrite(databaseOf(state), (bytes) => bytes.fill(0xff, (page - 1) * PAGE_BYTES, page * PAGE_BYTES));
}
