/** @file What is served apart from the API: pages, static files, assets and the WebSocket. */

import assert from "node:assert/strict";
import { Bot } from "../../support/bot.js";
import { createVisitor, succeeds } from "../../support/http.js";
import { scrape } from "../../support/monitoring.js";
import { timeCases } from "./timing.js";
import { seedVeterans } from "./world.js";

/** Resolves to the median milliseconds for each. */
export async function timeFiles(daemon, random) {
  const visitor = createVisitor(daemon);
  const [cookie] = seedVeterans(daemon, 0, 1);
  const bot = await Bot.enter(daemon, cookie);
  const { catalogue_url, map_url } = bot.model.welcome;
  const manifest = await succeeds(visitor.get(map_url));
  const page = String((await visitor.get("/")).bytes);

  const fetching =
    (path, { status = 200, encoding = "gzip" } = {}) =>
    () =>
    async () =>
      assert.equal((await visitor.get(path, { "accept-encoding": encoding })).status, status);
  return timeCases({
    "GET /healthz": fetching("/healthz"),
    "GET /metrics": () => async () => assert.equal((await scrape(daemon)).status, 200),
    "GET /": fetching("/"),
    "GET /admin": fetching("/admin"),
    "GET the client's script": fetching(/\/static\/[^"]+\.js/.exec(page)[0]),
    "GET the catalogue": fetching(catalogue_url),
    "GET the catalogue, without gzip": fetching(catalogue_url, { encoding: "identity" }),
    "GET a map's manifest": fetching(map_url),
    "GET a map's chunk": fetching(`${manifest.chunks}0`),
    "GET a monster's sheet": fetching(bot.catalogue.npcs[0].sheet),
    "GET what is not there": fetching(`/assets/${random(1e9)}.png`, { status: 404 }),
    "GET /ws, until the Holdings": () => async () => {
      const newcomer = new Bot(daemon, cookie);
      await newcomer.until(() => newcomer.model.holdings);
    },
  });
}
