/** @file What a player sees, in Chromium and through Caddy, as each kind of node is killed. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { mapOf, writeArena } from "../support/arena.js";
import { DESKTOP, Player, WHILE_DOWN, launchBrowser } from "../support/browser.js";
import { clusterBehind } from "../support/cluster.js";
import { MARKET } from "../support/market.js";
import { METRICS_TOKEN, metricsOf } from "../support/monitoring.js";
import { Panels } from "../support/panels.js";

const loft = mapOf(3, 3, [{ x: 1, y: 1, type: "spawn" }]);
const yard = mapOf(6, 3, [
  { x: 0, y: 1, type: "spawn", name: "start", properties: { safe: true } },
  { x: 3, y: 2, type: "portal", properties: { zone: "loft" } },
]);
const world = writeArena({ yard, loft }, MARKET);

test("a player signs up once, and plays on", async (t) => {
  const browser = await launchBrowser();
  t.after(() => browser.close());
  const args = [...world, "--metrics-token", METRICS_TOKEN];
  const { cluster, site } = await clusterBehind(t, "caddy", { hosts: 1, args });
  const player = await Player.open(browser, site.url, { ...DESKTOP, isSparing: true, ignoreHTTPSErrors: true });
  const panels = new Panels(player);
  await player.signUp("Wren");
  await player.page.keyboard.press("KeyB");

  const drink = (tonics) => panels.choose("Bag", `Tonic ×${tonics}`, "Use");
  const isLeftWith = (tonics) => panels.holdings(({ has }) => has("bag", `Tonic ×${tonics}`));
  const bannerGoes = () => player.page.locator(".banner").waitFor({ state: "detached" });
  async function kill(node) {
    await node.kill();
    cluster.forget(node);
  }
  async function walksAndSays(text) {
    const from = await player.state();
    await player.page.keyboard.press("KeyD");
    await player.state(({ x, isStill }) => x > from.x && isStill);
    await player.chat(text);
    await player.sees(`Wren: ${text}`, ".log");
  }
  await drink(5);
  await isLeftWith(4);

  await t.test("when their zone's host dies, and is told that what they did meanwhile was lost", async () => {
    await kill(cluster.hosts[0]);
    await player.chat("Anyone there?");
    await drink(4);
    await player.sees("The world is not answering", ".banner");
    await cluster.add("zones", "zones-2");
    await bannerGoes();
    await player.sees("Edit and resend", ".log");
    await drink(4);
    await isLeftWith(3);
    await walksAndSays("On another host");
  });

  await t.test("when their gateway dies", async () => {
    const metrics = await Promise.all(cluster.gateways.map((node) => metricsOf(node)));
    const welcome = await player.page.evaluateHandle(() => window.tilehold.game.model.welcome);
    await kill(cluster.gateways.find((_, i) => metrics[i].tilehold_players));
    await player.page.waitForFunction((earlier) => window.tilehold.game.model.welcome !== earlier, welcome);
    await walksAndSays("Through another gateway");
  });

  await t.test("when home dies, though what is of value waits until it is back", async () => {
    await cluster.home.kill();
    await walksAndSays("With nobody home");
    await player.sees("the world is paused", ".banner");
    await drink(3);
    await player.sees("The world is paused", ".refusal");
    await cluster.startAgain(cluster.home);
    await bannerGoes();
    await drink(3);
    await isLeftWith(2);
  });

  await t.test("when home dies just as they enter a portal, and is told why they wait", async () => {
    await cluster.home.kill();
    await player.page.keyboard.press("KeyS");
    await player.sees("You will be let in as soon as it can", ".banner");
    await cluster.startAgain(cluster.home);
    await bannerGoes();
    await player.page.waitForFunction(() => window.tilehold.game.model.welcome.zone === "arena:loft");
  });

  assert.deepEqual(
    player.problems.filter((problem) => !WHILE_DOWN.test(problem)),
    [],
  );
});
