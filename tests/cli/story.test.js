/** @file What `tilehold check` says of quests, dialogues and achievements, and the manual's example of them. */

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scratchFolder } from "../support/daemon.js";
import { limits } from "../support/limits.js";
import { ARENA, SAGA, check, copyOf, inRepository, set, swap, write } from "./packs.js";

const checkSaga = (...edits) => check(ARENA, copyOf(SAGA, ...edits));
const quest = (path, value) => set("quests.json", path, value);
const choice = (index, value) => set("dialogues.json", `ferryman.choices.${index}`, { text: "A", ...value });
const questOf = (goals, more) => ({ name: "A", automatic: true, stages: [{ journal: "A", goals }], ...more });
const PARTY = [{ do: "party" }];
const NO_WAY = "cannot be reached from the start, through portals and round walls";

/** Each case is a quest of its own, named `q` and its index, and the one error that it causes. */
function assertErrors(cases, ...edits) {
  const { ok, lines } = checkSaga(...cases.map(([value], i) => quest(`q${i}`, value)), ...edits);
  const expected = cases.flatMap(([, error], i) => (error ? `quests.json: q${i}${error}` : []));
  assert.deepEqual({ ok, lines: lines.sort() }, { ok: false, lines: expected.sort() });
}
const goal = (value, error) => [questOf([value]), `.stages[0].goals[0]${error}`];

test("a sound story is counted, and so is the manual's example", () => {
  const { lines, counts } = checkSaga();
  assert.deepEqual([lines, counts.quests, counts.dialogues, counts.achievements], [[], 5, 3, 5]);

  const pack = scratchFolder();
  const files = [...readFileSync(inRepository("docs/quests.md"), "utf8").matchAll(/```json (\S+)\n(.*?)```/gs)];
  for (const [, name, text] of files) writeFileSync(join(pack, name), text);
  assert.deepEqual([files.length, check(pack).lines], [4, []]);
});

test("a fault within a quest is named once", () => {
  const stage = { journal: "A", goals: PARTY };
  // prettier-ignore
  assertErrors([
    goal({ do: "kill", npc: "ferryman" }, '.npc: has no meaning when "do" is "kill"'),
    goal({ do: "kill", monster: "arena:rta" }, '.monster: there is no monster "arena:rta"; did you mean "arena:rat"?'),
    goal({ do: "bring" }, '.item: is required when "do" is "bring"'),
    goal({ do: "talk" }, `.npc: is required for a quest's "talk"`),
    goal({ do: "talk", npc: "ferryman", count: 2 }, ".count: has no meaning for a quest's conversation"),
    goal({ do: "reach", zone: "hall", area: "noko" }, '.area: the zone "saga:hall" has no area "noko"; did you mean "nook"?'),
    goal({ do: "wear", item: "letter" }, '.item: "saga:letter" is not worn'),
    goal({ do: "have", item: "letter", count: 31 }, ".count: would take 31 slots, but the bag has 30"),
    goal({ do: "party", say: ["@nobody Hello"] }, '.say[0]: there is no NPC "nobody"'),
    goal({ do: "party", say: ["@player"] }, ".say[0]: names a speaker, but has no words for them"),
    [questOf(PARTY, { finale: "yes" }), ".finale: must be true or false, not text in quotes"],
    [questOf([...PARTY, ...PARTY]), ".stages[0].goals[1]: asks for the same as goals[0]"],
    [questOf(PARTY, { stages: [{ ...stage, name: "2" }, stage] }), '.stages[1]: is named "2", as is stages[0]'],
    [questOf(PARTY, { giver: "ferryman" }), ".offer: is required of a quest that has a giver"],
    [questOf(PARTY, { requires: { active: "post", stage: "raed" } }), '.requires.stage: the quest "saga:post" has no stage "raed"; did you mean "read"?'],
    [questOf(PARTY, { requires: { done: ["post"], unstarted: "post" } }), '.requires: asks for "saga:post" to be in two states at once'],
    [questOf(PARTY, { rewards: { zone: "tower", spawn: "attic" } }), '.rewards: the zone "saga:tower" has no spawn "attic"'],
    [questOf(PARTY, { rewards: { items: { letter: 16 } }, stages: [{ ...stage, gives: { items: { letter: 15 } } }] }), ".rewards: would take 31 slots, but the bag has 30"],
  ]);
});

