import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { unzipSync } from "fflate";
import { assertAccessible } from "../support/accessibility.js";
import { openSite } from "../support/browser.js";
import { draftOf } from "../support/drafts.js";
import { Mapper } from "../support/map-editor.js";

const fixture = (path) => fileURLToPath(new URL(`../fixtures/maps/${path}`, import.meta.url));

test("a builder imports loose files, a folder and a ZIP, and is told what is missing", async (t) => {
  const ada = await Mapper.open(await openSite(t), "Ada");
  const { page, player } = ada;
  const dialog = page.getByRole("dialog", { name: "Import a Tiled map" });
  const choose = (files) => dialog.locator("input[multiple]").setInputFiles(files);

  await ada.chooseForZone("Import from Tiled");
  await choose(["encodings/zstd.tmx", "parts/tiles.tsx"].map(fixture));
  await player.press("Import");
  await player.sees("tiles.png", ".importing .alarm");
  await assertAccessible(player, ".importing");
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const dropped = new globalThis.DataTransfer();
      dropped.items.add(new globalThis.File([new Uint8Array(bytes)], "tiles.png"));
      return dropped;
    },
    [...readFileSync(fixture("parts/tiles.png"))],
  );
  await dialog.locator(".drop-zone").dispatchEvent("drop", { dataTransfer });
  await player.sees("3 files");
  await player.submit({ Name: "Old Mill" }, "Import");
  await player.sees("has no spawn");
  await player.press("Open the zone");
  await ada.drawn("built:old_mill");

  const [download] = await Promise.all([page.waitForEvent("download"), ada.chooseForZone("Export for Tiled")]);
  const zip = {
    name: download.suggestedFilename(),
    mimeType: "application/zip",
    buffer: readFileSync(await download.path()),
  };
  assert.ok(unzipSync(zip.buffer)["maps/old_mill.tmj"]);

  await ada.chooseForZone("Import from Tiled");
  await dialog.locator("input[webkitdirectory]").setInputFiles(fixture(""));
  await dialog.getByLabel("Import as").selectOption("built:old_mill");
  await player.press("Import");
  await dialog.getByLabel(/^Map/).selectOption("maps/walls.tmx");
  await player.press("Import");
  await dialog.waitFor({ state: "detached" });
  await ada.drawn("built:old_mill");

  await ada.chooseForZone("Import from Tiled");
  await choose(zip);
  await player.press("Import");
  await ada.drawn("built:old_mill_2");
  const draft = draftOf(ada.visitor);
  const widthOf = async (zone) => (await draft.read(`maps/built:${zone}`)).value.width;
  assert.notEqual(await widthOf("old_mill"), await widthOf("old_mill_2"));
  assert.equal((await draft.read("zones/built:old_mill_2")).value.name, "Old Mill");
});
