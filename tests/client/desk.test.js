/** @file The panels' commands and windows, against a server that answers as slowly as the test likes. */

import assert from "node:assert/strict";
import test from "node:test";
import {
  GOLD,
  INERT,
  Pocket,
  ReceiptCause,
  RefusalReason,
  ShortcutKind,
  TradeStage,
} from "../../web/src/net/protocol.js";
import { Desk } from "../../web/src/panels/logic/desk.js";
import { answerTrade, proposedTrade, setOffer } from "../../web/src/panels/logic/offers.js";
import {
  answerForSkill,
  barOf,
  homelessSkill,
  pressBarSlot,
  putOnBar,
  skillThing,
} from "../../web/src/panels/logic/shortcuts.js";
import { stackThing } from "../../web/src/panels/logic/stacks.js";
import { MEND, SHOOT, SLASH, WELCOME, WHIRL } from "./fixtures.js";
import { startGame } from "./rigs.js";
import {
  BANKER,
  BLADE,
  FORGE,
  INGOT,
  MAIL,
  ORE,
  POTION,
  SMITH,
  SWORD,
  WORKSHOP,
  holdingsOf,
  plain,
} from "./workshop.js";

const [AT_SMITH, AT_BANKER, AT_FORGE, PARTNER] = [10, 11, 12, 13];
const NEIGHBOURS = [
  { id: AT_SMITH, npc: SMITH + 1 },
  { id: AT_BANKER, npc: BANKER + 1 },
  { id: AT_FORGE, spot: FORGE + 1 },
  { id: PARTNER },
];

async function sitDown(t, held, visiting = 0, catalogue = WORKSHOP) {
  const world = await startGame(t, { catalogue });
  const desk = new Desk(world.game);
  const visit = (visiting, more) => world.hear({ vitals: { health: 60, visiting }, ...more });
  const profiles = [{ id: PARTNER, name: "Old Tom" }];
  await visit(visiting, { profiles, moments: [{ arrivals: NEIGHBOURS }], holdings: holdingsOf(held) });
  const thing = (at) => stackThing(desk, desk.holdings.stacks[at]);
  const labels = (at) =>
    thing(at)
      .actions()
      .map(({ label }) => label);
  const doTheObvious = (at) =>
    thing(at)
      .actions()
      .find(({ isObvious }) => isObvious)
      ?.run();
  return { ...world, desk, visit, thing, labels, doTheObvious };
}

test("clicks that outrun the disk never ask for more than is held, and change nothing that is shown", async (t) => {
  const { hear, takeSent, thing, doTheObvious } = await sitDown(t, { bag: [[ORE, 2]] }, AT_SMITH);
  for (let click = 0; click < 3; click++) doTheObvious(0);
  assert.deepEqual(
    takeSent().map(([kind, { count }]) => [kind, count]),
    [
      ["sell", 1],
      ["sell", 1],
    ],
  );

  await hear({ ack: 2 });
  assert.deepEqual([thing(0).count, thing(0).isPending], [2, true]);
  await hear({ holdings: holdingsOf({ bag: [[ORE, 1]], ack: 1 }) });
  doTheObvious(0);
  assert.deepEqual(takeSent(), []);
});

test("a refusal, a zone that starts afresh or a lost socket frees what was spoken for", async (t) => {
  const { game, hear, drop, takeSent, thing, doTheObvious } = await sitDown(t, { bag: [[POTION, 5]] });
  doTheObvious(0);
  doTheObvious(0);
  assert.equal(takeSent().length, 1);
  await hear({ refusals: [{ sequence: 1, reason: RefusalReason.NOT_NEEDED }] });
  assert.deepEqual([thing(0).isPending, game.notice.text], [false, "That would do nothing just now"]);

  for (const lose of [() => hear(WELCOME), () => drop(1006)]) {
    doTheObvious(0);
    assert.ok(thing(0).isPending);
    await lose();
    assert.ok(!thing(0).isPending);
  }
});

