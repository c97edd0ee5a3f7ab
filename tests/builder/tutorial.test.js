/** @file Follows docs/tutorial.md, with the files that the page itself gives, on one daemon that never restarts. */

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { healthOf } from "../../web/src/net/model.js";
import { check } from "../cli/packs.js";
import { Bot, daemonFor } from "../support/bot.js";
import { runTilehold, scratchFolder } from "../support/daemon.js";
import { seedAccounts } from "../support/database.js";
import { hangUp } from "../support/reloading.js";
import { followStep } from "../support/tutorial.js";
import { entriesOf, zipOf } from "../support/zip.js";

async function hunt(bot, monster, item) {
  const before = bot.count(item);
  const kind = bot.number("npcs", monster) + 1;
  const prey = await bot.until(() =>
    [...bot.model.entities.values()].find(
      (entity) => entity.npc === kind && healthOf(bot.model, bot.catalogue, entity),
    ),
  );
  assert.equal(await bot.do({ attack: prey.id }), undefined);
  await bot.do({ interact: (await bot.until(() => bot.seesDrop(item))).id });
  await bot.until(() => bot.count(item) > before);
}

test("a bot finishes the tutorial's quest", async (t) => {
  const pack = join(scratchFolder(), "mine");
  assert.equal(runTilehold(["pack", "new", pack]).status, 0);
  const daemon = await daemonFor(t, { args: ["--pack", pack] });
  const ada = await Bot.enter(daemon, seedAccounts(daemon, [{ name: "Ada" }])[0]);
  const follow = async (step) => {
    followStep(pack, step);
    await hangUp(daemon, ada);
  };

  await t.test("the client's maps show the new pack's portal, which leads to its zone", async () => {
    const manifest = await (await fetch(daemon.url + ada.model.welcome.map_url)).json();
    assert.deepEqual(manifest.portals.at(-1), { x: 21, y: 14, width: 1, height: 1 });
    const { x, y, to } = ada.catalogue.zones[ada.number("zones", "village")].portals.at(-1);
    assert.deepEqual([x, y, to[0]], [21, 14, ada.number("zones", "glade")]);
    await ada.takePortal(21, 14);
    assert.equal(ada.zone, "mine:glade");
    await ada.until(() => ada.sees("truffle_hog"));
  });

  await t.test("each step shows in the running game", async () => {
    await follow("A zone");
    await ada.takePortal(20, 10);
    assert.equal(ada.zone, "mine:hollow");
    for (const [step, sight] of Object.entries({
      "A monster": "puffball",
      "A recipe": "cooking_fire",
      "A quest": "pim",
    })) {
      await follow(step);
      await ada.until(() => ada.sees(sight));
    }
  });

  await t.test("the quest pays its reward", async () => {
    await ada.confirm({ choose: { turn: (await ada.talkTo("pim")).turn } });
    while (ada.count("puff") < 2) await hunt(ada, "puffball", "puff");
    await ada.do({ interact: ada.sees("cooking_fire").id });
    await ada.until(() => ada.model.vitals.visiting);
    assert.equal(await ada.do({ craft: { recipe: ada.recipe("omelette"), count: 1 } }), undefined);
    await ada.until(() => ada.count("omelette"));
    await ada.confirm({ choose: { turn: (await ada.talkTo("pim")).turn } });
    assert.ok(ada.model.holdings.quests_done.includes(ada.number("quests", "breakfast")));
    assert.deepEqual([ada.count("omelette"), ada.count("truffle")], [0, 1]);
  });

  await t.test("no step was warned of, and the pack can be shared as a ZIP", () => {
    assert.doesNotMatch(daemon.output(), /warn.*mine/);
    writeFileSync(`${pack}.zip`, zipOf(entriesOf(pack).map(({ name, data }) => ({ name: `mine/${name}`, data }))));
    assert.deepEqual(check(`${pack}.zip`).lines, []);
  });
});
