// Loads a large map or pack, or crosses the map in Chromium, and prints one JSON line.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { Bot } from "../../support/bot.js";
import { until } from "../../support/browser.js";
import { startDaemon } from "../../support/daemon.js";
import { seedAccounts } from "../../support/database.js";
import { openChromium } from "../client/chromium.js";
import { SERVER_CPU, fail, round } from "../driving.js";
import { SIDE, STOPS, writeContinent } from "./continent.js";
import { writePack } from "./packs.js";

const CHUNK_SIDE = 32;
const CHUNK_URL = /\/assets\/\w+\/\d+$/;

/** From starting the daemon until a first player is in the world, less the time that making the account takes. */
async function measureLoad(args) {
  const filesKib = parseInt(execFileSync("du", ["-sk", "--apparent-size", args.at(-1)], { encoding: "utf8" }));
  execFileSync("sync", ["-f", args.at(-1)]); // Or the daemon's first commit would wait for these files.
  const startMs = performance.now();
  const daemon = await startDaemon({ args, under: ["taskset", "-c", SERVER_CPU] });
  const listenMs = performance.now() - startMs;
  const [cookie] = seedAccounts(daemon, [{ name: "Wren" }]);
  const enteringMs = performance.now();
  const bot = new Bot(daemon, cookie);
  await bot.until(() => bot.model.holdings);
  const loadMs = listenMs + performance.now() - enteringMs;

  const status = readFileSync(`/proc/${daemon.pid}/status`, "utf8");
  const mibOf = (key) => round(new RegExp(`${key}:\\s+(\\d+)`).exec(status)[1] / 1024);
  const figures = { filesMib: round(filesKib / 1024), listenMs: round(listenMs, 0), loadMs: round(loadMs, 0) };
  return { bot, figures: { ...figures, peakMib: mibOf("VmHWM"), keptMib: mibOf("RssAnon") } };
}

async function measureFormat(format) {
  const { bot, figures } = await measureLoad(writeContinent(format));
  const isRight = bot.self.x === STOPS[0].x && bot.self.y === STOPS[0].y;
  return { format, ...figures, problems: isRight ? [] : [`the player began at ${bot.tile}`] };
}

const measurePack = async (pack) => ({ pack, ...(await measureLoad(writePack(pack))).figures, problems: [] });

async function measureCrossing() {
  const daemon = await startDaemon({ args: writeContinent("tmx-zlib") });
  const { browser, player, url } = await openChromium(daemon, ...seedAccounts(daemon, [{ name: "Wren" }]));
  const { page } = player;
  let [fetched, mostHeld, stats] = [0, 0, {}];
  page.on("request", (request) => (fetched += CHUNK_URL.test(request.url())));
  await player.visit(url);
  for (const stop of STOPS) {
    await player.state(({ x, y, isStill }) => x === stop.x && y === stop.y && isStill);
    await until("every chunk has come", async () => {
      const last = stats;
      stats = await page.evaluate(() => window.tilehold.game.stage.map.stats());
      mostHeld = Math.max(mostHeld, stats.chunksHeld);
      return stats.bytesFetched === last.bytesFetched && stats.chunksHeld;
    });
    if (stop !== STOPS.at(-1)) await page.keyboard.press("KeyD");
  }
  await browser.close();
  const [chunks, kilobytes] = [(SIDE / CHUNK_SIDE) ** 2, round(stats.bytesFetched / 1000, 0)];
  return { chunks, stops: STOPS.length, fetched, mostHeld, kilobytes, problems: player.problems };
}

const [part, name] = process.argv.slice(2);
const measure = { format: measureFormat, pack: measurePack, client: measureCrossing }[part];
if (!measure) fail("usage: driver.js format FORMAT | pack shipped|zones|definitions | client");
console.log(JSON.stringify({ peer: "tilehold", workload: "map", ...(await measure(name)) }));
process.exit();
