/** @file What `tilehold check` says of faults in routes, marked attacks, monsters' skills and bosses' phases. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { limit } from "../support/limits.js";
import { checkWorkshop, swap } from "./packs.js";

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
