/** @file What the daemon and the subcommands do with the database that they find. */

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BINARY, scratchFolder, startDaemon } from "../support/daemon.js";
import { sql } from "../support/database.js";
import { NEWEST_FORMAT, databaseAt } from "../support/formats.js";
import { limit } from "../support/limits.js";
import {
  PAGE_BYTES,
  SMALL_WORLD,
  addAccount,
  backUp,
  backupPath,
  backupsOf,
  breakPage,
  contentsOf,
  databaseOf,
  ended,
  gameOf,
  leaveInLog,
  namesIn,
  refusal,
  rewrite,
  tilehold,
} from "../support/states.js";

const formatOf = (state) => Number(sql({ state }, "PRAGMA user_version"));

function assertUntouchedBy(state, attempt, complaint) {
  const before = contentsOf(state);
  assert.match(attempt(), complaint);
  assert.deepEqual(contentsOf(state), before);
}

test("a damaged database is refused untouched, with the command that restores it", async () => {
  const state = gameOf("Ada");
  backUp(state, backupPath(state, 1, Date.now()));
  breakPage(state, "ledger");
  leaveInLog(state, addAccount("Bo"));
  assertUntouchedBy(state, () => ended(1, tilehold(state, "account", "grant", "Ada", "admin")), /is damaged/);
  let said;
  assertUntouchedBy(state, () => (said = refusal(state)), /is damaged/);

  ended(0, tilehold(state, .../"tilehold (restore \S+) --state/.exec(said)[1].split(" ")));
  await (await startDaemon({ state, args: SMALL_WORLD })).stop();
  assert.deepEqual(namesIn(state), ["Ada"]);
});

test("a huge database is not read through before it is used", () => {
  const state = gameOf("Ada");
  breakPage(state, "report");
  const largest = limit("A database whose every page is checked at a start");
  truncateSync(databaseOf(state), largest);
  assert.match(ended(1, tilehold(state, "ledger")), /is damaged/);
  truncateSync(databaseOf(state), largest + PAGE_BYTES);
  ended(0, tilehold(state, "ledger"));
});

test("one that is newer, foreign or no database at all is refused untouched", () => {
  const [newer, foreign, garbled] = [gameOf("Ada"), scratchFolder(), gameOf("Ada")];
  leaveInLog(newer, `PRAGMA user_version = ${NEWEST_FORMAT + 1}`);
  assertUntouchedBy(newer, () => refusal(newer), /newer Tilehold.*upgrade Tilehold.*tilehold restore/);
  sql({ state: foreign }, "CREATE TABLE recipes (name)");
  assertUntouchedBy(foreign, () => refusal(foreign), /is not Tilehold's/);
  rewrite(databaseOf(garbled), (bytes) => bytes.fill(0, 0, 100));
  assertUntouchedBy(garbled, () => refusal(garbled), /is damaged.*tilehold restore FILE/);
});

test("a database that has gone or been emptied starts no new world over what is left of the old", () => {
  const [gone, emptied] = [gameOf("Ada"), gameOf("Ada")];
  backUp(gone, backupPath(gone, 1, Date.now()));
  rmSync(databaseOf(gone));
  assertUntouchedBy(gone, () => refusal(gone), /is missing.*tilehold restore .*000001.*move .*backups away/);
  leaveInLog(emptied, addAccount("Bo"));
  writeFileSync(databaseOf(emptied), "");
  assertUntouchedBy(emptied, () => refusal(emptied), /is empty.*move .*-wal away/);
});

test("the daemon and subcommands back up before they migrate, even with backups off", async () => {
  const upgrades = [
    async (state) => (await startDaemon({ state, args: [...SMALL_WORLD, "--backup-every=off"] })).stop(),
    (state) => ended(0, tilehold(state, "ledger")),
  ];
  for (const upgrade of upgrades) {
    const [state, copy] = [gameOf("Ada", 3), scratchFolder()];
    await upgrade(state);
    const [backup, ...others] = backupsOf(state);
    assert.match(backup, /tilehold-000001-\d{8}T\d{6}Z-upgrade\.db$/);
    assert.deepEqual([others, statSync(join(state, "backups")).mode & 0o777], [[], 0o700]);
    copyFileSync(backup, databaseOf(copy));
    assert.deepEqual([formatOf(state), formatOf(copy), namesIn(copy)], [NEWEST_FORMAT, 3, ["Ada"]]);
  }
});

test("with no backup there is no migration", () => {
  const state = gameOf("Ada", 3);
  writeFileSync(join(state, "backups"), "in the way");
  for (const attempt of [() => refusal(state), () => ended(1, tilehold(state, "ledger"))])
    assertUntouchedBy(state, attempt, /no backup was taken[^]*has not been upgraded/);
});

test("a subcommand does not migrate under an older daemon", async (t) => {
  const state = gameOf("Ada", 3);
  const older = spawn("flock", [join(state, "tilehold.lock"), "-c", "echo; cat"]);
  t.after(() => older.stdin.end());
  await once(older.stdout, "data");
  assertUntouchedBy(state, () => ended(1, tilehold(state, "ledger")), /restart the daemon/);
});

test("a ledger that waits for its pager does not keep the log from being reused", async (t) => {
  const state = databaseAt(
    NEWEST_FORMAT,
    `INSERT INTO ledger (time_ms, zone, cause, item, count) VALUES (0, 'yard', 'drop', printf('%.*c', 4e6, 'x'), 1)`,
  );
  const ledger = spawn(BINARY, ["ledger", "--state", state]);
  t.after(() => ledger.kill());
  await once(ledger.stdout, "readable");
  assert.equal(sql({ state }, `${addAccount("Ada")} PRAGMA wal_checkpoint(TRUNCATE)`), "0|0|0");
});

test("backup-every takes a time within its limits", () => {
  const state = scratchFolder();
  const longestS = limit("The time between backups") / 1000;
  for (const time of ["1S", `${longestS}s`, "off"]) ended(1, tilehold(state, "ledger", "--backup-every", time));
  for (const time of ["0s", `${longestS + 1}s`, "60", "h", "1hr"])
    assert.match(ended(2, tilehold(state, "ledger", "--backup-every", time)), /should be a time from/);
});
