/** @file What the client's map fetches, holds and draws, served by the real daemon. */
/* global inPage */

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { deflateSync } from "node:zlib";
import { scratchFolder } from "../support/daemon.js";
import { FIXTURES, ROOT, launchBrowser, openMap } from "./support.js";

const [GRASS, SAND, VIOLET] = [1, 5, 8];
const MARKER = 101;
const GRASS_COLOUR = [104, 166, 78, 255];
const SCREEN = { x: 0, y: 0, width: 640, height: 360 };

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

/** Writes a square map. Each layer has a `name`, and `tileAt(x, y)` to give its tiles. `ground` adds to the tileset. */
function writeMap(side, layers, ground = {}) {
  const tileLayer = ({ tileAt, ...rest }) => {
    const ids = Uint32Array.from({ length: side * side }, (_, at) => tileAt(at % side, Math.floor(at / side)) ?? 0);
    return {
      type: "tilelayer",
      encoding: "base64",
      compression: "zlib",
      data: deflateSync(ids).toString("base64"),
      ...rest,
    };
  };
  const size = { tilewidth: 16, tileheight: 16 };
  const sheet = { ...size, margin: 1, spacing: 2, tilecount: 8, image: join(FIXTURES, "parts/tiles.png") };
  const map = {
    ...size,
    orientation: "orthogonal",
    width: side,
    height: side,
    tilesets: [
      { ...sheet, firstgid: 1, name: "ground", ...ground },
      { ...sheet, firstgid: MARKER, name: "Collision" },
    ],
    layers: layers.map(tileLayer),
  };
  const file = join(scratchFolder(), "map.tmj");
  writeFileSync(file, JSON.stringify(map));
  return file;
}

const MEADOW = { name: "Ground", tileAt: () => GRASS };

/** Returns a handle of the map, with its first screen fetched. */
async function loadMap(t, file) {
  const { page, url } = await openMap(t, browser, file);
  const map = await page.evaluateHandle((url) => inPage.loadTileMap(url), url);
  await map.evaluate((map, view) => map.keepNear(view), SCREEN);
  return map;
}

test("crossing a large map holds few chunks, and fetches only what is near", async (t) => {
  const wall = { name: "Collision", visible: false, tileAt: (x, y) => (x === y ? MARKER : 0) };
  const map = await loadMap(t, writeMap(1024, [MEADOW, wall]));
  const seen = await map.evaluate(async (map, screen) => {
    let mostHeld = 0;
    const atFirst = [map.isBlocked(3, 4), map.isBlocked(900, 901)];
    for (let x = 0; x <= 896; x += 64) {
      await map.keepNear({ ...screen, x: x * 16, y: x * 16 });
      mostHeld = Math.max(mostHeld, map.stats().chunksHeld);
    }
    const atLast = [map.isBlocked(3, 4), map.isBlocked(900, 901), map.isBlocked(900, 900)];
    const { bytesFetched } = map.stats();
    map.close();
    await map.keepNear(screen);
    return { atFirst, atLast, mostHeld, bytesFetched, closed: map.stats().chunksHeld };
  }, SCREEN);
  assert.deepEqual([seen.atFirst, seen.atLast, seen.closed], [[false, true], [true, false, true], 0]);
  assert.ok(seen.mostHeld <= 36 && seen.bytesFetched < 10_000, JSON.stringify(seen));
});

test("a tile object's opacity multiplies its layer's", async (t) => {
  const file = writeMap(2, []);
  const objects = [{ gid: GRASS, x: 0, y: 16, opacity: 0.5 }];
  const layers = [{ type: "objectgroup", opacity: 0.5, objects }];
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, "utf8")), layers }));
  const map = await loadMap(t, file);
  assert.equal(await map.evaluate((map, view) => inPage.pixelsOf(inPage.drawFrame(map, view))[3], SCREEN), 64);
});

