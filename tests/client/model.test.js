import assert from "node:assert/strict";
import test from "node:test";
import { applyUpdate, createModel, healthOf, ownEntity } from "../../web/src/net/model.js";
import { Direction, EventKind, TradeStage } from "../../web/src/net/protocol.js";
import { CATALOGUE, POISON, SLIME, SLOW, WELCOME, YOU, stepOf, updateOf } from "./fixtures.js";

function modelAfter(...updates) {
  const model = createModel();
  for (const update of [WELCOME, ...updates]) applyUpdate(model, updateOf(update), 1000);
  return model;
}
const slimeHealth = (model) => healthOf(model, CATALOGUE, model.entities.get(SLIME));

test("steps move and turn whoever takes them", () => {
  const steps = [stepOf(YOU, Direction.UP), stepOf(YOU, Direction.RIGHT), stepOf(99, Direction.UP)];
  const { x, y, facing } = ownEntity(modelAfter({ moments: [{ steps }] }));
  assert.deepEqual({ x, y, facing }, { x: 6, y: 4, facing: Direction.RIGHT });
});

test("health comes from an arrival's wounds, and then from the events that change it", () => {
  const after = (event) => slimeHealth(modelAfter({ moments: [{ events: [{ target: SLIME, ...event }] }] }));
  assert.equal(slimeHealth(modelAfter()), 15);
  assert.equal(after({ kind: EventKind.HIT, health: 0 }), 0);
  assert.equal(after({ kind: EventKind.HEALED, health: 20 }), 20);
  assert.equal(after({ kind: EventKind.NOTICED }), 15);
});

test("an id that departs and arrives in one moment is a new entity", () => {
  const model = modelAfter(
    { moments: [{ events: [{ kind: EventKind.HIT, target: SLIME, health: 0 }] }] },
    { moments: [{ departures: [SLIME], arrivals: [{ id: SLIME, x: 1, y: 1, npc: 1 }] }] },
  );
  assert.equal(slimeHealth(model), 20);
});

test("a welcome forgets the view, but not what the player holds", () => {
  const model = modelAfter({
    welcome: { ...WELCOME.welcome, you: 7, zone: "core:cave" },
    moments: [{ arrivals: [{ id: 7 }] }],
  });
  assert.deepEqual([...model.entities.keys()], [7]);
  assert.equal(model.profiles.size, 0);
  assert.equal(model.holdings.stacks.length, 2);
});

test("an update with no news of acks or cooldowns leaves them as they were", () => {
  const model = modelAfter({ ack: 4, cooldowns: [{ skill: 2, remaining_ms: 500 }] }, { pong: 1 });
  assert.equal(model.ack, 4);
  assert.equal(model.readyAtMs.get(2), 1500);
});

test("effects come and go with their events, and death ends them all", () => {
  const after = (...events) => modelAfter({ moments: [{ events: events.map((it) => ({ target: SLIME, ...it })) }] });
  const effectsAfter = (...events) => after(...events).entities.get(SLIME).effects;
  const [slowed, poisoned] = [SLOW, POISON].map((effect) => ({ kind: EventKind.AFFECTED, effect }));
  assert.deepEqual(effectsAfter(slowed, poisoned, slowed), [SLOW, POISON]);
  assert.deepEqual(effectsAfter(slowed, poisoned, { kind: EventKind.RELIEVED, effect: SLOW }), [POISON]);
  assert.deepEqual(effectsAfter(poisoned, { kind: EventKind.SUFFERED, health: 0 }), []);
  assert.equal(slimeHealth(after({ kind: EventKind.SUFFERED, health: 3 })), 3);
});

test("a trade is kept until it closes, or a welcome comes", () => {
  const opened = { trade: { stage: TradeStage.OPEN, partner: 9 } };
  assert.equal(modelAfter(opened, { pong: 1 }).trade.partner, 9);
  assert.equal(modelAfter(opened, { trade: {} }).trade, undefined);
  assert.equal(modelAfter(opened, WELCOME).trade, undefined);
});

test("a party outlasts a welcome that names it, and takes frames for the members that it has", () => {
  const members = [{ name: "Ada" }, { name: "Bo", frame: { member: 1, health: 9 } }];
  const formed = { fellowship: { party: 4, members }, ties: { guild: 2 } };
  const frames = [1, 2].map((member) => ({ member, health: 5 }));
  const { party, ties } = modelAfter(formed, { welcome: { ...WELCOME.welcome, party: 4 }, frames });
  assert.deepEqual([party.members.map(({ frame }) => frame?.health), ties], [[undefined, 5], undefined]);
  assert.equal(modelAfter(formed, WELCOME).party, undefined);

  const invited = { fellowship: { inviter: "Bo", lapses_ms: 500 } };
  assert.deepEqual(modelAfter(invited).invitation, { inviter: "Bo", lapsesAtMs: 1500 });
  assert.equal(modelAfter(invited, formed).invitation, undefined);
});
