/** @file A character comes to no harm when a pack is added, taken away and brought back. */

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Pocket, ShortcutKind } from "../../web/src/net/protocol.js";
import { TINY, add, copyOf, packOf, set, write } from "../cli/packs.js";
import { Bot } from "../support/bot.js";
import { scratchFolder, startDaemon } from "../support/daemon.js";
import { savedCharacter, seedAccounts } from "../support/database.js";
import { hangUp } from "../support/reloading.js";
import { entriesOf, zipOf } from "../support/zip.js";

const SMITHING = { name: "Smithing", levels: [0, 10] };
const reach = (zone) => ({ journal: "Go.", goals: [{ do: "reach", zone }] });
const PARTY = { journal: "Wait.", goals: [{ do: "party" }] };

/** Its cook gives a nut, once. */
const BASE = copyOf(
  TINY,
  add("items.json", Object.entries({ nut: { name: "Nut", stack: 5 }, stick: { name: "Stick" } })),
  set("pack.json", "start.items.stick", 1),
  write("quests.json", JSON.stringify({ chores: { name: "Chores", automatic: true, stages: [PARTY] } })),
  write(
    "dialogues.json",
    JSON.stringify({
      nut: { npc: "cook", say: ["Nut?"], choices: [{ text: "Yes.", once: "fed", then: { items: { nut: 1 } } }] },
    }),
  ),
);

/** It changes the very things that a character holds: a stack grows, a stick becomes a weapon, and a quest gains a stage. */
const ADD_ON = {
  "items.json": {
    gem: { name: "Gem", stack: 9, use: { health: 1 } },
    "tiny:nut": { name: "Big Nut", stack: 100 },
    "tiny:stick": { name: "Wand", family: "wand", damage: [1, 2], skill: "extra:zap" },
  },
  "skills.json": { zap: { name: "Zap", family: "wand", cooldown_ms: 500 } },
  "professions.json": { smithing: SMITHING },
  "recipes.json": {
    gem: { makes: "gem", inputs: { "tiny:nut": 1 }, profession: "smithing", experience: 5, time_ms: 50, learned: true },
  },
  "placements.json": { "tiny:yard": [{ class: "portal", x: 1, y: 2, properties: { zone: "attic" } }] },
  "quests.json": {
    climb: {
      name: "Climb",
      automatic: true,
      stages: [reach("attic")],
      rewards: { items: { gem: 2, "tiny:nut": 61 }, recipe: "gem", flag: "fed", experience: 60 },
    },
    "tiny:chores": { name: "Chores", automatic: true, stages: [{ name: "first", ...reach("extra:attic") }, PARTY] },
  },
};

function writeAddOn(zip, zoneName) {
  const levels = [0, 20, 50].map((experience) => ({ experience, health: 99, energy: 9 }));
  const spawn = { type: "spawn", x: 0, y: 0, properties: [{ name: "safe", value: true }] };
  const attic = {
    orientation: "orthogonal",
    width: 3,
    height: 3,
    tilewidth: 16,
    tileheight: 16,
    layers: [{ type: "objectgroup", objects: [spawn] }],
  };
  const files = { ...ADD_ON, "attic.tmj": attic, "zones.json": { attic: { name: zoneName, map: "attic.tmj" } } };
  writeFileSync(zip, zipOf(entriesOf(packOf({ name: "extra", depends: ["tiny"], levels }, files))));
}

const valuablesOf = ({ bag, worn, bank, gold, experience, recipes, professions, bar, facts }) => ({
  ...{ bag, worn, bank, gold, experience, recipes, professions, bar },
  facts: facts.map(({ fact, value }) => `${fact} ${value}`).sort(),
});

test("a character keeps all that a pack gave it while the pack is away", async () => {
  const [state, zip] = [scratchFolder(), join(scratchFolder(), "extra.zip")];
  writeAddOn(zip, "Attic");
  let cookie;
  /** Resolves with what is saved of the character once the daemon has stopped. */
  async function visit(addOns, play) {
    const args = ["--no-shipped-pack", ...[BASE, ...addOns].flatMap((pack) => ["--pack", pack])];
    const daemon = await startDaemon({ state, args });
    try {
      cookie ??= seedAccounts(daemon, [{ name: "Ada" }])[0];
      await play(await Bot.enter(daemon, cookie), daemon);
    } finally {
      await daemon.stop();
    }
    return valuablesOf(savedCharacter(daemon, "Ada"));
  }
  const stacksOf = (bot, item) => bot.model.holdings.stacks.filter((stack) => stack.item === bot.item(item));

  await visit([], (ada) => assert.equal(ada.count("stick"), 1));

  const earned = await visit([zip], async (ada, daemon) => {
    await ada.takePortal(1, 2);
    await ada.until(() => ada.count("gem") === 2);
    await ada.do({ craft: { recipe: ada.recipe("gem"), count: 1 } });
    await ada.until(() => ada.count("gem") === 3);
    await ada.confirm({ move: { goods: { item: ada.item("stick"), count: 1 }, pocket: Pocket.WORN } });
    await ada.confirm({
      set_bar: {
        shortcuts: [
          { kind: ShortcutKind.SKILL, id: ada.number("skills", "zap") },
          { kind: ShortcutKind.ITEM, id: ada.item("gem") },
        ],
      },
    });
    writeAddOn(zip, "Loft");
    await hangUp(daemon, ada);
    assert.deepEqual([ada.catalogue.zones.at(-1).name, ada.model.holdings.level], ["Loft", 3]);
  });
  assert.deepEqual([earned.worn[0].item, earned.recipes, earned.professions.length], ["tiny:stick", ["extra:gem"], 1]);

  const without = await visit([], async (ada) => {
    assert.deepEqual([ada.zone, ada.model.holdings.level, ada.count("nut")], ["tiny:yard", 2, 60]);
    await ada.do({ attack: ada.sees("rat").id });
    // The pack's flag of the same name has not used this up, and a stack that is now too large takes no more.
    await ada.confirm({ choose: { turn: (await ada.talkTo("cook")).turn } });
    assert.deepEqual(
      stacksOf(ada, "nut")
        .map(({ count }) => count)
        .sort(),
      [1, 60],
    );
  });
  const isNewNut = ({ item, count }) => item === "tiny:nut" && count === 1;
  assert.deepEqual(
    { ...without, bag: without.bag.filter((stack) => !isNewNut(stack)) },
    { ...earned, facts: [...earned.facts, "flag fed 1"].sort() },
  );

  const returned = await visit([zip], async (ada) => {
    await ada.takePortal(1, 2);
    assert.deepEqual([ada.count("gem"), ada.count("stick", Pocket.WORN), ada.model.holdings.level], [3, 1, 3]);
  });
  assert.deepEqual(returned, without);
});