test("every file is fetched again after a failure, and progress reaches 1", async (t) => {
  const { page, url } = await openMap(t, browser, join(FIXTURES, "infinite.tmx"));
  const tries = new Map();
  await page.route("**/assets/**", (route) => {
    const count = (tries.get(route.request().url()) ?? 0) + 1;
    tries.set(route.request().url(), count);
    if (count > 1) return route.continue();
    return tries.size % 2 ? route.abort() : route.fulfill({ status: 503 });
  });
  const seen = await page.evaluate(
    async ({ url, view }) => {
      const progress = [];
      const map = await inPage.loadTileMap(url, (fraction) => progress.push(fraction));
      await map.keepNear(view);
      const gone = await inPage.loadTileMap(`${url}0`).catch((error) => error.message);
      return { progress, gone, corner: [...inPage.pixelsOf(inPage.drawFrame(map, view)).slice(0, 4)] };
    },
    { url, view: SCREEN },
  );
  assert.deepEqual([seen.progress, seen.corner], [[0.1, 1], GRASS_COLOUR]);
  assert.match(seen.gone, /does not have/);
  assert.deepEqual([...tries.values()], [2, 2, 2, 2, 2]);
});

test("walls, sight, portals and the feet of tall things reach the client", async (t) => {
  const map = await loadMap(t, join(FIXTURES, "objects.tmj"));
  const seen = await map.evaluate(
    (map, view) => ({
      grass: [map.isBlocked(0, 0), map.isOpaque(0, 0)],
      water: [map.isBlocked(4, 4), map.isOpaque(4, 4)],
      outside: [map.isBlocked(-1, 0), map.isOpaque(12, 0)],
      portal: [1, 2, 3, 4].map((x) => map.isPortal(x, 7)),
      feet: map.tallThings(view).map((thing) => thing.footY),
      inCorner: map.tallThings({ x: 0, y: 0, width: 16, height: 16 }).length,
    }),
    SCREEN,
  );
  assert.deepEqual(seen, {
    grass: [false, false],
    water: [true, false],
    outside: [true, true],
    portal: [false, true, true, false],
    feet: [30, 32, 40, 40, 72, 80, 90, 90],
    inCorner: 1,
  });
});

test("a layer's name and tiles decide whether it is drawn under the characters, over them or not at all", async (t) => {
  const mask = (value) => [{ name: "mask", type: "bool", value }];
  const CASES = [
    ...["Over1", "Above Player", "OVERHEAD", "overPlayer", "house-over-player", "trees above"].map((name) => [
      "over",
      { name },
    ]),
    ...["overgrowth", "OVERWORLD", "Clover", "grass over dirt"].map((name) => ["under", { name }]),
    ["none", { name: "Collision" }, [GRASS, GRASS]],
    ["under", { name: "Collision" }, [SAND, SAND]],
    ["none", { name: "fence collisions" }, [MARKER + 4, MARKER + 7]],
    ["none", { name: "fence collisions", opacity: 0.5 }],
    ["none", { name: "fence collisions", properties: mask(true) }],
    ["under", { name: "Collision" }],
    ["under", { name: "fence collisions" }, [SAND, SAND]],
    ["under", { name: "Collision", properties: mask(false) }, [SAND, SAND]],
  ];
  const layers = CASES.map(([, layer, tiles = [SAND, VIOLET]], row) => ({
    ...layer,
    tileAt: (x, y) => (y === row ? tiles[x] : 0),
  }));
  const map = await loadMap(
    t,
    writeMap(CASES.length, [{ name: "Ground", tileAt: (x) => (x > 2 ? GRASS : 0) }, ...layers]),
  );
  const drawn = await map.evaluate((map, view) => {
    const [under, over] = [map.drawGround, map.drawOver].map((draw) => {
      const context = inPage.createCanvas(view.width, view.height);
      draw(context, view, 0);
      return (row) => context.getImageData(0, row * 16, 1, 1).data[3];
    });
    return Array.from({ length: map.height }, (_, row) => (over(row) ? "over" : under(row) ? "under" : "none"));
  }, SCREEN);
  assert.deepEqual(
    drawn,
    CASES.map(([expected]) => expected),
  );
});

