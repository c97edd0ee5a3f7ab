/**
 * @file Peers that are slow to send or to read. All the long waits are here, so that they overlap.
 * Files start in the order of their names, so this one's puts it first.
 */

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { after, describe, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { Channel, Close } from "../../web/src/net/protocol.js";
import { drawArena } from "../support/arena.js";
import { Bot, daemonFor, openSocket } from "../support/bot.js";
import { capped } from "../support/caps.js";
import { seedAccounts } from "../support/database.js";
import { signUp } from "../support/http.js";
import { limit, limits } from "../support/limits.js";
import { manyItems, openPeer, requestFor, startWithBystander } from "../support/peers.js";

const TALKERS = 80;
const REQUEST_MS = limit("Time to send a request");
/** Deadlines are looked at once a second, and the machine may be busy. */
const LATENESS_MS = 8000;

const daemon = await startWithBystander({ files: manyItems(3000) });
after(() => daemon.stop());

function assertLasted(lastedMs, limitMs) {
  assert.ok(lastedMs > limitMs - 1500 && lastedMs < limitMs + LATENESS_MS, `${lastedMs} ms, and not ${limitMs}`);
}

/** What the kernel holds for the daemon's end of a connection, or undefined once that is gone. */
function unsentTo(server, { localPort }) {
  const [from, to] = [server.port, localPort].map((port) => port.toString(16).toUpperCase().padStart(4, "0"));
  const row = new RegExp(`:${from} \\w+:${to} \\w+ (\\w+):`).exec(readFileSync("/proc/net/tcp", "utf8"));
  return row ? parseInt(row[1], 16) : undefined;
}

/** Sends the start of a request, and then a byte now and then. Resolves to how long that lasted. */
async function trickle(start) {
  const { socket, closed, readRest } = await openPeer(daemon);
  socket.write(start);
  const timer = setInterval(() => start && socket.write("1"), 500);
  assert.equal(await readRest().finally(() => clearInterval(timer)), "");
  return closed;
}

const post = (path, ...headers) => requestFor(path, ...headers).replace("GET", "POST");
const askForCatalogue = (peer) =>
  peer.ask(requestFor(daemon.bystander.model.welcome.catalogue_url, "Connection: close"));

/** Stops one client from reading, and has the others say more than its buffers hold. */
async function stallOne(t) {
  const daemon = await daemonFor(t, { ...capped(), args: drawArena({ yard: ["@..."] }) });
  const accounts = Array.from({ length: TALKERS + 1 }, (_, i) => ({ name: `Bot${i}` }));
  const [stalled, ...talkers] = await Promise.all(
    seedAccounts(daemon, accounts).map((cookie) => Bot.enter(daemon, cookie)),
  );
  stalled.connection.socket.pause();
  const stalledAt = performance.now();
  // In turn, so that those who do read are never sent much at once.
  for (const talker of talkers) {
    const say = { say: { channel: Channel.NEARBY, text: "🐗".repeat(240) } };
    for (let i = 0; i < 6; i++) talker.connection.send(say);
    await talker.do(say);
    if (talker !== talkers[0]) talker.leave();
  }
  return { daemon, stalled, talker: talkers[0], stalledAt };
}

/**
 * Has a daemon send that many mails to a server that waits so long before each of its replies, and then makes no more.
 * Resolves, once one has failed, to how long that took and how many were being sent.
 */
async function mailSlowly(t, delaysMs, mails = 1) {
  const startTimes = [];
  const server = createServer((socket) => {
    startTimes.push(performance.now());
    const replies = delaysMs.map((delayMs, index) => [delayMs, index ? "250 ok\r\n" : "220 here\r\n"]);
    const reply = ([delayMs, text] = []) =>
      text && setTimeout(delayMs, text, { ref: false }).then((line) => socket.write(line));
    socket.on("error", () => {}).on("data", (line) => (line.includes("QUIT") ? socket.end() : reply(replies.shift())));
    reply(replies.shift());
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const args = ["--smtp-url", `smtp://127.0.0.1:${server.address().port}`, "--smtp-from", "game@tilehold.test"];
  const own = await daemonFor(t, { args: [...args, ...drawArena({ yard: ["@"] })] });
  for (let index = 0; index < mails; index++) await signUp(own, `Ada${index}`, { email: `ada${index}@tilehold.test` });
  while (!own.output().includes("cannot send mail")) await setTimeout(100, undefined, { signal: t.signal });
  const failedAt = performance.now();
  return { lastedMs: failedAt - startTimes[0], atOnce: startTimes.filter((time) => time < failedAt - 1000).length };
}

describe("a quiet peer", { concurrency: true, timeout: 120_000 }, () => {
  test("that stops reading gets a fresh view when it reads again", async (t) => {
    const { stalled, talker } = await stallOne(t);
    await talker.walkTo(3, 0);
    stalled.connection.socket.resume();
    await stalled.until(() => stalled.updates.filter(({ welcome }) => welcome).length === 2);
    assert.equal(stalled.sees("Bot1").x, 3);
    assert.equal(talker.updates.filter(({ welcome }) => welcome).length, 1);
  });

  test("stays for as long as it answers pings, and no longer", async () => {
    const cookies = seedAccounts(daemon, [{ name: "Still" }, { name: "Deaf" }]);
    const still = await Bot.enter(daemon, cookies[0]);
    const [code] = await once(openSocket(daemon, cookies[1], { autoPong: false }), "close");
    assert.equal(code, Close.CLOSE_STALLED);
    assert.equal(await still.do({ stop: {} }), undefined);
  });

  test("that never reads again is dropped", async (t) => {
    const [bytes, catchUpMs] = limits("Unread updates");
    const { daemon, stalled, talker, stalledAt } = await stallOne(t);
    const saidAt = performance.now();
    assert.ok(unsentTo(daemon, stalled.connection.socket._socket) < 2 * bytes);
    await talker.until(() => !talker.sees("Bot0"));
    assert.ok(performance.now() > stalledAt + catchUpMs && performance.now() < saidAt + catchUpMs + LATENESS_MS);
    assert.equal(talker.chat.length, TALKERS * 7);
    stalled.connection.socket.terminate();
  });

  for (const [what, start] of Object.entries({
    nothing: "",
    "its headers slowly": "GET / HTTP/1.1\r\nX-Slow: ",
    "its body slowly": post("/api/login", "Content-Length: 1000"),
    "a chunk slowly": `${post("/api/login", "Transfer-Encoding: chunked")}fff\r\n`,
    "an upload slowly, with no session": post("/api/sprites/preview", "Content-Length: 2000000") + "z".repeat(1e6),
  })) {
    test(`that sends ${what} is cut off`, async () => assertLasted(await trickle(start), REQUEST_MS));
  }

  test("has its time afresh after each answer", async () => {
    const peer = await openPeer(daemon);
    await setTimeout(REQUEST_MS - LATENESS_MS);
    assert.equal(await peer.ask(requestFor("/healthz")), 200);
    await peer.readRest();
    assertLasted(await peer.closed, 2 * REQUEST_MS - LATENESS_MS);
  });

  test("has more time for each byte of an upload that it has sent", async () => {
    const [moreMs, bytes] = limits("Time to send an upload");
    const [cookie] = seedAccounts(daemon, [{ name: "Uploader" }]);
    const start = post("/api/sprites/preview", `Cookie: ${cookie}`, "Content-Length: 1000000");
    assertLasted(await trickle(start + "z".repeat(20 * bytes)), REQUEST_MS + 20 * moreMs);
  });

  const [CONNECT_MS, REPLY_MS, MAIL_MS] = limits("Time for the mail server");

  test("that is a mail server, and never greets, is given up; only so many mails wait on it", async (t) => {
    const { lastedMs, atOnce } = await mailSlowly(t, [], limit("Mails being sent") + 1);
    assertLasted(lastedMs, CONNECT_MS);
    assert.equal(atOnce, limit("Mails being sent"));
  });

  test("that is a mail server, and stops replying, is given up", async (t) => {
    assertLasted((await mailSlowly(t, [0, 0])).lastedMs, REPLY_MS);
  });

  test("that is a mail server, and is slow over every reply, is given up", async (t) => {
    assertLasted((await mailSlowly(t, [0, 0, REPLY_MS - LATENESS_MS, REPLY_MS - LATENESS_MS])).lastedMs, MAIL_MS);
  });

  const READING_MS = limits("Time to read a response")[2];

  test("that stops reading a response holds little of the kernel's memory, and is reset", async () => {
    const peer = await openPeer(daemon);
    const { localPort } = peer.socket;
    assert.equal(await askForCatalogue(peer), 200);
    const startedAt = performance.now();
    for (let unsent; (unsent = unsentTo(daemon, { localPort })) !== undefined; await setTimeout(1000))
      assert.ok(unsent < 256 << 10, `${unsent} bytes`);
    assertLasted(performance.now() - startedAt, READING_MS);
    peer.socket.destroy();
  });

  test("that reads a large response slowly gets all of it", async () => {
    const [everyMs, bytes] = limits("Time to read a response");
    const peer = await openPeer(daemon);
    assert.equal(await askForCatalogue(peer), 200);
    // Loopback acknowledges in lumps so large that the slowest pace would look like a stall.
    for (let waitedMs = 0; waitedMs < READING_MS + LATENESS_MS; waitedMs += everyMs) {
      peer.socket.read(8 * bytes);
      await setTimeout(everyMs);
    }
    assert.ok(unsentTo(daemon, peer.socket) > 0);
    assert.match((await peer.readRest()).slice(-10), /}$/);
  });
});
