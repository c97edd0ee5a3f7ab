import assert from "node:assert/strict";
import test from "node:test";
import { ChoiceKind, PageSpeaker } from "../../web/src/net/protocol.js";
import { Desk } from "../../web/src/panels/logic/desk.js";
import { stackThing } from "../../web/src/panels/logic/stacks.js";
import { cuesOf, remedyCues } from "../../web/src/quests/logic/cues.js";
import { Guide } from "../../web/src/quests/logic/guide.js";
import { zonePins } from "../../web/src/quests/logic/pins.js";
import { cued } from "../../web/src/sound/cues.js";
import { limit } from "../support/limits.js";
import { ARMS, CAVE, ERRANDS, PESTS, RAT, TOWN, progressOf } from "./errands.js";
import { SLIME as SMITH_ENTITY, WELCOME } from "./fixtures.js";
import { startGame } from "./rigs.js";
import { FORGE, HAMMER, INGOT, POTION, SMITH, plain } from "./workshop.js";

async function startGuide(t, holdings, catalogue = ERRANDS) {
  const stored = new Map();
  const storage = { getItem: (name) => stored.get(name) ?? null, setItem: (name, text) => stored.set(name, text) };
  Object.defineProperty(globalThis, "localStorage", { value: storage, configurable: true });
  const world = await startGame(t, { catalogue });
  world.game.model.holdings = undefined;
  const desk = new Desk(world.game);
  const guide = new Guide(desk);
  const hold = (more) => world.hear({ holdings: progressOf(more) });
  await hold(holdings);
  return { ...world, desk, guide, hold };
}

const pests = (stage, ...counts) => ({ quests: [{ quest: PESTS, stage, counts }] });

test("the tracker follows the story, then what the player takes on, and at last an achievement", async (t) => {
  const { guide, hold } = await startGuide(t, { quests_offered: [PESTS, ARMS] });
  assert.deepEqual([guide.tracked.key, guide.task.goal.npc], ["Arms", SMITH]);
  await hold({ ...pests(0, 0, 0), quests_offered: [ARMS] });
  assert.equal(guide.tracked.key, "Pests");
  guide.track("Arms");
  await hold({ ...pests(0, 1, 0), quests_offered: [ARMS] });
  assert.equal(guide.tracked.key, "Arms");
  await hold({ quests_done: [PESTS, ARMS], achievement_counts: [4, 2] });
  assert.deepEqual([guide.tracked.name, guide.task.goal.text, guide.task.count], ["Cull", "Defeat four.", 2]);
  await hold({ quests_done: [PESTS, ARMS], achievements: [0, 1] });
  assert.equal(guide.tracked, undefined);
});

test("markers and the arrow go from the giver to a portal, to a live monster, and back", async (t) => {
  const { desk, guide, hold, hear, takeSent } = await startGuide(t, { quests_offered: [PESTS] });
  const marks = () => [SMITH, RAT].map((npc) => guide.marks.get(ERRANDS.npcs[npc]));
  assert.deepEqual([marks(), guide.aim(0).subject.id], [["offer", undefined], SMITH_ENTITY]);
  await hold(pests(0, 0, 0));
  assert.deepEqual([marks(), guide.aim(0)], [["waiting", "kill"], { tile: { x: 19, y: 10 }, through: CAVE }]);
  const goalIn = (zone) => zonePins(desk, guide, zone).find(({ kind }) => kind === "goal").tile;
  assert.deepEqual([TOWN, CAVE].map(goalIn), [
    { x: 19, y: 10 },
    { x: 9, y: 9 },
  ]);

  const rat = (id, x, wounds) => ({ id, x, y: 5, npc: RAT + 1, wounds });
  await hear({ moments: [{ arrivals: [rat(7, 6, 9), rat(8, 12, 0), rat(9, 10, 0)] }] });
  desk.game.stage.scene.advance(performance.now() + 1000);
  guide.takeStep();
  assert.deepEqual(takeSent(), [["attack", 9]]);
  await hold(pests(0, 2, 0));
  assert.deepEqual([marks(), guide.aim(0).subject.id], [["due", undefined], SMITH_ENTITY]);
});

test("a craft points at its station, and only there at its recipe", async (t) => {
  const bag = [
    [INGOT, 2],
    [HAMMER, 1],
  ];
  const { desk, guide, hear } = await startGuide(t, { quests: [{ quest: ARMS, counts: [0] }], bag, professions: [20] });
  desk.open("crafting");
  assert.deepEqual(cuesOf(desk, guide.task.step), []);
  await hear({ moments: [{ arrivals: [{ id: 7, x: 5, y: 6, spot: FORGE + 1 }] }], vitals: { health: 9, visiting: 7 } });
  assert.deepEqual(cuesOf(desk, guide.task.step), ["craft 1", "recipe 1", "open crafting"]);
});

