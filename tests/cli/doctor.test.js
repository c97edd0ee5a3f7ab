import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { chmodSync, readdirSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Disk } from "../crash/disk.js";
import { BINARY, runTilehold, scratchFolder, startDaemon } from "../support/daemon.js";
import { startSmtp } from "../support/smtp.js";
import {
  SMALL_WORLD,
  backUp,
  backupPath,
  breakPage,
  contentsOf,
  databaseOf,
  ended,
  gameOf,
  rewrite,
} from "../support/states.js";

const USUAL = ["doctor", ...SMALL_WORLD, "--listen=127.0.0.1:0", "--players-max=100"];

const doctor = (state, args = [], env) => runTilehold([...USUAL, "--state", state, ...args], { env });

/** Each warning and fault, as "FAULT disk". Asserts that advice follows it, and that only a fault fails. */
function findings({ status, stdout, stderr }) {
  const found = Array.from(stdout.matchAll(/^(warning|FAULT) +(\w+) .*\n(.*)/gm), ([, level, subject, next]) => {
    assert.match(next, /to mend: +\S/);
    return `${level} ${subject}`;
  });
  assert.equal(status, stdout.includes("FAULT") ? 1 : 0, stdout + stderr);
  return found;
}

test("beside a daemon it finds nothing wrong, until backups are overdue", async (t) => {
  const daemon = await startDaemon({ args: SMALL_WORLD });
  t.after(() => daemon.stop());
  const checked = ended(0, doctor(daemon.state)).match(/(?<=^ok +)\w+/gm);
  assert.deepEqual(checked, ["settings", "packs", "permissions", "descriptors", "disk", "database", "backups", "mail"]);

  const started = new Date(Date.now() - 2 * 3_600_000);
  utimesSync(join(daemon.state, "tilehold.lock"), started, started);
  assert.deepEqual(findings(doctor(daemon.state)), ["FAULT backups"]);
  assert.deepEqual(findings(doctor(join(scratchFolder(), "new"), [`--listen=127.0.0.1:${daemon.port}`])), [
    "warning settings",
    "warning database",
  ]);
});

test("it creates and migrates nothing", () => {
  const [state, parent] = [gameOf("Ada", 3), scratchFolder()];
  const before = contentsOf(state);
  assert.match(ended(0, doctor(state)), /format 3, which the next start upgrades/);
  ended(0, doctor(join(parent, "new/state")));
  assert.deepEqual([contentsOf(state), readdirSync(state), readdirSync(parent)], [before, ["tilehold.db"], []]);
});

test("it names every fault in one run, and how to mend each", () => {
  const [state, pack, disk] = [gameOf("Ada"), scratchFolder(), new Disk()];
  rewrite(backUp(state, backupPath(state, 1, Date.now())), (bytes) => void bytes[bytes.length - 1]++);
  breakPage(state, "ledger");
  chmodSync(databaseOf(state), 0o644);
  writeFileSync(join(pack, "pack.json"), "{");
  disk.limitFolders(1e6);
  const args = ["--pack", pack, "--public-url=https://game.example.org", "--backup-every=off"];
  assert.deepEqual(findings(doctor(state, args, disk.env)), [
    "warning settings",
    "FAULT packs",
    "warning permissions",
    "FAULT disk",
    "FAULT database",
    "FAULT backups",
    "warning backups",
  ]);
});

test("it finds a folder that cannot be written, and a low limit on open files", () => {
  const file = join(scratchFolder(), "file");
  writeFileSync(file, "");
  const args = [...USUAL, "--players-max=1000", "--state", scratchFolder(), "--backup-dir", file];
  const result = spawnSync("prlimit", ["--nofile=512", BINARY, ...args], { encoding: "utf8" });
  assert.deepEqual(findings(result), ["FAULT permissions", "FAULT descriptors", "warning database"]);
});

test("it logs in to the mail server over TLS, and sends only when asked", async (t) => {
  const smtp = await startSmtp({ tls: "starttls", login: { user: "game", password: "open sesame" } });
  t.after(() => smtp.stop());
  const state = scratchFolder();
  assert.match(ended(0, doctor(state, [], smtp.env)), /answers over TLS, and takes the login/);
  for (const wrong of [{ TILEHOLD_SMTP_PASSWORD: "open barley" }, { TILEHOLD_SMTP_CA_FILE: "" }]) {
    const said = ended(1, doctor(state, [], { ...smtp.env, ...wrong }));
    assert.match(said, /^FAULT +mail +cannot use smtp:/m);
    assert.doesNotMatch(said, /sesame|barley/);
  }
  ended(0, doctor(state, ["--mail-to", "ada@example.org"], smtp.env));
  assert.equal((await smtp.nextMail("ada@example.org")).headers.subject, "A test from Tilehold");
  assert.deepEqual(smtp.unread, []);
  await smtp.stop();
  assert.match(ended(1, doctor(state, [], smtp.env)), /^FAULT +mail .*connect/m);
});
