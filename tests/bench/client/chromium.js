/** @file A browser with a core to itself. The daemon and the other players share the driver's. */

import { execFileSync } from "node:child_process";
import { Player, launchBrowser, siteAt } from "../../support/browser.js";
import { DRIVER_CPU, SERVER_CPU } from "../driving.js";

const SCREEN = { viewport: { width: 1280, height: 720 } };

const moveTo = (cpu) => execFileSync("taskset", ["-pc", cpu, String(process.pid)]);

/** Resolves with a blank page, logged in if there is a cookie, and a DevTools session for it. */
export async function openChromium(daemon, cookie) {
  moveTo(SERVER_CPU);
  const browser = await launchBrowser({ isWhole: true });
  moveTo(DRIVER_CPU);
  const url = siteAt(daemon.port);
  const player = await Player.open(browser, "about:blank", SCREEN);
  if (cookie) await player.takeSession(cookie, url);
  return { browser, player, url, devTools: await player.page.context().newCDPSession(player.page) };
}
