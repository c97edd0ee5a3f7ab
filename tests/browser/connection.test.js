import assert from "node:assert/strict";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import test from "node:test";
import { STEP_MS } from "../../web/src/net/grid.js";
import { drawArena, readFixture } from "../support/arena.js";
import { Player, UNSPARING, WHILE_DOWN, openSite, siteAt } from "../support/browser.js";
import { blockWrites, seedAccounts } from "../support/database.js";

const LATENCY_MS = 200;

/** Passes bytes to a port of loopback and back, half the latency late each way. */
async function startSlowProxy(t, port) {
  const sockets = [];
  const proxy = createServer({ allowHalfOpen: true, noDelay: true }, (near) => {
    const far = connect({ host: "127.0.0.1", port, allowHalfOpen: true, noDelay: true });
    sockets.push(near, far);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on("data", (bytes) => setTimeout(() => to.write(bytes), LATENCY_MS / 2));
      from.on("end", () => setTimeout(() => to.end(), LATENCY_MS / 2));
      from.on("error", () => to.destroy());
    }
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  t.after(() => (proxy.close(), sockets.forEach((socket) => socket.destroy())));
  return siteAt(proxy.address().port);
}

/** Notes where each frame shows the player while `walk` runs, and where the server last put them. */
async function film(player, walk) {
  const reel = await player.page.evaluateHandle(() => {
    const { game } = window.tilehold;
    const frames = [];
    requestAnimationFrame(function note(ms) {
      frames.push({ ms, x: game.stage.scene.own.place.x, serverX: game.model.entities.get(game.model.you).x });
      requestAnimationFrame(note);
    });
    return frames;
  });
  await walk();
  await player.state(({ isStill }) => isStill);
  return reel.jsonValue();
}

/** A busy machine drops frames and delays packets, so this bounds the worst frame loosely and the usual one tightly. */
function assertSmooth(frames, direction) {
  const speeds = frames.slice(1).map(({ x, ms }, n) => (direction * (x - frames[n].x) * STEP_MS) / (ms - frames[n].ms));
  const moving = speeds.slice(speeds.findIndex(Boolean) + 1, speeds.findLastIndex(Boolean));
  const steady = moving.filter((speed) => speed > 0.9 && speed < 1.35);
  assert.ok(
    speeds.every((speed) => !(speed < 0)),
    `it went backwards: ${speeds}`,
  );
  // In tiles, since catching up by a few pixels is a great speed in a short frame.
  const leaps = speeds.map((speed, n) => ((speed - 1) * (frames[n + 1].ms - frames[n].ms)) / STEP_MS);
  assert.ok(
    leaps.every((tiles) => !(tiles > 0.5)),
    `it jumped: ${speeds}`,
  );
  assert.ok(steady.length > moving.length * 0.7, `it stuttered: ${speeds}`);
}

test("walking is smooth at 200 ms of latency, by key and by click", async (t) => {
  const site = await openSite(t);
  const player = await site.join("Wren", UNSPARING, await startSlowProxy(t, site.daemon.port));
  const { start, end } = await player.findRunway(1, 0, 11);

  const byKey = await film(player, async () => {
    await player.page.keyboard.down("KeyD");
    await player.state(({ x }) => x >= end.x - 3);
    await player.page.keyboard.up("KeyD");
  });
  assertSmooth(byKey, 1);
  assert.ok(
    byKey.some(({ x, serverX }) => x > start.x && serverX === start.x),
    "it moves before the server answers",
  );

  await player.walkTo({ x: start.x + 7, y: start.y });
  const byClick = await film(player, async () => {
    const point = await player.bareTile([2, 1, 0].map((dx) => ({ x: start.x + dx, y: start.y })));
    await player.page.mouse.click(point.x, point.y);
    await player.state(({ x }) => x === point.tile.x);
  });
  assertSmooth(byClick, -1);
  assert.ok(
    byClick.some(({ x, serverX }) => x < serverX && serverX === start.x + 7),
    "a click moves it before the server answers",
  );
});

test("a walk that is slowed on the way does not snap back", async (t) => {
  const [skills, effects, { viper }] = ["skills.json", "effects.json", "monsters.json"].map(readFixture);
  Object.assign(skills.sting, { effect: "slow", range: 4 });
  Object.assign(effects.slow, { speed: 30, duration_ms: 60_000 });
  const files = { "skills.json": skills, "effects.json": effects, "monsters.json": { viper: { ...viper, notice: 4 } } };
  const site = await openSite(t, { args: drawArena({ yard: ["@" + ".".repeat(40), ".......v"] }, files) });
  const player = await site.join("Wren", UNSPARING, await startSlowProxy(t, site.daemon.port));

  const frames = await film(player, async () => {
    await player.page.keyboard.down("KeyD");
    await player.page.waitForFunction(() => window.tilehold.game.model.vitals.step_ms > 600);
    const slowed = await player.state();
    await player.state(({ x }) => x >= slowed.x + 4);
    await player.page.keyboard.up("KeyD");
  });
  const places = frames.map(({ x }) => x);
  assert.ok(
    places.every((x, n) => !(x < places[n - 1])),
    `it went backwards: ${places}`,
  );
});

test("it comes back by itself after a restart that it was warned of, and after a crash", async (t) => {
  const site = await openSite(t, { args: ["--stop-warning-s", "60"] });
  site.excused = WHILE_DOWN;
  const player = await site.join("Wren");
  const { end } = await player.findRunway(0, 1, 2);
  await player.walkTo(end);
  await player.chat("Before");
  await player.sees("Wren: Before", ".log");

  process.kill(site.daemon.pid, "SIGTERM");
  await player.sees("restarts in 60 seconds", ".log");
  await player.sees(/restarts in 5\d seconds/, ".banner");
  await site.daemon.stop();
  await player.sees("The server is restarting");
  site.daemon = await site.daemon.startAgain();
  await player.state(({ x, y }) => x === end.x && y === end.y);
  assert.equal(await player.page.locator(".banner").count(), 0);
  await player.page.keyboard.press("KeyW");
  await player.state(({ y, isStill }) => y === end.y - 1 && isStill);

  await site.daemon.kill();
  await player.sees("The connection is lost");
  site.daemon = await site.daemon.startAgain();
  await player.state();
  await player.chat("After");
  await player.sees("Wren: After", ".log");
  await player.sees("Wren: Before", ".log");
});

test("a second tab takes the character first time, and the first says so and can take it back", async (t) => {
  const site = await openSite(t);
  const first = await site.join("Wren");
  const second = await new Player(await first.page.context().newPage()).visit(site.url);
  site.players.push(second);
  await second.state();
  await first.press("Play here");
  await first.state();
  await second.sees("being played in another tab");

  await first.press("Settings");
  await first.press("Log out");
  await first.sees(/logged out/);
  site.excused = /WebSocket connection to/;
  await second.press("Play here");
  await second.sees("You have been logged out");
});

test("while the server cannot save, players are told why the world stands still, or keeps them out", async (t) => {
  const site = await openSite(t);
  const player = await site.join("Wren");
  const [name, value] = seedAccounts(site.daemon, [{ name: "Juno" }])[0].split("=");
  const latecomer = await site.open(undefined, "about:blank");
  await latecomer.page.context().addCookies([{ name, value, url: site.url }]);
  const unblock = await blockWrites(site.daemon);
  try {
    await player.page.keyboard.press("Space");
    await latecomer.visit(site.url);
    await player.sees("the world is paused", ".banner");
    await latecomer.sees("cannot save just now", "[role=alert]");
  } finally {
    await unblock();
  }
  await player.page.locator(".banner").waitFor({ state: "detached" });
  await latecomer.state();
  await player.state(({ experience }) => experience > 0);
});
