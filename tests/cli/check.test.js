/** @file `tilehold check`, on the shipped pack and on spoilt copies of a small one. */

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, renameSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runTilehold } from "../support/daemon.js";
import { ADDON, TINY, check, copyOf, inRepository, remove, set, swap, write } from "./packs.js";

const rat = (key, value) => set("monsters.json", `rat.${key}`, value);
const yard = (from, to) => swap("maps/yard.tmx", from, to);

test("the shipped pack is sound, by default, by name and as a copy", () => {
  const shipped = check();
  assert.deepEqual(shipped.lines, []);
  assert.ok(shipped.counts.zones >= 3 && shipped.counts.monsters >= 5);
  assert.deepEqual(check(inRepository("data")), shipped);
  assert.deepEqual(check(copyOf(inRepository("data"))), shipped);
});

test("a whole world is checked alone, from any folder", () => {
  const none = { effects: 0, professions: 0, resources: 0, stations: 0, recipes: 0, shops: 0 };
  const counts = {
    ...none,
    skills: 2,
    items: 1,
    monsters: 1,
    npcs: 1,
    parts: 0,
    themes: 0,
    zones: 2,
    quests: 0,
    dialogues: 0,
    achievements: 0,
  };
  assert.deepEqual(check(TINY), { ok: true, counts, lines: [] });
  assert.equal(runTilehold(["check", "."], { cwd: TINY }).status, 0);
  assert.equal(runTilehold(["check", "../"], { cwd: join(TINY, "maps") }).status, 0);
});

test("a pack is checked with those that it depends on", () => {
  const onCore = copyOf(
    ADDON,
    set("pack.json", "depends", ["core"]),
    set("pack.json", "start", undefined),
    set("items.json", "bow.skill", "core:shoot"),
    set("items.json", "bow.family", "crossbow"),
  );
  assert.equal(check(onCore).ok, true);
  assert.equal(check(onCore).counts.items, check().counts.items + 1);
  assert.deepEqual(check(TINY, ADDON), { ok: true, counts: { ...check(TINY).counts, items: 2 }, lines: [] });
  assert.equal(check(TINY, onCore).ok, true);
  assert.deepEqual(check(ADDON).lines, ['pack.json: depends: needs the pack "tiny"; give its folder before this one']);
  assert.match(
    check(TINY, ADDON, copyOf(ADDON)).lines.join(),
    /^pack.json: name: "addon" is also the name of the pack in /,
  );
  assert.deepEqual(check(TINY, copyOf(ADDON, set("items.json", "bow.skill", "shot"))).lines, [
    'items.json: bow.skill: there is no skill "shot"; did you mean "tiny:shot"?',
  ]);
});

test("files as people save and type them work like clean ones", () => {
  const pack = copyOf(
    TINY,
    swap("skills.json", /\n/g, "\r\n"),
    swap("skills.json", /^/, "\ufeff"),
    swap("skills.json", '"shoot"', '"Shoot"'),
    swap("skills.json", "500", "500.0"),
    set("items.json", "bow.family", "Bow "),
    set("items.json", "bow.icon", null),
    rat("skill", " Tiny:JAB"),
    set("zones.json", "yard.map", ".\\maps\\yard.tmx"),
    yard('name="rat" type="monster"', 'name="Rat " type="Monster"'),
    yard('name="facing" value="left"', 'name="Facing" value="LEFT"'),
    swap("maps/cellar.tmx", '"stairs"', '" Stairs"'),
  );
  assert.deepEqual(check(pack), check(TINY));
});

