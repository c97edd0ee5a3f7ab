/** @file `tilehold map`, and what it says of faulty maps. */

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { deflateSync, gzipSync } from "node:zlib";
import { BINARY, runTilehold, scratchFolder } from "../support/daemon.js";
import { seededRandom } from "../support/random.js";

const FIXTURES = fileURLToPath(new URL("../fixtures/maps", import.meta.url));
const CSV = "encodings/csv.tmx";
/** Its walls are `.#...`, `.~~..`, `.#...`, where `~` is water. */
const POND = join(FIXTURES, CSV);
const WALLS = join(FIXTURES, "walls.tmx");

/** Runs `map info` on a copy of the fixtures in which one file is changed. `change` is `[from, to]` or a function. */
function infoAfter(file, change, map = file) {
  const cwd = scratchFolder();
  cpSync(FIXTURES, cwd, { recursive: true, filter: (path) => !path.endsWith(".png") });
  const text = readFileSync(join(cwd, file), "utf8");
  const changed = Array.isArray(change) ? text.replace(...change) : change(text);
  assert.notEqual(changed, text);
  writeFileSync(join(cwd, file), changed);
  return runTilehold(["map", "info", map], { cwd });
}

const POND_INFO = {
  width: 5,
  height: 3,
  tile_layers: [{ name: "Ground & pond", nonempty: 13 }],
  objects: 0,
  blocked: 4,
};

test("info flattens groups, and counts hidden layers and objects", () => {
  const groups = JSON.parse(runTilehold(["map", "info", join(FIXTURES, "groups.tmx")]).stdout);
  assert.deepEqual(groups.tile_layers, [
    { name: "Ground", nonempty: 13 },
    { name: "Marks", nonempty: 4 },
    { name: "Secret", nonempty: 6 },
  ]);
  assert.equal(JSON.parse(runTilehold(["map", "info", WALLS]).stdout).objects, 9);
});

test("path prints the steps, or -1", () => {
  const input = "0 1 3 0\n1 0 1 0\n0 1 0 0\n0 1 12 1\n-1 0 1 0\n1 0 99999999999999999999 0\n1 0 4 0\n";
  assert.equal(runTilehold(["map", "path", WALLS], { input }).stdout, "-1\n0\n-1\n-1\n-1\n-1\n5\n");
});

test("sight crosses water but not walls", () => {
  const input = "0 0 4 0\n0 1 4 1\n4 1 0 1\n4 1 5 1\n";
  assert.equal(runTilehold(["map", "sight", POND], { input }).stdout, "0\n1\n1\n0\n");
});

test("walls move with a layer that is offset by more than half a tile", () => {
  const blocked = (offset) => JSON.parse(infoAfter(CSV, ["<layer", `<layer offsetx="${offset}"`]).stdout).blocked;
  assert.deepEqual([-25, -24, 40, 41, 57].map(blocked), [1, 4, 4, 3, 0]);
});

test("questions may have a byte-order mark, CRLF, stray spaces, blank lines and no last newline", () => {
  const input = "\ufeff2 0 4 2\r\n\r\n  2\t0   3 0 \r\n0 0 4 0";
  const { status, stdout } = runTilehold(["map", "path", POND], { input });
  assert.deepEqual([status, stdout], [0, "4\n1\n-1\n"]);
});

test("a bad question is named, after the answers before it", () => {
  for (const bad of ["1 2 3", "1 2 3 4 5", "1 2 3 x", "1.5 2 3 4", "1 2-3 4", "1 ".repeat(5000)]) {
    const { status, stdout, stderr } = runTilehold(["map", "path", POND], { input: `2 0 3 0\n${bad}\n` });
    assert.deepEqual([status, stdout], [1, "1\n"]);
    assert.match(stderr, /line 2 .* four whole numbers/);
  }
});

