/** @file scripts/cluster, as an operator uses it. */

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { drawArena } from "../support/arena.js";
import { Bot } from "../support/bot.js";
import { Player, launchBrowser } from "../support/browser.js";
import { BINARY, endWithTests, runTilehold, scratchFolder } from "../support/daemon.js";
import { eventually, logged } from "../support/eventually.js";

const SCRIPT = fileURLToPath(new URL("../../scripts/cluster", import.meta.url));
/** Below those that the system hands out, which other tests may take at any moment. */
const PORT = 20_000 + (process.pid % 800) * 12;
const world = drawArena({ yard: ["@...."] });

/** It leads a process group, as in a terminal. */
function runScript(state) {
  const args = ["--port", PORT, "--state", state, "--binary", BINARY, "--", ...world];
  const child = endWithTests(spawn(SCRIPT, args, { detached: true }));
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  const ended = once(child, "close").then(([status]) => status);
  return {
    url: `http://127.0.0.1:${PORT}`,
    ended,
    output: () => output,
    type: (line) => child.stdin.write(`${line}\n`),
    pids: () => output.match(/(?<=process )\d+/g),
    pressCtrlC: () => (child.kill(0) && process.kill(-child.pid, "SIGINT"), ended),
    kill: () => child.kill("SIGKILL"),
  };
}

async function startScript(t, state) {
  const script = runScript(state);
  t.after(script.pressCtrlC);
  await logged(script, new RegExp(`The cluster is running at ${script.url}`));
  return script;
}

test("it says which port is taken", async (t) => {
  const squatter = createServer().listen(PORT + 7, "127.0.0.1");
  t.after(() => once(squatter.close(), "close"));
  const script = runScript(scratchFolder());
  assert.equal(await script.ended, 1);
  assert.match(script.output(), new RegExp(`Port ${PORT + 7} is taken.*--port`));
});

test("nothing outlives it, even if it is killed", async (t) => {
  const script = await startScript(t, scratchFolder());
  script.kill();
  // One that has ended but is not yet cleared away has no program.
  await eventually(() => script.pids().every((pid) => !existsSync(`/proc/${pid}/exe`)));
});

test("its cluster", async (t) => {
  const state = join(scratchFolder(), "my world");
  const inRun = (...path) => join(state, "this-run", ...path);
  const logOf = (name) => readFileSync(inRun("logs", `${name}.log`), "utf8");
  const script = await startScript(t, state);
  const pids = script.pids();
  const ada = await Bot.register(script, "Ada");

  await t.test("has nine parts, whose secrets only its user can read", () => {
    assert.equal(pids.length, 9);
    assert.equal(execFileSync("find", [state, "-perm", "/077"], { encoding: "utf8" }), "");
    const password = readFileSync(inRun("nats", "password"), "utf8").trim();
    const files = [
      ...pids.flatMap((pid) => [`/proc/${pid}/cmdline`, `/proc/${pid}/environ`]),
      ...readdirSync(inRun("logs")).map((name) => inRun("logs", name)),
    ];
    for (const file of files) assert.ok(!readFileSync(file, "utf8").includes(password), file);
    assert.ok(!script.output().includes(password));
  });

  await t.test("satisfies the doctor, in each role", () => {
    for (const name of ["home", "gateway-1", "zones-1"]) {
      const { stdout } = runTilehold(["doctor", "--config", inRun(`${name}.ini`), "--players-max=100", ...world]);
      assert.equal(stdout.match(/answers over TLS/g).length, 3, stdout);
      assert.match(stdout, /0 faults, 0 warnings/);
    }
  });

  await t.test("refuses to run twice", async () => {
    const second = runScript(state);
    assert.equal(await second.ended, 1);
    assert.match(second.output(), /Another cluster is running/);
  });

  await t.test("can be played in Chromium, while a zone host is killed and started again", async (t) => {
    const browser = await launchBrowser();
    t.after(() => browser.close());
    const wren = await Player.open(browser, script.url);
    await wren.signUp("Wren");
    const host = ["zones-1", "zones-2"].find((name) => logOf(name).includes("now runs here"));
    const { welcome } = ada.model;
    script.type(`kill ${host}`);
    await ada.until(() => ada.model.welcome !== welcome && ada.sees("Wren"));
    await wren.chat("Still here");
    await ada.until(() => ada.chat.some(({ text }) => text === "Still here"));
    script.type(`start ${host}`);
    await logged(script, new RegExp(`${host} has ended[^]*${host} is running`));
    assert.deepEqual(wren.problems, []);
  });

  await t.test("stops at Ctrl-C, and keeps its world for the next run", async (t) => {
    await ada.walkTo(3, 0);
    assert.equal(await script.pressCtrlC(), 0);
    for (const pid of pids) assert.ok(!existsSync(`/proc/${pid}`), pid);
    for (const name of ["home", "gateway-1", "gateway-2", "zones-1", "zones-2"]) {
      assert.match(logOf(name), /info: stopping/);
      assert.doesNotMatch(logOf(name), /error|Sanitizer/);
    }
    const again = await Bot.enter(await startScript(t, state), ada.cookie);
    assert.deepEqual(again.tile, [3, 0]);
    again.leave();
  });
});
