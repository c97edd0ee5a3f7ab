/** @file The settings of a cluster that are refused before NATS is tried. */

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runTilehold, scratchFolder } from "../support/daemon.js";
import { limit } from "../support/limits.js";

const SECRET = "never-to-be-shown";
const URL = "--nats-url=nats://127.0.0.1:1";
const NODE = ["--role=gateway", URL];
const FILE = join(scratchFolder(), "file");
writeFileSync(FILE, "");

function assertRefused(args, words) {
  const { status, stdout, stderr } = runTilehold(args, { cwd: scratchFolder(), timeout: 20_000 });
  assert.equal(status, 2, `${args}: ${stderr}`);
  assert.match(stderr, words);
  assert.ok(!(stdout + stderr).includes(SECRET), stderr);
}

/** An operand is refused only after the settings have been taken. */
const assertTaken = (args) => assertRefused(["serve", ...args, "more"], /serve takes only options/);

test("settings that are missing, or contradict each other, are named", () => {
  for (const [args, words] of [
    [["--role=zones"], /needs nats-url/],
    [[URL], /nats-url needs a role/],
    [["--role=host", URL], /all, home, gateway or zones/],
    [[...NODE, `--map=${FILE}`], /map is for a single daemon/],
    [[...NODE, "--nats-user=game"], /nats-user and nats-password go together/],
    [[...NODE, `--nats-password=${SECRET}`], /nats-user and nats-password go together/],
    [[...NODE, "--nats-user=game", `--nats-password=${SECRET}`, `--nats-credentials=${FILE}`], /takes the place of/],
    [[...NODE, "--nats-user=game", `--nats-password=${SECRET}"`], /no double quote or backslash/],
    [[...NODE, "--nats-user=our\\game", `--nats-password=${SECRET}`], /no double quote or backslash/],
    [[...NODE, "--nats-credentials=absent"], /nats-credentials cannot be read/],
    [[...NODE, "--nats-ca-file=absent"], /nats-ca-file cannot be read/],
    [[...NODE, `--nats-cert-file=${FILE}`], /nats-cert-file and nats-key-file go together/],
    [[...NODE, `--nats-cert-file=${FILE}`, "--nats-key-file=absent"], /nats-key-file cannot be read/],
    [[...NODE, `--nats-ca-file=${FILE}`, "--nats-tls=off"], /nats-tls cannot be off/],
    [["--role=home", "--nats-url=tls://127.0.0.1:1", "--nats-tls=off"], /nats-tls cannot be off/],
    [["--role=home", "--nats-url=127.0.0.1:1"], /a URL such as nats:/],
    [["--role=home", `--nats-url=nats://game:${SECRET}@127.0.0.1:1`], /a URL without a login/],
  ])
    assertRefused(["serve", ...args], words);
});

test("names and the time to drain have limits", () => {
  const longest = "a".repeat(limit("The name of a world or a node"));
  const seconds = limit("Draining a zone host") / 1000;
  assertTaken([...NODE, `--world=${longest}`, `--node-name=${longest}`, `--drain-s=${seconds}`]);
  for (const arg of [`--world=${longest}a`, `--node-name=${longest}a`, "--world=two.words"])
    assertRefused(["serve", ...NODE, arg], /1 to 48 letters/);
  assertRefused(["serve", ...NODE, `--drain-s=${seconds + 1}`], /0 to 3600/);
});

test("commands that need the database send the operator to home", () => {
  const commands = [
    "account grant Ada admin",
    "registration",
    "invite",
    "ledger",
    "backup a",
    "restore a",
    "pack export a",
  ];
  for (const role of ["gateway", "zones"])
    for (const command of commands)
      assertRefused([...command.split(" "), `--role=${role}`, URL], /has no database: run this command on home/);
});
