/** @file Quests as a client follows them, through sockets, journeys and reloads. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { ChoiceKind, PageSpeaker, PartyRequestAction, ReceiptCause } from "../../web/src/net/protocol.js";
import { awaitsUseOf, businessOf, openGoals } from "../../web/src/net/quests.js";
import { ARENA, SAGA, add, copyOf, set, write } from "../cli/packs.js";
import { Bot, daemonFor } from "../support/bot.js";
import { scratchFolder } from "../support/daemon.js";
import { seedAccounts, sql } from "../support/database.js";
import { limit } from "../support/limits.js";

async function enterSaga(t, saga = SAGA, ...more) {
  const daemon = await daemonFor(t, { args: ["--no-shipped-pack", "--pack", ARENA, "--pack", saga, ...more] });
  return { daemon, ada: await Bot.enter(daemon, seedAccounts(daemon, [{ name: "Ada" }])[0]) };
}

const businessWith = (bot, name) => businessOf(bot.model.holdings, bot.catalogue, bot.sees(name))?.business;
const deedsToDo = (bot) => openGoals(bot.model.holdings, bot.catalogue).map(({ goal }) => goal.do);
const isDone = (bot, quest) => bot.model.holdings.quests_done.includes(bot.number("quests", quest));

test("a client can follow a quest from its offer to its reward", async (t) => {
  const { daemon, ada } = await enterSaga(t, copyOf(SAGA, set("quests.json", "rats.stages.0.goals.0.count", 1)));
  const { host, pages } = await ada.until(() => ada.model.conversation);
  const elder = ada.number("npcs", "elder");
  const said = pages.map(({ speaker, npc, text }) => [speaker, npc, text]);
  assert.deepEqual([host, said], [0, [[PageSpeaker.NPC, elder, "Over here, Ada."]]]);
  assert.deepEqual(
    [businessWith(ada, "elder"), businessWith(ada, "board"), businessWith(ada, "bell")],
    ["offer", "offer", undefined],
  );

  const offer = await ada.talkTo("elder");
  const rats = ada.number("quests", "rats");
  assert.deepEqual(
    [offer.quest, offer.choices],
    [rats + 1, [{ kind: ChoiceKind.ACCEPT, text: "Gladly.", quest: rats, original: "" }]],
  );
  await ada.confirm({ choose: { turn: offer.turn } });
  assert.equal(await ada.do({ choose: { turn: offer.turn } }), "STALE_CHOICE");
  assert.deepEqual([ada.model.conversation, businessWith(ada, "elder")], [undefined, "waiting"]);
  assert.deepEqual(deedsToDo(ada), ["reach", "kill", "bring"]);

  await ada.do({ attack: ada.sees("rat").id });
  await ada.until(() => !deedsToDo(ada).includes("kill"));
  await ada.do({ interact: ada.sees("merchant").id });
  await ada.until(() => ada.model.vitals.visiting);
  await ada.confirm({ buy: { item: ada.item("herb"), count: 3 } });
  assert.equal(businessWith(ada, "elder"), "due");

  const again = await Bot.enter(daemon, ada.cookie);
  await again.confirm({ choose: { turn: (await again.talkTo("elder")).turn } });
  assert.ok(isDone(again, "rats"));
  assert.deepEqual(
    again.receipts.map(({ cause, item, count }) => [cause, item, count]),
    [
      ["herb", -3],
      ["gold", 10],
      ["mail", 1],
      ["hammer", 1],
    ].map(([item, count]) => [ReceiptCause.QUEST, again.item(item), count]),
  );
  assert.equal(sql(daemon, "SELECT count(*) FROM ledger WHERE cause = 'quest' AND about = 'saga:rats'"), "5");
  await again.confirm({ choose: { turn: again.model.conversation.turn } });
  assert.ok(awaitsUseOf(again.model.holdings, again.catalogue, again.item("letter")));
});

test("progress goes through a journey, and through a reload that renumbers the quests", async (t) => {
  const saga = copyOf(SAGA);
  const { daemon, ada } = await enterSaga(t, saga);
  await ada.confirm({ choose: { turn: (await ada.talkTo("ferryman")).turn, choice: 2 } });
  const { turn } = await ada.talkTo("ferryman");

  set("quests.json", "welcome", undefined)(saga);
  const { edition } = ada.model.welcome;
  process.kill(daemon.pid, "SIGHUP");
  await ada.until(() => ada.model.welcome.edition > edition && ada.model.holdings);
  assert.equal(await ada.do({ choose: { turn, choice: 2 } }), "STALE_CHOICE");
  const climb = ada.number("quests", "climb") - 1;
  assert.deepEqual(ada.model.holdings.quests, [{ quest: climb, stage: 0, counts: [0] }]);

  ada.connection.send({ choose: { turn: (await ada.talkTo("ferryman")).turn, choice: 2 } });
  await ada.until(() => ada.model.holdings.quests_done.includes(climb));
  assert.deepEqual([ada.zone, ada.tile, ada.count("gold")], ["saga:tower", [3, 0], 102]);
});

test("joining a party earns its achievement", async (t) => {
  const { daemon, ada } = await enterSaga(t);
  const bob = await Bot.register(daemon, "Bob");
  await ada.do({ party: { action: PartyRequestAction.INVITE, name: "Bob" } });
  const { inviter } = await bob.until(() => bob.model.invitation);
  await bob.do({ party: { action: PartyRequestAction.ACCEPT, name: inviter } });
  for (const bot of [ada, bob])
    await bot.until(() => bot.model.holdings.achievements.includes(bot.number("achievements", "friendly")));
});

test("only so many topics and asides are shown at once", async (t) => {
  const [topics, pages] = [limit("Offers and reminders of one NPC"), limit("Pages that come of no conversation")];
  const stages = [{ journal: "A", goals: [{ do: "party" }] }];
  const quests = (prefix, length, more) =>
    Array.from({ length }, (_, i) => [`${prefix}${i}`, { name: "A", offer: ["A"], stages, ...more }]);
  const many = [...quests("offered", topics, { giver: "arena:elder" }), ...quests("begun", pages, { automatic: true })];
  const { ada } = await enterSaga(t, copyOf(SAGA, add("quests.json", many)));
  assert.equal((await ada.until(() => ada.model.conversation)).pages.length, pages);
  const menu = await ada.talkTo("elder");
  assert.deepEqual([menu.pages[0].text, menu.choices.length], ["Welcome.", topics]);
  await ada.do({ choose: { turn: menu.turn } });
  assert.equal(ada.model.conversation.pages[0].text, "Rats!");
});

test("an automatic quest does not begin in a world that a later pack has made it impossible in", async (t) => {
  const away = scratchFolder();
  write(
    "pack.json",
    JSON.stringify({ name: "away", format: 1, depends: ["arena"], start: { zone: "arena:yard" } }),
  )(away);
  const { ada } = await enterSaga(t, SAGA, "--pack", away);
  await ada.confirm({ drop: { item: ada.item("gold"), count: 1 } });
  assert.deepEqual([ada.model.holdings.quests, ada.model.conversation], [[], undefined]);
});

test("a choice that began a quest is not offered again when the quest is abandoned", async (t) => {
  const choices = [{ text: "Work?", then: { start: "rats", gold: 50 } }];
  const { ada } = await enterSaga(
    t,
    copyOf(SAGA, set("dialogues.json", "bell", { fixture: "bell", say: ["A"], choices })),
  );
  await ada.confirm({ choose: { turn: (await ada.talkTo("bell")).turn } });
  await ada.confirm({ abandon: ada.number("quests", "rats") });
  assert.deepEqual([(await ada.talkTo("bell")).choices, businessWith(ada, "elder")], [[], "offer"]);
});

test("the catalogue says where each goal is, and keeps what is said to itself", async (t) => {
  const nosy = { name: "Nosy", goal: { do: "reach", zone: "hall", area: "nook" } };
  const { ada } = await enterSaga(t, copyOf(SAGA, set("achievements.json", "nosy", nosy)));
  const { quests, zones, spots, npcs, achievements } = ada.catalogue;
  const [hall, tower] = ["hall", "tower"].map((zone) => ada.number("zones", zone));
  const [welcome, rats] = quests;
  assert.deepEqual(welcome.stages[0].goals, [
    { do: "reach", count: 1, zone: hall, area: "nook", places: [[hall, 6, 2]] },
  ]);
  assert.deepEqual(
    [rats.places, ...rats.stages[0].goals.map(({ places }) => places)],
    [[[hall, 2, 1]], [[hall, 3, 2]], [[hall, 2, 3]], [[hall, 2, 1]]],
  );
  assert.deepEqual([rats.rewards.gold, rats.rewards.recipe], [10, ada.recipe("tonic")]);
  assert.deepEqual(achievements[0].goal, { do: "kill", count: 3 });
  assert.deepEqual(
    [achievements[0].areas, achievements.at(-1).areas],
    [undefined, [{ x: 6, y: 0, width: 1, height: 5 }]],
  );
  assert.deepEqual(zones[hall], {
    ...{ key: "saga:hall", name: "Hall", map_url: ada.model.welcome.map_url, width: 14, height: 5 },
    instance: false,
    portals: [{ x: 0, y: 0, to: [tower, 1, 0] }],
  });
  assert.deepEqual(
    spots.filter(({ fixture }) => fixture).map(({ name }) => name),
    ["Board", "Bell"],
  );
  assert.ok(npcs[ada.number("npcs", "ferryman")].talks);
  assert.doesNotMatch(JSON.stringify(ada.catalogue), /Over here|Snug|Well\?|Peace at last|Going somewhere/);
});
