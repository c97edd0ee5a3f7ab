/** @file The shortcuts by which a crowd is drawn change no pixel. */
/* global inPage */

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { ROOT, launchBrowser, openMap } from "./support.js";

const VILLAGE = join(ROOT, "data/maps/village.tmj");

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

test("a draft, with its fine pieces, is the picture that would be drawn directly", async (t) => {
  const { page, url } = await openMap(t, browser, VILLAGE);
  const differing = await page.evaluate(async (url) => {
    const [map, draft, counts] = [await inPage.loadTileMap(url), new inPage.Draft(), []];
    const screen = { width: 701, height: 403 };
    const whole = () => ({ x: 0, y: 0, ...screen });
    const onMap = (paint) => ({ extent: whole, draw: (on, camera) => (camera.aimAtMap(on), paint(on, camera.view)) });
    const square = (x, y, isFine) => ({
      isFine,
      extent: () => ({ x, y, width: 60, height: 60 }),
      draw(context, camera) {
        camera.aimAtArt(context, { x, y });
        context.fillStyle = isFine ? "#f008" : "#00f8";
        context.fillRect(0, 0, 60 / camera.artPixel, 60 / camera.artPixel);
      },
    });
    for (const [ratio, place] of [
      [1, 25],
      [1, 25.03],
      [1.5, 25.02],
      [1.5, 25.04],
      [2, 0.02],
    ]) {
      const camera = new inPage.Camera(screen, ratio, map, { x: place, y: place });
      await map.keepNear(camera.view);
      const { x, y } = camera.snap({ x: 300, y: 200 });
      const pieces = [
        onMap((context, view) => {
          context.fillStyle = "#000";
          context.fillRect(view.x - 2, view.y - 2, view.width + 4, view.height + 4);
          map.drawGround(context, view, 0);
        }),
        ...map.tallThings(camera.view).map((thing) => onMap((context) => thing.draw(context, 0))),
        square(x - 24, y - 24, false),
        square(x + 1, y + 1, true),
        square(x + 24, y + 24, false),
      ];
      const [direct, drafted] = [0, 1].map(() => inPage.createCanvas(screen.width, screen.height, { alpha: false }));
      for (const piece of pieces) piece.draw(direct, camera);
      draft.draw(drafted, camera, pieces);
      const [expected, actual] = [direct, drafted].map(inPage.pixelsOf);
      counts.push(expected.filter((value, at) => value !== actual[at]).length);
    }
    return counts;
  }, url);
  assert.deepEqual(differing, [0, 0, 0, 0, 0]);
});

test("an atlas keeps pictures of any size apart, and lets the oldest go", async (t) => {
  const { page } = await openMap(t, browser, VILLAGE);
  const seen = await page.evaluate(() => {
    const atlas = new inPage.Atlas();
    const add = (red, width, height) => ({
      red,
      width,
      height,
      ...atlas.add({ width, height }, (context, left, top) => {
        context.fillStyle = `rgb(${red} 0 0)`;
        context.fillRect(left, top, width, height);
      }),
    });
    const isIntact = ({ red, width, height, page, left, top }) => {
      const copy = inPage.createCanvas(width, height);
      copy.drawImage(page.picture, -left, -top);
      return inPage.pixelsOf(copy).every((value, at) => value === [red, 0, 0, 255][at % 4]);
    };
    const plots = Array.from({ length: 120 }, (_, n) => add(n, n % 50 ? 1 + ((n * 7) % 60) : 300, n % 45 ? 30 : 270));
    const intact = plots.filter(isIntact).length;
    const latest = Array.from({ length: 128 }, (_, n) => add(n, 256, 256));
    return { intact, kept: [plots, latest].map((some) => some.filter(({ page }) => page.picture).length) };
  });
  assert.deepEqual(seen, { intact: 120, kept: [0, 128] });
});
