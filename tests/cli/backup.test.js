import assert from "node:assert/strict";
import { chownSync, copyFileSync, existsSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { runTilehold, scratchFolder, startDaemon } from "../support/daemon.js";
import { seedAccounts, sql } from "../support/database.js";
import { NEWEST_FORMAT } from "../support/formats.js";
import { createVisitor } from "../support/http.js";
import {
  PAGE_BYTES,
  SMALL_WORLD,
  addAccount,
  backUp,
  breakPage,
  contentsOf,
  databaseOf,
  ended,
  gameOf,
  leaveInLog,
  namesIn,
  rewrite,
  tilehold,
} from "../support/states.js";

test("a backup beside the daemon restores its accounts, but no session or link", async () => {
  const daemon = await startDaemon({ args: SMALL_WORLD });
  const { state } = daemon;
  const [cookie] = seedAccounts(daemon, [{ name: "Ada" }]);
  const whoIsIt = (running) => createVisitor(running, { headers: { cookie } }).whoAmI();
  sql(daemon, `INSERT INTO token (hash, account, purpose, expires_ms) VALUES (x'01', 1, 'reset', ${2 ** 50})`);
  ended(0, tilehold(state, "invite"));
  const file = backUp(state);
  assert.equal(statSync(file).mode & 0o777, 0o600);
  assert.equal(await whoIsIt(daemon), "Ada");
  sql(daemon, addAccount("Bo"));
  assert.match(ended(1, tilehold(state, "restore", file)), /another Tilehold is running/);
  await daemon.kill();

  const before = contentsOf(dirname(file));
  const [, kept] = /replaced is in (.*)/.exec(ended(0, tilehold(state, "restore", file)));
  assert.deepEqual(contentsOf(dirname(file)), before);
  assert.ok(statSync(join(kept, "tilehold.db-wal")).size);
  const restored = await daemon.startAgain();
  assert.equal(await whoIsIt(restored), undefined);
  await restored.stop();
  assert.deepEqual([namesIn(state), sql(daemon, "SELECT 1 FROM token UNION SELECT 1 FROM invitation")], [["Ada"], ""]);

  // What was replaced can be restored in its turn, with what only its log holds.
  ended(0, tilehold(state, "restore", databaseOf(kept)));
  assert.deepEqual(namesIn(state), ["Ada", "Bo"]);
  assert.equal(readdirSync(state).filter((name) => name.startsWith("replaced-")).length, 2);
});

test("backup changes nothing, and neither it nor restore migrates", () => {
  const state = gameOf("Ada", 3);
  leaveInLog(state, addAccount("Bo"));
  const before = contentsOf(state);
  const [cwd, name] = [scratchFolder(), "file:what?#%41.db"];
  ended(0, runTilehold(["backup", name, "--state", state], { cwd }));
  assert.deepEqual([contentsOf(state), readdirSync(cwd)], [before, [name]]);

  ended(0, runTilehold(["restore", name, "--state", "file:new/folder"], { cwd }));
  const restored = join(cwd, "file:new/folder");
  assert.equal(statSync(databaseOf(restored)).mode & 0o777, 0o600);
  assert.deepEqual([namesIn(restored), sql({ state: restored }, "PRAGMA user_version")], [["Ada", "Bo"], "3"]);
});

test("what root restores belongs to the state's owner", { skip: process.getuid() !== 0 }, () => {
  const [state, uid] = [gameOf("Ada"), 12345];
  for (const path of [state, databaseOf(state)]) chownSync(path, uid, uid);
  ended(0, tilehold(state, "restore", backUp(state, join(state, "copy.db"))));
  const owners = readdirSync(state, { recursive: true }).map((name) => statSync(join(state, name)).uid);
  assert.deepEqual(new Set(owners), new Set([uid]));
});

test("a backup that is copied into place by hand loses its checksum, which play would outdate", () => {
  const state = scratchFolder();
  copyFileSync(backUp(gameOf("Ada")), databaseOf(state));
  ended(0, tilehold(state, "registration", "closed"));
  ended(0, tilehold(scratchFolder(), "restore", databaseOf(state)));
});

test("backup replaces a file only when told to, and never one of a game's", () => {
  const [state, file] = [gameOf("Ada"), join(scratchFolder(), "notes")];
  writeFileSync(file, "mine");
  assert.match(ended(1, tilehold(state, "backup", file)), /exists.*--force/);
  assert.equal(readFileSync(file, "utf8"), "mine");
  ended(0, tilehold(state, "backup", file, "--force"));
  assert.match(readFileSync(file, "latin1"), /^SQLite/);

  for (const name of ["tilehold.db", "./tilehold.db-wal", "tilehold.lock"])
    assert.match(ended(1, tilehold(state, "backup", `${state}/${name}`, "--force")), /belongs to a game/);
  assert.match(ended(1, tilehold(state, "backup", dirname(file), "--force")), /not a plain file/);
  assert.match(ended(1, tilehold(state, "backup", `${file}s/a.db`)), /cannot write in .*No such file/);
  assert.match(ended(1, tilehold(scratchFolder(), "backup", `${file}2`)), /is missing; name .* --state/);
  ended(2, tilehold(state, "backup"));
  assert.deepEqual(readdirSync(state), ["tilehold.db"]);
});

test("a damaged database makes no backup, and does not replace a good one", () => {
  const state = gameOf("Ada");
  const file = backUp(state);
  const before = contentsOf(dirname(file));
  breakPage(state, "ledger");
  assert.match(ended(1, tilehold(state, "backup", file, "--force")), /no backup was taken: .*is damaged/);
  assert.deepEqual(contentsOf(dirname(file)), before);
});

test("restore refuses what is damaged, foreign or newer, and changes nothing", () => {
  const state = gameOf("Zephyrine");
  const [good, before] = [backUp(state), contentsOf(state)];
  const alter = (change) => (folder) => rewrite(databaseOf(folder), change);
  const edit = (statements) => (folder) => sql({ state: folder }, statements);
  const unsealed = (harm) => (folder) => (edit("PRAGMA application_id = 0")(folder), harm(folder));
  const harms = [
    [/does not match its checksum/, alter((bytes) => bytes.write("S", bytes.indexOf("Zephyrine")))],
    [/is damaged/, alter((bytes) => bytes.subarray(0, -PAGE_BYTES))],
    [/is damaged/, unsealed((folder) => breakPage(folder, "ledger"))],
    [/not a database/, alter(() => Buffer.from("Dear diary,\n".repeat(1000)))],
    [/is empty/, alter(() => Buffer.alloc(0))],
    [/is not Tilehold's .*"sanction"/, unsealed(edit("DROP TABLE sanction"))],
    [/is from a newer Tilehold/, edit(`PRAGMA user_version = ${NEWEST_FORMAT + 1}`)],
  ];
  for (const [complaint, harm] of harms) {
    const folder = scratchFolder();
    copyFileSync(good, databaseOf(folder));
    harm(folder);
    assert.match(ended(1, tilehold(state, "restore", databaseOf(folder))), complaint);
  }
  assert.match(ended(1, tilehold(state, "restore", `${good}x`)), /is missing/);
  assert.ok(!existsSync(`${good}x`));
  assert.deepEqual(contentsOf(state), before);
});
