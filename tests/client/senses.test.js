/** @file What is heard, and what a screen reader is told, for what the server says. */

import assert from "node:assert/strict";
import test from "node:test";
import { announced, commentOn } from "../../web/src/game/commentary.js";
import { Channel, EventKind, GOLD, ReceiptCause, RefusalReason } from "../../web/src/net/protocol.js";
import { Desk } from "../../web/src/panels/logic/desk.js";
import { cued } from "../../web/src/sound/cues.js";
import { SoundsOfPlay } from "../../web/src/sound/sounds-of-play.js";
import { BREAD, CATALOGUE, OAK, SLIME, WELCOME, YOU } from "./fixtures.js";
import { startGame } from "./rigs.js";

const SLAM = CATALOGUE.skills.length;
const BOSS = CATALOGUE.npcs.length + 1;
const catalogue = {
  ...CATALOGUE,
  skills: [...CATALOGUE.skills, { ...CATALOGUE.skills[0], name: "Slam", marks: { warning_ms: 900 } }],
  npcs: [...CATALOGUE.npcs, { ...CATALOGUE.npcs[0], boss: true, phases: [] }],
  levels: [],
};

/** `after` gives the sounds of an update and of the frames that follow it, with a star on those overheard. */
async function listen(t) {
  let nowMs = 0;
  t.mock.method(performance, "now", () => nowMs);
  const { game, hear } = await startGame(t, { catalogue });
  const sounds = new SoundsOfPlay(new Desk(game));
  const [heard, told] = [[], []];
  t.after(commentOn(game));
  t.after(cued.listen((name, place) => heard.push(place ? `${name}*` : name)));
  t.after(announced.listen((text) => told.push(text.replace(/[\u2068\u2069]/g, ""))));
  async function after(update, { frameMs = 16, forMs = 1000 } = {}) {
    await hear(update);
    for (const endMs = nowMs + forMs; nowMs < endMs;) {
      game.stage.scene.advance((nowMs += frameMs));
      sounds.follow(nowMs);
    }
    return heard.splice(0);
  }
  return { game, told, after, music: () => sounds.musicAt(nowMs) };
}

const events = (...events) => ({ moments: [{ events }] });
const blow = (actor, target, health) => ({ kind: EventKind.HIT, actor, target, amount: 5, health });

test("a blow sounds once: near if it is the player's, overheard if not, and never after a hidden spell", async (t) => {
  const { after, told } = await listen(t);
  assert.deepEqual(await after(events(blow(YOU, SLIME, 10))), ["hit"]);
  assert.deepEqual(await after(events(blow(99, SLIME, 5))), ["hit*"]);
  assert.deepEqual(await after(events(blow(YOU, SLIME, 3)), { frameMs: 700 }), []);
  assert.deepEqual(await after(events(blow(YOU, SLIME, 0))), ["hit", "slain"]);
  assert.deepEqual(await after(events(blow(99, YOU, 0))), ["hurt", "death"]);
  assert.deepEqual(told, ["Slime is defeated."]);
});

test("an evaded blow is a miss, seen and heard", async (t) => {
  const { game, after } = await listen(t);
  const refusal = { sequence: game.send({ attack: SLIME }), reason: RefusalReason.EVADED };
  assert.deepEqual(await after({ refusals: [refusal] }, { forMs: 100 }), ["refusal", "miss"]);
  assert.equal(game.stage.scene.flourishes.all[0].kind, "missed");
});

test("each stroke of work has its tool's sound, and goods and chat have theirs", async (t) => {
  const { after } = await listen(t);
  const work = { kind: EventKind.WORKING, actor: YOU, target: 7, amount: 900 };
  const moments = [{ arrivals: [{ id: 7, x: 5, y: 6, spot: OAK }], events: [work] }];
  assert.deepEqual(await after({ moments }, { forMs: 2000 }), ["chop", "chop"]);
  const receipt = (cause, item) => ({ holdings: { ...WELCOME.holdings, receipts: [{ cause, item, count: 1 }] } });
  assert.deepEqual(await after(receipt(ReceiptCause.PICK_UP, GOLD)), ["coins"]);
  assert.deepEqual(await after(receipt(ReceiptCause.CRAFT, BREAD)), ["craft"]);
  const chat = [Channel.WORLD, Channel.WHISPER].map((channel) => ({ channel, from: "Juno", text: "Hi" }));
  assert.deepEqual(await after({ chat }), ["whisper"]);
});

test("marks under the player are loud, and are told with the way out", async (t) => {
  const { after, told } = await listen(t);
  const marked = (...tiles) => {
    const marks = { skill: SLAM, remaining_ms: 900, tiles: tiles.map(([x, y]) => (y << 12) | x) };
    return events({ kind: EventKind.MARKED, actor: SLIME, marks });
  };
  assert.deepEqual(await after(marked([7, 5])), ["marked*"]);
  assert.deepEqual(await after(marked([5, 5], [4, 5], [6, 5], [5, 6])), ["marked"]);
  assert.deepEqual(await after(events({ kind: EventKind.LANDED, actor: SLIME, skill: SLAM })), ["miss", "blast*"]);
  assert.deepEqual(told, ["Slam! Move 1 up."]);
});

test("sinking health is told at a half and a quarter", async (t) => {
  const { after, told } = await listen(t);
  for (const health of [40, 29, 20, 14, 10]) await after({ vitals: { health, max_health: 60 } }, { forMs: 0 });
  assert.deepEqual(told, ["Your health is down to 29 of 60.", "Your health is down to 14 of 60."]);
});

test("a boss has its music, which outlasts it a little", async (t) => {
  const { after, music } = await listen(t);
  await after({ ...WELCOME, welcome: { ...WELCOME.welcome, music: "cave" } });
  assert.equal(music(), "cave");
  await after({ moments: [{ arrivals: [{ id: 9, x: 7, y: 7, npc: BOSS }] }] });
  await after(events(blow(YOU, 9, 0)));
  assert.equal(music(), "boss");
  await after({}, { forMs: 4000 });
  assert.equal(music(), "cave");
});