/** Each edit causes just the one error. */
// prettier-ignore
const ERRORS = [
  [remove("pack.json"), /^pack.json: does not exist, so its folder is not a pack$/],
  [set("pack.json", "format", 3), /^pack.json: format: 3 needs a newer Tilehold; this one reads format 2$/],
  [set("pack.json", "name", "My Pack"), /^pack.json: name: must be 1 to 48 lower-case letters, digits and _, not "My Pack"$/],
  [swap("pack.json", '"format": 1,', '"format": 1'), /^pack.json: line 4, column \d+: bad JSON: a comma is missing before this$/],
  [swap("skills.json", "500}", "500,}"), /^skills.json: line 2, column \d+: bad JSON: a comma may not follow the last entry$/],
  [swap("items.json", "4]", "4,]"), /^items.json: line 2, .*a comma may not follow the last entry$/],
  [swap("skills.json", "{\n", "{ // mine\n"), /^skills.json: line 1, .*comments are not allowed$/],
  [swap("skills.json", '"shot"', '"jab"'), /^skills.json: line 3, .*duplicate object key/],
  [swap("npcs.json", "{\n", '{"Cook": {"name": "Cook", "sheet": "sheet.png"},'), /^npcs.json: cook: an earlier definition is also "tiny:cook"$/],
  [write("skills.json", "[]"), /^skills.json: must be an object/],
  [write("skills.json", ""), /^skills.json: line 1, .*the file is empty$/],
  [write("skills.json", "[".repeat(100000)), /^skills.json: .*maximum parsing depth/],
  [write("skills.json", Buffer.from("\ufeff{}", "utf16le")), /^skills.json: is saved as UTF-16; save it as UTF-8$/],
  [write("skills.json", Buffer.from('{"é": 1}', "latin1")), /^skills.json: line 1, .*is not UTF-8/],
  [(pack) => truncateSync(join(pack, "skills.json"), 9 << 20), /^skills.json: is larger than 8 MiB$/],
  [set("skills.json", "jab", 3), /^skills.json: jab: must be an object, not a number$/],
  [set("skills.json", "a b", { name: "A", cooldown_ms: 50 }), /^skills.json: a b: a definition's name must be /],
  [swap("monsters.json", "health", "helath"), /^monsters.json: rat.helath: unknown key; did you mean "health"\?$/],
  [rat("respawn", 100), /^monsters.json: rat.respawn: unknown key; did you mean "respawn_ms"\?$/],
  [rat("\u001b[2J\n", 1), /^monsters.json: rat.\?\[2J\?: unknown key$/],
  [rat("é".repeat(500), 1), /^monsters.json: rat.é+\??: unknown key$/],
  [rat("health", undefined), /^monsters.json: rat.health: is required$/],
  [rat("health", "9"), /^monsters.json: rat.health: must be a number, not text in quotes$/],
  [rat("health", 0), /^monsters.json: rat.health: must be a whole number from 1 to 1000000, not 0$/],
  [rat("health", 2 ** 32 + 1), /rat.health: must be a whole number .* not 4294967297$/],
  [rat("health", 1.5), /rat.health: must be a whole number .* not 1.5$/],
  [rat("damage", [1]), /rat.damage: must be two numbers/],
  [rat("damage", [3, 2]), /rat.damage: its least, 3, is above its most, 2$/],
  [rat("name", "é".repeat(65)), /rat.name: must have 1 to 64 characters, not 65$/],
  [rat("name", "two\nlines"), /rat.name: must be one line/],
  [rat("skill", "jba"), /rat.skill: there is no skill "jba"; did you mean "tiny:jab"\?$/],
  [rat("skill", "core:slash"), /rat.skill: "core:slash" is in the pack "core", which pack.json does not list/],
  [rat("wander", 17), /rat.wander: 17 is beyond its leash, 16$/],
  [swap("monsters.json", '"level"', '"leash": 4, "notice": 5, "level"'), /rat.notice: 5 is beyond its leash, 4$/],
  [rat("keep_distance", 2), /rat.keep_distance: 2 is beyond its skill's range, 1$/],
  [rat("sheet", "gone.png"), /rat.sheet: "gone.png" does not exist$/],
  [rat("sheet", "maps"), /rat.sheet: "maps" is a folder/],
  [rat("sheet", "pack.json"), /rat.sheet: "pack.json" is not a PNG, JPEG, GIF, WebP or BMP image$/],
  [rat("sheet", "tile.png"), /rat.sheet: "tile.png" is 16 by 16 pixels, which does not divide into 12 columns and 4 rows$/],
  [rat("sheet", "maps/../../sheet.png"), /rat.sheet: .* is outside the pack's folder$/],
  [rat("sheet", join(TINY, "sheet.png")), /rat.sheet: .* is outside the pack's folder$/],
  [set("skills.json", "jab.pose", "kick"), /jab.pose: must be swing or shoot, not "kick"$/],
  [set("items.json", "bow.family", "axe"), /bow.skill: needs the family "bow", but this item's is "axe"$/],
  [set("npcs.json", "cook.lines.1", 7), /cook.lines\[1\]: must be text in quotes, not a number$/],
  [set("npcs.json", "cook.lines.1", null), /cook.lines\[1\]: is blank: fill it in with text, or remove it$/],
  [set("pack.json", "start.zone", "attic"), /^pack.json: start.zone: there is no zone "attic"$/],
  [set("pack.json", "start.zone", undefined), /^pack.json: start.zone: is required in at least one pack$/],
  [set("pack.json", "start.skills.1", "tiny:shot"), /start.skills\[1\]: is the same entry as skills\[0\]$/],
  [set("pack.json", "levels", []), /levels: must have 1 to 1000 entries, not 0$/],
  [set("pack.json", "levels.0.experience", 5), /levels\[0\].experience: must be 0 for the first level$/],
  [set("pack.json", "levels.1.experience", 0), /levels\[1\].experience: must be above that of the level before, 0$/],
  [set("looks.json", "parts.1.key", "skin"), /^looks.json: parts\[1\]: is the same key as parts\[0\]$/],
  [set("looks.json", "parts.0.slots.0", "red"), /parts\[0\].slots\[0\]: must be a colour such as /],
  [set("looks.json", "parts.0.options.1.colours", []), /parts\[0\].options\[1\].colours: has 0, but the part has 1 slots$/],
  [remove("maps/cellar.tmx"), /^zones.json: cellar.map: "maps\/cellar.tmx" does not exist$/],
  [yard(/<tileset.*<\/tileset>/s, '<tileset firstgid="1" source="../../tile.tsx"/>'), /tile.tsx.* is outside the pack's folder/],
  [swap("maps/cellar.tmx", /<object id="1".*/, ""), /^maps\/cellar.tmx: has no object of the class "spawn"/],
  [yard('type="spawn" x="16" y="16"', 'type="spawn" x="0" y="0"'), /^maps\/yard.tmx: layer "Things", object 2 "start": is in a wall$/],
  [yard('type="npc" x="32"', 'type="npc" x="0"'), /"cook": is in a wall$/],
  [yard('type="npc" x="32"', 'type="npc" x="999"'), /"cook": is off the map$/],
  [yard('type="portal" x="0"', 'type="portal" x="80"'), /"down": is in a wall$/],
  [yard('type="portal" x="0"', 'type="portal" x="16"'), /"down": covers a spawn \(.*"stairs"\), so players would arrive on a portal$/],
  [yard('name="cook" type="npc"', 'name="Stairs" type="spawn"'), /"Stairs": an earlier spawn has the same name$/],
  [yard('name="zone" value="cellar"', 'name="zone" value=""'), /"down": a portal needs the property "zone"$/],
  [yard('"cellar"', '"celar"'), /"down": there is no zone "celar"; did you mean "tiny:cellar"\?$/],
  [swap("maps/cellar.tmx", '"stairs"', '"stair"'), /"up": the zone "tiny:yard" has no spawn "stair"; did you mean "stairs"\?$/],
  [set("zones.json", "cellar.entrance", { zone: "yard", spawn: "stair" }), /^zones.json: cellar.entrance: the zone "tiny:yard" has no spawn "stair"/],
  [set("zones.json", "cellar.entrance", { zone: "cellar" }), /^zones.json: cellar.entrance.zone: is an instance/],
  [set("zones.json", "cellar.entrance", {}), /^zones.json: cellar.entrance.zone: is required/],
  [yard('name="rat"', 'name="cook"'), /there is no monster "cook"$/],
  [yard('value="7"', 'value="9"'), /"rat": has free tiles for only 8 of its count of 9$/],
  [yard('value="7"', 'value="-1"'), /"rat": "count" must be a whole number from 1 to 50000, not "-1"$/],
  [yard('"left"', '"north"'), /"cook": "facing" must be down, left, right or up, not "north"$/],
];

for (const [edit, expected] of ERRORS)
  test(`an error is named once: ${expected.source}`, () => {
    const { ok, lines } = check(copyOf(TINY, edit));
    assert.equal(ok, false);
    assert.equal(lines.length, 1, lines.join("\n"));
    assert.match(lines[0], expected);
  });

test("an instance can be neither safe nor the start", () => {
  const { lines } = check(copyOf(TINY, set("zones.json", "yard.entrance", { zone: "cellar" })));
  assert.equal(lines.length, 2);
  assert.match(lines.join("\n"), /yard.entrance: .* cannot be "safe"\n.*start.zone: is an instance/);
});

test("what may be meant is only a warning", () => {
  const { ok, lines } = check(copyOf(TINY, yard('type="npc"', 'type="ncp"'), yard('"count"', '"cuont"')));
  assert.equal(ok, true);
  assert.deepEqual(
    lines.map((line) => line.split(": ").at(-1)),
    [
      'the class "ncp" is unknown, so it does nothing; did you mean "npc"?',
      'unknown property "cuont"; did you mean "count"?',
    ],
  );
});

test("a PNG is read to its end", () => {
  const whole = readFileSync(join(TINY, "sheet.png"));
  const pixels = whole.indexOf("IDAT") + 8;
  const spoilt = Buffer.from(whole).fill(0x55, pixels, pixels + 4);
  for (const bytes of [whole.subarray(0, pixels), whole.subarray(0, -20), spoilt]) {
    const { ok, lines } = check(copyOf(TINY, write("sheet.png", bytes)));
    assert.equal(ok, false);
    assert.match(lines[0], /sheet.png.* is a damaged PNG/);
  }
});

test("a starting skill that cannot be used is a warning", () => {
  const linesAfter = (...edits) => check(copyOf(TINY, ...edits)).lines;
  const cost = (energy) => set("skills.json", "shot.cost", energy);
  const tooDear = '"tiny:shot" costs 7 energy, but no level has more than 6';
  assert.deepEqual(linesAfter(cost(6)), []);
  assert.deepEqual(linesAfter(cost(7)), [`pack.json: start.skills: ${tooDear}`]);
  assert.deepEqual(linesAfter(cost(7), set("pack.json", "start.skills", [])), [`pack.json: start.items: ${tooDear}`]);
  assert.deepEqual(linesAfter(set("skills.json", "jab.family", "sword")), [
    'pack.json: start.skills: "tiny:jab" needs a weapon of the family "sword", but start.items has none',
  ]);
});

test("a misnamed file is named before what follows from it", () => {
  for (const name of ["monster.json", "Monsters.json", "monsters.json.txt"]) {
    const { lines } = check(copyOf(TINY, (pack) => renameSync(join(pack, "monsters.json"), join(pack, name))));
    assert.equal(lines[0], `${name}: is not read; did you mean "monsters.json"?`);
  }
  assert.deepEqual(check(copyOf(TINY, write("monster.json", "{}"), write("notes.json", "{}"))).lines, []);
});

test("one run lists every fault, a line for each", () => {
  const pack = copyOf(
    TINY,
    write("items.json", "{"),
    rat("health", -1),
    rat("skill", "bite"),
    remove("looks.json"),
    (folder) => mkdirSync(join(folder, "looks.json")),
    yard('"left"', '"north"'),
  );
  const { status, stdout, stderr } = runTilehold(["check", pack]);
  assert.equal(status, 1);
  assert.match(stdout, /errors: 5, warnings: 0\n$/);
  assert.deepEqual(
    [...stderr.matchAll(/^error: .*\/pack\/(.+?): /gm)].map(([, file]) => file),
    ["items.json", "monsters.json", "monsters.json", "maps/yard.tmx", "looks.json"],
  );
});

test("an unknown option is refused", () => {
  const { status, stderr } = runTilehold(["check", "--jsno"]);
  assert.equal(status, 2);
  assert.match(stderr, /no option "--jsno"/);
});
