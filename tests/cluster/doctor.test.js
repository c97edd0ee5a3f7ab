/** @file What `tilehold doctor` finds on a node. access.test.js has logins and certificates. */

import assert from "node:assert/strict";
import { chmodSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { drawArena } from "../support/arena.js";
import { clusterFor } from "../support/cluster.js";
import { runTilehold, scratchFolder } from "../support/daemon.js";
import { startNats } from "../support/nats.js";
import { freePort } from "../support/network.js";

const world = drawArena({ yard: ["@.."] });
const urlOf = ({ port }, host = "127.0.0.1") => `--nats-url=nats://${host}:${port}`;

function assertFinds(args, status, words) {
  const state = scratchFolder();
  const result = runTilehold(["doctor", "--listen=127.0.0.1:0", `--state=${state}`, ...args]);
  assert.match(result.stdout, words);
  assert.equal(result.status, status, result.stdout);
  assert.deepEqual(readdirSync(state), []);
  return result.stdout;
}

test("beside a cluster, the doctor finds", async (t) => {
  const cluster = await clusterFor(t, { args: world, gateways: 0, hosts: 0 });
  const url = urlOf(cluster.servers[0]);
  const host = ["--role=zones", url, ...world];

  await t.test("that a node would fit, though NATS asks for no login", () => {
    const said = assertFinds(host, 0, /with no login[^]*with the same protocol and packs[^]*0 faults, 1 warning/);
    assert.doesNotMatch(said, /database|backups/);
  });

  await t.test("other packs", () => {
    assertFinds(["--role=gateway", url, ...drawArena({ yard: ["@..."] })], 1, /these packs differ/);
  });

  await t.test("a second home", () => {
    assertFinds(["--role=home", url, ...world], 1, /the world tilehold already has a home, home/);
  });

  await t.test("another world, for which it makes no bucket", () => {
    assertFinds([...host, "--world=other"], 0, /the world other has no home running/);
    const streams = join(cluster.servers[0].folder, "jetstream/$G/streams");
    assert.deepEqual(readdirSync(streams), ["KV_tilehold"]);
  });

  await t.test("the one server that is down", async () => {
    const port = await freePort();
    assertFinds([...host, urlOf({ port })], 1, new RegExp(`answers[^]*cannot use \\S+:${port}[^]*1 fault`));
  });

  await t.test("a password that every user can read", () => {
    const folder = scratchFolder();
    const config = join(folder, "tilehold.ini");
    writeFileSync(config, "nats-user = game\nnats-password = plain to see\n");
    chmodSync(folder, 0o755);
    chmodSync(config, 0o644);
    assertFinds([...host, `--config=${config}`], 0, /every user can read .*nats-password is set/);
  });
});

test("the doctor finds a server without JetStream, and one beyond localhost without TLS", async (t) => {
  const port = await freePort();
  const [server] = await startNats(1, { settings: ["jetstream: false", `listen: 127.0.0.2:${port}`] });
  t.after(() => server.kill());
  const host = ["--role=zones", urlOf({ port }, "127.0.0.2"), ...world];
  assertFinds(host, 1, /the server has no TLS/);
  assertFinds([...host, "--nats-tls=off"], 1, /without TLS, the network sees[^]*JetStream does not answer/);
});