test("a quest that cannot be completed is refused, and one that only waits for it is not named", () => {
  const place = (objects) => swap("hall.tmx", "</objectgroup>", `${objects}$&`);
  const shutIn = (type, name, y) => `<object type="${type}" name="${name}" x="13" y="${y}" width="1" height="1"/>`;
  const circle = (...keys) =>
    `, and the way goes in a circle: ${keys
      .map((key) => `"saga:${key}"`)
      .join(", which waits for ")
      .replace(", which", "")}`;
  // prettier-ignore
  assertErrors(
    [
      [questOf(PARTY, { requires: { done: ["q1"] } })],
      [questOf(PARTY, { requires: { done: ["q0"] } }), `: cannot begin: it waits for the quest "saga:q0"${circle("q1", "q0", "q1")}`],
      [questOf(PARTY, { requires: { any: [{ done: ["q0"] }, { active: "q1" }] } })],
      [questOf(PARTY, { requires: { flag: "own" }, rewards: { flag: "own" } }), `: cannot begin: nothing that can be done before it sets the flag "own"${circle("q3", "q3")}`],
      [questOf(PARTY, { requires: { level: 3 } }), ": cannot begin: it needs level 3, which is beyond a character's last, 2"],
      [questOf(PARTY, { requires: { not: { level: 1 } } }), ': cannot begin: its "not" is of a condition that always holds'],
      [questOf(PARTY, { automatic: false }), ": cannot begin: it has no giver, is not automatic, and no choice that can be taken starts it"],
      [questOf(PARTY, { automatic: false, giver: "arena:banker", offer: ["A"] }), `: cannot begin: the NPC "arena:banker" ${NO_WAY}`],
      goal({ do: "kill", monster: "arena:wolf" }, `: cannot be met: the monster "arena:wolf" ${NO_WAY}`),
      goal({ do: "kill", monster: "arena:ogre" }, ': cannot be met: the monster "arena:ogre" is on no map'),
      goal({ do: "use", fixture: "gong" }, ': cannot be met: the fixture "saga:gong" is on no map'),
      goal({ do: "reach", zone: "hall", area: "cell" }, `: cannot be met: the area "cell" ${NO_WAY}`),
      goal({ do: "reach", zone: "arena:yard" }, `: cannot be met: the zone "arena:yard" ${NO_WAY}`),
      goal({ do: "bring", item: "arena:relic" }, ': cannot be met: nothing that can be done before it gives "arena:relic"'),
      goal({ do: "gather", item: "arena:pick" }, ': cannot be met: no resource that can be gathered gives "arena:pick"'),
      goal({ do: "craft", item: "arena:herb" }, ': cannot be met: no recipe that can be crafted makes "arena:herb"'),
      goal({ do: "wear", slot: "feet" }, ': cannot be met: nothing within reach will do for "wear"'),
      goal({ do: "quest", count: 6 }, ": cannot be met: fewer than 6 quests can be done before it"),
    ],
    place(shutIn("npc", "arena:banker", 0) + shutIn("monster", "arena:wolf", 1) + shutIn("area", "cell", 2)),
    place('<object type="portal" x="13" y="4"><properties><property name="zone" value="arena:yard"/></properties></object>'),
    set("stations.json", "gong", { name: "Gong" }),
    choice(5, { if: { flag: "never" }, then: { start: "q6" } }),
  );
});

test("a quest that a player could strand is refused", () => {
  const given = (goal, item = goal.item) => questOf([goal], { gives: { items: { [item]: 1 } } });
  const risk = (item, why) => `.stages[0].goals[0]: could be put out of reach: "${item}" cannot be got again, ${why}`;
  // prettier-ignore
  assertErrors(
    [
      [given({ do: "bring", item: "arena:relic" }), risk("arena:relic", 'so make it "bound"')],
      [given({ do: "have", item: "flask" }), risk("saga:flask", "and may have been used up")],
      [given({ do: "craft", item: "book" }, "leaf"), risk("saga:book", 'and may have been made already; ask to "have" it')],
      goal({ do: "bring", item: "letter" }, ': cannot be met: it needs 1 "saga:letter", but 0 are given and not taken'),
      [questOf([{ do: "have", item: "leaf" }]), risk("saga:leaf", "and a recipe or a choice may have taken it")],
      [given({ do: "have", item: "pass" }), risk("saga:pass", "and a recipe or a choice may have taken it")],
      [questOf([{ do: "bring", item: "book" }])],
      [given({ do: "bring", item: "arena:pick" })],
    ],
    choice(5, { then: { take: { pass: 1 } } }),
    ...["leaf", "book", "pass"].map((name) => set("items.json", name, { name, bound: true })),
    set("items.json", "flask", { name: "Flask", bound: true, use: { health: 1 } }),
    write("recipes.json", JSON.stringify({ book: { makes: "book", inputs: { leaf: 1 }, profession: "arena:making" } })),
  );
});

