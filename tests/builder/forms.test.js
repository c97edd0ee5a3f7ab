/** @file Builders at the studio's forms, in Chromium, over the shipped pack. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { assertAccessible } from "../support/accessibility.js";
import { openSite } from "../support/browser.js";
import { amended, draftOf } from "../support/drafts.js";
import { seedVisitors } from "../support/staff.js";
import { Studio } from "../support/studio.js";

const ICON = readFileSync(new URL("../../sprites/icons/gel.png", import.meta.url));

async function makeItem(studio) {
  await studio.make("Items", "Moon Jam");
  await studio.press("Add Stack");
  await studio.page.keyboard.type("20");
  await studio.press("Add Icon");
  await studio.page.keyboard.press("Enter");
  const upload = (name, buffer) =>
    studio.top.locator("[type=file]").setInputFiles({ name, mimeType: "image/png", buffer });
  await upload("notes.png", Buffer.from("no picture"));
  await studio.player.sees("is not a picture");
  await assertAccessible(studio.player, "dialog.card");
  await upload("Moon Jam.PNG", ICON);
  await studio.field("icon").getByText("moon_jam.png").waitFor();
}

async function makeMonster(studio) {
  await studio.make("Monsters", "Jam Thief");
  await studio.pick("sheet", "rat");
  await studio.fill({ level: 1, health: 0, experience: 5, damage: [1, 2] });
  await studio.field("health").getByText("The least is 1.").waitFor();
  await studio.fill({ health: 5 });
  await studio.pick("skill", "splat");
  await studio.press("Add Loot");
  for (const [row, item] of ["bread", "moon jam"].entries()) {
    await studio.press("Add to Loot");
    await studio.pick(`loot[${row}].item`, item);
  }
  await studio.press("Move Loot 2 up");
  await studio.press("Remove Loot 1");
  await studio.press("Undo");
  await assertAccessible(studio.player, ".studio");
}

async function makeRecipe(studio) {
  await studio.make("Recipes", "Moon jam");
  await studio.pick("makes", "moon jam");
  await studio.pick("profession", "cooking");
  await studio.press("Add to Inputs");
  await studio.find("bread");
  await studio.page.locator("[data-place='inputs.core:bread'] input:focus").waitFor();
  await studio.page.keyboard.type("2");
}

/** It has a fault that only the content check can find. */
async function makeQuest(studio) {
  await studio.make("Quests", "Sticky Fingers");
  await studio.press("Add Automatic");
  await studio.fill({ "stages[0].journal": "Stop the thief." });
  await studio.box("stages[0].goals[0].do").selectOption("kill");
  await studio.pick("stages[0].goals[0].monster", "jam thief");
  await studio.press("Add Requires");
  await studio.press("Add Not");
  await studio.press("Add Stage");
  await studio.page.keyboard.type("last");
}

/** Placing is the map editor's job. */
const withThief = (map) => {
  map.layers
    .flatMap(({ objects = [] }) => objects)
    .filter(({ name }) => name === "slime")
    .forEach((slime) => (slime.name = "built:jam_thief"));
  return map;
};

test("a builder makes an item, a monster, a recipe and a quest by forms, publishes them, and meets them", async (t) => {
  const site = await openSite(t);
  const [ada] = seedVisitors(site.daemon, [{ name: "Ada", role: "builder" }]);
  const draft = draftOf(ada);
  const player = await site.resume(ada.cookieHeader());
  const { page } = player;
  const studio = new Studio(player);
  const before = await player.state();
  await player.press("Build");
  for (const make of [makeItem, makeMonster, makeRecipe, makeQuest]) await make(studio);
  await draft.write({ "maps/core:village": withThief });

  await studio.tab("Publish");
  await player.sees("1 error must be mended first.");
  await assertAccessible(player, ".studio");
  await studio.root.getByRole("button", { name: "Sticky Fingers Requires › Not › Stage" }).click();
  await studio.field("requires.not.stage").locator("input:focus[aria-invalid=true]").waitFor();
  await studio.press("More fields", studio.field("requires.not"));
  await studio.press("Add Level", studio.field("requires.not"));
  await page.keyboard.type("5");
  await studio.press("Remove Stage");
  await studio.saved();

  await studio.tab("Publish");
  await studio.root.getByLabel("What has changed").fill("Jam <b>today</b>");
  await studio.press("Publish now");
  await player.sees("Version 1 is live.");
  await player.sees("Jam <b>today</b>", ".documents");
  const valueOf = async (name) => (await draft.read(name)).value;
  assert.deepEqual(await valueOf("items/built:moon_jam"), {
    name: "Moon Jam",
    stack: 20,
    icon: "sprites/moon_jam.png",
  });
  assert.deepEqual((await valueOf("monsters/built:jam_thief")).loot, [{ item: "moon_jam" }, { item: "core:bread" }]);
  assert.deepEqual((await valueOf("recipes/built:moon_jam")).inputs, { "core:bread": 2 });
  assert.deepEqual((await valueOf("quests/built:sticky_fingers")).requires, { not: { level: 5 } });

  await studio.press("Back to the game");
  const after = await player.state(({ others }) => others.some(({ name }) => name === "Jam Thief"));
  assert.deepEqual([after.x, after.y], [before.x, before.y], "no key that was typed has moved the character");
  await page.keyboard.press("KeyJ");
  await player.sees("Sticky Fingers", ".window");
  await page.keyboard.press("KeyC");
  await page.getByRole("searchbox").fill("moon");
  await page.getByRole("button", { name: "Moon Jam" }).first().waitFor();

  await player.press("Build");
  await studio.press("Restore version 0");
  await studio.press("Restore");
  await player.sees("Version 2 is live.");
  await player.state(({ others }) => others.some(({ name }) => name === "Bramble Slime"));
});

