/** @file `node seeds.js TARGET FOLDER` writes a fuzzer's first inputs to FOLDER/seeds, and its words to FOLDER/words. */

import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { seededRandom } from "../support/random.js";
import { FACINGS, LAYOUTS, figure } from "../support/sheets.js";
import { zipOf } from "../support/zip.js";

const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const read = (path) => readFileSync(inRepository(path), "utf8");
const list = (folder, pattern) =>
  readdirSync(inRepository(folder), { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    return entry.isDirectory() ? list(path, pattern) : pattern.test(path) ? [path] : [];
  });

const random = seededRandom(1);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

const FIXTURES = "tests/fixtures";
/** As overlay.h has it. */
const overlaid = (path, text = read(path)) => `@@ ${path.slice(FIXTURES.length + 1)}\n${text}`;

function mapSeeds() {
  const parts = list(`${FIXTURES}/maps/parts`, /\.t\w+$/);
  return list(`${FIXTURES}/maps`, /\.(tm[xj]|json)$/).flatMap((path) => {
    const map = overlaid(`${FIXTURES}/maps/map`, read(path).replace(/\.\.\\?\//g, ""));
    const named = parts.filter((part) => map.includes(part.split("/").at(-1)));
    const withDoctype = map.replace("<map", '<!DOCTYPE map SYSTEM "map.dtd">\n<map');
    return [map, withDoctype, ...named.map((part) => map + overlaid(part))];
  });
}

/** One of the saga's files, as it would be if the saga were part of the arena. */
function mergedIntoArena(path) {
  const base = path.replace("saga", "arena");
  if (!existsSync(inRepository(base))) return read(path);
  const [arena, saga] = [base, path].map((each) => JSON.parse(read(each)));
  const isManifest = path.endsWith("pack.json");
  return (
    JSON.stringify(isManifest ? { ...arena, start: { ...arena.start, ...saga.start } } : { ...arena, ...saga }) + "\n"
  );
}

/** Files with which the workshop changes the pack beneath it. */
function changesToTiny() {
  const besideOwn = (file, more) => ({ ...JSON.parse(read(`${FIXTURES}/workshop/${file}`)), ...more });
  const at = { x: 3, y: 2 };
  const goals = [{ do: "reach", zone: "tiny:yard", area: "nook" }];
  return {
    "pack.json": besideOwn("pack.json", { format: 2 }),
    "items.json": besideOwn("items.json", {
      "tiny:bow": { name: "Bow", icon: "../tiny/tile.png", family: "bow", damage: [1, 9], skill: "shot" },
    }),
    "npcs.json": besideOwn("npcs.json", {
      "tiny:cook": { name: "Cook", sheet: "../tiny/sheet.png", shop: "works:store" },
    }),
    "zones.json": besideOwn("zones.json", { "tiny:cellar": { name: "Vault", map: "../tiny/maps/cellar.tmx" } }),
    "quests.json": {
      walk: {
        name: "Walk",
        automatic: true,
        requires: { not: { flag: "tiny:met" } },
        stages: [{ journal: "Go", goals }],
        rewards: { flag: "met" },
      },
    },
    "placements.json": {
      "tiny:yard": [
        { class: "spawn", name: "gate", ...at },
        { class: "area", name: "nook", ...at, width: 2, height: 2 },
        { class: "route", name: "lane", points: [at, { x: 1, y: 1 }], closed: true },
        { class: "monster", name: "boar", ...at, properties: { count: 2, patrol: "lane" } },
        { class: "station", name: "forge", x: 2, y: 1 },
        { class: "portal", x: 3, y: 3, properties: { zone: "tiny:yard", spawn: "gate" } },
      ],
    },
  };
}

function stackingSeeds() {
  const changes = Object.entries(changesToTiny()).map(([name, json]) => ({ name, data: JSON.stringify(json) }));
  const files = changes.map(({ name, data }) => overlaid(`${FIXTURES}/workshop/${name}`, `${data}\n`));
  const built = [{ name: "my\\pack.json", data: '{"name":"built","format":2}' }, { name: "__MACOSX/._my" }];
  return [...files, files.join(""), zipOf(built), zipOf([{ ...built[0], name: "pack.json" }])];
}

function packSeeds() {
  const files = ["pack", "workshop"].flatMap((pack) => list(`${FIXTURES}/${pack}`, /\.(json|tmx)$/));
  const plainly = (text) => text.replace(/"sprites\/[^"]*"/g, '"sheet.png"');
  const arena = list(`${FIXTURES}/arena`, /\.(json|tmj)$/).map((path) =>
    overlaid(path.replace("arena", "workshop"), plainly(read(path))),
  );
  const workshop = files.filter((path) => /workshop.*json/.test(path)).map((path) => overlaid(path));
  const saga = list(`${FIXTURES}/saga`, /\.(json|tmx)$/).map((path) =>
    overlaid(path.replace("saga", "workshop"), plainly(mergedIntoArena(path))),
  );
  const isSagas = (file) => saga.some((other) => other.split("\n")[0] === file.split("\n")[0]);
  const story = [...arena.filter((file) => !isSagas(file)), ...saga];
  return [
    ...files.map((path) => overlaid(path)),
    workshop.join(""),
    arena.join(""),
    story.join(""),
    ...stackingSeeds(),
  ];
}

/** As script.h has it: all the bots play for a while. */
function commandSeeds() {
  const PLAY = 2;
  const play = (ticks) => [PLAY, 0, ticks, ...times(ticks, () => random(256))];
  return times(24, (index) => Buffer.from(times(1 + (index % 8), () => play(20)).flat()));
}

const GUESS_LAYOUT = 255;

function drawing({ frame, rows, strides, grid }, { cast = false, scale = 1 } = {}) {
  const [across, down] = grid ?? (cast ? [12, 8] : [strides.length, 4]);
  const strokes = FACINGS.flatMap((facing) =>
    figure(1, facing, 0).flatMap(([x, y, width, height, colour]) => {
      const place = [x + (frame[0] - 16) / 2, y + frame[1] - 26];
      return [...place, width, height, 0x11 << rows.indexOf(facing), 0xff, ...colour];
    }),
  );
  return Buffer.from([1, GUESS_LAYOUT, 0, 0, 0, across, down, ...frame, scale - 1, 0, 0, 0, 0, 0, ...strokes]);
}

function png(colourType, channels, depth, interlace) {
  const [width, height] = [36, 48];
  const chunk = (type, data) => [data.length >> 8, data.length & 0xff, ...Buffer.from(type), ...data];
  // Any byte under 5 will do as a row's filter, wherever interlacing puts that.
  const rows = times(2 * height * 2 + Math.ceil((width * height * channels * depth) / 8), () => random(5));
  return Buffer.from([
    ...[0, GUESS_LAYOUT, 0, 0, 0],
    ...chunk("IHDR", [0, 0, 0, width, 0, 0, 0, height, depth, colourType, 0, 0, interlace]),
    ...(colourType === 3
      ? chunk(
          "PLTE",
          times(3 << depth, () => random(256)),
        )
      : []),
    ...(colourType < 4
      ? chunk(
          "tRNS",
          times(2 * channels, () => 0),
        )
      : []),
    ...chunk("IDAT", rows),
    ...chunk("IEND", []),
  ]);
}

function sheetSeeds() {
  const small = { ...LAYOUTS.vx, frame: [16, 26] };
  return [
    ...Object.values(LAYOUTS).map((layout) => drawing(layout)),
    drawing(small),
    drawing(small, { cast: true }),
    drawing(small, { scale: 6 }),
    ...[0, 1].flatMap((interlace) => [
      ...[1, 16].map((depth) => png(0, 1, depth, interlace)),
      ...[2, 8].map((depth) => png(3, 1, depth, interlace)),
      png(2, 3, 8, interlace),
      png(4, 2, 8, interlace),
      png(6, 4, 8, interlace),
    ]),
  ];
}

/** Protobuf's encoding of fields by their numbers. A value is a whole number, or an array of bytes. */
function packed(fields) {
  const varint = (value) => (value < 128 ? [value] : [128 + (value % 128), ...varint(Math.floor(value / 128))]);
  return Object.entries(fields).flatMap(([number, value]) =>
    Array.isArray(value)
      ? [...varint(8 * Number(number) + 2), ...varint(value.length), ...value]
      : [...varint(8 * Number(number)), ...varint(value)],
  );
}

/** As crossings_fuzzer.c has it: each kind of letter, whole, in pieces, with one lost, and in a bare message. */
function crossingSeeds() {
  const [FERRY, SEND, RETURN] = [0, 1, 2];
  const [STORE, ZONE, NO_ZONE, GATEWAY] = [1, 2 ** 32 + 6, 2 ** 32 + 7, 3 * 2 ** 32 + 4];
  const FROM_HOME = [0x0d, 2, 0, 0, 0];
  const PADDED_FIELD_0 = [0x80, 0, 0]; // protobuf-c reads this, but not as it then writes it.
  const step = (action, bytes, { pieceSize = 255, lost = 0, repeated = 0 } = {}) =>
    Buffer.from([action, random(2), bytes.length, pieceSize, lost, repeated, ...bytes]);
  const kinds = /oneof kind \{(.*?)\}/s.exec(read("server/protocol/bus.proto"))?.[1] ?? "";
  return [...kinds.matchAll(/^ +(\w+) \w+ = (\d+);/gm)].map(([, type, number]) => {
    const value = /^(uint\d+|Strain)$/.test(type) ? 1 : packed({ 15: 1, 16: [1, 2, 3] });
    const letter = packed({ 1: GATEWAY, [number]: value });
    const bundle = [ZONE, STORE, NO_ZONE].flatMap((to) => packed({ 1: packed({ 1: to, 2: 1, 3: letter }) }));
    const crossing = (sequence) => [...FROM_HOME, ...packed({ 2: sequence, 4: bundle.length, 6: bundle })];
    return Buffer.concat([
      step(SEND, crossing(1)),
      step(FERRY, bundle),
      step(FERRY, bundle, { pieceSize: 20, repeated: random(256) }),
      step(FERRY, bundle, { pieceSize: 20, lost: 1 << random(4) }),
      step(RETURN, crossing(100)),
      step(FERRY, packed({ 1: packed({ 1: ZONE, 3: [...letter, ...PADDED_FIELD_0] }) })),
    ]);
  });
}

/** Each target's seeds, and the folder whose C literals are its dictionary. */
const TARGETS = {
  api: [() => read("tests/fuzz/requests.txt").split(/(?<=\n)\n/), "server/api"],
  commands: [commandSeeds, "server/game"],
  crossings: [crossingSeeds, "server/cluster"],
  map: [mapSeeds, "server/content/tiled"],
  pack: [packSeeds, "server/content"],
  sheet: [sheetSeeds, "server/image"],
};

const [target, folder] = process.argv.slice(2);
const [makeSeeds, sources] = TARGETS[target];
rmSync(join(folder, "seeds"), { recursive: true, force: true });
mkdirSync(join(folder, "seeds"), { recursive: true });
for (const [index, seed] of makeSeeds().entries()) writeFileSync(join(folder, "seeds", String(index)), seed);
const words = list(sources, /\.c$/).flatMap((path) => read(path).match(/"[\w/-]{2,40}"/g) ?? []);
writeFileSync(join(folder, "words"), ['"gold"', ...new Set(words)].join("\n"));
