/** @file What `tilehold check` says of dependencies, replacements, placements and flags. */

import assert from "node:assert/strict";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { limits } from "../support/limits.js";
import { TINY, check, inRepository, packOf } from "./packs.js";

const onTiny = (name, files) => packOf({ name, depends: ["tiny"] }, files);
const linesOf = (...packs) => check(TINY, ...packs).lines;
const inYard = (name, ...objects) => onTiny(name, { "placements.json": { "tiny:yard": objects } });
const COOK = { name: "Cook", sheet: "../tiny/sheet.png" };

test("a slip in pack.json is not followed by faults in the paths to other packs", () => {
  const manifest = Buffer.from('{"name": "inn", "format": 2, "depends": ["tiny"],}');
  assert.match(
    linesOf(onTiny("inn", { "pack.json": manifest, "npcs.json": { cook: COOK } })).join("\n"),
    /^pack.json: .* a comma may not follow the last entry$/,
  );
});

test("a dependency that is missing, late or circular is named, and nothing that follows from it", () => {
  const base = onTiny("base", { "items.json": { key: { name: "Key" } } });
  const top = packOf({ name: "top", depends: ["base"] }, { "items.json": { "base:key": { name: "Big Key" } } });
  assert.deepEqual(linesOf(base, top), []);
  assert.deepEqual(linesOf(top), ['pack.json: depends: needs the pack "base"; give its folder before this one']);
  const [late, ...rest] = linesOf(top, base);
  assert.ok(late.endsWith(`depends: needs the pack "base", which comes after it; give ${base} before ${top}`), late);
  assert.deepEqual(rest, []);

  const ring = ["a", "b", "c"].map((name, n, names) => packOf({ name, depends: [names.at(n - 1)] }));
  assert.match(
    linesOf(...ring).join("\n"),
    /^\S+ depends: needs the pack "c", which in turn needs this one; .* circle$/,
  );
  assert.deepEqual(linesOf(packOf({ name: "a", depends: ["a"] })), [
    "pack.json: depends: a pack cannot depend on itself",
  ]);
});

