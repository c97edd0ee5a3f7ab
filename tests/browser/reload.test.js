import assert from "node:assert/strict";
import test from "node:test";
import { openPanel } from "../support/admin-panel.js";
import { drawArena } from "../support/arena.js";
import { openSite } from "../support/browser.js";
import { seedAccounts } from "../support/database.js";
import { editPack, redraw } from "../support/reloading.js";

test("an admin reloads the content from the panel, under a player's open page", async (t) => {
  const args = drawArena({ yard: [".@.r"] });
  const site = await openSite(t, { args });
  site.excused = /status of 422/;
  const player = await site.resume(seedAccounts(site.daemon, [{ name: "Bo" }])[0]);
  const admin = await openPanel(site, { name: "Ada", path: "/server" });
  const reload = () => admin.page.getByRole("button", { name: "Reload the content" }).click();

  editPack(args, "monsters.json", (monsters) => ({ ...monsters, rat: { ...monsters.rat, skill: "<u>gnaw</u>" } }));
  await reload();
  await admin.sees("<u>gnaw</u>", ".faults");
  await admin.sees("Refused");
  await admin.page.waitForFunction(
    () => document.querySelector(".faults li").getBoundingClientRect().bottom < innerHeight,
  );

  redraw(args, { yard: [".@.r.", "....."] });
  editPack(args, "items.json", (items) => ({ acorn: { name: "Acorn" }, ...items }));
  await reload();
  await admin.sees("Reloaded");
  await player.page.waitForFunction(() => window.tilehold.game.stage?.catalogue.items[0].name === "Acorn");
  await player.page.keyboard.press("ArrowDown", { delay: 150 });
  await player.page.waitForFunction(() => {
    const { model } = window.tilehold.game;
    return model.entities.get(model.you).y === 1 && model.holdings;
  });
  assert.equal(await player.page.evaluate(() => window.tilehold.game.weaponSkill.key), "arena:cut");
});
