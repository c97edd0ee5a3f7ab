/** @file What `tilehold sprite info` makes of character sheets, and of other pictures. */

import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { PNG } from "pngjs";
import { SAMPLES, runTilehold, scratchFolder } from "../support/daemon.js";

const SPRITES = fileURLToPath(new URL("../../data/sprites", import.meta.url));
const folder = scratchFolder();

function infoOf(file) {
  const { status, stdout, stderr } = runTilehold(["sprite", "info", file]);
  assert.equal(status, stderr ? 1 : 0, stderr);
  return stderr || Object.values(JSON.parse(stdout));
}

function infoOfBytes(bytes) {
  writeFileSync(join(folder, "sheet.png"), bytes);
  return infoOf(join(folder, "sheet.png"));
}

const shipped = (kind) =>
  readdirSync(join(SPRITES, kind))
    .filter((name) => !name.includes("portrait"))
    .map((name) => Object.assign(PNG.sync.read(readFileSync(join(SPRITES, kind, name))), { name }));
const VILLAGERS = shipped("npcs");

/** Which of the shipped sheets' rows and columns each layout takes, and its frames' size. */
const LAYOUTS = [
  { layout: "rm2000", rows: [3, 2, 0, 1], columns: [0, 1, 2], frame: [24, 32], scale: 1 },
  { layout: "stendhal", rows: [3, 2, 0, 1], columns: [0, 1, 2], frame: [24, 32], scale: 2 },
  { layout: "vx", rows: [0, 1, 2, 3], columns: [0, 1, 2], frame: [24, 32], scale: 1 },
  { layout: "vx", rows: [0, 1, 2, 3], columns: [0, 1, 2], frame: [24, 24], scale: 2 },
  { layout: "xp", rows: [0, 1, 2, 3], columns: [1, 0, 1, 2], frame: [24, 32], scale: 2 },
  { layout: "tilehold", rows: [0, 1, 2, 3], columns: [1, 0, 1, 2, 1], frame: [32, 32], scale: 1 },
];

/** Redraws one or eight of the shipped sheets as another tool would have saved them. */
function redraw(cast, { rows, columns, frame: [width, height], scale }, ground = [0, 0, 0, 0]) {
  const [across, down] = cast.length > 1 ? [4, 2] : [1, 1];
  const png = new PNG({ width: across * columns.length * width * scale, height: down * 4 * height * scale });
  for (let at = 0; at < png.width * png.height; at++) {
    const [x, y] = [at % png.width, at / png.width].map((number) => Math.floor(number / scale));
    const [column, row] = [Math.floor(x / width), Math.floor(y / height)];
    const source = cast[Math.floor(row / 4) * across + Math.floor(column / columns.length)];
    const [sourceWidth, sourceHeight] = [source.width / 12, source.height / 4];
    const left = columns[column % columns.length] * sourceWidth + (sourceWidth - width) / 2;
    const top = (rows[row % 4] + 1) * sourceHeight - 8 - height;
    const from = ((top + (y % height)) * source.width + left + (x % width)) * 4;
    png.data.set(source.data[from + 3] ? source.data.subarray(from, from + 4) : ground, at * 4);
  }
  return PNG.sync.write(png);
}

/** Whether it stands wholly within such a frame, whichever way it faces. */
function fits(sheet, [width, height]) {
  const [ownWidth, ownHeight] = [sheet.width / 12, sheet.height / 4];
  for (let y = 0; y < sheet.height; y++)
    for (let x = 0; x < ownWidth; x++) {
      const isOutside = Math.abs(x + 0.5 - ownWidth / 2) > width / 2 || y % ownHeight < ownHeight - 8 - height;
      if (isOutside && sheet.data[(y * sheet.width + ownWidth + x) * 4 + 3]) return false;
    }
  return true;
}

const CREATURES = [...VILLAGERS, ...shipped("monsters")];

for (const [index, form] of LAYOUTS.entries()) {
  const size = form.frame.map((side) => side * form.scale);
  test(`shipped creatures are recognised as ${form.layout} with frames of ${size.join(" by ")}`, () => {
    const cast = CREATURES.filter((sheet) => fits(sheet, form.frame)).filter((_, at) => at % 2 === index % 2);
    assert.ok(cast.length >= 5);
    const misread = cast
      .map((sheet) => `${sheet.name}: ${infoOfBytes(redraw([sheet], form))}`)
      .filter((line) => !line.endsWith(`: ${[form.layout, ...size, 1, null]}`));
    assert.deepEqual(misread, []);
  });
}

test("eight characters on a plain ground are told from one", () => {
  for (const form of [LAYOUTS[0], LAYOUTS[3]]) {
    const size = form.frame.map((side) => side * form.scale);
    const info = infoOfBytes(redraw(VILLAGERS.slice(0, 8), form, [0, 147, 146, 255]));
    assert.deepEqual(info, [form.layout, ...size, 8, "#009392"]);
  }
});

test("what is no sheet gets a message that says why", () => {
  const sheet = redraw([VILLAGERS[0]], LAYOUTS[0]);
  const blank = (width, height) => PNG.sync.write(new PNG({ width, height }), { filterType: 0 });
  assert.match(infoOf(join(folder, "none.png")), /none\.png: does not exist/);
  assert.match(infoOfBytes("GIF89a"), /is not a PNG/);
  assert.match(infoOfBytes(sheet.subarray(0, sheet.length / 2)), /is a damaged PNG/);
  assert.match(infoOfBytes(Buffer.alloc(5 << 20)), /4 MiB/);
  assert.match(infoOfBytes(blank(3200, 3200)), /has more than 10 million pixels/);
  assert.match(infoOfBytes(blank(72, 128)), /is 72 by 128 pixels, and does not look like a character sheet. That has/);
  for (const picture of ["ui/title.png", "tiles/outdoors.png", "tiles/houses.png"])
    assert.match(infoOf(join(SPRITES, picture)), /does not look like a character sheet/);
});

test("other people's sheets are recognised", { skip: !SAMPLES }, () => {
  const table = readFileSync(join(SAMPLES, "sprites/LAYOUTS.md"), "utf8");
  const rows = [...table.matchAll(/^\| (\S+\.png) \|[^|]+\|[^|]+\| (\w+) \| (\d) \| (\d+)x(\d+) \|[^#|]+(#\w{6})?/gm)];
  assert.notEqual(rows.length, 0);
  for (const [, file, layout, characters, width, height, ground = null] of rows) {
    const expected = [layout, ...[width, height, characters].map(Number), ground];
    assert.deepEqual(infoOf(join(SAMPLES, "sprites", file)), expected, file);
  }
});

test("a tileset of scattered props is no sheet", { skip: !SAMPLES }, () => {
  assert.match(infoOf(join(SAMPLES, "tiled/tiled-examples/rpg/beach_tileset.png")), /does not look like/);
});

test("every kind of PNG is decoded", { skip: !SAMPLES }, () => {
  const suite = join(SAMPLES, "sprites/pngsuite");
  const names = readdirSync(suite).filter((name) => name.endsWith(".png"));
  assert.notEqual(names.length, 0);
  for (const name of names) assert.match(infoOf(join(suite, name)), /is \d+ by \d+ pixels, and does not look/, name);
});