test("each milestone has a fanfare, the grandest its sound, and a quest's news replaces its older news", async (t) => {
  const { guide, hold } = await startGuide(t, pests(0, 0, 0));
  const sounds = [];
  t.after(cued.listen((name) => sounds.push(name)));
  const shown = () => guide.herald.fanfares.map(({ heading, text }) => plain(`${heading}: ${text}`));
  await hold(pests(0, 1, 0));
  assert.deepEqual(shown(), []);
  await hold(pests(1, 0));
  assert.deepEqual(shown(), ["Next in Pests: Stage 1"]);
  await hold({ quests_done: [PESTS], achievements: [1], level: 2 });
  assert.deepEqual(shown(), [
    "Quest complete: Pests",
    "Level 2: New skill: Skill 3",
    "Achievement: Cull: Defeat four.",
  ]);
  assert.deepEqual(sounds, ["progress", "quest", "questDone"]);
});

test("quests that a reload numbers afresh are no news", async (t) => {
  const { guide, hear, hold } = await startGuide(t, { quests_done: [PESTS] });
  await hear({ ...WELCOME, welcome: { ...WELCOME.welcome, catalogue_url: "/next" }, holdings: undefined });
  await hold({ quests_done: [ARMS] });
  assert.deepEqual([guide.herald.fanfares, guide.agenda[0].key], [[], "Arms"]);
});

test("nothing that was numbered by one edition is shown with the next", async (t) => {
  const { guide, hear, hold } = await startGuide(t, pests(0, 0, 0));
  await hold(pests(1, 0));
  await hear({ ...WELCOME, welcome: { ...WELCOME.welcome, catalogue_url: "/next" }, holdings: undefined });
  assert.deepEqual([guide.herald.fanfares, guide.agenda, guide.tracked, guide.marks.size], [[], [], undefined, 0]);
});

test("the chosen quest stays tracked in a browser that stores nothing", async (t) => {
  const { guide, hold } = await startGuide(t, { quests_offered: [PESTS, ARMS] });
  t.mock.method(localStorage, "getItem", () => null);
  guide.track("Pests");
  await hold({ quests_offered: [PESTS, ARMS], gold: 1 });
  assert.equal(guide.tracked.key, "Pests");
});

test("a finale has the closing card in place of its fanfare", async (t) => {
  const quests = ERRANDS.quests.map((quest, number) => ({ ...quest, finale: number === ARMS }));
  const { guide, hold } = await startGuide(t, {}, { ...ERRANDS, quests });
  const shown = () => [guide.herald.ending, guide.herald.fanfares.map(({ text }) => text)];
  await hold({ quests_done: [PESTS] });
  assert.deepEqual(shown(), [undefined, ["Pests"]]);
  await hold({ quests_done: [PESTS, ARMS] });
  assert.deepEqual(shown(), [ARMS, ["Pests"]]);
});

test("an area that an achievement names is off the maps, with whoever is in it, until that is earned", async (t) => {
  const areas = [{ x: 8, y: 8, width: 2, height: 2 }];
  const achievements = [{ ...ERRANDS.achievements[0], goal: { do: "reach", zone: TOWN, count: 1 }, areas }];
  const { desk, guide, hold } = await startGuide(t, {}, { ...ERRANDS, achievements });
  const shown = () => [desk.game.stage.map.secrets, zonePins(desk, guide, TOWN).some(({ name }) => name === "Smith")];
  assert.deepEqual(shown(), [areas, false]);
  await hold({ achievements: [0] });
  assert.deepEqual(shown(), [[], true]);
});

test("choices come with the last page, and are sent once unless refused", async (t) => {
  const {
    guide: { talk },
    hear,
    takeSent,
  } = await startGuide(t);
  const pages = [
    { speaker: PageSpeaker.NPC, npc: SMITH, text: "Rats." },
    { speaker: PageSpeaker.PLAYER, text: "Oh?" },
  ];
  const choices = [{ kind: ChoiceKind.OFFER, quest: ARMS }, { kind: ChoiceKind.ACCEPT }];
  await hear({ conversation: { turn: 4, host: SMITH_ENTITY, pages, choices } });
  const shown = () => [talk.speakerOf(talk.page), ...talk.answers.map(({ text }) => text)];
  assert.deepEqual(shown(), ["Smith", "Go on"]);
  talk.answers[0].run();
  assert.deepEqual(shown(), ["Wren", "Arms", "I'll do it."]);
  for (const answer of [1, 0]) talk.answers[answer].run();
  assert.deepEqual(takeSent(), [["choose", { turn: 4, choice: 1 }]]);
  await hear({ ack: 1 });
  talk.answers[0].run();
  talk.leave();
  assert.deepEqual([takeSent().map(([kind]) => kind), talk.conversation], [["choose", "end_conversation"], undefined]);
});