test("each answer comes before the next question", async () => {
  const child = spawn(BINARY, ["map", "path", POND]);
  child.stdin.write("2 0 4 0\n");
  assert.equal(String(await once(child.stdout, "data")), "2\n");
  child.stdin.end();
  assert.deepEqual(await once(child, "close"), [0, null]);
});

test("a wrong command line gets the usage, and a missing file is named", () => {
  for (const args of [[], ["info"], ["draw", POND], ["info", POND, POND]]) {
    const { status, stderr } = runTilehold(["map", ...args]);
    assert.equal(status, 2);
    assert.match(stderr, /^Usage: tilehold map/);
  }
  assert.equal(runTilehold(["map", "info", "nowhere.tmx"]).stderr, "error: nowhere.tmx: does not exist\n");
});

const ARRAY = "encodings/array.tmj";
const ZLIB = "encodings/zlib.tmj";
const withData = (bytes) => [/"data": ".*"/, `"data": "${bytes.toString("base64")}"`];
const cutShort = (text) =>
  text.replace(/"data": (".*")/, (_, data) => withData(Buffer.from(JSON.parse(data), "base64").subarray(0, -3))[1]);

describe("a map reads the same, without its images,", () => {
  const SAVED = [
    ["with CRLF", CSV, [/\n/g, "\r\n"]],
    ["as XML with a byte-order mark", CSV, [/^/, "\ufeff"]],
    ["as JSON with a byte-order mark", ARRAY, [/^/, "\ufeff"]],
    ["as UTF-16", CSV, (text) => Buffer.from(`\ufeff${text.replace("UTF-8", "UTF-16")}`, "utf16le")],
    ["with an old DOCTYPE", CSV, ["<map", '<!DOCTYPE map SYSTEM "map.dtd">\n<map']],
    ["with a comment, CDATA and a last comma in its data", CSV, [/(1,3,3,5,1,)([^<]*)/, "<!--9--><![CDATA[$1]]>$2,"]],
    ["with whole numbers as decimals", ARRAY, [/\d(?=,)/g, "$&.0"]],
    ["with Windows' slashes", CSV, ["../parts/", "..\\parts\\"]],
    ["with a tileset in the other syntax", CSV, ["tiles.tsx", "tiles.tsj"]],
    ["with escapes in its base64", ZLIB, ['"data": "e', '"data": "\\u0065']],
    [
      "with `data` in its properties",
      ARRAY,
      ['"layers"', '"properties": [{"name": "data", "value": {"data": "\\"]"}}], "layers"'],
    ],
  ];
  for (const [name, file, change] of SAVED)
    test(name, () => {
      const { stdout, stderr } = infoAfter(file, change);
      assert.equal(stderr, "");
      assert.deepEqual(JSON.parse(stdout), POND_INFO);
    });
});

describe("tile data that is many times as long as one read of the file is whole, as", () => {
  const [side, random] = [400, seededRandom(7)];
  const ids = Uint32Array.from({ length: side * side }, () => (random(3) ? (random(8) << 29) | (1 + random(4)) : 0));
  const rows = Array.from({ length: side }, (_, y) => ids.subarray(y * side, (y + 1) * side).join());
  const FORMS = [
    ["csv", "", rows.join(",\r\n")],
    ["base64", "", Buffer.from(ids.buffer).toString("base64")],
    ["base64", "gzip", gzipSync(ids).toString("base64")],
  ];
  const assertWhole = ({ stdout, stderr }) =>
    assert.equal(stderr || JSON.parse(stdout).blocked, ids.filter(Boolean).length);
  for (const [encoding, compression, text] of FORMS) {
    test(`${encoding} ${compression}`, () => {
      const size = { width: side, height: side };
      const data = encoding === "csv" ? [...ids] : text;
      const layers = [{ type: "tilelayer", name: "collision", ...size, encoding, compression, data }];
      const asJson = (map) => JSON.stringify({ ...JSON.parse(map), ...size, layers });
      assertWhole(infoAfter(ARRAY, (map) => asJson(map).replace(text, text.replaceAll("/", "\\/"))));

      const layer = `<layer name="collision"><data encoding="${encoding}" compression="${compression}">\n${text}\n</data></layer>`;
      const resized = (map) => map.replace(/ width="\d+" height="\d+"/, ` width="${side}" height="${side}"`);
      assertWhole(infoAfter(CSV, (map) => resized(map).replace(/<layer[^]*(?=<\/map>)/, layer)));
    });
  }
});