test("a stack offers only what can be done with it", async (t) => {
  const bag = [
    [BLADE, 1],
    [INGOT, 3],
    [INERT, 2],
  ];
  const { labels, visit } = await sitDown(t, { bag }, AT_SMITH);
  assert.deepEqual(labels(0), ["Sell", "Wear", "Put on bar", "Move", "Drop…"]);
  assert.deepEqual(labels(1), ["Split…", "Move", "Drop…"], "the shop's own price of 0 beats the item's value");
  assert.deepEqual(labels(2), ["Split…", "Move"]);
  await visit(AT_BANKER);
  assert.deepEqual(labels(2), ["Deposit 1", "Deposit…", "Deposit 2", "Split…", "Move"]);
});

test("a withdrawal takes what fits, and goes round a slot that could not hold it", async (t) => {
  const held = { bank: [[SWORD, 50]], bag: Array(27).fill([MAIL, 1]) };
  const { takeSent, thing } = await sitDown(t, held, AT_BANKER);
  thing(27).dropOn({ kind: "pocket", pocket: Pocket.BAG, slot: 30 }, false)();
  const goods = { pocket: Pocket.BANK, slot: 1, item: SWORD, count: 3 };
  assert.deepEqual(takeSent(), [["move", { goods, pocket: Pocket.BAG, slot: 0 }]]);
});

test("the bar changes at once, each change on top of the last, and goes back if refused", async (t) => {
  const { desk, hear } = await sitDown(t);
  const ids = () => barOf(desk).flatMap((shortcut) => shortcut?.id ?? []);
  for (const skill of [2, 0]) putOnBar(desk, skillThing(desk, skill));
  assert.deepEqual(ids(), [2, 0]);
  await hear({ refusals: [1, 2].map((sequence) => ({ sequence, reason: RefusalReason.PAUSED })) });
  assert.deepEqual(ids(), []);
});

test("an item on the bar is used up, or worn once however often it is pressed", async (t) => {
  const shortcuts = [POTION, MAIL, SWORD, BLADE].map((id) => ({ kind: ShortcutKind.ITEM, id }));
  const held = {
    bag: [
      [POTION, 2],
      [MAIL, 1],
    ],
    worn: { 1: SWORD },
    bar: { shortcuts },
  };
  const { desk, game, takeSent } = await sitDown(t, held);
  for (const slot of [0, 1, 1, 2, 3]) pressBarSlot(desk, slot);
  assert.deepEqual(
    takeSent().map(([kind]) => kind),
    ["use", "move"],
  );
  assert.deepEqual([plain(game.notice.text), desk.barSlot], ["You have no Blade in your bag", 3]);
});

test("a visit brings the bag and takes it away again, and waits beneath a page", async (t) => {
  const { desk, takeSent, visit } = await sitDown(t, {}, AT_SMITH);
  assert.deepEqual(
    [desk.layout.shown, desk.services],
    [
      ["visit", "bag"],
      ["shop", "teacher"],
    ],
  );
  desk.toggle("crafting");
  assert.deepEqual([desk.layout.shown, desk.counter], [["crafting", "bag"], undefined]);
  desk.backOut();
  assert.equal(desk.counter, "shop");

  desk.backOut();
  await visit(AT_SMITH);
  assert.deepEqual([desk.layout.shown, takeSent()], [[], [["end_visit", {}]]]);
  assert.equal(desk.backOut(), false);
  await visit(AT_SMITH, { ack: 1 });
  assert.equal(desk.counter, "shop", "it was asked for again within the tick");
});

test("leaving a station closes crafting only if the station opened it", async (t) => {
  const { desk, visit } = await sitDown(t, {}, AT_FORGE);
  assert.deepEqual([desk.layout.shown, desk.station], [["crafting"], FORGE]);
  await visit(0);
  assert.deepEqual(desk.layout.shown, []);
  desk.toggle("crafting");
  await visit(AT_FORGE);
  await visit(0);
  assert.deepEqual(desk.layout.shown, ["crafting"]);
});

