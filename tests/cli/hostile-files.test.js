/** @file Small files that are made to cost much, or to reach what is not theirs. All are read under caps. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { renameSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { deflateSync } from "node:zlib";
import { scratchFolder } from "../support/daemon.js";
import {
  SPAWN,
  asIcon,
  asMap,
  asPack,
  assertAccepted,
  assertRefused,
  blackPng,
  byName,
  jsonMap,
  times,
  xmlMap,
  xmlObjects,
  zonesOf,
} from "../support/extents.js";
import { limit } from "../support/limits.js";
import { TINY, set, write } from "./packs.js";

const SECRET = join(scratchFolder(), "secret");
writeFileSync(SECRET, "hunter2");
const makeFifo = (path) => execFileSync("mkfifo", [path]);

describe("XML is refused with", () => {
  const laughs = times(12, (level) => `<!ENTITY e${level + 1} "${`&e${level};`.repeat(10)}">`).join("");
  const DECLARATIONS = {
    "entities that multiply": `<!ENTITY e0 "ha">${laughs}`,
    "an entity that is a file": `<!ENTITY e12 SYSTEM "file://${SECRET}">`,
    "a parameter entity": `<!ENTITY % p SYSTEM "file://${SECRET}">%p;`,
    "an unparsed entity": `<!NOTATION n SYSTEM "n"><!ENTITY e12 SYSTEM "file://${SECRET}" NDATA n>`,
    "default attributes": '<!ATTLIST group name CDATA "long">',
  };
  for (const [name, declarations] of Object.entries(DECLARATIONS))
    test(name, () => {
      const map = `<!DOCTYPE map [${declarations}]>${xmlMap('<group name="&e12;"/>')}`;
      assertRefused(asMap(map), /line 1: bad XML: entities are not allowed/);
    });

  test("entities in UTF-16", () => {
    const map = Buffer.from(`\ufeff<!DOCTYPE map [<!ENTITY a "b">]>${xmlMap()}`, "utf16le");
    assertRefused(asMap(map), /entities are not allowed/);
  });

  test("countless names", () => {
    assertRefused(asMap(xmlMap(times(1000000, (index) => `<n${index}/>`).join(""))), /different names/);
  });

  for (const prefix of ["n", "xmlns:n"])
    test(`countless attributes like ${prefix}1`, () => {
      const map = xmlMap(`<a ${times(300000, (index) => `${prefix}${index}="a:b"`).join(" ")}/>`);
      assertRefused(asMap(map), /an element has more than \d+ attributes/);
    });
});

test("a DTD or an inclusion is never opened", () => {
  const fifo = join(scratchFolder(), "fifo"); // Opening it would never end.
  makeFifo(fifo);
  const inclusion = `<include xmlns="http://www.w3.org/2001/XInclude" href="${fifo}"/>`;
  assertAccepted(asMap(`<!DOCTYPE map SYSTEM "${fifo}">${xmlMap(inclusion)}`));
});

test("JSON that is nested without end is refused, in a map and in its tileset", () => {
  const deep = '{"layers":['.repeat(100000);
  assertRefused(asMap(deep), /maximum parsing depth/);
  assertRefused(asMap(jsonMap({ tilesets: [{ firstgid: 1, source: "set" }] }), { set: deep }), /maximum parsing depth/);
});

test("a template that names itself is read once", () => {
  const template = '<template><object template="loop"/></template>';
  assertAccepted(asMap(xmlMap(xmlObjects('<object template="loop"/>')), { loop: template }));
});

test("a file of the largest size that is no map is refused without being held", () => {
  const args = asMap("<map>");
  truncateSync(args.at(-1), limit("A map's file"));
  assertRefused(args, /bad XML/);
});

test("tile data is not inflated past its layer", () => {
  const data = deflateSync(Buffer.alloc(64 << 20), { level: 1 }).toString("base64");
  const layers = [{ type: "tilelayer", encoding: "base64", compression: "zlib", data }];
  assertRefused(asMap(jsonMap({ layers })), /too many tiles/, { memoryMib: 96 });
});

test("chunks cannot all name one long stretch of the file as their data", () => {
  const [opening, stretch] = ['{"a":', `${" ".repeat(1 << 20)}0`];
  const data = opening.length * 2 ** 32 + stretch.length; // as lift.c notes it
  const chunks = times(20000, () => ({ data, x: 0, y: 0, width: 1, height: 1 }));
  const map = jsonMap({ infinite: true, layers: [{ type: "tilelayer", chunks }] });
  const forged = `${opening}${stretch},${map.slice(1)}`;
  assertRefused(asMap(forged), /the tile data must be a flat list/);
});

test("a PNG is not inflated past its last row, in a pack or as a sprite", () => {
  const READ_WITH_LAST_ROW = 8192;
  for (const interlace of [0, 1]) {
    const [slack, bomb] = [3 << 20, 6 << 20].map((surplus) => blackPng(1, 1, { interlace, surplus }));
    const most = limit("Compressed data past a PNG's last row");
    assert.ok(slack.length < most && bomb.length > most + READ_WITH_LAST_ROW);
    assertAccepted(asIcon(slack));
    assertRefused(asIcon(bomb), /is a damaged PNG/);
    assertRefused(["sprite", "info", asMap(bomb).at(-1)], /is a damaged PNG/);
  }
});

test("an image that is at fault is read once, however often it is named", () => {
  const items = byName(2000, { name: "Thing", icon: "icon" });
  const args = asPack(write("icon", blackPng(1e4, 1e4).subarray(0, -20)), write("items.json", JSON.stringify(items)));
  assert.equal(assertRefused(args, /is a damaged PNG/).filter((error) => /is a damaged PNG/.test(error)).length, 2000);
});

test("the values of definitions are counted before they are parsed", () => {
  const text = `{"a": [${"{},".repeat(limit("Values of all definitions"))}{}]}`;
  assertRefused(asPack(write("shops.json", text)), /shops.json: takes all the definitions together past/);
});

test("zones that share a costly map pay for it together, and the rest are then not read", () => {
  const tileset = JSON.stringify({ notes: Array(200000).fill(0) });
  const map = xmlMap(`<tileset firstgid="1" source="set"/>${xmlObjects(SPAWN)}`);
  const errors = assertRefused(asPack(write("set", tileset), zonesOf(map, 1000)), /takes all the maps together past/);
  assert.equal(errors.length, 1);
});

/** Each kind of file that a pack names, and a pack that names it by that path. */
const NAMERS = {
  "a map": (path) => [set("zones.json", "yard.map", path)],
  "an image": (path) => [set("items.json", "bow.icon", path)],
  "a tileset": (path) => [zonesOf(xmlMap(`<tileset firstgid="1" source="${path}"/>${xmlObjects(SPAWN)}`))],
  "a template": (path) => [zonesOf(xmlMap(xmlObjects(`${SPAWN}<object template="${path}"/>`)))],
  "a map's image": (path) => [
    zonesOf(xmlMap(`<imagelayer><image source="${path}"/></imagelayer>${xmlObjects(SPAWN)}`)),
  ],
};

