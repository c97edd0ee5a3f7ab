import assert from "node:assert/strict";
import test from "node:test";
import { Camera } from "../../web/src/view/camera.js";

const SCREENS = [
  [360, 640, 1],
  [390, 844, 3],
  [412, 915, 2.625],
  [1280, 720, 1],
  [1536, 864, 1.25],
  [3440, 1440, 1],
];

for (const tile of [8, 16, 24, 32, 64]) {
  test(`${tile}-pixel tiles get a whole zoom that shows no more than the server tells of`, () => {
    for (const [across, down, ratio] of SCREENS) {
      const screen = { width: Math.round(across * ratio), height: Math.round(down * ratio) };
      const map = { width: 100, height: 100, tileWidth: tile, tileHeight: tile };
      const camera = new Camera(screen, ratio, map, { x: 50.3, y: 50 });
      assert.ok([camera.zoom, camera.artPixel, camera.left, camera.top].every(Number.isInteger));
      const underPanels = across < down ? (140 * ratio) / camera.zoom : 0;
      assert.ok(camera.view.width <= 33 * tile && camera.view.height - underPanels <= 25 * tile);
      assert.ok(Math.abs(camera.artPixel * 16 - camera.tileWidth) <= 8, "characters fit the tiles");
      const foot = camera.footOf({ x: 48, y: 51 });
      assert.deepEqual(camera.tileAt({ x: foot.x, y: foot.y - 1 }), { x: 48, y: 51 });
    }
  });
}

test("a tall phone has tiles as small as a short one's, and so shows as many across", () => {
  const map = { width: 100, height: 100, tileWidth: 16, tileHeight: 16 };
  for (const [across, down, ratio] of [
    [360, 640, 2],
    [390, 844, 2],
    [430, 932, 3],
  ]) {
    const camera = new Camera({ width: across * ratio, height: down * ratio }, ratio, map, { x: 50, y: 50 });
    assert.equal(camera.tileWidth / ratio, 32);
  }
});

test("the camera stays inside the map, but never lets the player slip under the panels", () => {
  const at = (focus) =>
    new Camera({ width: 1280, height: 720 }, 1, { width: 60, height: 60, tileWidth: 16, tileHeight: 16 }, focus);
  assert.deepEqual([at({ x: 4, y: 4 }).left, at({ x: 4, y: 4 }).top], [0, 0]);
  assert.ok(at({ x: 30, y: 59 }).footOf({ x: 30, y: 59 }).y < 720 - 100);
});

test("panels and labels grow with a large window, but not with a dense screen", () => {
  const map = { width: 60, height: 60, tileWidth: 16, tileHeight: 16 };
  const scaleOf = (width, height, ratio) => new Camera({ width, height }, ratio, map, { x: 9, y: 9 }).interfaceScale;
  assert.deepEqual(
    [scaleOf(1280, 720, 1), scaleOf(2560, 1440, 2), scaleOf(1920, 950, 1), scaleOf(2560, 1440, 1)],
    [1, 1, 1.5, 2],
  );
});

test("the camera puts the player in the middle of what a sheet leaves", () => {
  const map = { width: 100, height: 100, tileWidth: 16, tileHeight: 16 };
  const footAt = (focus) => new Camera({ width: 390, height: 800 }, 1, map, focus, { x: 0, y: 0.25 }).footOf(focus).y;
  assert.equal(footAt({ x: 50, y: 50 }), 216);
  assert.ok(footAt({ x: 50, y: 99 }) < 400, "at the map's edge too");
});

test("the camera moves the player aside from windows, without leaving the map", () => {
  const map = { width: 100, height: 100, tileWidth: 16, tileHeight: 16 };
  const at = (focus) => new Camera({ width: 1280, height: 720 }, 1, map, focus, { x: 0.125, y: 0 });
  assert.equal(at({ x: 50, y: 50 }).footOf({ x: 50, y: 50 }).x, 480);
  assert.equal(at({ x: 2, y: 50 }).left, 0);
  assert.equal(at({ x: 90, y: 50 }).left, 100 * 48 - 1280);
});
