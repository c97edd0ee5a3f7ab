/** @file What the server makes of the files that players send it, and how much of them it takes. */

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { deflateSync, gzipSync } from "node:zlib";
import { PNG } from "pngjs";
import { SAMPLES, runTilehold, startDaemon } from "../support/daemon.js";
import { createVisitor, refused, succeeds } from "../support/http.js";
import { limit, limits } from "../support/limits.js";
import { LAYOUTS, coloursOf, drawPixels, drawSheet, encode, sendSheet } from "../support/sheets.js";
import { seedVisitors } from "../support/staff.js";

const MIB = 1 << 20;
const FILE_MAX = limit("An uploaded file");
let daemon, players;
before(async () => {
  daemon = await startDaemon();
  const accounts = Array.from({ length: 20 }, (_, index) => ({ name: `Artist ${index}` }));
  players = seedVisitors(daemon, accounts);
});
after(() => daemon.stop());

/** Players take turns, to stay within the rate of previews. */
function nextPlayer() {
  players.push(players.shift());
  return players[0];
}
const send = (file, reading) => sendSheet(nextPlayer(), "preview", file, reading);
const preview = (file, reading) => succeeds(send(file, reading));
const refusal = async (code, file, reading) => (await refused(send(file, reading), code)).json.error;
const pixelsOf = (sheet) => PNG.sync.read(Buffer.from(sheet, "base64"));
const shows = (png, colour) => png.data.includes(Buffer.from(colour));

test("every layout is recognised, and gives the same sheet of the same figure", async () => {
  const [expected] = (await preview(drawSheet())).sheets;
  for (const [layout, { frame }] of Object.entries(LAYOUTS)) {
    const answer = await preview(drawSheet({ layout, background: "#00ff7f" }));
    assert.deepEqual(
      [answer.layout, answer.frame_width, answer.frame_height, answer.characters, answer.background],
      [layout, ...frame, 1, "#00ff7f"],
    );
    if (layout === "lpc") assert.equal(pixelsOf(answer.sheets[0]).width, 9 * 24);
    else assert.deepEqual(answer.sheets, [expected], layout);
  }
});

test("the walk of an LPC sheet is enough, and is told from our own nine columns", async () => {
  const whole = drawPixels({ layout: "lpc" });
  const { sheets } = await preview(encode(whole));
  for (const width of [576, 832]) {
    const walk = new PNG({ width, height: 256 });
    PNG.bitblt(whole, walk, 0, 512, width, 256, 0, 0);
    const answer = await preview(encode(walk));
    assert.deepEqual([answer.layout, answer.sheets], ["lpc", sheets]);
  }
  const again = await preview(Buffer.from(sheets[0], "base64"));
  assert.deepEqual([again.layout, again.sheets], ["tilehold", sheets]);
});

test("the template comes out right as it is", async () => {
  const answer = await preview(readFileSync(new URL("../../data/sprites/template.png", import.meta.url)));
  assert.deepEqual([answer.layout, answer.frame_width, answer.background], ["tilehold", 32, null]);
});

test("any of eight characters can be picked, but not an empty place", async () => {
  const file = drawSheet({ layout: "rm2000", characters: 8, empty: [2] });
  const { sheets } = await preview(file);
  assert.equal(sheets[2], null);
  assert.deepEqual([sheets[5]], (await preview(drawSheet({ seed: 6 }))).sheets);

  const player = nextPlayer();
  const { id } = await succeeds(sendSheet(player, "upload", file, { character: 5 }));
  assert.equal((await player.get(`/api/sprites/sheet?id=${id}`)).bytes.toString("base64"), sheets[5]);
  await refused(sendSheet(player, "upload", file, { character: 2 }), "not_a_sheet");
  await refused(sendSheet(player, "upload", file, { character: 8 }), "bad_request");
});

