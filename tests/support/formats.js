/** @file State folders as any version would have left them. */

import { readFileSync, readdirSync } from "node:fs";
import { scratchFolder } from "./daemon.js";
import { sql } from "./database.js";

const FOLDER = new URL("../../sql/", import.meta.url);
const MIGRATIONS = readdirSync(FOLDER).sort();

export const NEWEST_FORMAT = MIGRATIONS.length;

/** A state folder whose database has that format, and what the statements in `rows` add. */
export function databaseAt(format, rows = "") {
  const state = scratchFolder();
  const schema = MIGRATIONS.slice(0, format).map((name) => readFileSync(new URL(name, FOLDER), "utf8"));
  sql(
    { state },
    `BEGIN; ${schema.join("\n")} ${rows}; PRAGMA user_version = ${format}; COMMIT; PRAGMA journal_mode = WAL`,
  );
  return state;
}
