/** @file A scripted stranger, in Chromium. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { packOf } from "../cli/packs.js";
import { openSite } from "../support/browser.js";
import { seedAccounts } from "../support/database.js";

const SCRIPT = `
local function greet(self, player)
  if self:ask(player, "May I come in?", {"Come in", "Not tonight"}) == 1 then
    player:give({gold = 2})
    self:notify(player, "Thank you.")
  end
end

function on_start(self)
  zone:spawn("visitor", {x = zone.x + 1, y = zone.y}, {name = "Cleo", look = {hat = "wizard", dye = "red"}, on_talk = greet})
  zone:spawn("visitor", {x = zone.x - 1, y = zone.y}, {name = "Dov", look = {hat = "helm", dye = "green"}, on_talk = greet})
end`;

test("an NPC with a look of its own is drawn, named and portrayed by it", async (t) => {
  const pack = packOf(
    { name: "porch", depends: ["core"] },
    {
      "porch.lua": Buffer.from(SCRIPT),
      "npcs.json": { visitor: { name: "Visitor", sheet: "../core/sprites/npcs/osric.png" } },
      "placements.json": {
        "core:village": [{ class: "area", name: "porch", x: 21, y: 14, properties: { script: "porch.lua" } }],
      },
    },
  );
  const site = await openSite(t, { args: ["--pack", pack] });
  const wren = await site.resume(seedAccounts(site.daemon, [{ name: "Wren" }])[0]);
  const named = (name, { others }) => others.find((npc) => npc.name === name);
  const state = await wren.state((now) => named("Cleo", now) && named("Dov", now));

  const portraitOf = async (name) => {
    await wren.touch(named(name, state).id);
    const dialog = wren.page.getByRole("dialog", { name: new RegExp(name) });
    await dialog.getByRole("heading", { name }).waitFor();
    return dialog.locator(".portrait canvas").evaluate((canvas) => canvas.toDataURL());
  };
  const cleo = await portraitOf("Cleo");
  await wren.page.getByRole("button", { name: "Come in" }).click();
  await wren.sees("You receive");
  await wren.sees("Thank you.", ".remark");
  assert.notEqual(await portraitOf("Dov"), cleo);
});