test("a frame draws a few cached pictures, which meet without seams at any zoom", async (t) => {
  const map = await loadMap(t, writeMap(64, [MEADOW]));
  const seen = await map.evaluate((map, screen) => {
    const view = { ...screen, x: 100.3, y: 50.7 };
    const colours = new Set();
    for (const zoom of [1, 1.37, 2, 2.625])
      for (const colour of new Uint32Array(inPage.pixelsOf(inPage.drawFrame(map, view, { zoom })).buffer))
        colours.add(colour);
    let draws = 0;
    for (let frame = 0; frame < 20; frame++) inPage.drawFrame(map, view);
    CanvasRenderingContext2D.prototype.drawImage = () => draws++;
    inPage.drawFrame(map, view);
    return { colours: colours.size, draws };
  }, SCREEN);
  assert.deepEqual(seen, { colours: 1, draws: 6 });
});

test("animations are right in any order of times, and a short cycle is painted only once", async (t) => {
  const FRAME_MS = 100;
  const cycle = (tile, length) => ({
    id: tile - 1,
    animation: Array.from({ length }, (_, tileid) => ({ tileid, duration: FRAME_MS })),
  });
  // Together, the two have more phases than a patch keeps. Further right there is only the shorter.
  const pools = { name: "Pools", tileAt: (x, y) => [SAND, x < 16 ? VIOLET : 0, 0][(x + y) % 3] };
  const file = writeMap(32, [MEADOW, pools], { tiles: [cycle(SAND, 3), cycle(VIOLET, 4)] });
  const { page, url } = await openMap(t, browser, file);
  const phases = [...Array(24).keys(), 7, 2, 11, 2, 9, 0];
  const seen = await page.evaluate(
    async ({ url, times }) => {
      const view = { x: 232, y: 0, width: 48, height: 48 };
      const load = () => inPage.loadTileMap(url).then((map) => map.keepNear(view).then(() => map));
      const pictureOf = (map, nowMs) => inPage.pixelsOf(inPage.drawFrame(map, view, { nowMs })).join();
      const map = await load();
      const firstPaintings = [];
      for (const nowMs of times.slice(0, 12)) firstPaintings.push(pictureOf(await load(), nowMs));
      const shown = times.map((nowMs) => firstPaintings.indexOf(pictureOf(map, nowMs)));
      let draws = 0;
      CanvasRenderingContext2D.prototype.drawImage = () => draws++;
      for (const nowMs of times) inPage.drawFrame(map, { ...view, x: 256 }, { nowMs });
      return { shown, draws };
    },
    { url, times: phases.map((phase) => phase * FRAME_MS) },
  );
  assert.deepEqual(seen, { shown: phases.map((phase) => phase % 12), draws: phases.length });
});

test("the minimap has the commonest colours of the ground and of tall things", async (t) => {
  const map = await loadMap(t, join(FIXTURES, "objects.tmj"));
  const colours = await map.evaluate((map) => {
    const context = inPage.createCanvas(24, 16);
    context.scale(2, 2);
    map.drawMinimap(context, { x: 0, y: 0, width: 12, height: 8 });
    return Array.from({ length: 12 * 8 }, (_, at) => [
      ...context.getImageData((at % 12) * 2, Math.floor(at / 12) * 2, 1, 1).data,
    ]);
  });
  assert.deepEqual(colours[23], GRASS_COLOUR);
  assert.ok(
    colours.some(([red]) => red === 193),
    "a crate is the colour of its wood, unmixed with its ink",
  );
});

test("a tall thing's body is what is drawn of it, though its frame is larger", async (t) => {
  const map = await loadMap(t, join(ROOT, "data/maps/inn.tmj"));
  const things = await map.evaluate(
    (map, view) =>
      map.tallThings(view).map((thing) => {
        const context = inPage.createCanvas(thing.width, thing.height);
        context.translate(-thing.x, -thing.y);
        thing.drawBare(context, 0);
        const { y, height } = inPage.boundsOf(new Uint32Array(inPage.pixelsOf(context).buffer), thing.width);
        return { drawn: [thing.y + y, height], body: [thing.body.y, thing.body.height], margin: y };
      }),
    SCREEN,
  );
  for (const { drawn, body } of things) assert.deepEqual(body, drawn);
  assert.ok(things.some(({ margin }) => margin > 16));
});

