/** @file The quests that `tilehold check` finds that a player can miss. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { limit } from "../support/limits.js";
import { ARENA, SAGA, add, check, copyOf, remove, set } from "./packs.js";

const PARTY = [{ do: "party" }];
const questOf = (more, goals = PARTY) => ({ name: "A", stages: [{ journal: "A", goals }], ...more });
const offered = (requires, goals) => questOf({ giver: "ferryman", offer: ["A"], requires }, goals);
const automatic = (requires) => questOf({ automatic: true, requires });

/** Each case is a quest, named `q` and its index, and why it can be missed, if it can. */
function assertMissed(cases, ...edits) {
  const quests = cases.map(([quest], i) => [`q${i}`, quest]);
  const { ok, lines } = check(ARENA, copyOf(SAGA, add("quests.json", quests), ...edits));
  const expected = cases.flatMap(([, cause], i) => (cause ? `quests.json: q${i}: can be missed: ${cause}` : []));
  assert.deepEqual({ ok, lines: lines.sort() }, { ok: true, lines: expected.sort() });
}

test("a quest can be missed if something that cannot be undone spoils its `requires`", () => {
  const once = (event) => `its "requires" can never hold once ${event}`;
  const [RUNG, RATS] = [once('the flag "rung" is set'), once('"saga:rats" is done')];
  assertMissed([
    [offered({ not: { flag: "rung" } }), RUNG],
    [offered({ not: { done: ["rats"] } }), RATS],
    [offered({ not: { level: 2 } }), once("level 2 is reached")],
    [offered({ unstarted: "rats" }), RATS],
    [offered({ unstarted: "climb" }), once('"saga:climb" has begun')],
    [offered({ active: "post", stage: "read" }), once('"saga:post" is past the stage "read"')],
    [offered({ any: [{ active: "rats" }, { not: { any: [{ gold: 1 }, { flag: "rung" }] } }] }), RUNG],
    [automatic({ done: ["chores"], not: { flag: "rung" } }), RUNG],
    [automatic({ all: [{ flag: "gifted" }], not: { done: ["rats"] } }), RATS],

    [offered({ any: [{ active: "rats" }, { done: ["rats"] }] })],
    [offered({ not: { flag: "rung", gold: 5 } })],
    [offered({ not: { active: "rats" } })],
    [{ ...offered({ not: { flag: "own" } }), rewards: { flag: "own" } }],
    [automatic({ not: { flag: "rung" } })],
    [automatic({ active: "post", stage: "ask" })],
    [automatic({ done: ["rats"], not: { flag: "rung" } })],
  ]);
});

test("a quest can be missed if every choice that it needs can be lost", () => {
  const choice = (then, more) => ({ text: "A", then, ...more });
  const gone = (place, purpose, event) => `the choice saga:${place}, which ${purpose}, is gone once ${event}`;
  const CHOSEN = 'the flag "chosen" is set';
  const bell = {
    fixture: "bell",
    say: ["A"],
    choices: [
      choice({ flag: "kind" }, { once: "chosen" }),
      choice({ items: { token: 1 } }, { once: "chosen" }),
      choice({}, { once: "asked", goto: "aside" }),
      choice({ flag: "patient" }, { once: "waited" }),
      choice({ start: "q5" }, { if: { not: { flag: "rung" } } }),
      choice({ start: "q5" }, { if: { flag: "rung" } }),
      choice({ zone: "arena:yard" }, { if: { active: "rats" } }),
    ],
    nodes: [{ name: "aside", choices: [choice({ start: "q2" })] }],
  };
  const ferried = 'the flag "rung" is set, when the dialogue "saga:ferryman_later" takes over';
  // prettier-ignore
  assertMissed(
    [
      [offered({ flag: "kind" }), gone("bell.choices[0]", 'sets the flag "kind" for it', CHOSEN)],
      [offered({}, [{ do: "bring", item: "token" }]), gone("bell.choices[1]", 'gives "saga:token" for it', CHOSEN)],
      [questOf(), gone("bell.nodes[0].choices[0]", "starts it", 'the flag "asked" is set')],
      [questOf(), gone("ferryman.choices[5]", "starts it", ferried)],
      [offered({ flag: "patient" })],
      [questOf()],
      [offered({}, [{ do: "reach", zone: "arena:yard" }]), gone("bell.choices[6]", 'leads to "arena:yard" for it', '"saga:rats" is done')],
    ],
    set("items.json", "token", { name: "Token", bound: true }),
    set("dialogues.json", "bell", bell),
    set("dialogues.json", "ferryman.choices.5", choice({ start: "q3" })),
  );
});

test("the story is replayed only so often", () => {
  const linesAt = (count) => {
    const safe = (i) => ({ ...offered({ not: { flag: `f${i}` } }), rewards: { flag: `f${i}` } });
    const quests = Array.from({ length: count }, (_, i) => [`q${i}`, safe(i)]);
    const edits = [add("quests.json", quests), set("quests.json", "climb", undefined), remove("dialogues.json")];
    return check(ARENA, copyOf(SAGA, ...edits)).lines;
  };
  const most = limit("Replays of the story, to find quests that can be missed");
  assert.deepEqual(linesAt(most), []);
  assert.deepEqual(linesAt(most + 1), [
    `pack.json: the story has ${most + 1} ways in which a quest might be missed, and only ${most} were tried`,
  ]);
});
