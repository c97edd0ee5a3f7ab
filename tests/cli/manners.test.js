/** @file What `tilehold check` says of faults in routes, marked attacks, monsters' skills and bosses' phases. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { limit } from "../support/limits.js";
import { checkWorkshop, set, swap } from "./packs.js";

const addObjects = (...objects) => swap("smithy.tmx", " </objectgroup>", `${objects.join("")}</objectgroup>`);
const route = (name, points, shape = "polyline") =>
  `<object id="20" name="${name}" type="route" x="8" y="8"><${shape} points="${points}"/></object>`;
const patrol = (name, [x, y] = [16, 16]) =>
  `<object id="21" name="boar" type="monster" x="${x}" y="${y}">
    <properties><property name="patrol" value="${name}"/></properties></object>`;
const zigzag = (count) => Array.from({ length: count }, (_, n) => `${(n % 2) * 16},0`).join(" ");
const causesOf = (...edits) => checkWorkshop(...edits).lines.map((line) => line.replace(/^smithy.*?, object \d+ /, ""));

test("a patrol may name a line or a round, before it or after it, of up to the most points", () => {
  const longest = route("Long", zigzag(limit("Points of a route")));
  const round = route("round", "0,0 48,0 48,16", "polygon");
  assert.deepEqual(causesOf(addObjects(patrol("long"), longest, round, patrol("round", [32, 16]))), []);
});

test("each fault of a route is named once", () => {
  const objects = [
    route("long", zigzag(limit("Points of a route") + 1)),
    '<object id="20" name="box" type="route" x="0" y="0" width="32" height="32"/>',
    route("walled", "0,0 0,32"),
    route("broken", "0,0 48,64"),
    route("beat", "0,0 16,0"),
    route("beat", "0,0 32,0"),
    patrol("walled"),
    patrol("baet", [32, 16]),
    patrol("beat", [48, 64]),
  ];
  assert.deepEqual(causesOf(addObjects(...objects)), [
    '"long": a route must be a polyline or a polygon of 2 to 256 points',
    '"box": a route must be a polyline or a polygon of 2 to 256 points',
    '"walled": its point on the tile 0, 2 is in a wall, or off the map',
    '"broken": its point on the tile 3, 4 has no path to its first',
    '"beat": an earlier route has the same name',
    '"boar": the map has no route "baet"; did you mean "beat"?',
    '"boar": has no path to its route',
  ]);
});

const hog = (path, value) => set("monsters.json", `hog.${path}`, value);
const marked = (name, marks, rest) =>
  set("skills.json", name, { name, cooldown_ms: 1000, marks: { warning_ms: 5000, ...marks }, ...rest });
const ONLY_MONSTERS = `"works:hail" has "marks", so it can only be among a monster's "skills"`;

test("each fault of a marked attack, a monster's skills or a boss is named once", () => {
  // prettier-ignore
  const faults = [
    [marked("a", { shape: "circle", width: 2 }), "skills.json: a.marks.width: has no meaning except for a ring, a line or patches"],
    [marked("b", { shape: "cone", charges: true }), "skills.json: b.marks.charges: has no meaning except for a line"],
    [marked("c", { shape: "room", size: 3 }), "skills.json: c.marks.size: has no meaning for a room, which is all that its user sees"],
    [marked("d", { shape: "ring", size: 2, width: 3 }), "skills.json: d.marks.width: 3 is beyond its size, 2, so the ring has no hole"],
    [marked("e", { shape: "line", charges: true, aim: "foes" }), 'skills.json: e.marks.aim: cannot be "foes" for a charge, which goes one way'],
    [marked("f", { shape: "line", charges: true, size: 9 }), "skills.json: f.marks.size: must be at most 8 for a charge"],
    [marked("g", { shape: "circle", size: 3, warning_ms: 1150 }), "skills.json: g.marks.warning_ms: 1150 is too short to walk off these marks, which takes 1200"],
    [marked("h", { shape: "line" }, { radius: 1 }), 'skills.json: h.radius: has no meaning with "marks", which say what is hit'],
    [marked("i", { shape: "line" }, { target: "self", heal: [1, 1] }), 'skills.json: i.marks: has no meaning unless the target is "enemy"'],
    [marked("j", { shape: "blob", width: 2 }), 'skills.json: j.marks.shape: must be circle, ring, line, cone, patches or room, not "blob"'],
    [set("monsters.json", "boar.skill", "hail"), `monsters.json: boar.skill: ${ONLY_MONSTERS}`],
    [set("pack.json", "start.skills", ["hail"]), `pack.json: start.skills: ${ONLY_MONSTERS}`],
    [set("monsters.json", "boar.says", "Oink."), 'monsters.json: boar.says: has no meaning unless it is a "boss"'],
    [hog("flee_below", 10), "monsters.json: hog.flee_below: has no meaning for a boss"],
    [hog("skills", ["hail", "hail"]), "monsters.json: hog.skills[1]: is the same entry as skills[0]"],
    [hog("phases.1.below", 60), "monsters.json: hog.phases[1].below: must be under that of the phase before, 60"],
    [hog("phases.0.summons", { hog: 1 }), 'monsters.json: hog.phases[0].summons: "works:hog" is a boss, so it cannot be summoned'],
  ];
  const { lines } = checkWorkshop(...faults.map(([edit]) => edit));
  assert.deepEqual(lines.sort(), faults.map(([, line]) => line).sort());
});
