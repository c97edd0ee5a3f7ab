/** @file A player paces to and fro in the crowd, and Chromium's trace tells what the frames cost. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "../../support/browser.js";
import { startDaemon } from "../../support/daemon.js";
import { seedAccounts } from "../../support/database.js";
import { round, sum } from "../driving.js";
import { openChromium } from "./chromium.js";
import { gatherCrowd, writeVillage } from "./crowd.js";
import { traceFrames } from "./trace.js";

/** In tiles from the spawn: what stays on the screen while the player paces. */
const SQUARE = { across: 11, down: 6 };
const WARMUP_MS = 6000;
/** The rest of a longer run only shows whether memory climbs. */
const TRACED_MAX_MS = 10000;

/** In the page. */
function findOpenTiles({ across, down }) {
  const { map, scene } = window.tilehold.game.stage;
  const { x: middleX, y: middleY } = scene.own.place;
  const tiles = [];
  for (let y = middleY - down; y <= middleY + down; y++)
    for (let x = middleX - across; x <= middleX + across; x++)
      if (!map.isBlocked(x, y) && !map.isPortal(x, y)) tiles.push({ x, y });
  return tiles;
}

/** In the page. */
function countCharacters() {
  const { game, view } = window.tilehold;
  const { width, height } = view.canvas;
  const shows = ({ box }) => box.x + box.width > 0 && box.x < width && box.y + box.height > 0 && box.y < height;
  const players = view.figures.filter(({ profile }) => profile);
  return {
    inModel: [...game.model.entities.keys()].filter((id) => game.model.profiles.has(id)).length,
    drawn: players.length,
    onScreen: players.filter(shows).length,
    walking: players.filter(({ subject }) => subject.place.striding).length,
  };
}

/** In the page. The camera moves with the player, so that no frame is like the last. */
function pace() {
  const { walker } = window.tilehold.game.stage.scene.own;
  const middleX = walker.end.x;
  const press = (type, code) => document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
  setInterval(() => {
    if (walker.end.x === middleX) return;
    const [held, next] = walker.end.x < middleX ? ["KeyA", "KeyD"] : ["KeyD", "KeyA"];
    press("keyup", held);
    press("keydown", next);
  }, 100);
  press("keydown", "KeyA");
}

/** After a collection. Canvases are not on the heap, so only the process's figure has them. */
async function memoryOf({ browser, devTools }) {
  await devTools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devTools.send("Runtime.getHeapUsage");
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const kibOf = ({ id }) => {
    const lines = readFileSync(`/proc/${id}/status`, "utf8").match(/(RssAnon|RssShmem|VmSwap):\s+\d+/g);
    return sum(lines, (line) => Number(/\d+/.exec(line)));
  };
  const renderers = processInfo.filter(({ type }) => type === "renderer");
  return { heapMib: round(usedSize / 2 ** 20), rendererMib: round(Math.max(...renderers.map(kibOf)) / 1024, 0) };
}

/** Resolves once the crowd is drawn and the player is pacing. */
export async function enterCrowd(characters) {
  const daemon = await startDaemon({ args: writeVillage() });
  const chromium = await openChromium(daemon, ...seedAccounts(daemon, [{ name: "Wren" }]));
  const { player } = chromium;
  await (await player.visit(chromium.url)).closeHelp();
  const monsters = (await player.state()).others.filter(({ hostile }) => hostile).map(({ id }) => id);
  await gatherCrowd(daemon, characters - 1, await player.page.evaluate(findOpenTiles, SQUARE), monsters);
  let drawn = 0;
  await until("no more characters appear", async () => {
    await sleep(1000);
    return drawn >= (drawn = (await player.page.evaluate(countCharacters)).drawn);
  });
  await player.page.mouse.move(700, 300);
  await player.page.evaluate(pace);
  await sleep(WARMUP_MS);
  return chromium;
}

export async function measureFrames(characters, seconds, screenshots) {
  const chromium = await enterCrowd(Number(characters));
  const { browser, player } = chromium;
  const tracedMs = Math.min(seconds * 1000, TRACED_MAX_MS);
  const frames = await traceFrames(browser, () => sleep(tracedMs));
  const before = await memoryOf(chromium);
  await sleep(seconds * 1000 - tracedMs);
  const after = await memoryOf(chromium);
  const counts = await player.page.evaluate(countCharacters);
  if (screenshots) await player.page.screenshot({ path: join(screenshots, `${characters}.png`) });
  await browser.close();

  const percentile = (key, share) =>
    round(frames.map((frame) => frame[key]).sort((a, b) => a - b)[Math.floor(frames.length * share)]);
  return {
    characters: Number(characters),
    ...counts,
    framesPerSecond: round((frames.length * 1000) / sum(frames, ({ lastsMs }) => lastsMs)),
    workP50Ms: percentile("workMs", 0.5),
    workP95Ms: percentile("workMs", 0.95),
    workP99Ms: percentile("workMs", 0.99),
    pageP50Ms: percentile("pageMs", 0.5),
    pageP95Ms: percentile("pageMs", 0.95),
    ...after,
    heapGrowthMib: round(after.heapMib - before.heapMib),
    rendererGrowthMib: after.rendererMib - before.rendererMib,
    problems: player.problems,
  };
}