test("a pack reads the files of those that it depends on, and no others", () => {
  const lines = (sheet, ...beneath) =>
    linesOf(...beneath, onTiny("mine", { "npcs.json": { cook: { ...COOK, sheet } } }));
  assert.deepEqual(lines("..\\tiny\\sheet.png"), []);
  assert.match(lines("../tiny/sheeet.png")[0], /does not exist$/);

  const stranger = onTiny("other", { "sheet.png": readFileSync(join(TINY, "sheet.png")) });
  for (const sheet of ["../other/sheet.png", "../tiny/../other/sheet.png", "../../tiny/sheet.png", "../tiny"])
    assert.match(lines(sheet, stranger)[0], /is outside the pack's folder$/, sheet);

  symlinkSync(join(TINY, "sheet.png"), join(stranger, "link.png"));
  const linked = packOf(
    { name: "mine", depends: ["other"] },
    { "npcs.json": { cook: { ...COOK, sheet: "../other/link.png" } } },
  );
  assert.match(linesOf(stranger, linked)[0], /is a link out of the pack's folder/);
});

test("each fault of a replacement is named where it is written", () => {
  const items = {
    "tiny:bwo": { name: "A" },
    "else:bow": { name: "A" },
    "tiny:bow": { name: "A", skill: "zap" },
    " Tiny:Bow": {},
  };
  const skills = { zap: { name: "Zap", cooldown_ms: 500 } };
  const weapon = { family: "bow", damage: [1, 1] };
  Object.assign(items["tiny:bow"], weapon);
  assert.deepEqual(linesOf(onTiny("mine", { "items.json": items, "skills.json": skills })), [
    'items.json: tiny:bwo: there is no item "tiny:bwo" to replace; did you mean "tiny:bow"?',
    'items.json: else:bow: "else:bow" is in the pack "else", which pack.json does not list in "depends"',
    'items.json:  Tiny:Bow: an earlier definition is also "tiny:bow"',
    'items.json: tiny:bow.skill: there is no skill "zap"; did you mean "mine:zap"?',
  ]);
});

test("two packs that replace one key are warned of", () => {
  const [one, two] = ["one", "two"].map((name) => onTiny(name, { "npcs.json": { "tiny:cook": COOK } }));
  const { ok, lines, counts } = check(TINY, one, two);
  assert.deepEqual(
    [ok, counts.npcs, lines],
    [true, 1, ['npcs.json: tiny:cook: the pack "one" replaces this too; the later one, "two", wins']],
  );
});

test("each fault of a placement is named once, in its own file", () => {
  const at = { x: 3, y: 3 };
  // prettier-ignore
  const faults = [
    [{ class: "npc", name: "tiny:cook", x: 0, y: 0 }, ": is in a wall"],
    [{ class: "npc", name: "tiny:cook", x: 8, y: 0 }, ": is off the map"],
    [{ class: "npc", name: "cook", ...at }, ': there is no NPC "cook"; did you mean "tiny:cook"?'],
    [{ class: "npc", name: "tiny:cook", x: 3 }, ".y: is required"],
    [{ class: "portal", x: 1, y: 1, properties: { zone: "tiny:cellar" } }, ': covers a spawn (layer "Things", object 2 "start"), so players would arrive on a portal'],
    [{ class: "portal", ...at, properties: { zone: ["tiny:cellar"] } }, ".properties.zone: must be text, a number, true or false"],
    [{ class: "portal", ...at, zone: "tiny:cellar" }, ".zone: unknown key"],
    [{ class: "spwan", ...at }, ': the class "spwan" is unknown, so it does nothing; did you mean "spawn"?'],
    [{ class: "area", ...at }, ": an area's name must be 1 to 48 lower-case letters, digits and _"],
    [{ class: "area", name: "a", ...at, points: [at, at] }, ".points: has no meaning except on a route"],
    [7, ": must be an object, not a number"],
  ];
  assert.deepEqual(
    linesOf(inYard("mine", ...faults.map(([object]) => object))).sort(),
    faults.map(([, cause], n) => `placements.json: tiny:yard[${n}]${cause}`).sort(),
  );
  assert.deepEqual(linesOf(onTiny("mine", { "placements.json": { yard: [], "tiny:cellar": {} } })), [
    'placements.json: yard: there is no zone "yard"; did you mean "tiny:yard"?',
    "placements.json: tiny:cellar: must be a list of objects, in [ ]",
  ]);
});

test("a slip in the name of an added spawn is guessed", () => {
  const portal = { class: "portal", x: 3, y: 3, properties: { zone: "tiny:yard", spawn: "gaet" } };
  assert.match(
    linesOf(inYard("mine", { class: "spawn", name: "gate", x: 3, y: 2 }, portal))[0],
    /did you mean "mine:gate"\?$/,
  );
});

test("two packs that add portals on one tile still load, with a warning", () => {
  const portal = { class: "portal", x: 3, y: 3, properties: { zone: "tiny:cellar" } };
  const { ok, lines } = check(TINY, inYard("one", portal), inYard("two", portal));
  assert.ok(ok);
  assert.match(
    lines.join("\n"),
    /^placements.json: tiny:yard\[0\]: shares a tile with the portal to "tiny:cellar", .*$/,
  );
});

test("placements are bounded", () => {
  const [most, propertiesMost] = limits("Objects in `placements.json`");
  const points = [
    { x: 1, y: 1 },
    { x: 2, y: 1 },
  ];
  const routes = (count) => Array.from({ length: count }, (_, n) => ({ class: "route", name: `r${n}`, points }));
  assert.deepEqual(linesOf(inYard("mine", ...routes(most))), []);
  assert.deepEqual(linesOf(inYard("mine", ...routes(most + 1))), ["placements.json: has more than 10000 objects"]);

  const laden = (count) => ({ ...routes(1)[0], properties: { ...Array(count).fill(true) } });
  assert.deepEqual(linesOf(inYard("mine", laden(propertiesMost))), []);
  assert.match(linesOf(inYard("mine", laden(propertiesMost + 1)))[0], /of at most 100 properties$/);
});

test("strangers of format 1 that share a flag are warned of", () => {
  const dialogues = { hello: { npc: "tiny:cook", say: ["A"], choices: [{ text: "B", once: "met" }] } };
  const sharing = (format) =>
    linesOf(
      ...["one", "two"].map((name) => packOf({ name, format, depends: ["tiny"] }, { "dialogues.json": dialogues })),
    ).filter((line) => line.includes("shared"));
  assert.deepEqual(sharing(2), []);
  assert.match(
    sharing(1).join("\n"),
    /^dialogues.json: hello.choices\[0\].once: the flag "met" is shared with the pack "one"; .*$/,
  );
});

test("the manual's replacement and placements are sound", () => {
  const pack = packOf({ name: "mine", depends: ["core"] });
  const files = [...readFileSync(inRepository("docs/packs.md"), "utf8").matchAll(/```json (\S+)\n(.*?)```/gs)];
  for (const [, name, text] of files) writeFileSync(join(pack, name), text);
  assert.deepEqual([files.length, check(pack).lines], [2, []]);
});
