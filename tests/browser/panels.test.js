/** @file Each window and the skill bar, by mouse, by keyboard and by touch. */

import assert from "node:assert/strict";
import test from "node:test";
import { drawArena, readFixture } from "../support/arena.js";
import { Bot } from "../support/bot.js";
import { PHONE, openSite } from "../support/browser.js";
import { startDaemon } from "../support/daemon.js";
import { findAwkwardControls } from "../support/page-queries.js";
import { Panels } from "../support/panels.js";

const MARKUP = "<img src=x><b>Lamp</b>";
const SLOW_RECIPE = { makes: "crown", inputs: { ore: 2 }, profession: "making", time_ms: 600_000 };
/** Clear of every panel. */
const GROUND = { x: 100, y: 200 };

/** A merchant, a banker, a tutor and a forge round the spawn. The bag holds a bow, and then the `stock`. */
function market({ hasLamp = true } = {}) {
  const pack = readFixture("pack.json");
  const stock = { pebble: 8, herb: 9, potion: 2, ore: 2, ...(hasLamp && { lamp: 1 }) };
  return drawArena(
    { yard: [".......", ".m.t.b.", ".......", "...@.f.", "......."] },
    {
      "pack.json": { ...pack, start: { ...pack.start, items: { ...pack.start.items, ...stock } } },
      "recipes.json": { ...readFixture("recipes.json"), crown: SLOW_RECIPE },
      "items.json": { ...readFixture("items.json"), ...(hasLamp && { lamp: { name: MARKUP } }) },
    },
  );
}

