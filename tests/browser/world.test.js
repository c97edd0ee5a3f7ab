/** @file Loot, resources and armour on the canvas, in a small world where nothing is left to chance. */

import assert from "node:assert/strict";
import test from "node:test";
import { Pocket } from "../../web/src/net/protocol.js";
import { drawArena, readFixture } from "../support/arena.js";
import { Bot } from "../support/bot.js";
import { openSite, until } from "../support/browser.js";
import { findFigure, showsColour } from "../support/page-queries.js";

/** The lightest grey of iron, as a canvas gives it. The arena's slimes have none. */
const IRON = [0xb9, 0xb7, 0xbd];

function arena() {
  const [pack, items, resources] = ["pack.json", "items.json", "resources.json"].map(readFixture);
  Object.assign(pack.start.items, { pick: 1, mail: 1, pebble: 3 });
  items.mail.sheet = "sprites/gear/iron_plate.png";
  Object.assign(resources.lode, { image: "sprites/spots/birch-spent.png", time_ms: 200 });
  const files = { "pack.json": pack, "items.json": items, "resources.json": resources };
  return drawArena({ yard: ["...........", "..l..@..p..", "..........."] }, files);
}

test("a player loots by key and by click, gathers, and sees and selects another in armour", async (t) => {
  const site = await openSite(t, { args: arena() });
  const player = await site.join("Wren");
  const { page } = player;
  const start = await player.state();
  const juno = await Bot.register(site.daemon, "Juno");
  const countIn = ({ stacks }, name) =>
    stacks.reduce((sum, { item, count }) => sum + (item === juno.item(name) ? count : 0), 0);
  // The screen is a moment behind the model, and a new drop may take the id of one that is still fading.
  const showsProps = (count) => page.waitForFunction((count) => window.tilehold.view.props.length === count, count);
  async function click(id, cursor, button) {
    await player.state(({ isStill }) => isStill);
    // The last frame may still show something that has gone, under the same id.
    const { x, y } = await until(`the cursor says ${cursor}`, async () => {
      const point = await page.evaluate(findFigure, id);
      if (point) await page.mouse.move(point.x, point.y);
      await page.evaluate(() => new Promise(requestAnimationFrame));
      return (await page.locator(`canvas[data-cursor=${cursor}]`).count()) && point;
    });
    await page.mouse.click(x, y, { button });
  }

  await juno.walkTo(start.x, start.y + 1);
  const showsIron = () => page.evaluate(showsColour, [juno.model.you, IRON]);
  await until("her armour is seen", showsIron);
  await juno.confirm({ move: { goods: { pocket: Pocket.WORN, item: juno.item("mail"), count: 1 } } });
  await until("she is seen without it", async () => (await showsIron()) === false);

  await page.keyboard.press("Space");
  await player.state(({ drops }) => drops.length === 2);
  await showsProps(3);
  await page.keyboard.press("KeyE");
  await player.state((state) => state.gold === start.gold + 7 && countIn(state, "pebble") === 13);

  await click(juno.model.you, "walk", "right");
  await player.sees("Juno", ".unit.target");
  assert.ok((await player.state()).isStill);
  await page.keyboard.press("Escape");

  await showsProps(1);
  await juno.confirm({ drop: { item: juno.item("pebble"), count: 2 } });
  const { drops } = await player.state(({ drops }) => drops.length === 1);
  await click(drops[0].id, "loot");
  await player.state((state) => countIn(state, "pebble") === 15);

  await click(start.spots[0].id, "gather");
  await player.state((state) => countIn(state, "ore") >= 3);
  juno.leave();
});
