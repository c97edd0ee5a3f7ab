/** @file From a vein of ore to another player's hand, through the panels, on the shipped world. */

import assert from "node:assert/strict";
import test from "node:test";
import { openSite } from "../support/browser.js";
import { Panels, labelled } from "../support/panels.js";

/** Runs in the page. What the window shows at the instant that the acceptances go, which a slow poll could miss. */
function watchForWithdrawal(accept) {
  const trade = accept.closest(".window");
  const seen = new Promise((resolve) => {
    const look = () =>
      trade.querySelector(".accepted") ||
      resolve({ isHeldOff: accept.disabled, isMarked: Boolean(trade.querySelector(".purse.changed")) });
    new MutationObserver(look).observe(trade, { subtree: true, attributes: true });
  });
  return { seen };
}

async function forgeSword(smith) {
  const { page, player } = smith;
  await page.keyboard.press("KeyC");
  await page.getByRole("searchbox").fill("copper sword");
  await smith.sees("Crafting", "0 / 2");
  await smith.press("Crafting", "Make it from Copper Ore");
  await player.sees(/Gather from .Copper Vein. in .Alderford/, ".window");
  assert.ok(await smith.button("Crafting", "Craft").isDisabled());
  await page.keyboard.press("Escape");

  await smith.gather("Copper Vein", "Copper Ore", 4);
  await smith.hears("You gather [Copper Ore]");

  await smith.visit("Furnace", "Crafting");
  assert.equal(await smith.button("Recipes", "Copper Sword").count(), 0, "only the furnace's recipes are listed");
  await smith.press("Crafting", "Several…");
  await smith.answer("Craft", 2);
  await smith.holdings(({ has }) => has("bag", "Copper Ingot ×2"));

  await page.getByRole("tab", { name: "All" }).and(page.locator(".window *")).click();
  await smith.press("Recipes", "Copper Sword");
  await smith.window("Crafting").locator(".change.good").waitFor();
  await smith.press("Crafting", "Craft");
  await smith
    .window("Crafting")
    .getByRole("progressbar", { name: labelled("Copper Sword") })
    .waitFor();
  await smith.hears("You make [Copper Sword]");
  await smith.press("Crafting", "Close");
}

test("a player gathers, crafts, equips and trades through the panels", async (t) => {
  const site = await openSite(t);
  const alice = new Panels(await site.join("Alice"));
  await forgeSword(alice);

  await alice.page.keyboard.press("KeyB");
  await alice.page.keyboard.press("KeyG");
  await alice.button("Bag", "Copper Sword").hover();
  await alice.player.sees(/damage \+\d/, "[role=tooltip]");
  await alice.drag(alice.button("Bag", "Copper Sword"), alice.button("Worn", "Sword"));
  const { gold } = await alice.holdings(({ has }) => has("worn", "Copper Sword") && has("bag", "Sword"));
  await alice.page.keyboard.press("Escape");
  await alice.page.keyboard.press("Escape");

  const bob = new Panels(await site.join("Bob"));
  const { id } = await bob.player.state();
  await alice.player.state(({ others }) => others.some((other) => other.id === id));
  await alice.player.engage(id);
  await alice.press("Target", "Trade");
  await bob.player.sees(labelled("Alice would like to trade."));
  await bob.player.press("Accept");

  await alice.drag(alice.button("Bag", "Sword"), alice.window("Trade"));
  await bob.button("Alice gives", "Sword").hover();
  await bob.player.sees("Weapon", "[role=tooltip]");
  await bob.press("Trade", "Offer gold…");
  await bob.answer("Offer", 10);
  await alice.sees("Bob gives", /^\s*10\s*$/);
  await alice.press("Trade", "Accept");
  await bob.sees("Alice gives", "Accepted");

  // Bob tries to pay less.
  await alice.sees("You give", "Accepted");
  const watch = await alice.button("Trade", "Accept").evaluateHandle(watchForWithdrawal);
  await bob.press("Trade", "Offer gold…");
  await bob.answer("Offer", 4);
  assert.deepEqual(await watch.evaluate(({ seen }) => seen), { isHeldOff: true, isMarked: true });
  await bob.sees("Alice gives", "Not accepted");

  await alice.press("Trade", "Accept");
  await bob.press("Trade", "Accept");
  await alice.hears("You trade [Sword] for 4 gold");
  await bob.hears("You trade 4 gold for [Sword]");
  await alice.holdings((held) => held.gold === gold + 4 && !held.has("bag", "Sword"));
  await bob.holdings(({ has }) => has("bag", "Sword") && has("worn", "Sword"));
  await alice.window("Trade").waitFor({ state: "detached" });
});
