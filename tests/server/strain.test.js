/** @file What the daemon does when its event loop has no time to spare. */

import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { test } from "node:test";
import { Close, Direction } from "../../web/src/net/protocol.js";
import { drawArena } from "../support/arena.js";
import { Bot, daemonFor, openSocket } from "../support/bot.js";
import { seedAccounts } from "../support/database.js";

/** Fewer are never taken for the cause. */
const CROWD = 200;
const CONNECTIONS = 200;
const REQUESTS_AHEAD = 100;
const REQUEST = "GET /missing HTTP/1.1\r\nHost: localhost\r\n\r\n";

/** Stays many requests ahead of the answers, so that on any machine the loop always has work. Returns what ends it. */
function keepBusy(daemon) {
  const sockets = Array.from({ length: CONNECTIONS }, () => {
    const socket = connect(daemon.port, "127.0.0.1").setEncoding("latin1");
    const ask = (count) => socket.write(REQUEST.repeat(count));
    ask(REQUESTS_AHEAD);
    return socket.on("data", (answers) => ask(answers.split("HTTP/1.1").length - 1));
  });
  return () => sockets.forEach((socket) => socket.destroy());
}

test("under strain, what is watched is slowed, and then only newcomers are turned away", async (t) => {
  // Each tick's events leave at once, so an update that holds two ticks' has been slowed.
  const args = [...drawArena({ yard: ["@...".padEnd(60, ".")] }), "--watch-ms", "50"];
  const daemon = await daemonFor(t, { args });
  const placed = (x) => (_, i) => ({ name: `Bot${x} ${i}`, character: { zone: "arena:yard", x, y: 0 } });
  const [newcomer, ...near] = seedAccounts(daemon, Array.from({ length: 4 }, placed(0)));
  const far = seedAccounts(daemon, Array.from({ length: CROWD }, placed(59))).map((each) => openSocket(daemon, each));
  t.after(() => far.forEach((socket) => socket.terminate()));
  await Promise.all(far.map((socket) => once(socket, "message")));
  const [watcher, ...walkers] = await Promise.all(near.map((cookie) => Bot.enter(daemon, cookie)));

  const relent = keepBusy(daemon);
  try {
    const signal = AbortSignal.timeout(15000);
    const hasBeenSlowed = () => watcher.updates.some(({ moments }) => moments.length > 1);
    while (!hasBeenSlowed() || !daemon.output().includes("no more players are admitted")) {
      assert.ok(!signal.aborted, daemon.output());
      for (const walker of walkers) await walker.do({ step: walker.self.x ? Direction.LEFT : Direction.RIGHT });
    }
    assert.match(daemon.output(), /up to 200 ms late[^]*no more players are admitted/);

    assert.equal(await new Bot(daemon, newcomer).closed(), Close.CLOSE_FULL);
    const returned = await Bot.enter(daemon, watcher.cookie);
    assert.equal(await returned.do({ step: Direction.RIGHT }), undefined);
  } finally {
    relent();
  }
});
