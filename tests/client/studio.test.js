/** @file The studio's logic: the forms' model, differences, names and Lua. */

import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import test from "node:test";
import { differences, merged, unlikeLines } from "../../web/src/builder/copies/differences.js";
import { namesFor } from "../../web/src/builder/forms/hints.js";
import { isWithin, mistakeIn, placeInForm } from "../../web/src/builder/forms/mistakes.js";
import { blankOf, definitionIn, fits } from "../../web/src/builder/forms/schema.js";
import { membersOf, moved, rehomed, withKeyRenamed, withMember } from "../../web/src/builder/forms/values.js";
import { helpOf } from "../../web/src/builder/forms/wording.js";
import { freeName, fullKeyOf, pathFromBuilt, slugOf, stackPathOf } from "../../web/src/builder/names.js";
import { indentAfter, lineIn, tokensOf } from "../../web/src/builder/scripts/lua.js";
import { kindsIn, schemaOf } from "../../web/src/builder/things/kinds.js";
import { retyped } from "../support/forms.js";

const fileAt = (path) => new URL(`../../${path}`, import.meta.url);
const read = (path) => JSON.parse(readFileSync(fileAt(path), "utf8"));
const SCHEMAS = Object.fromEntries(
  readdirSync(fileAt("schemas")).map((name) => [name.split(".")[0], read(`schemas/${name}`)]),
);
const ITEM = definitionIn(SCHEMAS.items);

test("every shipped definition goes through its form's model unchanged, and in its order", () => {
  let count = 0;
  for (const kind of kindsIn(SCHEMAS).filter((kind) => existsSync(fileAt(`data/${kind}.json`)))) {
    const file = withMember(read(`data/${kind}.json`), "$schema", undefined);
    for (const value of kind === "pack" ? [file] : Object.values(file)) {
      const before = JSON.stringify(value);
      assert.equal(JSON.stringify(retyped(schemaOf(SCHEMAS, kind), value)), before);
      assert.equal(JSON.stringify(value), before, "the original is not touched");
      count++;
    }
  }
  assert.ok(count > 500);
});

test("a form shows what is needed or used, offers the rest, and keeps what it does not know", () => {
  const value = { colour: "red", stack: 0, bound: false, icon: null, constructor: 1 };
  const { shown, spare, unknown } = membersOf(ITEM, value, ["level"]);
  assert.deepEqual(
    [shown, unknown],
    [
      ["name", "stack", "bound", "level"],
      ["colour", "constructor"],
    ],
  );
  assert.ok(spare.includes("icon") && !spare.includes("stack"));
  assert.equal(JSON.stringify(withMember(value, "stack", 5)), JSON.stringify(value).replace("0", "5"));
  assert.deepEqual([fits(ITEM.properties.stack, "5"), fits(ITEM.properties.stats, [])], [false, false]);
});

test("rows move, and a tally's row keeps its place when it names something else", () => {
  assert.deepEqual(
    [moved([1, 2, 3], 0, 1), moved([1, 2, 3], 2, 1)],
    [
      [2, 1, 3],
      [1, 3, 2],
    ],
  );
  assert.equal(JSON.stringify(withKeyRenamed({ ore: 2, coal: 1 }, "ore", "log")), '{"log":2,"coal":1}');
});

test("a new quest starts with the rows that it must have, and nothing made up", () => {
  const quest = definitionIn(SCHEMAS.quests);
  assert.deepEqual(blankOf(quest, quest), { stages: [{ goals: [{}] }] });
});

test("a duplicate's references, flags and speakers still mean the original's", () => {
  const item = { type: "string", "x-kind": "items" };
  const properties = {
    name: { type: "string" },
    makes: item,
    flag: { type: "string", "x-widget": "story_flag" },
    say: { type: "array", items: { type: "string", "x-widget": "page" } },
    inputs: { type: "object", propertyNames: item },
    not: { type: "object", allOf: [{ $ref: "#/definitions/condition" }] },
  };
  const root = { type: "object", properties, definitions: { condition: { type: "object", properties } } };
  const say = ["@maud: Hello", "@player Hello", "Hello @maud"];
  const original = {
    name: "ore",
    flag: "met",
    say,
    inputs: { " Ore": 2, "built:jam": 1 },
    not: { makes: "more:tin" },
    odd: "ore",
  };
  assert.deepEqual(rehomed(root, original, "core", "built"), {
    ...original,
    flag: "core:met",
    say: ["@core:maud: Hello", ...say.slice(1)],
    inputs: { "core:ore": 2, jam: 1 },
  });
});

