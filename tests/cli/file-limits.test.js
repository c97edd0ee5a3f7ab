/** @file Maps and packs at and past their limits. tests/heavy has those that take long to reach. */

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  SPAWN,
  asIcon,
  asMap,
  asPack,
  assertRefused,
  blackPng,
  byName,
  padded,
  testLimits,
  times,
  xmlLayer,
  xmlMap,
  xmlObjects,
  xmlTileset,
  zonesOf,
} from "../support/extents.js";
import { limit } from "../support/limits.js";
import { ADDON, copyOf, remove, set, write } from "./packs.js";

const nested = (name, depth) => `<${name}>`.repeat(depth) + `</${name}>`.repeat(depth);
const inRow = (count, inside) => xmlMap(inside, { width: count });

function withTemplates(count) {
  const objects = times(count, (index) => `<object template="n${index}"/>`);
  return asMap(xmlMap(xmlObjects(objects.join(""))), byName(count, "<template><object/></template>"));
}

function withNames(count) {
  const taken = xmlMap().match(/\w+(?==)/g).length + 1;
  return asMap(xmlMap(times(count - taken, (index) => `<n${index}/>`).join("")));
}

const drawing = (count, tileset, attributes) => {
  const height = Math.ceil(count / 256);
  const ids = times(256 * height, (index) => (index < count ? index + 1 : 0));
  return asMap(xmlMap(tileset + xmlLayer(ids, attributes), { width: 256, height }));
};
const collection = (count) =>
  `<tileset firstgid="1">${times(count, (id) => `<tile id="${id}"><image source="a.png"/></tile>`).join("")}</tileset>`;

testLimits([
  ["A map's side", (width) => asMap(inRow(width, "")), /"width" must be a number from 1 to/],
  ["A tile's side", (tile) => asMap(xmlMap("", { tile })), /"tilewidth" must be a number from 1 to/],
  [
    "A tileset's or template's file",
    (size) => asMap(xmlMap('<tileset firstgid="1" source="set"/>'), { set: padded(xmlTileset(), size) }),
    /set is larger than/,
  ],
  ["Layers of a map", (count) => asMap(xmlMap("<group/>".repeat(count))), /more than \d+ layers/],
  ["Tilesets of a map", (count) => asMap(xmlMap(xmlTileset().repeat(count))), /more than \d+ tilesets/],
  ["Templates of a map", withTemplates, /more than \d+ templates/],
  ["Depth of groups", (depth) => asMap(xmlMap(nested("group", depth))), /groups are nested more than/],
  ["Depth of XML", (depth) => asMap(xmlMap(nested("a", depth - 1))), /elements are nested too deeply/],
  [
    "Attributes of an XML element",
    (count) => asMap(xmlMap(`<a ${times(count, (index) => `n${index}=""`).join(" ")}/>`)),
    /an element has more than \d+ attributes/,
  ],
  ["Different names in an XML file", withNames, /more than \d+ different names/],
  ["Different tiles of a map", (count) => drawing(count, xmlTileset(), 'visible="0"'), /more than \d+ different tiles/],
  ["Images of a map", (count) => drawing(count, collection(count)), /more than \d+ images/],
]);

const emptyPack = (index) =>
  copyOf(ADDON, remove("items.json"), write("pack.json", JSON.stringify({ name: `n${index}`, format: 1 })));
const defining = (file, definition) => (count) => asPack(write(file, JSON.stringify(byName(count, definition))));
const inZone = (objects, size) => asPack(zonesOf(xmlMap(xmlObjects(objects), size)));
const AREA = '<object type="area" name="nook"/>';
const PORTAL = '<object type="portal" x="1"><properties><property name="zone" value="yard"/></properties></object>';
const rats = (count) =>
  `<object type="monster" name="rat" width="256" height="256"><properties><property name="count" value="${count}"/></properties></object>`;

testLimits([
  ["Packs in a stack", (count) => [...asPack(), ...times(count - 1, emptyPack)], /at most \d+ packs can be stacked/],
  ["A pack's JSON file", (size) => asPack(write("shops.json", padded("{}", size))), /shops.json: is larger than/],
  ["Definitions in a file", defining("shops.json", { name: "Shop" }), /has more than \d+ definitions/],
  ["Professions of all packs", defining("professions.json", { name: "Job", levels: [0] }), /past \d+ professions/],
  ["Effects of all packs", defining("effects.json", { name: "Ill", duration_ms: 1000, damage: 1 }), /past \d+ effects/],
  ["An image's file", (size) => asIcon("GIF8".padEnd(size)), /"icon" is larger than/],
  ["Pixels of a pack's PNG", (count) => asIcon(blackPng(1e4, Math.ceil(count / 1e4))), /has more than .* pixels/],
  [
    "A frame of a pack's sheet",
    (side) => asPack(write("sheet.png", blackPng(12 * side, 4 * side))),
    /"sheet.png" .*frames/,
  ],
  ["Spawns of a zone", (count) => inZone(SPAWN.repeat(count)), /has more than \d+ spawns/],
  ["Portals of a zone", (count) => inZone(SPAWN + PORTAL.repeat(count), { width: 2 }), /has more than \d+ portals/],
  ["Areas of a zone", (count) => inZone(SPAWN + AREA.repeat(count)), /has more than \d+ areas/],
  [
    "Monsters and NPCs of a zone",
    (count) => inZone(SPAWN + rats(count - 1) + rats(1), { width: 256, height: 256 }),
    /has more than \d+ monsters and NPCs/,
  ],
]);

test("faults past the limit are counted, but not listed", () => {
  const most = limit("Errors or warnings that are listed");
  const errorsWith = (count) =>
    assertRefused(asPack(set("items.json", "bow", { name: "Bow", ...byName(count, 1) })), /unknown key/);
  assert.equal(errorsWith(most).filter((error) => error.includes("unknown key")).length, most);
  const errors = errorsWith(most + 50);
  assert.equal(errors.length, most + 1);
  assert.match(errors.at(-1), /this and any further errors are not listed/);
});