test("an infinite map's chunks read alike however they are written, and a bad one is named", () => {
  const chunk = (x, more) => ({ data: [2, 0], x, y: -1, width: 2, height: 1, ...more });
  const infoOf = (chunks, spoil = (text) => text) =>
    infoAfter(ARRAY, (text) => {
      const layers = [{ type: "tilelayer", name: "Far", chunks }];
      return spoil(JSON.stringify({ ...JSON.parse(text), infinite: true, layers }, null, 1));
    });
  const asTiledOrdersIt = { data: [2, 0], height: 1, width: 2, x: 6, y: -1 };
  const { width, blocked } = JSON.parse(
    infoOf([chunk(-2), chunk(0, { note: {} }), chunk("4"), asTiledOrdersIt]).stdout,
  );
  assert.deepEqual([width, blocked], [10, 4]);
  assert.match(infoOf([chunk(0), chunk(2.5)]).stderr, /layer "Far": "x" must be a whole number/);
  assert.match(infoOf([chunk(0), 7]).stderr, /layer "Far": the tile data is missing/);

  let lines = 0;
  const { stderr } = infoOf([chunk(0)], (text) => {
    lines = text.split("\n").length;
    return text.replace(/}$/, "?");
  });
  assert.ok(stderr.includes(`line ${lines}, column 1: bad JSON`), stderr);
});