test("a builder whose sword another has changed sees who, and keeps the best of both", async (t) => {
  const SWORD = "items/core:iron_sword";
  const site = await openSite(t);
  const cast = [{ name: "Ada", role: "builder" }, { name: "Bo", role: "builder" }, { name: "Cy" }];
  const [ada, bo, cy] = seedVisitors(site.daemon, cast);

  const onlooker = await site.resume(cy.cookieHeader());
  await onlooker.page.keyboard.press("KeyU");
  await onlooker.chat("/build");
  await onlooker.sees("Your role does not allow that.");
  assert.equal(await onlooker.page.locator(".studio, .menu [aria-label^=Build]").count(), 0);
  const fetched = await onlooker.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  assert.doesNotMatch(fetched.join(), /studio/);
  await onlooker.leave();

  const player = await site.resume(ada.cookieHeader());
  const studio = new Studio(player);
  await player.chat("/build");
  await studio.open("Items", "Iron Sword");
  const { value: original } = await draftOf(bo).read(SWORD);
  // Bo's change lands while Ada's is on its way.
  const intervene = (route) =>
    draftOf(bo)
      .write({ [SWORD]: amended({ name: "Bo's Blade", level: 9 }) })
      .then(() => route.continue());
  await player.page.route("**/api/build/save", intervene, { times: 1 });
  await studio.fill({ name: "Ada's Edge", value: 40 });
  await player.sees(/Bo. changed this while you were editing it/);
  assert.equal(await studio.box("name").inputValue(), "Ada's Edge");
  await studio.press("Play-test");
  await player.sees("Someone else has changed");
  await studio.press("Close");

  await studio.press("Compare and choose");
  await assertAccessible(player, "dialog.card");
  await studio.top.getByRole("radio", { name: "Bo's Blade" }).check();
  await studio.press("Keep what is chosen");
  await studio.saved();
  assert.deepEqual((await draftOf(bo).read(SWORD)).value, { ...original, name: "Bo's Blade", level: 9, value: 40 });

  await studio.press("Back to published");
  await studio.press("Back to published", player.page.locator("dialog.card"));
  await player.page.locator("dialog.card").waitFor({ state: "detached" });
  await studio.shows("Iron Sword");
  assert.equal(await studio.box("value").inputValue(), String(original.value));
});

test("a builder writes a script, and its fault leads to its line", async (t) => {
  const site = await openSite(t);
  const [ada] = seedVisitors(site.daemon, [{ name: "Ada", role: "builder" }]);
  const player = await site.resume(ada.cookieHeader());
  const { keyboard } = player.page;
  const studio = new Studio(player);
  await keyboard.press("KeyU");
  await studio.tab("Scripts");
  await studio.press("New");
  await studio.name("greeter");
  const code = studio.root.getByRole("textbox", { name: "scripts/greeter.lua" });
  await code.and(player.page.locator(":focus")).waitFor();
  await keyboard.type("function on_talk(self, player)\nlocal = 1\n");
  await keyboard.press("Shift+Tab");
  await keyboard.type("end");
  assert.equal(await code.inputValue(), "function on_talk(self, player)\n  local = 1\nend");

  await studio.open("NPCs", "Maud");
  await studio.press("Add Script");
  await studio.pick("script", "greeter");
  await studio.tab("Publish");
  await studio.press("greeter.lua line 2");
  await code.and(player.page.locator(":focus")).waitFor();
  await assertAccessible(player, ".studio");
  await keyboard.type('  self:tell(player, "Hello")');
  await studio.tab("Publish");
  await player.sees(/No (faults|errors)/);
  const { value } = await draftOf(ada).read("files/scripts/greeter.lua");
  assert.equal(value, 'function on_talk(self, player)\n  self:tell(player, "Hello")\nend');
});

test("a form's labels, choices and help are in the builder's language", async (t) => {
  const site = await openSite(t);
  const [wren] = seedVisitors(site.daemon, [{ name: "Wren", role: "builder" }]);
  const player = await site.resume(wren.cookieHeader(), { viewport: { width: 1280, height: 800 }, locale: "es" });
  const studio = new Studio(player);
  await player.press("Construir");
  await studio.tab("Cosas");
  await studio.root.getByRole("list", { name: "Tipos" }).getByRole("button", { name: "Habilidades" }).click();
  await studio.root.getByRole("searchbox").fill("mend");
  await player.page.keyboard.press("Enter");

  const target = studio.field("target");
  assert.equal(await target.locator("label").innerText(), "Blanco");
  assert.ok((await target.getByRole("option").allInnerTexts()).includes("Aliado"));
  assert.match(await target.locator(".about").innerText(), /^Una habilidad dañina/);
});