test("the player's reading overrules the guess, or stands in for one", async () => {
  const file = drawSheet({ layout: "rm2000" });
  const [guessed, corrected] = [await preview(file), await preview(file, { layout: "vx" })];
  assert.equal(corrected.layout, "vx");
  assert.notDeepEqual(corrected.sheets, guessed.sheets);

  const { shirt } = coloursOf(1);
  const bare = await preview(file, { background: `#${Buffer.from(shirt).toString("hex", 0, 3)}` });
  assert.ok(shows(pixelsOf(guessed.sheets[0]), shirt) && !shows(pixelsOf(bare.sheets[0]), shirt));

  const solid = drawSheet({ layout: "xp", background: "#102030" });
  const { options } = await refusal("not_a_sheet", solid, { background: "none" });
  assert.deepEqual(options, [{ layout: "xp", characters: 1 }]);
  const kept = await preview(solid, { ...options[0], background: "none" });
  assert.ok(kept.background === null && shows(pixelsOf(kept.sheets[0]), [16, 32, 48, 255]));
});

test("depth and colour type make no difference", async () => {
  const grey = drawPixels({ background: "#ffffff" });
  grey.data.forEach((_, at, data) => at % 4 === 0 && data.fill(data[at], at, at + 3));
  const deep = { ...grey, data: Buffer.from(Uint16Array.from(grey.data, (byte) => byte * 257).buffer) };
  const { sheets } = await preview(encode(grey));
  for (const colorType of [0, 2, 4, 6]) {
    assert.deepEqual((await preview(PNG.sync.write(grey, { colorType }))).sheets, sheets);
    assert.deepEqual((await preview(PNG.sync.write(deep, { colorType, bitDepth: 16 }))).sheets, sheets);
  }
});

test("what cannot be used gets a message that says what is expected", async () => {
  const file = drawSheet({ layout: "xp" });
  const blank = (width, height) => encode(new PNG({ width, height }));
  for (const [code, message, body, reading] of [
    ["bad_image", /The file is not a PNG/, ""],
    ["bad_image", /is a damaged PNG/, file.subarray(0, file.length / 2)],
    ["bad_image", /more than 16,384 pixels to a side/, blank(16385, 1)],
    ["not_a_sheet", /72 by 128 pixels, and does not look like a character sheet. That has/, blank(72, 128)],
    ["not_a_sheet", /is empty/, blank(72, 128), { layout: "vx" }],
    ["not_a_sheet", /128 by 192 pixels, which does not divide as the layout vx does/, file, { layout: "vx" }],
    ["not_a_sheet", /does not divide into eight characters/, file, { characters: 8 }],
  ])
    assert.match((await refusal(code, body, reading)).message, message);
  for (const [field, value] of Object.entries({ layout: "doom", characters: 2, background: "#12345g" }))
    assert.equal((await refusal("bad_request", file, { [field]: value })).field, field);
});

/** A blank picture, of one bit to a pixel. */
function blankPng(width, height) {
  const chunk = (type, data) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([word(data.length), body, word(gzipSync(body).subarray(-8).readUInt32LE())]);
  };
  const word = (number) => Buffer.from(number.toString(16).padStart(8, "0"), "hex");
  return Buffer.concat([
    drawSheet().subarray(0, 8),
    chunk("IHDR", Buffer.concat([word(width), word(height), Buffer.of(1, 0, 0, 0, 0)])),
    chunk("IDAT", deflateSync(Buffer.alloc((1 + Math.ceil(width / 8)) * height))),
    chunk("IEND", Buffer.of()),
  ]);
}

test("a picture may have only so many pixels, and its frames so few", async () => {
  const [pixels, side] = limits("An uploaded picture");
  for (const [width, height] of [
    [side, 1],
    [1, side],
    [2000, pixels / 2000],
  ]) {
    await refusal("not_a_sheet", blankPng(width, height), { layout: "lpc" });
    await refusal("bad_image", blankPng(width + 1, height + 1));
  }
  const frame = limit("A frame of an upload");
  const reading = { layout: "vx", background: "none" };
  await preview(blankPng(3 * frame, 4 * frame), reading);
  await refusal("not_a_sheet", blankPng(3 * (frame - 1), 4 * frame), reading);
});

const padded = (size) => Buffer.concat([drawSheet()], size);