test("quick additions to an offer build on each other", async (t) => {
  const { desk, hear, takeSent, doTheObvious } = await sitDown(t, {
    bag: [
      [ORE, 5],
      [ORE, 2],
    ],
    gold: 9,
  });
  await hear({ trade: { stage: TradeStage.OPEN, partner: PARTNER, version: 1 } });
  for (const at of [0, 1, 1]) doTheObvious(at);
  setOffer(desk, GOLD, 4);
  const offers = takeSent().map(([, { amounts }]) => amounts.map(({ count }) => count));
  assert.deepEqual(offers, [[5], [7], [7, 4]]);
  await hear({ trade: { stage: TradeStage.CLOSED } });
  assert.deepEqual([desk.layout.shown, desk.game.chat.tabs.all.lines], [[], []], "only receipts announce a trade");
});

test("a proposed trade is agreed to once, or declined, and whoever proposed it can only call it off", async (t) => {
  const { desk, hear, takeSent } = await sitDown(t);
  await hear({ trade: { stage: TradeStage.INVITED, partner: PARTNER } });
  for (const isWanted of [true, true]) answerTrade(desk, isWanted);
  assert.deepEqual(takeSent(), [["invite", PARTNER]]);
  await hear({ ack: 1, trade: { stage: TradeStage.INVITING, partner: PARTNER } });
  for (const isWanted of [true, false, false]) answerTrade(desk, isWanted);
  assert.deepEqual([takeSent(), proposedTrade(desk)], [[["end_trade", {}]], undefined]);
});

test("the player is asked about each new skill of use to them that found no slot, and a slot's key places it", async (t) => {
  const levels = [WORKSHOP.levels[0], { ...WORKSHOP.levels[1], skills: [SLASH, SHOOT, MEND, WHIRL] }];
  const { desk, hear, takeSent } = await sitDown(t, {}, 0, { ...WORKSHOP, levels });
  const bar = { shortcuts: [{ kind: ShortcutKind.SKILL, id: SLASH }] };
  await hear({ holdings: holdingsOf({ level: 2, bar }) });
  assert.equal(homelessSkill(desk), MEND);
  answerForSkill(desk, MEND, true);
  assert.equal(homelessSkill(desk), undefined, "the next waits until this one has its slot");
  pressBarSlot(desk, 0);
  assert.deepEqual([barOf(desk)[0].id, takeSent().map(([kind]) => kind)], [MEND, ["set_bar"]]);

  assert.equal(homelessSkill(desk), WHIRL);
  putOnBar(desk, skillThing(desk, WHIRL));
  assert.equal(homelessSkill(desk), undefined);
});

test("a receipt that comes while a zone loads is told once it has", async (t) => {
  const { game, hear } = await sitDown(t);
  const holdings = holdingsOf({ receipts: [{ cause: ReceiptCause.PICK_UP, item: ORE, count: 2 }] });
  await hear({ ...WELCOME, welcome: { ...WELCOME.welcome, map_url: "/cave" }, holdings });
  assert.deepEqual(
    game.chat.tabs.all.lines.map(({ text }) => plain(text)),
    ["You pick up [Ore] ×2"],
  );
});

test("what was held is not read by another catalogue's numbers", async (t) => {
  const { desk, hear } = await sitDown(t, { bag: [[ORE, 1]] });
  const arrive = (catalogue_url) =>
    hear({ ...WELCOME, welcome: { ...WELCOME.welcome, catalogue_url }, holdings: undefined });
  await arrive(WELCOME.welcome.catalogue_url);
  assert.equal(desk.holdings.stacks.length, 1);
  await arrive("/another");
  assert.equal(desk.holdings, undefined);
});

for (const [story, befall] of [
  ["a fall", ({ hear }) => hear({ vitals: { health: 0 } })],
  ["a lost connection", ({ drop }) => drop()],
]) {
  test(`${story} puts away a question that is being asked`, async (t) => {
    const world = await sitDown(t, { bag: [[ORE, 9]] });
    world.desk.ask({ title: "Split", item: ORE, most: 8, onAnswer: assert.fail });
    assert.ok(world.desk.question);
    await befall(world);
    assert.equal(world.desk.question, undefined);
  });
}
