/** @file Jumps of the system's clock, and pauses of the process. */

import assert from "node:assert/strict";
import { connect } from "node:net";
import { describe, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { drawArena } from "../support/arena.js";
import { Bot, daemonFor } from "../support/bot.js";
import { startDaemon } from "../support/daemon.js";
import { sql } from "../support/database.js";
import { eventually, logged } from "../support/eventually.js";
import { createVisitor, refused, succeeds } from "../support/http.js";
import { Clock, METRICS_TOKEN, metricsOf } from "../support/monitoring.js";
import { seedVisitors } from "../support/staff.js";

const args = drawArena({ yard: ["@...."] });
const envOf = (clock) => ({ ...clock.env, TILEHOLD_METRICS_TOKEN: METRICS_TOKEN });
const PAUSE_MS = 3100;
const AGING = ["session", "ledger", "audit"];
const countRows = (daemon) => AGING.map((table) => Number(sql(daemon, `SELECT count(*) FROM ${table}`)));

/** Resolves once a bot has walked for over a second, in which each of the daemon's reviews has come round. */
async function stroll(bot) {
  await bot.walkTo(4, 0);
  await bot.walkTo(0, 0);
}

describe("time", { concurrency: true }, () => {
  for (const [offset, words] of [
    ["+3650d", /87(599|600) hours ahead/],
    ["-3650d", /87(599|600) hours behind/],
  ]) {
    test(`a jump of ${offset}, even over a restart, stops no play and deletes nothing`, async () => {
      const clock = new Clock();
      let daemon = await startDaemon({ args, env: envOf(clock) });
      const [ada] = seedVisitors(daemon, [{ name: "Ada", role: "admin" }]);
      const bot = await Bot.enter(daemon, ada.cookieHeader());
      await succeeds(ada.post("/api/admin/announce", { text: "For the record" }));
      const rows = countRows(daemon);
      assert.ok(rows.every(Boolean), String(rows));

      clock.set(offset);
      await logged(daemon, words);
      await stroll(bot);
      const metrics = await metricsOf(daemon);
      assert.deepEqual(
        [metrics.tilehold_clock_doubted, metrics.tilehold_healthy, metrics.tilehold_zones_occupied],
        [1, 1, 1],
      );

      await daemon.stop();
      daemon = await daemon.startAgain();
      await logged(daemon, /the system's clock is/);
      clock.set("+0");
      await logged(daemon, /trusted again/);
      assert.equal(await ada.whoAmI(), "Ada");
      await daemon.stop();
      assert.deepEqual(countRows(daemon), rows);
    });
  }

  test("a jump that has held for a day of running is believed", async (t) => {
    const clock = new Clock();
    const first = await startDaemon({ args, env: envOf(clock) });
    const [ada] = seedVisitors(first, [{ name: "Ada" }]);
    await first.stop();
    clock.set("+40d");
    sql(first, "UPDATE calendar SET doubted_ms = 24 * 3600 * 1000");
    const daemon = await daemonFor(t, { args, env: envOf(clock), state: first.state });
    await refused(createVisitor(daemon).get("/api/me", { cookie: ada.cookieHeader() }), "no_session");
    await eventually(() => sql(daemon, "SELECT count(*) FROM session") === "0");
  });

  test("after a pause nobody is expelled for what piled up, and nothing is thought stuck", async (t) => {
    const daemon = await daemonFor(t, { args });
    const bot = await Bot.enter(daemon, seedVisitors(daemon, [{ name: "Ada" }])[0].cookieHeader());
    const pings = 400; // twice what may come at once
    process.kill(daemon.pid, "SIGSTOP");
    for (let ping = 1; ping <= pings; ping++) bot.connection.send({ ping });
    await setTimeout(PAUSE_MS);
    process.kill(daemon.pid, "SIGCONT");

    await succeeds(createVisitor(daemon).get("/healthz"));
    await bot.until(() => bot.updates.some(({ pong }) => pong === pings));
    await bot.walkTo(1, 0);
    assert.doesNotMatch(daemon.output(), /unhealthy|paused/);
  });

  test("a request that a pause has kept past its deadline is still answered", async (t) => {
    const clock = new Clock({ steadyToo: true });
    const daemon = await daemonFor(t, { args, env: envOf(clock) });
    const browser = connect(daemon.port, "127.0.0.1");
    t.after(() => browser.destroy());
    browser.write("GET /api/info HTTP/1.1\r\n");
    await createVisitor(daemon).get("/healthz"); // by when the first has been accepted
    process.kill(daemon.pid, "SIGSTOP");
    browser.write("Host: x\r\n");
    clock.set("+20");
    process.kill(daemon.pid, "SIGCONT");

    await createVisitor(daemon).get("/healthz");
    browser.write("Connection: close\r\n\r\n");
    assert.match(String(await browser.toArray()), /^HTTP\/1.1 200/);
  });
});
