/** @file Backups under load, on a slow or full disk, and restores that are killed. */

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { copyFileSync, existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { promisify } from "node:util";
import { BINARY, runTilehold, scratchFolder, startDaemon } from "../support/daemon.js";
import { sql } from "../support/database.js";
import { eventually, logged } from "../support/eventually.js";
import { limit } from "../support/limits.js";
import { Clock, METRICS_TOKEN, metricsOf } from "../support/monitoring.js";
import { seededRandom } from "../support/random.js";
import {
  SMALL_WORLD,
  addAccount,
  backUp,
  backupPath,
  backupsOf,
  databaseOf,
  ended,
  gameOf,
  leaveInLog,
  namesIn,
  refusal,
  tilehold,
} from "../support/states.js";
import { audit } from "./audit.js";
import { readBooks } from "./books.js";
import { Disk } from "./disk.js";
import { Town } from "./town.js";

const DAY_MS = 86_400_000;
const EACH_SECOND = [...SMALL_WORLD, "--backup-every=1s"];
const RESERVE_BYTES = limit("Free disk that a backup leaves");

/** So that a copy takes several steps. */
const BALLAST = "CREATE TABLE ballast AS SELECT randomblob(6e6)";

/** A bot as it is now, for an audit of a later moment. */
const recall = (bot) => ({
  name: bot.name,
  catalogue: bot.catalogue,
  sent: bot.sent,
  get attacks() {
    return bot.attacks;
  },
  updates: [...bot.updates],
  model: { holdings: structuredClone(bot.model.holdings) },
});

/** Adds files that pass for backups, of those ages. */
function addBackups(state, agesInDays, bytes) {
  const paths = agesInDays.map((days, i) => backupPath(state, i + 1, Date.now() - days * DAY_MS));
  for (const path of paths) writeFileSync(path, Buffer.alloc(bytes));
  return paths;
}

describe("backups", { concurrency: true }, () => {
  test("one taken under load restores all that players had been told, and balances with its ledger", async (t) => {
    const town = await Town.found(new Disk({ syncDelayMs: 20 }), 12, ["--backup-every=1s"]);
    const { daemon } = town;
    t.after(() => daemon.kill());
    sql(daemon, BALLAST);
    const before = readBooks(daemon);
    const bots = town.open();
    town.setToWork(bots, seededRandom(0x2545f491));
    town.meanwhile(town.grantToEach(seededRandom(7)));
    await Promise.all(bots.map((bot) => bot.until(() => bot.receipts.length > 5)));

    const [told, manual] = [bots.map(recall), join(scratchFolder(), "manual.db")];
    // The next may have begun already.
    const serial = (daemon.output().match(/backed up/g)?.length ?? 0) + 2;
    const [[, scheduled]] = await Promise.all([
      logged(daemon, new RegExp(`backed up to (\\S+-0+${serial}-\\S+)\n`)),
      promisify(execFile)(BINARY, ["backup", manual, "--state", daemon.state], {
        env: { ...process.env, ...town.disk.env },
      }),
    ]);
    const live = readBooks(daemon, before);
    await daemon.kill();
    assert.doesNotMatch(daemon.output(), /error/);

    for (const file of [manual, scheduled]) {
      const state = scratchFolder();
      ended(0, tilehold(state, "restore", file));
      const books = readBooks({ state }, before);
      audit(told, before, books);
      assert.deepEqual(books.entries, live.entries.slice(0, books.entries.length));
      assert.ok(books.entries.length < live.entries.length, "play went on during the backup");
    }
  });

  test("they are thinned to their size, whatever their dates, and other files are spared", async () => {
    const state = gameOf("Ada");
    const [expired, old, recent, future] = addBackups(state, [40, 20, 1, -400], 600_000);
    const others = [`${recent}.gz`, recent.replace("-000003", "-3"), join(state, "backups", "tilehold.db")];
    const leftover = join(state, "backups", ".tilehold-partial-abc123");
    for (const path of [...others, leftover]) writeFileSync(path, Buffer.alloc(2e6));

    const daemon = await startDaemon({ state, args: [...EACH_SECOND, "--backup-mb-max=1"] });
    await logged(daemon, /backed up to \S+-000005-/);
    await daemon.stop();
    const newest = daemon
      .output()
      .match(/(?<=backed up to )\S+/g)
      .at(-1);
    assert.deepEqual([expired, recent, future, leftover].filter(existsSync), []);
    assert.ok([old, newest, ...others].every(existsSync), backupsOf(state).join("\n"));
  });

  test("they go on when the clock jumps ahead, and none is thought older for it", async () => {
    const [state, clock] = [gameOf("Ada"), new Clock()];
    const earlier = addBackups(state, [20, 10], 1);
    const env = { ...clock.env, TILEHOLD_METRICS_TOKEN: METRICS_TOKEN };
    const daemon = await startDaemon({ state, args: EACH_SECOND, env });
    clock.set("+3650d");
    const lastBackupMs = async () => (await metricsOf(daemon)).tilehold_last_backup_timestamp_seconds * 1000;
    await eventually(async () => (await lastBackupMs()) > Date.now() + 3000 * DAY_MS);
    await daemon.stop();
    assert.deepEqual(backupsOf(state).slice(0, 2), earlier);
  });

  test("they leave the game its reserve of disk, giving up older ones but never the newest", async () => {
    const [state, disk] = [gameOf("Ada"), new Disk()];
    const bytes = statSync(databaseOf(state)).size;
    const earlier = addBackups(state, [3, 2, 1], bytes);
    disk.limitFolders(RESERVE_BYTES + 1.5 * bytes);
    const daemon = await startDaemon({ state, args: EACH_SECOND, env: disk.env });
    await logged(daemon, /no backup was taken: the disk of \S+ needs \d+ MiB more free/);
    assert.deepEqual(backupsOf(state), earlier);

    disk.limitFolders(RESERVE_BYTES + 2.5 * bytes);
    const [, newest] = await logged(daemon, /backed up to (\S+)\n/);
    await daemon.stop();
    assert.deepEqual(backupsOf(state), [earlier[2], newest]);
  });

  test("shutdown abandons one that is under way, and leaves nothing of it", async () => {
    const [state, disk] = [gameOf("Ada"), new Disk()];
    sql({ state }, BALLAST);
    const daemon = await startDaemon({ state, args: EACH_SECOND, env: disk.env });
    disk.slowSyncs(300);
    const [, ...finished] = await eventually(() => backupsOf(state)[0]?.includes("partial") && backupsOf(state));
    await daemon.stop();
    assert.deepEqual(backupsOf(state), finished);
    assert.doesNotMatch(daemon.output(), /error/);
  });
});

test("a write that fails leaves no backup, whole or partial", () => {
  const [state, disk, folder] = [gameOf("Ada"), new Disk(), scratchFolder()];
  disk.fail("ENOSPC", { nth: 20 });
  const result = runTilehold(["backup", join(folder, "a.db"), "--state", state], { env: disk.env });
  assert.match(ended(1, result), /no backup was taken: .*disk is full/);
  assert.deepEqual(readdirSync(folder), []);
});

test("a restore that is killed at any step loses nothing, and can be run again", () => {
  const [file, original, disk] = [backUp(gameOf("Ada")), gameOf("Bo"), new Disk()];
  leaveInLog(original, addAccount("Cyd"));
  let refusals = 0;
  for (let nth = 1, wasKilled = true; wasKilled; nth++) {
    const state = scratchFolder();
    for (const name of readdirSync(original)) copyFileSync(join(original, name), join(state, name));
    disk.killAtSync(nth);
    wasKilled = runTilehold(["restore", file, "--state", state], { env: disk.env }).signal === "SIGKILL";
    if (existsSync(databaseOf(state))) assert.match(namesIn(state).join(), /^(Ada|Bo,Cyd)$/);
    else if (!refusals++) assert.match(refusal(state), /is missing.*tilehold restore/);

    if (wasKilled) ended(0, tilehold(state, "restore", file));
    const [kept, ...rest] = readdirSync(state).sort();
    assert.deepEqual([namesIn(join(state, kept)), namesIn(state)], [["Bo", "Cyd"], ["Ada"]]);
    assert.deepEqual(
      rest.filter((name) => !name.startsWith("replaced-2")),
      ["tilehold.db", "tilehold.lock"],
    );
  }
  assert.ok(refusals >= 3, "some kills fell between the old database and the new");
});
