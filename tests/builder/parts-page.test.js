/** @file Parts in Chromium, in the porch of the shipped vault. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, openSite } from "../support/browser.js";
import { seedAccounts } from "../support/database.js";

const CHARACTER = { zone: "core:cave", x: 18, y: 34 };

test("a lever is pulled by a tap and by key, and its door opens and shuts the way", async (t) => {
  const site = await openSite(t);
  const [cookie] = seedAccounts(site.daemon, [{ name: "Wren", character: CHARACTER }]);
  const wren = await site.resume(cookie, PHONE);
  await wren.walkTo({ x: 18, y: 32 });
  await wren.state(({ zone }) => zone === "core:vault");
  await wren.walkTo({ x: 18, y: 60 });
  const door = ({ parts }) => parts.find(({ name }) => name === "Stone Door");
  const { parts } = await wren.state((state) => door(state) && !door(state).isOn);
  assert.ok(!(await wren.route({ x: 17, y: 58 }, { x: 17, y: 56 })));

  await wren.touch(parts.find(({ name, y }) => name === "Lever" && y === 59).id);
  await wren.state((state) => door(state).isOn);
  await wren.walkTo({ x: 18, y: 53 });
  await wren.page.keyboard.press("KeyE");
  await wren.state((state) => !door(state).isOn);
});
