/** @file More connections, descriptors and memory are asked for than there are. A bystander plays throughout. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { describe, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { Close } from "../../web/src/net/protocol.js";
import { Bot } from "../support/bot.js";
import { capped } from "../support/caps.js";
import { runTilehold, scratchFolder } from "../support/daemon.js";
import { savedCharacter, seedAccounts } from "../support/database.js";
import { createVisitor, refused, succeeds } from "../support/http.js";
import { limit, limits } from "../support/limits.js";
import { manyItems, openPeer, requestFor, startWithBystander, upgradeFor } from "../support/peers.js";
import { seedVisitors } from "../support/staff.js";

const SHARES = 100 / limit("Share of one address");
/** Well before a silent peer would be cut if there were room. */
const SOON_MS = limit("Time to send a request") - 3000;
const HEALTH = requestFor("/healthz");

const times = (count, act) => Promise.all(Array.from({ length: count }, (_, index) => act(index)));
const accounts = (count) => Array.from({ length: count }, (_, index) => ({ name: `Bot${index}` }));
const addressOf = (index) => `127.0.0.${2 + index}`;

async function start(t, options) {
  const daemon = await startWithBystander(options);
  const peers = [];
  t.after(() => daemon.stop().finally(() => peers.forEach(({ socket }) => socket.destroy())));
  const open = async (from) => {
    const peer = await openPeer(daemon, from);
    peers.push(peer);
    return peer;
  };
  return { daemon, open };
}

describe("floods", { concurrency: true, timeout: 120_000 }, () => {
  test("no address can take every connection, and when several do, the idle make way", async (t) => {
    const { daemon, open } = await start(t, { caps: { memoryMib: 400 } });
    const share = limit("HTTP connections") / SHARES;
    const flood = await times(share, () => open(addressOf(0)));
    assert.equal(await (await open(addressOf(0))).ask(HEALTH), undefined);
    assert.equal(await flood.at(-1).ask(HEALTH), 200);

    for (let index = 1; index < SHARES; index++) flood.push(...(await times(share, () => open(addressOf(index)))));
    const firstCut = Promise.race(flood.map(({ closed }) => closed));
    await succeeds(createVisitor(daemon).get("/api/info"));
    const lastedMs = await firstCut;
    assert.ok(lastedMs < SOON_MS, `${lastedMs} ms`);
  });

  test("under a low limit on open files, every socket can be taken and the rest still works", async (t) => {
    const [reserved, least] = limits("Open files");
    const zones = { yard: ["@C"], cave: ["@"] };
    const { daemon, open } = await start(t, { zones, args: ["--trusted-proxy", "127.0.0.2"], caps: { files: least } });
    const players = Number(/leaves room for (\d+) players/.exec(daemon.output())[1]);
    const connections = least - reserved - players;
    const spare = limit("Sockets beyond the players' own");
    const [admin] = seedVisitors(daemon, [{ name: "Admin", role: "admin", from: "127.0.0.2" }]);
    const cookies = seedAccounts(daemon, accounts(players + 1));
    const bots = [];
    while (bots.length < players - 1) bots.push(await Bot.enter(daemon, cookies.pop()));

    // These are told that the server is full, and never answer its close.
    const upgrade = async (index) => (await open("127.0.0.2")).ask(upgradeFor(cookies[index % 2]));
    assert.deepEqual((await times(spare + 1, upgrade)).sort(), [...Array(spare).fill(101), 503]);
    const idle = await times(4 * connections, () => open("127.0.0.2"));

    await bots[0].takePortal(1, 0);
    await bots[0].confirm({ drop: { item: bots[0].item("gold"), count: 1 } });
    assert.equal(savedCharacter(daemon, `Bot${players}`).gold, 99);
    assert.ok(readdirSync(`/proc/${daemon.pid}/fd`).length < least);
    const lastedMs = await idle[0].closed;
    assert.ok(lastedMs > limit("Time allowed while full") - 1000 && lastedMs < SOON_MS, `${lastedMs} ms`);

    for (const { socket } of idle) socket.destroy();
    const reads = ["/api/me", "/api/admin/audit"].flatMap((path) => Array(connections).fill(path));
    await Promise.all(reads.map((path) => succeeds(admin.get(path))));
    for (let code; code !== Close.CLOSE_FULL;) code = await new Bot(daemon, cookies[0]).closed();
    assert.doesNotMatch(daemon.output(), /error:/);
  });

  test("under a limit that is too low, it does not start", () => {
    const least = limits("Open files")[1];
    const args = ["serve", "--listen", "127.0.0.1:0", "--state", scratchFolder()];
    const { status, stderr } = runTilehold(args, { ...capped({ files: least - 1 }), timeout: 20_000 });
    assert.equal(status, 1);
    assert.match(stderr, new RegExp(`open files .* at least ${least}`));
  });

  test("with no descriptor to be had, play goes on, and newcomers are served once there are some", async (t) => {
    const { daemon, open } = await start(t, { zones: { yard: ["@C"], cave: ["@"] }, caps: { files: 256 } });
    const [first, second] = seedAccounts(daemon, accounts(2));
    const bot = await Bot.enter(daemon, first);
    const early = await open();
    await succeeds(createVisitor(daemon).get("/healthz"));
    const allow = (files) => execFileSync("prlimit", [`--pid=${daemon.pid}`, `--nofile=${files}:`]);

    allow(3);
    const waiting = Bot.enter(daemon, second);
    assert.equal(await early.ask(upgradeFor(first)), 503);
    await bot.takePortal(1, 0);
    await bot.confirm({ drop: { item: bot.item("gold"), count: 1 } });
    allow(256);
    assert.equal((await waiting).zone, "arena:yard");
  });

  test("readers that stall can hold only so much memory, and then make way", async (t) => {
    const { daemon, open } = await start(t, { files: manyItems(3000) });
    const url = daemon.bystander.model.welcome.catalogue_url;
    const size = (await createVisitor(daemon).get(url)).bytes.length;
    const memory = limit("Responses in memory");
    const stall = async (index) => (await open(addressOf(index))).ask(requestFor(url));

    const share = Math.ceil(memory / SHARES / size);
    assert.deepEqual(new Set(await times(share, () => stall(0))), new Set([200]));
    assert.deepEqual(new Set(await times(200, () => stall(0))), new Set([503]));
    await succeeds(createVisitor(daemon, { from: addressOf(0) }).get("/api/info"));

    const rest = Math.ceil(memory / size) - share;
    assert.deepEqual(new Set(await times(rest, (index) => stall(1 + index))), new Set([200]));
    await refused(createVisitor(daemon).get(url), "busy");
    const startedAt = performance.now();
    while ((await createVisitor(daemon).get(url)).status !== 200) await setTimeout(100);
    assert.ok(performance.now() - startedAt < SOON_MS);
  });
});
