/** @file The client draws each map as Tiled's tmxrasterizer does. Pictures that differ are left in build/maps. */

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { PNG } from "pngjs";
import { contains } from "../../web/src/map/rect.js";
import { FIXTURES, ROOT, launchBrowser, openMap, rasterize, sampleMaps } from "./support.js";

/** Out of 255. Qt and Skia round translucent colours differently. */
const ROUNDING = 4;

/**
 * - `corner`: where the map's top left is in Tiled's picture, which grows to hold layers' offsets.
 * - `hide`: layers with outlines of objects, which only an editor shows.
 * - `ignore`: a rectangle with such an outline, or where an image repeats past the map's edge.
 * - `times`: moments at which to compare animations.
 * - `differing`: pixels that may differ.
 */
const NOTES = {
  "flips.tmx": { times: [0, 250, 350] },
  "groups.tmx": { ignore: { x: 96, y: 0, width: 999, height: 26 } },
  "objects.tmj": { times: [0, 250], ignore: { x: 20, y: 100, width: 25, height: 25 } },
  "tiled-examples/rpg/island.tmx": { times: [0, 300] },
  "reldens/reldens-town.json": { times: [0, 450] },
  "pytiled-parser/layer_tests/infinite_map/map.json": { corner: [160, 96] },
  // Of 9 million: where tall tiles overlap, or a later layer lies on their translucent edges.
  "manaworld/maps/009-1.tmx": { differing: 1000 },
  "pytiled-parser/map_tests/template/map.json": { ignore: { x: 96, y: 44, width: 70, height: 45 } },
};

const inFolder = (folder) =>
  readdirSync(folder)
    .filter((name) => /\.tm[xj]$/.test(name))
    .map((name) => ({ name, file: join(folder, name) }));

/** The samples' object layers have only outlines, but for one. */
const samples = sampleMaps()
  .filter(({ expected }) => expected.orientation === "orthogonal")
  .map((map) => ({
    ...map,
    hide: map.expected.tile_layers.length ? map.expected.object_layers.map((l) => l.name) : [],
  }));
const shipped = inFolder(join(ROOT, "data/maps")).map((map) => {
  const { layers } = JSON.parse(readFileSync(map.file, "utf8"));
  return {
    ...map,
    hide: layers.filter((layer) => layer.objects?.every((object) => !object.gid)).map((layer) => layer.name),
    corner: ["offsetx", "offsety"].map((key) => Math.max(0, ...layers.map((layer) => -(layer[key] ?? 0)))),
  };
});

/** Compares colours as they would show, weighted by their alpha. */
function differs(a, b, at) {
  if (Math.abs(a[at + 3] - b[at + 3]) > ROUNDING) return true;
  for (let part = at; part < at + 3; part++)
    if (Math.abs(a[part] * a[at + 3] - b[part] * b[at + 3]) > ROUNDING * 255) return true;
  return false;
}

/** Paints the differing pixels red in `ours`, and counts them. */
function markDifferences(ours, theirs, ignore) {
  let count = 0;
  for (let y = 0, at = 0; y < ours.height; y++)
    for (let x = 0; x < ours.width; x++, at += 4) {
      if (!differs(ours.data, theirs.data, at) || (ignore && contains(ignore, x, y))) continue;
      ours.data.set([255, 0, 0, 255], at);
      count++;
    }
  return count;
}

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

async function compareWithTiled(t, map) {
  const { name, file, hide = [], corner = [0, 0], times = [0], differing = 0, ignore } = { ...map, ...NOTES[map.name] };
  const { page, url } = await openMap(t, browser, file);
  const loaded = await page.evaluateHandle((url) => globalThis.inPage.loadTileMap(url), url);
  for (const nowMs of times) {
    const theirs = await rasterize(file, hide, nowMs);
    const view = { x: -corner[0], y: -corner[1], width: theirs.width, height: theirs.height };
    const picture = await loaded.evaluate(
      async (map, { view, nowMs }) => {
        await map.keepNear(view);
        return globalThis.inPage.drawFrame(map, view, { nowMs }).canvas.toDataURL().split(",")[1];
      },
      { view, nowMs },
    );
    const bytes = Buffer.from(picture, "base64");
    const ours = PNG.sync.read(bytes);
    const count = markDifferences(ours, theirs, ignore);
    if (count <= differing) continue;

    const stem = join(ROOT, "build/maps", name.replaceAll("/", "-"));
    mkdirSync(join(ROOT, "build/maps"), { recursive: true });
    writeFileSync(`${stem}.ours.png`, bytes);
    writeFileSync(`${stem}.tiled.png`, PNG.sync.write(theirs));
    writeFileSync(`${stem}.differences.png`, PNG.sync.write(ours));
    assert.fail(`${count} pixels differ at ${nowMs} ms: see ${stem}.differences.png`);
  }
}

test("maps", { concurrency: 2 }, (t) =>
  Promise.all(
    [...inFolder(FIXTURES), ...shipped, ...samples].map((map) =>
      t.test(`${map.name} looks as it does in Tiled`, (t) => compareWithTiled(t, map)),
    ),
  ),
);