describe("one message names the file, the place and the cause of", () => {
  const POND_LAYER = 'layer "Ground & pond": ';
  const nested = `${"<group>".repeat(33)}${"</group>".repeat(33)}</map>`;
  const FAULTS = [
    ["a tile id out of range", CSV, ["1,3,3", "1,3,9"], `${POND_LAYER}tile id 9, at 2, 1, is in no tileset`],
    ["a word among the tiles", CSV, ["1,3,3", "1,x3,3"], `${POND_LAYER}"x3" is not a tile id`],
    ["a tile id past 32 bits", ARRAY, ["[ 1,", "[ 4294967297,"], `${POND_LAYER}"4294967297" is not a tile id`],
    ["too few tiles", CSV, ["1,3,3,", "1,3,"], `${POND_LAYER}the tile data has 14 tiles, too few for 5 by 3`],
    ["too many tiles", CSV, ["1,3,3,", "1,3,3,3,"], `${POND_LAYER}the tile data has too many tiles`],
    ["no tiles", ARRAY, ['"data"', '"date"'], `${POND_LAYER}the tile data is missing`],
    ["tiles in rows", ARRAY, [/"data": (\[.*\])/, '"data": [$1]'], `${POND_LAYER}the tile data must be a flat list`],
    ["bad base64", ZLIB, ['"data": "', '"data": "!'], `${POND_LAYER}the tile data is not valid base64`],
    ["bad zlib", ZLIB, withData(Buffer.from("not zlib")), `${POND_LAYER}the compressed tile data is damaged`],
    ["zlib cut short", ZLIB, cutShort, `${POND_LAYER}the compressed tile data is damaged: it ends early`],
    ["zstd cut short", "encodings/zstd.tmj", cutShort, `${POND_LAYER}the compressed tile data is damaged`],
    [
      "data that inflates too far",
      ZLIB,
      withData(deflateSync(Buffer.alloc(1e7))),
      `${POND_LAYER}the tile data has too many`,
    ],
    ["an unknown compression", ZLIB, ['"zlib"', '"lzma"'], `${POND_LAYER}the compression "lzma" is not`],
    ["an unknown encoding", CSV, ['"csv"', '"hex"'], `${POND_LAYER}the encoding "hex" is neither`],
    ["an unknown kind of layer", ARRAY, ["tilelayer", "mesh"], `${POND_LAYER}the type "mesh" is not`],
    ["a bad number", ARRAY, ['"opacity": 1', '"opacity": 7'], `${POND_LAYER}"opacity" must be a number from 0 to 1`],
    ["a bad colour", "groups.tmx", ["#ff8080", "pink"], 'layer "Faded": "tintcolor" must be a colour'],
    [
      "a missing tileset",
      CSV,
      ["tiles.tsx", "gone.tsx"],
      'tileset "../parts/gone.tsx": the tileset parts/gone.tsx does not exist',
    ],
    [
      "a missing template",
      "objects.tmj",
      ["gate.tx", "gone.tx"],
      'layer "Things", object 1: the template parts/gone.tx does not',
    ],
    [
      "a gap in an image collection",
      "objects.tmj",
      ['"gid": 16', '"gid": 12'],
      'layer "Things", object 5: tile id 12 is in no',
    ],
    [
      "a bad frame",
      "parts/tiles.tsx",
      ['tileid="3"', 'tileid="8"'],
      'tileset "tiles": tile 2 is animated with tile 8',
      CSV,
    ],
    [
      "a tileset without a size",
      "parts/tiles.tsx",
      ['tilewidth="16"', ""],
      'tileset "tiles": "tilewidth" is missing',
      CSV,
    ],
    ["another orientation", CSV, ["orthogonal", "hexagonal"], "the orientation is hexagonal, but only orthogonal"],
    ["a tileset given as a map", "parts/tiles.tsx", [/$/, " "], 'is a "tileset" file, not a Tiled map'],
    ["other JSON", ARRAY, () => "{}", "is not a Tiled map"],
    ["an empty file", ARRAY, () => "", "is empty"],
    ["plain text", ARRAY, () => "a map", "is neither XML nor JSON"],
    ["bad XML", CSV, ["</layer>", "</lair>"], "line 10: bad XML: Opening and ending tag mismatch"],
    [
      "bad JSON after the tiles",
      ARRAY,
      (text) => text.replace("[ 1,", "[\n\n1,").replace(/}\n$/, "?"),
      "line 25, column 1: bad JSON",
    ],
    [
      "an entity",
      CSV,
      ["<map", '<!DOCTYPE map [<!ENTITY a SYSTEM "../parts/gate.tx">]><map'],
      "line 2: bad XML: entities are not",
    ],
    ["a map too wide", CSV, ['width="5"', 'width="4097"'], '"width" must be a number from 1 to 4096'],
    ["chunks too far apart", "infinite.tmx", ['x="-32"', 'x="-4096"'], "its chunks span 4112 by 32 tiles"],
    [
      "too many layers",
      CSV,
      ["</map>", `${'<group name="g"/>'.repeat(1100)}</map>`],
      'layer "g": the map has more than 1024 layers',
    ],
    ["groups too deep", CSV, ["</map>", nested], 'layer "": groups are nested more than 32 deep'],
    ["elements too deep", CSV, ["</map>", "<a>".repeat(100)], "line 11: bad XML: elements are nested too deeply"],
    [
      "too many values",
      ARRAY,
      ['"layers"', `"x": [${"0,".repeat(3e6)}0], "layers"`],
      "the map has more than 3000000 values",
    ],
  ];
  for (const [name, file, change, message, map] of FAULTS)
    test(name, () => {
      const { status, stdout, stderr } = infoAfter(file, change, map);
      assert.deepEqual([status, stdout], [1, ""]);
      assert.ok(stderr.startsWith(`error: ${file}: ${message}`), stderr);
      assert.equal(stderr.trimEnd().split("\n").length, 1, stderr);
    });
});
