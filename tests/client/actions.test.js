/** @file What the player's skills, items and the E key ask of the server. */

import assert from "node:assert/strict";
import test from "node:test";
import { engageNearest, swapWeapon, useSkill } from "../../web/src/game/actions.js";
import { BAG_SLOTS, GOLD, Pocket, ReceiptCause, RefusalReason } from "../../web/src/net/protocol.js";
import {
  ANVIL,
  ARBALEST,
  AXE,
  BREAD,
  CROSSBOW,
  GREATSWORD,
  HEN,
  MEND,
  OAK,
  REPEL,
  SLASH,
  SLIME,
  SWORD,
  TELLER,
  WELCOME,
  WHIRL,
  stacksOf,
} from "./fixtures.js";
import { startGame } from "./rigs.js";

const oneOf = (item) => ({ pocket: Pocket.BAG, slot: 0, item, count: 1 });
const wearing = (item) => ["move", { goods: oneOf(item), pocket: Pocket.WORN, slot: 0 }];
const holding = (...items) => ({ holdings: { level: 1, stacks: stacksOf(...items) } });
const wornAre = (...worn) => ({ profiles: [{ ...WELCOME.profiles[0], worn }] });
/** A welcome, since its arrivals are on show at once. */
const among = (...arrivals) => ({ ...WELCOME, moments: [...WELCOME.moments, { arrivals }] });

test("a skill picks the nearest monster and the best weapon for it, even in mid-swap", async (t) => {
  const { game, hear, takeSent } = await startGame(t);
  await hear(holding(SWORD, CROSSBOW, ARBALEST, GREATSWORD));
  useSkill(game, REPEL);
  assert.deepEqual(takeSent(), [wearing(ARBALEST), ["use_skill", { skill: REPEL, target: SLIME }]]);
  useSkill(game, SLASH);
  assert.deepEqual(takeSent(), [wearing(SWORD), ["attack", SLIME]], "the greatsword needs a higher level");
});

test("swapping goes round the families, and a refused swap is forgotten", async (t) => {
  const { game, hear, takeSent } = await startGame(t);
  await hear(holding(SWORD, CROSSBOW, ARBALEST, AXE));
  for (let press = 0; press < 3; press++) swapWeapon(game);
  assert.deepEqual(takeSent(), [ARBALEST, SWORD, ARBALEST].map(wearing));
  await hear({ ack: 3, refusals: [{ sequence: 3, reason: RefusalReason.NOT_READY }] });
  assert.equal(game.weapon, SWORD);
  await hear(holding(SWORD, AXE));
  swapWeapon(game);
  assert.deepEqual(takeSent(), []);
});

test("a helpful skill needs no weapon, and is for the selected player or else for oneself", async (t) => {
  const { game, hear, takeSent } = await startGame(t);
  await hear({ ...among({ id: 9, x: 6, y: 5 }), ...wornAre() });
  for (const id of [SLIME, 9]) {
    game.select(id);
    useSkill(game, MEND);
  }
  assert.deepEqual(
    takeSent(),
    [0, 9].map((target) => ["use_skill", { skill: MEND, target }]),
  );
});

test("a skill for those around needs no target", async (t) => {
  const { game, hear, takeSent } = await startGame(t);
  await hear({ moments: [{ departures: [SLIME] }] });
  useSkill(game, WHIRL);
  assert.deepEqual(takeSent(), [["use_skill", { skill: WHIRL, target: 0 }]]);
});

const anvil = { id: 10, x: 4, y: 5, spot: ANVIL };
const loot = (more) => ({ id: 11, x: 5, y: 9, drop: { item: BREAD, count: 1, expires_ms: 60_000, ...more } });
const fullBag = holding(SWORD, ...Array(BAG_SLOTS).fill(AXE));

for (const [story, update, id] of [
  ["loot before what is nearer", among(anvil, loot()), 11],
  ["no loot that is someone else's", among(anvil, loot({ barred_ms: 60_000 })), 10],
  ["no loot that does not fit, while there is anything else", { ...among(anvil, loot()), ...fullBag }, 10],
  ["gold, however full the bag", { ...among(anvil, loot({ item: GOLD })), ...fullBag }, 11],
  ["of two as near, the one faced", among(anvil, { id: 12, x: 5, y: 6, spot: OAK }), 12],
  ["no resource that has run out", among(anvil, { id: 12, x: 5, y: 6, spot: OAK, wounds: 1 }), 10],
  [
    "a banker with no lines, but no hen",
    among({ id: 13, x: 5, y: 6, npc: HEN }, { id: 14, x: 5, y: 8, npc: TELLER }),
    14,
  ],
]) {
  test(`E picks ${story}`, async (t) => {
    const { game, hear, takeSent } = await startGame(t);
    await hear(update);
    engageNearest(game);
    assert.deepEqual(takeSent(), [["interact", id]]);
  });
}

test("E attacks nothing, and says so when nothing else is near", async (t) => {
  const { game, takeSent } = await startGame(t);
  engageNearest(game);
  assert.deepEqual([takeSent(), game.notice.text], [[], "Nothing is near to take or use"]);
});

test("gains float up only when Holdings tells of them, and not for what was the player's already", async (t) => {
  const { game, hear } = await startGame(t);
  const shown = () =>
    game.stage.scene.flourishes.all.map(({ kind, item, text, amount }) => [kind, item ?? text, amount]);
  await hear(among(loot()));
  engageNearest(game);
  await hear({ ack: 1, moments: [{ departures: [11] }] });
  assert.deepEqual(shown(), []);

  const receipts = [
    { cause: ReceiptCause.PICK_UP, item: BREAD, count: 1 },
    { cause: ReceiptCause.BUY, item: GOLD, count: -6 },
    { cause: ReceiptCause.BUY, item: BREAD, count: 2 },
    { cause: ReceiptCause.WITHDRAW, item: AXE, count: 1 },
  ];
  await hear({ holdings: { level: 1, receipts, professions: [50] } });
  assert.deepEqual(shown(), [
    ["gained", BREAD, 3],
    ["practised", "Woodcutting", 2],
  ]);
});
