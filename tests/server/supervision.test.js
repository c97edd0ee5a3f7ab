/** @file What systemd and /healthz are told, and the warning before a planned stop. */

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Close, NoticeKind } from "../../web/src/net/protocol.js";
import { Disk } from "../crash/disk.js";
import { drawArena } from "../support/arena.js";
import { Bot, daemonFor } from "../support/bot.js";
import { runTilehold, scratchFolder, startDaemon } from "../support/daemon.js";
import { seedAccounts } from "../support/database.js";
import { eventually, logged } from "../support/eventually.js";
import { createVisitor } from "../support/http.js";
import { told } from "../support/moderation.js";
import { superviseFor } from "../support/monitoring.js";

const ARENA = drawArena({ yard: ["@.."] });

/** Resolves with the first answer of that status. */
const healthBecomes = (daemon, status) =>
  eventually(async () => {
    const answer = await createVisitor(daemon).get("/healthz");
    return answer.status === status && answer.json;
  });

const enter = (daemon, name) => Bot.enter(daemon, seedAccounts(daemon, [{ name }])[0]);
const warningFor = (seconds, env) => startDaemon({ args: [...ARENA, "--stop-warning-s", String(seconds)], env });

describe("supervision", { concurrency: true }, () => {
  test("systemd is asked for time during a slow start, and hears of readiness, life and the stop", async (t) => {
    const [systemd, disk] = [await superviseFor(t), new Disk({ syncDelayMs: 200 })];
    const daemon = await startDaemon({ args: ARENA, env: { ...systemd.env, ...disk.env } });
    disk.slowSyncs(0);
    await eventually(() => systemd.count("WATCHDOG=1") >= 2);
    await daemon.stop();
    await eventually(() => systemd.count("STOPPING=1"));
    const story = systemd.notices.filter((notice) => !notice.startsWith("STATUS=")).join(" ");
    assert.match(story, /^(EXTEND_TIMEOUT_USEC=90000000 ){2,}READY=1 (WATCHDOG=1 )+STOPPING=1$/);
  });

  test("a start that fails is never called ready", async (t) => {
    const systemd = await superviseFor(t);
    const args = ["serve", "--state", scratchFolder(), "--no-shipped-pack", "--pack", scratchFolder()];
    assert.equal(runTilehold(args, { env: systemd.env }).status, 1);
    await eventually(() => systemd.count("EXTEND_TIMEOUT_USEC"));
    assert.equal(systemd.count("READY"), 0);
  });

  test("with nobody online, a full disk fails /healthz until there is room, but is no cause to restart", async (t) => {
    const [systemd, disk] = [await superviseFor(t), new Disk()];
    const daemon = await daemonFor(t, { args: ARENA, env: { ...systemd.env, ...disk.env } });
    assert.deepEqual(await healthBecomes(daemon, 200), { ok: true });
    disk.fail("ENOSPC");
    assert.deepEqual(await healthBecomes(daemon, 503), { ok: false, faults: ["the store cannot write"] });
    await logged(daemon, /unhealthy: the store cannot write/);
    const fed = systemd.count("WATCHDOG=1");
    await eventually(() => systemd.count("WATCHDOG=1") > fed);
    disk.mend();
    await healthBecomes(daemon, 200);
    await logged(daemon, /healthy again/);
  });

  test("a disk that hangs fails /healthz and starves the watchdog, until it answers", async (t) => {
    const [systemd, disk] = [await superviseFor(t), new Disk()];
    const daemon = await daemonFor(t, { args: ARENA, env: { ...systemd.env, ...disk.env } });
    disk.slowSyncs(600_000);
    assert.deepEqual((await healthBecomes(daemon, 503)).faults, ["the store is stuck"]);
    const [fed, sinceMs] = [systemd.count("WATCHDOG=1"), performance.now()];
    await eventually(() => performance.now() - sinceMs > 600); // in which another would have been due
    assert.equal(systemd.count("WATCHDOG=1"), fed);
    disk.slowSyncs(0);
    await healthBecomes(daemon, 200);
    await eventually(() => systemd.count("WATCHDOG=1") > fed);
  });

  test("SIGTERM warns the players, who play on until the time is up", async (t) => {
    const systemd = await superviseFor(t);
    const daemon = await warningFor(2, systemd.env);
    const bot = await enter(daemon, "Ada");
    const stopped = daemon.stop();
    assert.equal((await told(bot, NoticeKind.RESTARTING)).number, 2);
    await bot.walkTo(1, 0);
    assert.equal(await bot.closed(), Close.CLOSE_RESTARTING);
    await stopped;
    await eventually(() => systemd.count("STOPPING=1") && systemd.count("EXTEND_TIMEOUT_USEC=92000000"));
  });

  // A countdown that ran on would outlast the bot's patience, or the test's.
  for (const [cause, act] of Object.entries({
    "a second SIGTERM": (daemon) => process.kill(daemon.pid, "SIGTERM"),
    "the last player's leaving": (daemon, bot) => bot.leave(),
  })) {
    test(`${cause} ends the countdown`, { timeout: 45_000 }, async () => {
      const daemon = await warningFor(60);
      const bot = await enter(daemon, "Ada");
      const stopped = daemon.stop();
      await told(bot, NoticeKind.RESTARTING);
      act(daemon, bot);
      await stopped;
    });
  }

  test("there is no countdown for Ctrl-C, or for nobody", async () => {
    const [played, empty] = await Promise.all([warningFor(60), warningFor(60)]);
    const bot = await enter(played, "Ada");
    process.kill(played.pid, "SIGINT");
    assert.equal(await bot.closed(), Close.CLOSE_RESTARTING);
    await Promise.all([played.stop(), empty.stop()]);
    assert.deepEqual(bot.notices, []);
    assert.doesNotMatch(played.output() + empty.output(), /warning the players/);
  });
});