test("asides open no conversation, wait their turn, and outlast a portal", async (t) => {
  const {
    guide: { talk },
    hear,
  } = await startGuide(t);
  for (const turn of [1, 2]) await hear({ conversation: { turn, pages: [{ text: `Aside ${turn}` }] } });
  await hear({ ...WELCOME, holdings: undefined });
  talk.dismissAside();
  assert.deepEqual([talk.conversation, talk.asides.map(({ text }) => text)], [undefined, ["Aside 2"]]);
});

const aside = (text) => ({ conversation: { turn: 1, pages: [{ text }] } });
const textsOf = (lines) => lines.map(({ text }) => text);

test("asides outlast a zone's loading, a conversation and the page, and a fresh view does not repeat one", async (t) => {
  const { game, guide, hear } = await startGuide(t);
  const arrival = { ...WELCOME, welcome: { ...WELCOME.welcome, map_url: "/next" }, holdings: undefined };
  await Promise.all([hear({ ...arrival, ...aside("One") }), hear(aside("Two")), hear(aside("Three"))]);
  await hear({ ...arrival, ...aside("Three") });
  assert.deepEqual(textsOf(guide.talk.asides), ["One", "Two", "Three"]);
  const pages = [{ speaker: PageSpeaker.NPC, npc: SMITH, text: "Rats." }, { text: "Unread" }];
  await hear({ conversation: { turn: 2, host: SMITH_ENTITY, quest: PESTS + 1, pages } });
  await hear(arrival);

  const { talk } = new Guide(new Desk(game));
  await hear({});
  assert.deepEqual(textsOf(talk.asides), ["Two", "Three"]);
  const [{ about, lines }, ...older] = talk.transcript.passages;
  assert.deepEqual([about, lines[0].name, textsOf(lines), older.length], ["Pests", "Smith", ["Rats.", "Unread"], 3]);
});

test("the journal keeps only so many passages, and each once", async (t) => {
  const { transcript } = (await startGuide(t)).guide.talk;
  const most = limit("Passages that the journal keeps");
  for (const number of [...Array(most + 1).keys(), 5]) transcript.add({ lines: [{ text: String(number) }] });
  const texts = textsOf(transcript.passages.flatMap(({ lines }) => lines));
  assert.deepEqual([texts.length, new Set(texts).size, texts[0], texts.at(-1)], [most, most, "5", "1"]);
});

test("a bound item cannot be dropped, and one with no use can be used while a goal awaits that", async (t) => {
  const items = ERRANDS.items.map((item) => ({ ...item, bound: true }));
  const quests = [{ ...ERRANDS.quests[PESTS], stages: [{ goals: [{ do: "use", item: HAMMER, count: 1 }] }] }];
  const bag = [[HAMMER, 1]];
  const { desk, hold } = await startGuide(t, { bag, ...pests(0, 0) }, { ...ERRANDS, items, quests });
  const verbs = () =>
    stackThing(desk, desk.holdings.stacks[0])
      .actions()
      .map(({ verb }) => verb);
  assert.deepEqual(verbs(), ["use", "move"]);
  await hold({ bag });
  assert.deepEqual(verbs(), ["move"]);
});

test("a badly hurt beginner is shown a remedy, once one can be used", async (t) => {
  const { desk, hear, hold } = await startGuide(t, {
    bag: [
      [HAMMER, 1],
      [POTION, 1],
    ],
  });
  const cuesAt = async (health, item_ready_ms) => {
    await hear({ vitals: { health, max_health: 100, item_ready_ms } });
    return remedyCues(desk, desk.game.model.vitalsAtMs);
  };
  assert.deepEqual([await cuesAt(40), await cuesAt(39, 1), await cuesAt(39)], [[], [], [`bar ${POTION}`]]);
  await hold({ bag: [[POTION, 1]], level: 6 });
  assert.deepEqual(await cuesAt(39), []);
});
