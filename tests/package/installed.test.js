/** @file What `cmake --install` and the .deb install, used outside the checkout. */

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import {
  appendFileSync,
  chmodSync,
  chownSync,
  readFileSync,
  readdirSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Bot, daemonFor } from "../support/bot.js";
import { runTilehold, scratchFolder, startDaemon } from "../support/daemon.js";
import { createVisitor, signUp, succeeds } from "../support/http.js";
import { BUILD_FOLDER } from "./build.js";

const lacks = (program) => Boolean(spawnSync(program, ["--version"]).error) && `needs ${program}`;
const run = (program, ...args) => execFileSync(program, args, { encoding: "utf8" });
/** An id that no account has, as a container's volume may. */
const STRANGER = 54321;

function install(prefix) {
  run("cmake", "--install", BUILD_FOLDER, "--prefix", prefix);
  return prefix;
}

/** Plays on the files under a prefix. Marks on them show that it is they that are served, and not the checkout's. */
async function playOn(t, prefix) {
  const manifest = join(prefix, "share/tilehold/pack/pack.json");
  writeFileSync(manifest, JSON.stringify({ ...JSON.parse(readFileSync(manifest)), title: "Installed" }));
  writeFileSync(join(prefix, "share/tilehold/web/static/mark.txt"), "installed");
  assert.equal(run("find", prefix, "-type", "l"), "");

  const daemon = await daemonFor(t, { binary: join(prefix, "bin/tilehold"), env: { PATH: "" } });
  const visitor = createVisitor(daemon);
  assert.equal((await succeeds(visitor.get("/api/info"))).title, "Installed");
  assert.equal(String((await visitor.get("/static/mark.txt")).bytes), "installed");
  for (const page of ["/", "/admin"]) {
    const files = String((await visitor.get(page)).bytes).match(/\/static\/[\w.-]+/g);
    for (const file of files) assert.equal((await visitor.get(file)).status, 200, file);
  }

  const [ada, bo] = await Promise.all(["Ada", "Bob"].map((name) => Bot.register(daemon, name)));
  await ada.walkTo(ada.self.x + 1, ada.self.y);
  await bo.until(() => bo.sees("Ada")?.x === ada.self.x);
}

test("an installed game plays, even after its prefix has moved", async (t) => {
  const folder = scratchFolder();
  renameSync(install(join(folder, "first")), join(folder, "second place"));
  await playOn(t, join(folder, "second place"));
});

test("systemd accepts the unit, and rates it as hardened", { skip: lacks("systemd-analyze") }, () => {
  const unit = join(install(join(scratchFolder(), "my games")), "lib/systemd/system/tilehold.service");
  const { status, stderr } = spawnSync("systemd-analyze", ["verify", "--man=no", unit], { encoding: "utf8" });
  assert.equal(status, 0, stderr);
  assert.doesNotMatch(stderr, /tilehold/);
  run("systemd-analyze", "security", "--offline=yes", "--threshold=20", unit);
});

test("the package", { skip: lacks("dpkg-deb") }, async (t) => {
  const [output, root] = [scratchFolder(), scratchFolder()];
  // Finding the libraries' packages takes seconds, so scripts/test-debian tests that.
  const quickly = ["CPACK_DEBIAN_PACKAGE_SHLIBDEPS=OFF", "CPACK_DEBIAN_COMPRESSION_TYPE=none"];
  run(
    "cpack",
    "--config",
    join(BUILD_FOLDER, "CPackConfig.cmake"),
    "-B",
    output,
    ...quickly.flatMap((each) => ["-D", each]),
  );
  const deb = join(
    output,
    readdirSync(output).find((name) => name.endsWith(".deb")),
  );
  run("dpkg-deb", "--raw-extract", deb, root);
  const read = (path) => readFileSync(join(root, path), "utf8");
  const binary = join(root, "usr/bin/tilehold");
  const config = join(root, "etc/tilehold/tilehold.ini");

  await t.test("names its plug-in, its conffile and its program", () => {
    assert.match(read("DEBIAN/control"), /^Depends: .*libwebsockets-evlib-uv/m);
    assert.match(read(read("DEBIAN/conffiles").trim()), /^state = \/var\/lib\/tilehold$/m);
    assert.match(read("usr/lib/systemd/system/tilehold.service"), /^ExecStart="\/usr\/bin\/tilehold" serve/m);
  });

  await t.test("has the examples for a cluster, whose settings it takes", () => {
    const examples = join(root, "usr/share/doc/tilehold/examples/cluster");
    assert.deepEqual(readdirSync(examples), readdirSync(new URL("../../packaging/cluster", import.meta.url)));
    const folder = scratchFolder();
    run("sh", join(examples, "make-secrets"), folder, "127.0.0.1");
    const settings = readFileSync(join(examples, "tilehold.ini"), "utf8")
      .replace("THIS.ROLE", "gateway")
      .replace(/\w+\.ADDRESS|nats-\d\.internal/g, "127.0.0.1")
      .replace("/etc/tilehold/ca.pem", "ca.pem");
    writeFileSync(join(folder, "node.ini"), `${settings}nats-password = ${readFileSync(join(folder, "password"))}`);
    // An operand is refused only after the settings have been taken.
    const { stderr } = runTilehold(["serve", "--config", join(folder, "node.ini"), "more"], { binary });
    assert.match(stderr, /serve takes only options/);
  });

  await t.test("plays", (t) => playOn(t, join(root, "usr")));

  await t.test("has commands that find the service's game, unless another is named", () => {
    writeFileSync(config, "state = /absent/service\n");
    const complaint = (...args) => runTilehold(["ledger", ...args], { binary, cwd: scratchFolder() }).stderr;
    assert.match(complaint(), /\/absent\/service/);
    appendFileSync(config, "nonsense\n");
    assert.doesNotMatch(complaint("--state", "other"), /tilehold\.ini/);
    assert.doesNotMatch(complaint("--map", "other.tmx"), /tilehold\.ini/);
  });

  await t.test("works as the state's owner when root runs it", { skip: process.getuid() !== 0 }, async () => {
    const state = scratchFolder();
    chmodSync(root, 0o755);
    chownSync(state, STRANGER, STRANGER);
    const daemon = await startDaemon({ binary, state });
    await signUp(daemon, "Ada");
    await daemon.stop();

    const grant = (name) => runTilehold(["account", "grant", name, "admin", "--state", state], { binary });
    assert.equal(grant("Ada").status, 0);
    assert.match(grant("Nobody").stderr, new RegExp(`ran as the user ${STRANGER}`));
    const owners = readdirSync(state).map((name) => statSync(join(state, name)));
    assert.deepEqual(new Set(owners.flatMap(({ uid, gid }) => [uid, gid])), new Set([STRANGER]));
  });

  await t.test("follows the database's owner, and not its folder's", { skip: process.getuid() !== 0 }, async () => {
    for (const [folderOwner, gameOwner] of [
      [STRANGER, 0],
      [0, STRANGER],
    ]) {
      const state = scratchFolder();
      chownSync(state, gameOwner, gameOwner);
      const daemon = await startDaemon({ binary, state });
      await daemon.stop();
      chownSync(state, folderOwner, folderOwner);
      chmodSync(state, 0o777);

      const copy = join(state, "copy.db");
      for (const command of ["backup", "restore"]) {
        const { status, stderr } = runTilehold([command, copy, "--state", state], { binary });
        assert.equal(status, 0, stderr);
      }
      assert.equal(statSync(join(state, "tilehold.db")).uid, gameOwner);
    }
  });
});
