/** @file The studio over a pack from `pack new`, as one who has followed the tutorial meets it. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { assertAccessible } from "../support/accessibility.js";
import { openSite, until } from "../support/browser.js";
import { runTilehold, scratchFolder } from "../support/daemon.js";
import { draftOf } from "../support/drafts.js";
import { Mapper } from "../support/map-editor.js";
import { followStep } from "../support/tutorial.js";
import { swap } from "../cli/packs.js";

const ZONE = "mine:hollow";

test("the studio, over a pack of one's own", async (t) => {
  const pack = join(scratchFolder(), "mine");
  assert.equal(runTilehold(["pack", "new", pack]).status, 0);
  for (const step of ["A zone", "A monster"]) followStep(pack, step);
  const site = await openSite(t, { args: ["--pack", pack] });
  const ada = await Mapper.open(site, "Ada");
  const { page } = ada;
  const palette = page.locator(".map-palette");
  await page.getByLabel("Zone", { exact: true }).selectOption(ZONE);
  await ada.drawn(ZONE);

  await t.test("tilesets of one name are listed apart, the map's own first", async () => {
    await ada.take("Cobbles");
    await palette.getByRole("button", { name: "Cobbles" }).nth(1).waitFor();
    assert.deepEqual(await palette.getByRole("heading").allTextContents(), ["Outdoors (mine)", "Outdoors (core)"]);
  });

  await t.test("an animated picture is shown by one frame", async () => {
    await ada.take("Bog Oak");
    const image = ada.brush().locator("img");
    await image.evaluate((element) => element.decode());
    const [strip, thumb] = await Promise.all([image.boundingBox(), ada.brush().locator(".thumb").boundingBox()]);
    const frames = 12;
    assert.ok(strip.width > 6 * thumb.width);
    assert.ok(Math.abs(strip.x + strip.width / frames / 2 - (thumb.x + thumb.width / 2)) < 1);
  });

  await t.test("a new spawner asks for its monster", async () => {
    await ada.take("Spawning Well");
    await ada.click([3, 6]);
    await ada.player.sees("What a spawner makes.", ".map-inspector");
    await page.keyboard.press("Control+z");
  });

  await t.test("a map that has changed in the files too is compared by its tiles and objects", async () => {
    await ada.take("Oak");
    await ada.click([9, 2]);
    await ada.saved();
    swap("maps/hollow.tmx", 'name="count" value="3"', 'name="count" value="5"')(pack);
    swap("maps/hollow.tmx", "1,1,2,1,1,3,", "1,1,4,1,1,4,")(pack);
    process.kill(site.daemon.pid, "SIGHUP");
    await until("it is reported", async () => (await draftOf(ada.visitor).row(`maps/${ZONE}`)).outdated);
    await page.getByRole("tab", { name: "Publish" }).click();
    await ada.player.press("Compare and choose");
    const rows = page.locator(".comparison tbody tr");
    await rows.first().waitFor();
    const texts = await rows.evaluateAll((all) =>
      all.map((row) => [...row.cells].map(({ textContent }) => textContent.replace(/[\u2068\u2069]/g, ""))),
    );
    assert.deepEqual(texts, [
      ["ground", "Tiles that differ: 2, from 2, 1 to 5, 1", "Tiles that differ: 2, from 2, 1 to 5, 1"],
      ["collision unseen", "Tiles that differ: 1, from 9, 2 to 9, 2", "(none)"],
      ["Puffball", "6, 4 (3 × 3); count: 3", "6, 4 (3 × 3); count: 5"],
      ["Oak", "9, 2", "(none)"],
    ]);
    await assertAccessible(ada, "dialog:modal");
  });
});