test("a journey in a dialogue is a way to a zone", () => {
  const edits = [swap("hall.tmx", /<object id="14".*?<\/object>/s, ""), quest("climb.requires", { done: ["post"] })];
  assert.deepEqual(checkSaga(...edits, set("dialogues.json", "ferryman_later", undefined)).lines, []);
  assert.deepEqual(checkSaga(...edits, choice(3, {})).lines, [
    `quests.json: climb.stages[0].goals[0]: cannot be met: the zone "saga:tower" ${NO_WAY}`,
  ]);
});

test("a dialogue's dead nodes and loose ends are errors", () => {
  const dialogue = (name, more) => set("dialogues.json", name, { npc: "ferryman", say: ["A"], ...more });
  const { lines } = checkSaga(
    dialogue("a", { nodes: [{ name: "x", choices: [{ text: "A", goto: "x" }] }] }),
    dialogue("b", { choices: [{ text: "A", goto: "raod" }], nodes: [{ name: "road" }] }),
    dialogue("c", { nodes: [{ name: "start" }] }),
    dialogue("d", { npc: null }),
  );
  assert.deepEqual(lines, [
    'dialogues.json: a.nodes[0]: no "goto" leads from the start to "x"',
    'dialogues.json: b.choices[0].goto: there is no node "raod"; did you mean "road"?',
    'dialogues.json: c.nodes[0].name: an earlier node is also "start"',
    'dialogues.json: d: needs "npc" or "fixture", to say whose it is',
  ]);
});

test("a choice that can be repeated may not give something for nothing, or at a profit", () => {
  const FREE = ': can be repeated, and gives something for nothing: it needs "once", or a price';
  // prettier-ignore
  const cases = [
    [{ then: { experience: 1 } }, FREE],
    [{ then: { take: { "arena:ore": 1 }, items: { "arena:ore": 2 } } }, FREE],
    [{ then: { take: { "arena:herb": 2 }, items: { "arena:sword": 1 } } }, ": can be repeated at a profit: what it takes costs 4 gold, and what it gives fetches 5"],
    [{ then: { open: true } }, ".then.open: there is no shop, bank or lesson to open"],
    [{ then: { take: { "arena:ore": 1 }, gold: 100 } }],
    [{ then: { pay: 5, items: { "arena:sword": 1 } } }],
    [{ if: { not: { flag: "paid" } }, then: { flag: "paid", gold: 1 } }],
  ];
  const choices = cases.map(([value]) => ({ text: "A", ...value }));
  assert.deepEqual(
    checkSaga(set("dialogues.json", "bell", { fixture: "bell", say: ["A"], choices })).lines,
    cases.flatMap(([, error], i) => (error ? `dialogues.json: bell.choices[${i}]${error}` : [])),
  );
});

test("what nobody can come to is a warning, unless it is a quest", () => {
  const { ok, lines } = checkSaga(
    choice(5, { if: { flag: "never" } }),
    set("dialogues.json", "banker", { npc: "arena:banker", say: ["A"] }),
    set("dialogues.json", "tutor_again", { npc: "arena:tutor", say: ["A"] }),
    set("achievements.json", "grown.goal.count", 3),
    set("stations.json", "bell.guises.1.if", { flag: "rnug" }),
  );
  assert.equal(ok, true);
  assert.deepEqual(lines, [
    'stations.json: bell.guises[1]: can never be seen: nothing that can be done before it sets the flag "rnug"',
    'dialogues.json: ferryman.choices[5]: can never be taken: nothing that can be done before it sets the flag "never"',
    'dialogues.json: tutor: can never be opened: "saga:tutor_again" comes later, and has no "if"',
    'dialogues.json: banker: can never be opened: the NPC "arena:banker" is on no map',
    "achievements.json: grown: can never be earned: it needs level 3, which is beyond a character's last, 2",
  ]);
});

