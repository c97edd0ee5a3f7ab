/** @file Finds maps, serves one from the real daemon, and opens it in Chromium with the client's own code. */

import { execFile } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { buildSync } from "esbuild";
import { PNG } from "pngjs";
import WebSocket from "ws";
import { connect } from "../../web/src/net/connection.js";
import { SAMPLES, scratchFolder, startDaemon } from "../support/daemon.js";

export { launchBrowser } from "../support/browser.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const FIXTURES = join(ROOT, "tests/fixtures/maps");

/** Each sample map: its `name`, its `file`, and what its `.expect.json` says. */
export function sampleMaps() {
  const folder = SAMPLES && join(SAMPLES, "tiled");
  return (folder ? readdirSync(folder, { recursive: true }) : [])
    .filter((path) => path.endsWith(".expect.json"))
    .sort()
    .map((path) => {
      const expected = JSON.parse(readFileSync(join(folder, path), "utf8"));
      const file = join(folder, dirname(path), expected.map);
      return { name: relative(folder, file), file, expected };
    });
}

/** Tiled's own picture of a map. */
export async function rasterize(file, hide = [], nowMs = 0) {
  const folder = scratchFolder();
  const options = ["--no-smoothing", `--advance-animations=${nowMs}`, ...hide.map((name) => `--hide-layer=${name}`)];
  await promisify(execFile)("tmxrasterizer", [...options, file, join(folder, "map.png")], {
    env: { ...process.env, QT_QPA_PLATFORM: "offscreen", XDG_RUNTIME_DIR: folder },
  });
  return PNG.sync.read(readFileSync(join(folder, "map.png")));
}

/** A player is told of the map on entering it. */
async function askForMapUrl({ url }) {
  const response = await fetch(`${url}/api/register`, {
    method: "POST",
    headers: { origin: url, "content-type": "application/json" },
    body: JSON.stringify({ name: "Surveyor", password: "theodolite and chain" }),
  });
  const cookie = response.headers.get("set-cookie").split(";")[0];
  return new Promise((resolve, reject) => {
    const connection = connect({
      openSocket: () => new WebSocket(`${url.replace("http", "ws")}/ws`, { headers: { cookie, origin: url } }),
      onUpdate({ welcome }) {
        if (!welcome) return;
        connection.close();
        resolve(welcome.map_url);
      },
      onClose: (code) => reject(new Error(`the socket closed with ${code}`)),
    });
  });
}

/** Returns a page of the daemon's origin whose global `inPage` is in-page.js, and the map's URL. */
export async function openMap(t, browser, file) {
  const daemon = await startDaemon({ args: ["--map", file] });
  const page = await browser.newPage();
  t.after(async () => {
    await page.close();
    await daemon.stop();
  });
  const entryPoints = [join(ROOT, "tests/maps/in-page.js")];
  const [script] = buildSync({ entryPoints, bundle: true, write: false, globalName: "inPage" }).outputFiles;
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto(`${daemon.url}/blank`);
  await page.addScriptTag({ content: script.text });
  return { page, daemon, url: await askForMapUrl(daemon) };
}
