/** @file Logins and certificates, between nodes and NATS. */

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Channel } from "../../web/src/net/protocol.js";
import { drawArena } from "../support/arena.js";
import { Bot } from "../support/bot.js";
import { Cluster, clusterFor } from "../support/cluster.js";
import { seedAccounts } from "../support/database.js";
import { runTilehold, scratchFolder } from "../support/daemon.js";
import { logged } from "../support/eventually.js";
import { METRICS_TOKEN, scrape } from "../support/monitoring.js";
import { startNats } from "../support/nats.js";
import { makeCredentials, makeSecrets } from "../support/secrets.js";
import { castOfRoles, routeTable } from "../support/staff.js";

const world = drawArena({ yard: ["@...."] });
const HERE = "127.0.0.1";
const ours = makeSecrets([HERE, "node", "elsewhere.test"]);
const theirs = makeSecrets([HERE, "node"]);
const [credentials, otherCredentials] = [makeCredentials(), makeCredentials()];

const SECRETS = [
  ...[ours, theirs].flatMap(({ password, path }) => [password, readFileSync(path("node.key"), "utf8").split("\n")[1]]),
  ...[credentials, otherCredentials].flatMap(({ token, seed }) => [token, seed]),
];
const assertDiscreet = (text) => SECRETS.forEach((secret) => assert.ok(!text.includes(secret), text));

const ASKS_PASSWORD = `authorization { user: tilehold, password: "${ours.password}", timeout: 60 }`;
const ASKS_CERTIFICATE = ours.tls(HERE, `verify: true, ca_file: "${ours.path("ca.pem")}"`);
const TRUST = `--nats-ca-file=${ours.path("ca.pem")}`;
const passwordOf = ({ password }) => ["--nats-user=tilehold", `--nats-password=${password}`];
const certificateOf = ({ path }) => [`--nats-cert-file=${path("node.pem")}`, `--nats-key-file=${path("node.key")}`];

const WAYS_IN = {
  "a password": { settings: [ours.tls(HERE), ASKS_PASSWORD], args: passwordOf(ours) },
  "a credentials file": {
    settings: [ours.tls(HERE), ...credentials.settings],
    args: [`--nats-credentials=${credentials.path}`],
  },
  "a certificate": { settings: [ASKS_CERTIFICATE], args: certificateOf(ours) },
};

/** All that an admin can read without naming anything. */
async function readPanel(home) {
  const { admin } = castOfRoles(home);
  const routes = routeTable().filter(({ method, path }) => method === "GET" && /^\/api\/admin\/[a-z/-]+$/.test(path));
  assert.ok(routes.some(({ path }) => path.endsWith("dashboard")));
  const pages = [];
  for (const { path } of routes) pages.push(String((await admin.get(path)).bytes));
  return pages.join("\n");
}

for (const [way, { settings, args }] of Object.entries(WAYS_IN)) {
  test(`nodes get in over TLS with ${way}, which nothing shows`, async (t) => {
    const common = [...world, TRUST, ...args, `--metrics-token=${METRICS_TOKEN}`];
    const cluster = await clusterFor(t, { gateways: 1, hosts: 1, nats: { settings }, args: common });
    const site = cluster.through(cluster.gateways[0]);
    const ada = await Bot.enter(site, seedAccounts(site, [{ name: "Ada" }])[0]);
    await ada.do({ say: { channel: Channel.NEARBY, text: "Hush" } });
    await ada.until(() => ada.chat.some(({ text }) => text === "Hush"));

    const doctor = runTilehold(["doctor", ...cluster.joining("zones", "new"), "--listen=127.0.0.1:0", ...common]);
    assert.match(doctor.stdout, /answers over TLS[^]*0 faults, 0 warnings/);
    assertDiscreet(doctor.stdout + doctor.stderr);
    for (const node of cluster.nodes) assertDiscreet(String((await scrape(node)).bytes));
    assertDiscreet(await readPanel(cluster.home));
    assertDiscreet(cluster.output());
  });
}

const NONSENSE = join(scratchFolder(), "nonsense");
writeFileSync(NONSENSE, "Neither a key nor a certificate\n", { mode: 0o600 });

const LOGIN_REFUSED = /the server refused the login: check nats-user and nats-password, or nats-credentials/;
const CERTIFICATE_REFUSED = /the server refused this node's certificate: check nats-cert-file/;
const UNTRUSTED = /the server's certificate is not trusted: check nats-ca-file/;

/** By the server's settings. */
const REFUSALS = [
  [
    WAYS_IN["a password"].settings,
    {
      "a wrong password": [[TRUST, ...passwordOf(theirs)], LOGIN_REFUSED],
      "no login": [[TRUST], LOGIN_REFUSED],
      "a server of another authority": [[`--nats-ca-file=${theirs.path("ca.pem")}`, ...passwordOf(ours)], UNTRUSTED],
      "no authority": [passwordOf(ours), UNTRUSTED],
      "an authority that is nonsense": [[`--nats-ca-file=${NONSENSE}`], /nats-ca-file cannot be used/],
    },
  ],
  [
    credentials.settings,
    {
      "another operator's credentials": [[`--nats-credentials=${otherCredentials.path}`], LOGIN_REFUSED],
      "credentials that are nonsense": [[`--nats-credentials=${NONSENSE}`], /nats-credentials cannot be used/],
      "a server without TLS": [[TRUST, ...passwordOf(ours)], /the server has no TLS/],
    },
  ],
  [
    [ASKS_CERTIFICATE],
    {
      "no certificate": [[TRUST], CERTIFICATE_REFUSED],
      "a certificate of another authority": [[TRUST, ...certificateOf(theirs)], CERTIFICATE_REFUSED],
      "another certificate's key": [
        [TRUST, certificateOf(ours)[0], certificateOf(theirs)[1]],
        /nats-cert-file and nats-key-file cannot be used/,
      ],
    },
  ],
  [
    [ours.tls("elsewhere.test")],
    { "a server with the wrong name": [[TRUST], /the server's certificate is for another name than nats-url's/] },
  ],
];

test("a node exits at once, and it and the doctor say why, given", async (t) => {
  for (const [settings, cases] of REFUSALS) {
    const [server] = await startNats(1, { settings });
    t.after(() => server.kill());
    const node = ["--role=zones", `--nats-url=nats://${HERE}:${server.port}`, "--listen=127.0.0.1:0", ...world];
    for (const [name, [args, words]] of Object.entries(cases))
      await t.test(name, () => {
        for (const command of ["serve", "doctor"]) {
          const { status, stdout, stderr } = runTilehold([command, ...node, ...args], { timeout: 20_000 });
          assert.equal(status, 1, stdout + stderr);
          assert.match(stdout + stderr, words);
          assertDiscreet(stdout + stderr);
        }
      });
  }
});

test("a node that is running exits when its password is taken no longer", async (t) => {
  const nats = { settings: [ASKS_PASSWORD] };
  const cluster = await Cluster.start({ gateways: 0, hosts: 0, nats, args: [...world, ...passwordOf(ours)] });
  t.after(() => cluster.kill());
  await cluster.servers[0].reload((text) => text.replace(ours.password, theirs.password));
  await logged(cluster.home, LOGIN_REFUSED);
  await cluster.home.stop(1, 0);
});
