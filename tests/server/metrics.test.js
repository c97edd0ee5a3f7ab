import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { drawArena } from "../support/arena.js";
import { Bot, daemonFor } from "../support/bot.js";
import { runTilehold, scratchFolder } from "../support/daemon.js";
import { eventually, logged } from "../support/eventually.js";
import { createVisitor, refused, succeeds } from "../support/http.js";
import { limit } from "../support/limits.js";
import { METRICS_TOKEN, metricsOf, promtool, scrape } from "../support/monitoring.js";
import { openPeer } from "../support/peers.js";
import { startSmtp } from "../support/smtp.js";

const args = drawArena({ yard: ["@.."] });
const TOKEN = { TILEHOLD_METRICS_TOKEN: METRICS_TOKEN };
const ALERTS = fileURLToPath(new URL("../../docs/alerts.yml", import.meta.url));
const namesIn = (text) => new Set(text.match(/\b(tilehold|process)_[a-z_]+/g));

async function ownListenerOf(t, env) {
  const daemon = await daemonFor(t, { args: [...args, "--metrics-listen", "127.0.0.1:0"], env });
  const [, url] = await logged(daemon, /metrics are at (\S+)\/metrics/);
  await refused(scrape(daemon), "not_found");
  return { url, port: Number(new URL(url).port) };
}

describe("metrics", { concurrency: true }, () => {
  test("they follow what happens, satisfy promtool, and are those of the docs", async (t) => {
    const smtp = await startSmtp();
    t.after(() => smtp.stop());
    const daemon = await daemonFor(t, { args, env: { ...TOKEN, ...smtp.env } });
    await Bot.register(daemon, "Ada", { email: "ada@tilehold.test" });
    await Promise.all([
      succeeds(createVisitor(daemon).logIn("Ada")),
      refused(createVisitor(daemon).logIn("Ada", "a wrong guess"), "wrong_login"),
      refused(createVisitor(daemon).get("/nowhere"), "not_found"),
    ]);

    const ones = [
      "tilehold_healthy",
      "tilehold_players",
      "tilehold_sockets",
      "tilehold_zones_occupied",
      'tilehold_zone_players{zone="arena:yard"}',
      'tilehold_logins_total{result="accepted"}',
      'tilehold_logins_total{result="refused"}',
      'tilehold_mails_total{result="sent"}',
      'tilehold_http_responses_total{status="404"}',
    ];
    const metrics = await eventually(async () => {
      const now = await metricsOf(daemon);
      return ones.every((name) => now[name] === 1) && now;
    });
    for (const kind of ["tick", "commit"]) {
      const name = `tilehold_${kind}_duration_seconds`;
      assert.ok(metrics[`${name}_sum`] > 0 && metrics[`${name}_bucket{le="2"}`] > 0, name);
    }
    for (const name of ["tilehold_database_bytes", "tilehold_disk_free_bytes", "process_resident_memory_bytes"]) {
      assert.ok(metrics[name] > 4096, name);
    }
    assert.ok(Math.abs(metrics.process_start_time_seconds - Date.now() / 1000) < 600);

    const text = String((await scrape(daemon)).bytes);
    promtool(["check", "metrics"], text);
    promtool(["check", "rules", ALERTS]);
    const page = readFileSync(new URL("../../docs/monitoring.md", import.meta.url), "utf8").split("## In a cluster")[0];
    const served = `${text.match(/^# TYPE.*/gm)} process_open_fds`; // An old kernel lacks it.
    assert.deepEqual(namesIn(page), namesIn(served));
    const [alerts] = readFileSync(ALERTS, "utf8").split("name: tilehold-cluster");
    for (const name of namesIn(alerts)) assert.ok(namesIn(text).has(name), name);
  });

  test("on the game's port they need the token", async (t) => {
    const daemon = await daemonFor(t, { args, env: TOKEN });
    const near = [METRICS_TOKEN.slice(0, -1), `${METRICS_TOKEN}x`, METRICS_TOKEN.toUpperCase(), ""];
    for (const authorization of ["", METRICS_TOKEN, ...near.map((token) => `Bearer ${token}`)]) {
      const { status, headers, bytes } = await createVisitor(daemon).get("/metrics", { authorization });
      assert.deepEqual([status, headers["www-authenticate"], bytes.includes("tilehold_")], [401, "Bearer", false]);
    }
  });

  test("by default there are none", async (t) => {
    await refused(scrape(await daemonFor(t, { args })), "not_found");
  });

  test("their own listener serves nothing else, and wants the token only if there is one", async (t) => {
    const [open, guarded] = await Promise.all([ownListenerOf(t), ownListenerOf(t, TOKEN)]);
    const statusOf = async (listener, path) => (await createVisitor(listener).get(path)).status;
    assert.equal(await statusOf(open, "/metrics"), 200);
    assert.equal(await statusOf(open, "/api/info"), 404);
    assert.equal(await statusOf(guarded, "/metrics"), 401);
    assert.equal((await metricsOf(guarded)).tilehold_players, 0);

    const taken = ["--metrics-listen", new URL(open.url).host, "--listen", "127.0.0.1:0"];
    const { status, stderr } = runTilehold(["serve", ...args, "--state", scratchFolder(), ...taken]);
    assert.deepEqual([status, stderr.includes("another address with --metrics-listen")], [1, true]);
  });

  test("connections past their listener's limit wait for a place", async (t) => {
    const listener = await ownListenerOf(t);
    const idlers = await Promise.all(
      Array.from({ length: limit("Connections at `metrics-listen`") }, () => openPeer(listener)),
    );
    t.after(() => idlers.forEach(({ socket }) => socket.destroy()));
    const answer = scrape(listener);
    assert.equal(await Promise.race([answer, setTimeout(300, "waiting")]), "waiting");
    idlers[0].socket.destroy();
    assert.equal((await answer).status, 200);
  });

  test("bad settings are refused, without showing a token", () => {
    for (const [name, value, words] of [
      ["metrics-token", "q".repeat(limit("The metrics' token") - 1), /at least 16/],
      ["stop-warning-s", String(limit("The warning before a stop") / 1000 + 1), /0 to 60/],
      ["log-format", "xml", /text or json/],
    ]) {
      const { status, stderr } = runTilehold(["serve", `--${name}`, value, "--state", scratchFolder()]);
      assert.deepEqual([status, words.test(stderr), stderr.includes("qqq")], [2, true, false], stderr);
    }
  });
});