test("a desktop works every window", async (t) => {
  const site = await openSite(t, { args: market() });
  const ui = new Panels(await site.join("Wren"));
  const { page, player } = ui;
  const { keyboard } = page;
  const bagSlot = (number) => ui.slot("In the bag", number);
  const barSlot = (number) => ui.slot("Skill bar", number);
  const closeAll = async () => {
    while (await page.locator(".window").count()) await keyboard.press("Escape");
  };
  t.afterEach(closeAll);

  await t.test("stacks are dragged, split, joined and dropped", async () => {
    await keyboard.press("KeyI");
    await ui.drag(ui.button("Bag", "Pebble"), bagSlot(12));
    await ui.holdings(({ bag }) => bag[12] === "Pebble ×8");
    await keyboard.down("Shift");
    await ui.drag(bagSlot(12), bagSlot(13));
    await keyboard.up("Shift");
    await ui.answer("Split", 3);
    await ui.holdings(({ bag }) => bag[12] === "Pebble ×5" && bag[13] === "Pebble ×3");
    await ui.drag(bagSlot(13), bagSlot(12));
    await ui.holdings(({ bag }) => bag[12] === "Pebble ×8");

    await ui.drag(bagSlot(12), GROUND);
    await player.sees("Anyone may take what you drop", "dialog");
    await ui.answer("Drop", 2);
    await ui.hears("You drop [Pebble] ×2");
    assert.equal((await player.state(({ drops }) => drops.length)).drops[0].count, 2);
  });

  await t.test("the keyboard alone wears and splits, and its arrows do not walk", async () => {
    const start = await player.state();
    for (const key of ["KeyB", "Tab", "Tab", "Enter", "Enter"]) await keyboard.press(key);
    await ui.holdings(({ has }) => has("worn", "Bow"));
    for (const key of ["ArrowRight", "ArrowRight", "Enter", "Enter"]) await keyboard.press(key);
    await page.locator("dialog[open]").waitFor();
    await keyboard.type("4\n");
    await ui.holdings(({ has }) => has("bag", "Herb ×5", "Herb ×4"));
    assert.equal((await player.state()).x, start.x);
  });

  await t.test("a shop buys and sells, and its search clears unless it is locked", async () => {
    await ui.visit("Merchant");
    await ui.button("For sale", "Mail").dblclick();
    await ui.hears("You buy [Mail] for 40 gold");
    await ui.drag(ui.button("For sale", "Herb"), bagSlot(20));
    await ui.answer("Buy", 3);
    await ui.holdings(({ gold }) => gold === 54);
    await ui.drag(bagSlot(12), ui.window("Merchant"));
    await ui.answer("Sell", 4);
    await ui.holdings(({ bag }) => bag[12] === "Pebble ×2");
    await bagSlot(12).click({ button: "right", clickCount: 3 });
    await ui.holdings(({ gold }) => gold === 60);
    assert.equal(await page.locator(".refusal").textContent(), "");

    const search = page.getByRole("searchbox");
    const start = await player.state();
    await search.pressSequentially("swod");
    await ui.sees("Merchant", "Nothing matches.");
    await closeAll();
    await ui.visit("Merchant");
    assert.equal(await search.inputValue(), "");
    await search.pressSequentially("pick");
    await ui.press("Merchant", "Keep this search");
    await closeAll();
    await ui.visit("Merchant");
    assert.equal(await ui.window("Merchant").getByRole("group").getByRole("button").count(), 2);
    const { x, y } = await player.state();
    assert.deepEqual([x, y], [start.x, start.y]);
  });

  await t.test("a teacher's recipe is learned and made, and slow work is stopped", async () => {
    await ui.visit("Tutor");
    await ui.choose("Lessons", "Tonic", "Learn for 30 gold");
    await ui.hears("You have learned to make [Tonic]");
    await keyboard.press("KeyC");
    await ui.press("Recipes", "Tonic");
    await ui.press("Crafting", "All 4");
    await ui.holdings(({ has }) => has("bag", "Tonic ×8"));

    await ui.press("Recipes", "Crown");
    await ui.press("Crafting", "Craft");
    await ui.press("Crafting", "Stop");
    await ui.sees("Crafting", "2 / 2");
    await player.state(({ isWorking }) => !isWorking);
  });

  await t.test("the bank takes and gives back stacks and gold", async () => {
    await ui.visit("Banker");
    await ui.drag(ui.button("Bag", "Tonic"), ui.slot("In the bank", 9));
    await ui.press("Banker", "Deposit gold");
    await ui.answer("Deposit", 25);
    await ui.holdings(({ bank, bankGold }) => bank[9] === "Tonic ×8" && bankGold === 25);
    await page.getByRole("searchbox").fill("ton");
    await ui.slot("In the bank", 2).waitFor({ state: "detached" });
    await ui.choose("In the bank", "Tonic", "Withdraw…");
    await ui.answer("Withdraw", 3);
    await ui.holdings(({ has }) => has("bank", "Tonic ×5") && has("bag", "Tonic ×3"));
  });

  await t.test("the bar is arranged by drags and middle clicks, and outlasts a reload", async () => {
    const isBar = (names) => ui.holdings(({ bar }) => bar.join() === names);
    const middleClick = (within, name, ...modifiers) => ui.press(within, name, { button: "middle", modifiers });
    await keyboard.press("KeyB");
    await keyboard.press("KeyK");
    await middleClick("Bag", "Tonic");
    await isBar("Cut,Smite,Shoot,Shove,Potion,Tonic,,,,");
    await barSlot(2).click();
    await middleClick("Bag", "Mail", "Control");
    await middleClick("Skills", "Smite", "Shift");
    await isBar("Cut,Smite,Mail,Shoot,Shove,Potion,Tonic,,,");
    await ui.drag(barSlot(7), barSlot(10));
    await ui.drag(barSlot(1), GROUND);
    await ui.drag(ui.button("Skills", "Cut"), barSlot(9));
    await barSlot(9).click();
    await middleClick("Bag", "Sword", "Shift");
    await player.sees("That would push the last slot off the bar", ".refusal");
    await isBar(",Smite,Mail,Shoot,Shove,Potion,,,Cut,Tonic");

    await page.reload();
    await player.state();
    assert.match(await barSlot(10).getAttribute("aria-label"), /Tonic.* ×3/);
    await keyboard.press("Digit0");
    await ui.hears("You use [Tonic]");
    await ui.button("Effects", "Might").locator("[data-sign]:not([data-sign=''])").waitFor();
    assert.equal(await barSlot(10).getAttribute("aria-current"), "true");
  });

  await t.test("a pack's words stay text, and an item that it no longer has is kept", async () => {
    await keyboard.press("KeyB");
    await ui.press("Bag", MARKUP);
    await player.sees(MARKUP, ".tip");
    assert.equal(await page.locator(".tip :is(img, b)").count(), 0);

    site.excused = /WebSocket|ERR_CONNECTION/;
    const { state, port } = site.daemon;
    await site.daemon.stop();
    site.daemon = await startDaemon({ args: market({ hasLamp: false }), state, port });
    await ui.press("Bag", "Dormant item");
    await player.sees("arena:lamp", ".tip");
    assert.deepEqual(await page.locator(".tip button").allInnerTexts(), ["Move"]);
  });
});