for (const [kind, naming] of Object.entries(NAMERS)) {
  test(`${kind} cannot be named outside its pack`, () => {
    for (const path of [SECRET, "maps\\..\\..\\secret"])
      assertRefused(asPack(...naming(path)), /is outside the pack's folder/);
  });

  test(`${kind} cannot be a pipe`, () => {
    assertRefused(
      asPack((pack) => makeFifo(join(pack, "pipe")), ...naming("pipe")),
      /is not an ordinary file/,
    );
  });
}

describe("a symbolic link", () => {
  const linking = (name, target) => (pack) => {
    rmSync(join(pack, name), { force: true, recursive: true });
    symlinkSync(target, join(pack, name));
  };

  test("is followed within the pack", () => {
    const moveAside = (pack) => renameSync(join(pack, "sheet.png"), join(pack, "maps/aside.png"));
    assertAccepted(asPack(moveAside, linking("sheet.png", "maps/aside.png")));
  });

  test("out of the pack is refused, whatever it leads to", () => {
    const targets = { "sheet.png": join(TINY, "sheet.png"), "maps/yard.tmx": SECRET, "items.json": "/dev/zero" };
    for (const [name, target] of Object.entries({ ...targets, maps: join(TINY, "maps") })) {
      assertRefused(asPack(linking(name, target)), /is a link out of the pack's folder/);
    }
  });

  test("to itself is refused", () => {
    assertRefused(asPack(linking("pack.json", "pack.json")), /pack.json: cannot be read/);
  });
});