test("scenery may stand out of reach, but not be put to use, and a guise is checked as any record is", () => {
  const USELESS = '"saga:flag" is "scenery", which players cannot use';
  const flag = [
    set("stations.json", "flag", { name: "Flag", scenery: true }),
    swap("hall.tmx", "</objectgroup>", '<object type="station" name="flag" x="11" y="2" width="1" height="1"/>$&'),
  ];
  const recipe = { makes: "arena:ore", inputs: { "arena:herb": 9 }, profession: "arena:making", station: "flag" };
  const { lines } = checkSaga(
    ...flag,
    set("stations.json", "bell.guises", [{}, { if: { active: "post", stage: "raed" }, frames: 2 }]),
    write("recipes.json", JSON.stringify({ wave: recipe })),
    quest("chores.fixture", "flag"),
    quest("climb.stages.0.goals", [{ do: "use", fixture: "flag" }]),
    set("dialogues.json", "flag", { fixture: "flag", say: ["A"] }),
  );
  assert.deepEqual(lines, [
    "stations.json: bell.guises[0].if: is required",
    'stations.json: bell.guises[1].frames: has no meaning without "image"',
    `recipes.json: wave.station: ${USELESS}`,
    `quests.json: chores.fixture: ${USELESS}`,
    `quests.json: climb.stages[0].goals[0].fixture: ${USELESS}`,
    `dialogues.json: flag.fixture: ${USELESS}`,
    'stations.json: bell.guises[1].if.stage: the quest "saga:post" has no stage "raed"; did you mean "read"?',
  ]);
});

test("a reward is a source of a recipe's inputs", () => {
  const recipe = { makes: "arena:ore", inputs: { "arena:relic": 1 }, profession: "arena:making", learned: true };
  const edits = [write("recipes.json", JSON.stringify({ melt: recipe })), quest("climb.rewards.recipe", "melt")];
  assert.deepEqual(checkSaga(...edits, quest("climb.rewards.items", { "arena:relic": 1 })).lines, []);
  assert.match(checkSaga(...edits).lines.join(), /"arena:relic" cannot be obtained/);
});

test("a pack that moves the start is not held to an earlier pack's story", () => {
  const pack = scratchFolder();
  const manifest = { name: "away", format: 1, depends: ["arena"], start: { zone: "arena:yard" } };
  write("pack.json", JSON.stringify(manifest))(pack);
  assert.deepEqual(check(ARENA, SAGA, pack).lines, []);
});

test("a story's sizes are limited", () => {
  const many = (count, make) => Array.from({ length: count }, (_, i) => make(i));
  const named = (count, value) => JSON.stringify(Object.fromEntries(many(count, (i) => [`n${i}`, value])));
  const nested = (depth) => (depth ? { not: nested(depth - 1) } : {});
  const linesAt = (over) => {
    const size = (row, index = 0) => limits(row)[index] + over;
    const stage = { journal: "A", goals: PARTY };
    const nodes = many(size("`stages`, `nodes`"), (i) => ({
      name: `n${i}`,
      choices: [{ text: "A", goto: `n${i && i - 1}` }],
    }));
    const choices = many(size("`goals`, `choices`, and the items of an outcome or a condition"), () => ({
      text: "A",
      goto: nodes.at(-1).name,
    }));
    const offer = many(size("Pages"), () => "A");
    const GUISES = "Stations with `guises`, of all packs";
    return checkSaga(
      write("stations.json", named(size(GUISES) - 1 + over, { name: "A", guises: [{ if: {} }] })),
      ...["board", "bell"].map((name) => set("stations.json", name, { name })),
      set(
        "stations.json",
        "bell.guises",
        many(size(GUISES, 1), () => ({ if: {} })),
      ),
      write("quests.json", named(size("Quests, or achievements, of all packs") - 1, questOf(PARTY))),
      quest("big", { ...questOf(PARTY, { offer }), stages: many(size("`stages`, `nodes`"), () => stage) }),
      quest("n0.offer", ["x".repeat(size("Pages", 1))]),
      quest("n1.requires", { all: many(size("`done`, `any`, `all`"), () => ({})) }),
      quest("n2.requires", nested(size("Depth of a definition") - 2)),
      write("achievements.json", named(size("Quests, or achievements, of all packs"), { name: "A", goal: PARTY[0] })),
      write(
        "dialogues.json",
        named(size("Dialogues of all packs") - 1, { npc: "ferryman", if: { level: 2 }, say: ["A"] }),
      ),
      set("dialogues.json", "big", { npc: "arena:elder", say: ["A"], choices, nodes }),
      set("dialogues.json", "n0.choices", [{ text: "x".repeat(size("`text`, `reply`, `accept`")) }]),
    ).lines.map((line) => line.replace(/(\.not)+/, ".not").replace(/: (must|is|takes) .*/, ""));
  };
  assert.deepEqual(linesAt(0), []);
  assert.deepEqual(linesAt(1), [
    ...["quests.json", "dialogues.json", "achievements.json"],
    ...["stations.json: n500.guises", "stations.json: bell.guises"],
    ...["n0.offer[0]", "n1.requires.all", "n2.requires.not", "big.offer", "big.stages"].map(
      (place) => `quests.json: ${place}`,
    ),
    ...["n0.choices[0].text", "big.choices", "big.nodes"].map((place) => `dialogues.json: ${place}`),
  ]);
});