test("a file may be large, if its sender is logged in", async () => {
  await preview(padded(FILE_MAX));
  await refusal("too_large", padded(FILE_MAX + 1));
  await refusal("too_large", padded(10 * MIB));
  await refused(sendSheet(createVisitor(daemon), "preview", padded(MIB)), "no_session");
});

/** Sends all but the last byte. Resolves to a function that sends that, and resolves to the status. */
async function allButTheEnd(player, file) {
  const headers = { cookie: player.cookieHeader(), "content-length": file.length };
  const outgoing = request(`${daemon.url}/api/sprites/preview`, { method: "POST", headers, agent: false });
  await new Promise((resolve) => outgoing.write(file.subarray(0, -1), resolve));
  return async () => (await once(outgoing.end(file.subarray(-1)), "response"))[0].resume().statusCode;
}

test("unfinished uploads that fill all the room make way for a new one", async () => {
  const file = padded(FILE_MAX);
  const room = limit("Uploads in memory") / FILE_MAX;
  const endings = await Promise.all(Array.from({ length: room }, () => allButTheEnd(nextPlayer(), file)));
  // Until the daemon has read them all, there is room in any case.
  for (let tries = 0; tries < 5; tries++) await preview(padded(MIB));
  const statuses = await Promise.all(endings.map((end) => end()));
  assert.ok(statuses.filter((status) => status === 200).length >= room - 1, String(statuses));
});

test("one account's unfinished uploads crowd out only its own, and only while they last", async () => {
  const player = nextPlayer();
  const file = padded(FILE_MAX);
  const room = limit("An account's uploads in memory") / FILE_MAX;
  const endings = await Promise.all(Array.from({ length: room + 1 }, () => allButTheEnd(player, file)));
  await preview(file);
  assert.deepEqual(new Set(await Promise.all(endings.map((end) => end()))), new Set([200, 503]));
  await Promise.all(Array.from({ length: room }, () => succeeds(sendSheet(player, "preview", file))));
});

/** How much of one row's standing frame is covered by the mirror image of another's. */
function mirroring({ width, height, data }, one, other) {
  const side = height / 4;
  const drawn = (row, x, y) => data[((row * side + y) * width + x) * 4 + 3] > 127;
  let [both, either] = [0, 0];
  for (let at = 0; at < side * side; at++) {
    const [x, y] = [at % side, Math.floor(at / side)];
    const pair = [drawn(one, x, y), drawn(other, side - 1 - x, y)];
    both += pair.every(Boolean);
    either += pair.some(Boolean);
  }
  return both / either;
}

test("other people's sheets come out right, as `sprite info` reads them", { skip: !SAMPLES }, async () => {
  const table = readFileSync(join(SAMPLES, "sprites/LAYOUTS.md"), "utf8");
  const files = Array.from(table.matchAll(/^\| (\S+\.png) \|/gm), ([, name]) => join(SAMPLES, "sprites", name));
  assert.notEqual(files.length, 0);
  for (const file of files) {
    const { sheets, options, ...reading } = await preview(readFileSync(file));
    assert.deepEqual(reading, JSON.parse(runTilehold(["sprite", "info", file]).stdout), file);
    assert.ok(options.some(({ layout }) => layout === reading.layout));
    for (const png of sheets.map(pixelsOf)) {
      const side = png.height / 4;
      assert.equal(png.width / side, reading.layout === "lpc" ? 9 : 5, file);
      assert.ok(side > reading.frame_height / 2 && side <= reading.frame_height, file);
      assert.equal(png.data.readUInt32BE(0), 0, file);
      assert.ok(mirroring(png, 1, 2) > Math.max(mirroring(png, 1, 0), mirroring(png, 1, 3)), file);
    }
  }
});

test("every kind of PNG is decoded, and told what a sheet is", { skip: !SAMPLES }, async () => {
  const suite = join(SAMPLES, "sprites/pngsuite");
  const names = readdirSync(suite).filter((name) => name.endsWith(".png"));
  assert.notEqual(names.length, 0);
  for (const name of names)
    assert.match((await refusal("not_a_sheet", readFileSync(join(suite, name)))).message, /That has 3 by 4/, name);
});