test("a layer over the characters is known to hide them, unless it is faint", async (t) => {
  const roof = { name: "over", tileAt: (x) => (x === 1 ? SAND : 0) };
  const mist = { name: "mist over", opacity: 0.4, tileAt: (x) => (x === 2 ? SAND : 0) };
  const map = await loadMap(t, writeMap(4, [MEADOW, roof, mist]));
  assert.deepEqual(await map.evaluate((map) => [0, 1, 2].map((x) => map.isRoofed(x, 1))), [false, true, false]);
});

test("the minimap shows neither a way under a roof, nor a secret until it is revealed", async (t) => {
  const isRoom = (x, y) => x === 3 && y === 5;
  const layers = [
    { name: "Ground", tileAt: (x, y) => (isRoom(x, y) ? SAND : GRASS) },
    { name: "over", tileAt: (x, y) => (x + y ? 0 : GRASS) },
    { name: "Collision", tileAt: (x, y) => (x + y && !isRoom(x, y) ? MARKER : 0) },
  ];
  const map = await loadMap(t, writeMap(16, layers));
  const looksLikeWall = (map, secrets) => {
    const context = inPage.createCanvas(16, 16);
    map.conceal(secrets);
    map.drawMinimap(context, { x: 0, y: 0, width: 16, height: 16 });
    const colourAt = (x, y) => context.getImageData(x, y, 1, 1).data.join();
    return [colourAt(0, 0), colourAt(3, 5)].map((colour) => colour === colourAt(15, 15));
  };
  assert.deepEqual(await map.evaluate(looksLikeWall, [{ x: 3, y: 5, width: 1, height: 1 }]), [true, true]);
  assert.deepEqual(await map.evaluate(looksLikeWall, []), [true, false]);
});

test("a map whose image is missing gets a warning, and can still be walked", async (t) => {
  const { page, url, daemon } = await openMap(t, browser, writeMap(4, [MEADOW], { image: "gone.png" }));
  assert.match(daemon.output(), /warning: .*map\.tmj: tileset "ground": the image .*gone\.png does not exist/);
  const seen = await page.evaluate(
    async ({ url, view }) => {
      const map = await inPage.loadTileMap(url);
      await map.keepNear(view);
      return [map.isBlocked(1, 1), inPage.pixelsOf(inPage.drawFrame(map, view)).some(Boolean)];
    },
    { url, view: SCREEN },
  );
  assert.deepEqual(seen, [false, false]);
});

test("parts of an image, and tiles fitted to the grid, draw as newer versions of Tiled define them", async (t) => {
  // Debian 12's tmxrasterizer predates both. The part is 16 by 8 pixels of grass.
  const part = { id: 0, image: join(FIXTURES, "parts/tiles.png"), x: 1, y: 1, width: 16, height: 8 };
  const tilesets = [{}, { tilerendersize: "grid" }, { tilerendersize: "grid", fillmode: "preserve-aspect-fit" }].map(
    (options, index) => ({ firstgid: index + 1, tiles: [part], ...options }),
  );
  const layers = [{ type: "tilelayer", data: [1, 2, 3] }];
  const file = join(scratchFolder(), "map.tmj");
  const header = { orientation: "orthogonal", width: 3, height: 1, tilewidth: 32, tileheight: 32 };
  writeFileSync(file, JSON.stringify({ ...header, tilesets, layers }));

  const map = await loadMap(t, file);
  const grassRows = await map.evaluate((map, view) => {
    const context = inPage.drawFrame(map, view);
    return [0, 32, 64].map((x) => {
      const greens = context.getImageData(x, 0, 1, 32).data.filter((_, at) => at % 4 === 1);
      return [greens.indexOf(166), greens.lastIndexOf(166)].join(" to ");
    });
  }, SCREEN);
  assert.deepEqual(grassRows, ["24 to 31", "0 to 31", "8 to 23"]);
});
