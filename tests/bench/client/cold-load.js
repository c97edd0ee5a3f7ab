/** @file From an empty cache to standing in the drawn village. */

import { setTimeout as sleep } from "node:timers/promises";
import { startDaemon } from "../../support/daemon.js";
import { seedAccounts } from "../../support/database.js";
import { PASSWORD } from "../../support/http.js";
import { round } from "../driving.js";
import { openChromium } from "./chromium.js";

const megabits = (count) => (count * 1e6) / 8;
const NETWORKS = {
  loopback: undefined,
  "4g": { latency: 60, downloadThroughput: megabits(9), uploadThroughput: megabits(1.5) },
  "slow-4g": { latency: 150, downloadThroughput: megabits(1.6), uploadThroughput: megabits(0.75) },
};
/** For the browser to finish starting, and later for whatever the page fetches after its first frame. */
const SETTLE_MS = 1500;

/** In the page: does what a player would, in no time, and notes the frame after the first that has the player in it. */
function playAtOnce(password) {
  const used = new Set();
  const useOnce = (element, use) => element && !used.has(element) && used.add(element) && use(element);
  window.arrival = new Promise((resolve) => {
    requestAnimationFrame(function look() {
      const { game, view } = window.tilehold ?? {};
      if (view?.figures.some(({ subject }) => subject === game.stage.scene.own))
        return void requestAnimationFrame(() => resolve(performance.now()));
      useOnce(document.querySelector("input[type=password]"), (field) => {
        field.form.elements.name.value = "Wren";
        field.value = password;
        field.form.requestSubmit();
      });
      if (document.querySelector(".recovery-code")) useOnce(document.querySelector("button.primary"), (b) => b.click());
      requestAnimationFrame(look);
    });
  });
}

export async function measureLoad(visitor, network) {
  const daemon = await startDaemon();
  const [cookie] = visitor === "returning" ? seedAccounts(daemon, [{ name: "Wren" }]) : [];
  const { browser, player, url, devTools } = await openChromium(daemon, cookie);
  let [bytes, requests] = [0, 0];
  devTools.on("Network.requestWillBeSent", ({ request }) => (requests += !request.url.startsWith("data:")));
  devTools.on("Network.loadingFinished", ({ encodedDataLength }) => (bytes += encodedDataLength));
  devTools.on("Network.webSocketFrameReceived", ({ response }) => {
    bytes += Buffer.byteLength(response.payloadData, "base64");
  });
  await devTools.send("Network.enable");
  if (NETWORKS[network])
    await devTools.send("Network.emulateNetworkConditions", { offline: false, ...NETWORKS[network] });
  await player.page.addInitScript(playAtOnce, PASSWORD);
  await sleep(SETTLE_MS);

  await player.visit(url);
  const loadMs = round(await player.page.evaluate(() => window.arrival), 0);
  await sleep(SETTLE_MS);
  await browser.close();
  return { visitor, network, loadMs, kilobytes: round(bytes / 1000, 0), requests, problems: player.problems };
}