test("a phone of 360 by 640 shops, wears, banks, crafts, trades and arranges its bar by touch", async (t) => {
  const site = await openSite(t, { args: market() });
  const ui = new Panels(await site.join("Juno", PHONE));
  const { page, player } = ui;
  const closeWindow = async (title) => {
    assert.deepEqual(await page.evaluate(findAwkwardControls), [], title);
    await ui.press(title, "Close");
  };

  await ui.visit("Merchant");
  await ui.choose("For sale", "Mail", "Buy 1");
  await ui.choose("Bag", "Pebble", "Sell 8");
  await ui.choose("Bag", "Mail", "Wear");
  await ui.holdings(({ gold, has }) => gold === 68 && has("worn", "Mail"));
  await closeWindow("Merchant");
  await player.press("Equipment");
  await ui.choose("Worn", "Mail", "Take off");
  await closeWindow("Equipment");

  await ui.visit("Banker");
  await ui.choose("Bag", "Herb", "Deposit…");
  await ui.press("Deposit", "One fewer");
  await ui.answer("Deposit");
  await ui.choose("Bag", "Mail", "Move");
  await ui.slot("In the bank", 8).tap();
  await ui.holdings(({ bank }) => bank[1] === "Herb ×8" && bank[8] === "Mail");
  await ui.drag(ui.button("In the bank", "Mail"), ui.slot("In the bag", 12));
  await ui.holdings(({ bag }) => bag[12] === "Mail");
  await closeWindow("Banker");

  await player.press("Crafting");
  await ui.press("Recipes", "Potion");
  await ui.sees("Crafting", "8 in bank");
  await ui.press("Recipes", "Ingot");
  await ui.press("Crafting", "Craft");
  await ui.holdings(({ has }) => has("bag", "Ingot"));
  await closeWindow("Crafting");

  await player.press("Skills");
  await ui.choose("Skills", "Smite", "Place");
  await ui.slot("Skill bar", 10).tap();
  await ui.choose("Skill bar", "Cut", "Take off bar");
  await ui.holdings(({ bar }) => bar.join() === ",,Shoot,Shove,Potion,,,,,Smite");
  await closeWindow("Skills");

  const tom = await Bot.register(site.daemon, "Tom");
  t.after(() => tom.leave());
  const invite = { invite: (await player.state()).id };
  await tom.do(invite);
  await player.press("Decline");
  await tom.until(() => tom.refusals.length);
  await tom.do(invite);
  await player.press("Accept");
  await ui.choose("Bag", "Ingot", "Offer");
  await tom.until(() => tom.model.trade?.theirs.length);
  await tom.do({ offer: { amounts: [{ item: tom.item("potion"), count: 2 }] } });
  await tom.do({ accept: tom.model.trade.version });
  await ui.button("Tom gives", "Potion").waitFor();
  assert.deepEqual(await page.evaluate(findAwkwardControls), []);
  await ui.press("Trade", "Accept");
  await ui.holdings(({ has }) => has("bag", "Potion ×4"));
});