test("a mistake is named on either side of each limit", () => {
  const { name, level, slot, damage } = ITEM.properties;
  const range = { ...damage, "x-widget": "range" };
  const mistake = (schema, value, isNeeded) => mistakeIn(schema, value, { pack: "built", isNeeded });
  const fine = [
    [level, 1],
    [level, level.maximum],
    [level, null],
    [name, "𝔸".repeat(name.maxLength)],
    [slot, " Head"],
    [range, [2, 2]],
  ];
  for (const [schema, value] of fine) assert.equal(mistake(schema, value), undefined);
  assert.equal(mistake(level, 0), "The least is 1.");
  assert.match(mistake(level, level.maximum + 1), /^The most is/);
  assert.equal(mistake(level, 1.5), "Give a whole number.");
  assert.equal(mistake(name, undefined, true), "This is needed.");
  assert.equal(mistake(name, "a".repeat(name.maxLength + 1)), "This is 1 character too long.");
  assert.equal(mistake(range, [3, 2]), "Give the lesser first.");
  assert.equal(mistake(range, [3, null]), "Give both ends.");
  assert.match(mistake(level, "3"), /wrong kind/);
});

test("a fault's place leads to its field, and help says nothing of JSON", () => {
  assert.equal(placeInForm("quests/core:rats", "core:rats.stages[0].goals"), "stages[0].goals");
  assert.deepEqual([placeInForm("items/built:jam", "jam"), placeInForm("pack", "start.zone")], ["", "start.zone"]);
  assert.deepEqual(
    ["skill", "skill.x", "skill[1]", "skills"].map((place) => isWithin(place, "skill")),
    [true, true, true, false],
  );
  assert.equal(helpOf(definitionIn(SCHEMAS.recipes).properties.inputs), "The items that it uses up.");
  assert.deepEqual(namesFor("choices[0].goto", { nodes: [{ name: "farewell" }] }), ["start", "farewell"]);
});

test("two builders' values merge difference by difference", () => {
  const mine = { name: "Sabre", damage: [1, 4], loot: [1], stack: 2 };
  const theirs = { damage: [1, 9], name: "Sword", loot: [1, 2], level: 3 };
  const paths = differences(mine, theirs);
  assert.deepEqual(paths, [["name"], ["damage", 1], ["loot"], ["stack"], ["level"]]);
  assert.deepEqual([merged(mine, theirs, []), merged(mine, theirs, paths)], [mine, theirs]);
  assert.deepEqual(merged(mine, theirs, [["damage", 1], ["stack"]]), { name: "Sabre", damage: [1, 9], loot: [1] });
  const [reworded, reordered] = [{ say: ["Hello!", "Bye"] }, { say: ["Bye", "Hello"] }];
  assert.deepEqual(differences(reworded, reordered), [["say"]], "rows that have moved are never mixed");
  assert.equal(merged(mine, null, differences(mine, null)), null);
  assert.deepEqual(unlikeLines("a\nb\nb\nc", "a\nb\nc"), { line: 3, parts: ["b", ""] });
});

test("names and paths are read as the loader reads them", () => {
  assert.deepEqual([fullKeyOf(" Sword ", "core"), fullKeyOf("More:Tin", "core")], ["core:sword", "more:tin"]);
  for (const path of ["core/sprites/a.png", "built/sprites/a.png"])
    assert.equal(stackPathOf(pathFromBuilt(path)), path);
  assert.equal(stackPathOf("..\\core\\./a.png"), "core/a.png");
  assert.deepEqual([" Gulp's Crème brûlée! ", "剣"].map(slugOf), ["gulps_creme_brulee", ""]);
  assert.equal(
    freeName("jam", (name) => ["jam", "jam_2"].includes(name)),
    "jam_3",
  );
});

test("Lua is coloured without a character lost, however unfinished", () => {
  const source = 'if x1 then -- "end"\n  say("a\\"--", [=[]]\n]=], 0x1F) --[[ open\nend';
  const sorted = tokensOf(source).flatMap(({ text, sort }) => (sort ? `${sort} ${text}` : []));
  assert.deepEqual(sorted, [
    "keyword if",
    "keyword then",
    'comment -- "end"',
    'string "a\\"--"',
    "string [=[]]\n]=]",
    "number 0x1F",
    "comment --[[ open\nend",
  ]);
  for (let length = 0; length <= source.length; length++) {
    const start = source.slice(0, length);
    assert.equal(
      tokensOf(start)
        .map(({ text }) => text)
        .join(""),
      start,
    );
  }
  assert.deepEqual(["  if a then", "  f(a)", "function f(a)", "undo"].map(indentAfter), ["    ", "  ", "  ", ""]);
  assert.deepEqual(["line 12", ""].map(lineIn), [12, 0]);
});
