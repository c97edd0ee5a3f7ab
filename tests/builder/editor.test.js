import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "../support/accessibility.js";
import { openSite } from "../support/browser.js";
import { succeeds } from "../support/http.js";
import { Mapper } from "../support/map-editor.js";

const ZONE = "built:pond";
const [OPEN, LOW, WALL] = [0, 1, 3];

test("the map editor", async (t) => {
  const site = await openSite(t);
  const ada = await Mapper.open(site, "Ada");
  const { page } = ada;
  await ada.makeZone("Pond", 12, 10);

  /** By the game's own rules, once the draft is saved. */
  async function wallsAt(...tiles) {
    await page.keyboard.press("Control+s");
    await ada.saved();
    const { width, cells } = await succeeds(ada.visitor.get(`/api/build/cells?zone=${ZONE}`));
    return tiles.map(([x, y]) => Buffer.from(cells, "base64")[y * width + x]);
  }
  const holds = (name) => ada.brush().filter({ hasText: name }).waitFor();

  await t.test("cycles the palette by the wheel, picks by a middle click, and undoes and redoes", async () => {
    await ada.click([1, 1]);
    await page.locator(".map-palette").getByRole("button", { name: "Cobbles" }).click();
    await ada.pointAt([1, 1]);
    await page.mouse.wheel(0, 100);
    await holds("Water");
    await ada.click([1, 1]);
    await ada.take("Oak");
    await ada.click([4, 2]);
    await ada.drag([[1, 1]], "middle");
    await holds("Water");
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
    assert.deepEqual(await wallsAt([1, 1], [2, 1], [4, 2]), [LOW, LOW, WALL]);
    for (const keys of ["Control+z", "Control+z", "Control+y"]) await page.keyboard.press(keys);
    assert.deepEqual(await wallsAt([1, 1], [2, 1], [4, 2]), [LOW, OPEN, WALL]);
  });

  await t.test("starts a search afresh at a slash, and takes the very name before those that hold it", async () => {
    for (const name of ["Sand", "Gate"]) {
      await page.keyboard.type(`/${name.toLowerCase()}`);
      await page.keyboard.press("Enter");
      await ada.brush().getByText(name, { exact: true }).waitFor();
    }
  });

  await t.test("moves a tree with its wall, resizes an area, and resizes the zone", async () => {
    await ada.take("Area");
    await ada.click([8, 2]);
    await page.keyboard.press("v");
    await ada.drag([
      [8.5, 2.5],
      [10, 4],
    ]);
    await ada.drag([
      [4, 2],
      [4, 7],
    ]);
    await ada.chooseForZone("Resize");
    await page.getByLabel("Bottom right").check();
    await assertAccessible(ada, "dialog:modal");
    await ada.player.submit({ Width: "13" }, "Resize");
    await page.locator("dialog:modal").waitFor({ state: "detached" });
    assert.deepEqual(await wallsAt([5, 2], [5, 7], [2, 1]), [OPEN, WALL, LOW]);
    const { value } = await succeeds(ada.visitor.get(`/api/build/document?name=maps/${ZONE}`));
    const area = value.layers.flatMap(({ objects = [] }) => objects).find(({ type }) => type === "area");
    assert.deepEqual([area.x, area.y, area.width, area.height], [9 * 16, 2 * 16, 32, 32]);
  });

  await t.test("merges another builder's save, and asks about a clash", async () => {
    const bea = await Mapper.open(site, "Bea");
    await bea.page.getByLabel("Zone", { exact: true }).selectOption(ZONE);
    await bea.drawn(ZONE);
    // Ada's save is slow, so Bea's gets there first.
    const held = new Promise((resolve) => page.route("**/api/build/save", resolve, { times: 1 }));
    await ada.take("Water");
    await ada.drag([
      [2, 8],
      [3, 8],
    ]);
    await bea.take("Cliff");
    await bea.click([1, 8], [2, 8]);
    await bea.saved();
    await bea.player.leave();
    await (await held).continue();
    await ada.player.sees("thing that you have too");
    await assertAccessible(ada, ".map-banner");
    await page.getByLabel("Show theirs").check();
    await ada.player.press("Keep theirs");
    assert.deepEqual(await wallsAt([1, 8], [2, 8], [3, 8]), [WALL, WALL, LOW]);
  });
});
