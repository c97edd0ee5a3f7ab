/** @file Too slow for scripts/test: a silent crowd behind each proxy, for longer than any of its timeouts. */

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { mapOf, writeArena } from "../support/arena.js";
import { openSocket } from "../support/bot.js";
import { DESKTOP, Player, launchBrowser } from "../support/browser.js";
import { seedAccounts } from "../support/database.js";
import { PROXIES, startBehind } from "../support/proxies.js";

const PLAYERS = 3000;
const AT_ONCE = 50;
/** The daemon pings after each 30 s of silence. */
const PINGS = 3;
/** They stand out of each other's sight, so that nothing else is sent. */
const [SIDE, SPACING] = [2048, 36];
const ACROSS = Math.floor(SIDE / SPACING);

const yard = mapOf(SIDE, SIDE, [{ x: SIDE - 1, y: SIDE - 1, type: "spawn", properties: { safe: true } }]);
const args = [...writeArena({ yard }), "--zone-players-max", String(PLAYERS + 1)];
const crowd = Array.from({ length: PLAYERS }, (_, index) => ({
  name: `Idler ${index}`,
  character: { zone: "arena:yard", x: (index % ACROSS) * SPACING, y: Math.floor(index / ACROSS) * SPACING },
}));

/** Of a process and its children, with what they share counted once. */
function memoryMibOf(pid) {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
  const ownKib = /^Pss:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, "utf8"))[1];
  return children.reduce((sum, child) => sum + memoryMibOf(child), ownKib / 1024);
}

/** Resolves once it is in the world, with whether it will last. */
async function idle(site, cookie) {
  const socket = openSocket(site, cookie);
  const lasts = new Promise((resolve) => {
    let pings = 0;
    socket.on("ping", () => ++pings === PINGS && resolve(true)).on("close", () => resolve(false));
  });
  await once(socket, "message");
  return { socket, lasts };
}

for (const name of Object.keys(PROXIES)) {
  test(`${name} holds ${PLAYERS} silent players, and Chromium plays through a reload`, async (t) => {
    const site = await startBehind(t, name, { args });
    const emptyMib = memoryMibOf(site.pid);
    const cookies = seedAccounts(site.daemon, crowd);
    const idlers = [];
    while (cookies.length)
      idlers.push(...(await Promise.all(cookies.splice(0, AT_ONCE).map((cookie) => idle(site, cookie)))));
    const lasted = await Promise.all(idlers.map(({ lasts }) => lasts));
    assert.equal(lasted.filter(Boolean).length, PLAYERS);
    t.diagnostic(`${emptyMib.toFixed()} MiB empty, and ${memoryMibOf(site.pid).toFixed()} MiB with the crowd`);

    const browser = await launchBrowser();
    try {
      const player = await Player.open(browser, site.url, { ...DESKTOP, ignoreHTTPSErrors: true });
      await player.signUp("Wren");
      assert.equal(
        await player.page.evaluate(() => performance.getEntriesByType("navigation")[0].nextHopProtocol),
        "h2",
      );
      const reconnected =
        name === "caddy" &&
        player.page.waitForEvent("websocket").then((socket) => socket.waitForEvent("framereceived"));
      await site.reload();
      await reconnected;
      await player.state();
      await player.chat("Still here");
      await player.sees("Wren: Still here", ".log");
      const kept = idlers.filter(({ socket }) => socket.readyState === socket.OPEN);
      assert.equal(kept.length, name === "caddy" ? 0 : PLAYERS);
    } finally {
      await browser.close();
      for (const { socket } of idlers) socket.terminate();
    }
  });
}
