/** @file Packs that are ZIPs. */

import assert from "node:assert/strict";
import { readdirSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { runTilehold, scratchFolder } from "../support/daemon.js";
import { limit } from "../support/limits.js";
import { entriesOf, zipOf } from "../support/zip.js";
import { ADDON, TINY, check, copyOf, set } from "./packs.js";

const FILES = entriesOf(TINY);

function saved(bytes) {
  const path = join(scratchFolder(), "my pack.zip");
  writeFileSync(path, bytes);
  return path;
}

const zipped = (entries) => saved(zipOf(entries));
const renamed = (change) => FILES.map(({ name, data }) => ({ name: change(name), data }));
/** Stacked on a sound world, so that nothing else is at fault. */
const causesOf = (zip) => check(TINY, zip).lines;
const withEntry = (entry) => causesOf(zipped([...entriesOf(ADDON), entry]));

test("a ZIP is read like its folder, however it was zipped", () => {
  const ways = {
    "its contents": FILES,
    "its folder": [{ name: "tiny/" }, ...renamed((name) => `tiny/${name}`)],
    "two folders, and a note": [{ name: "README.txt" }, ...renamed((name) => `Mods v2/tïny/${name}`)],
    "from ./": renamed((name) => `./${name}`),
    "on Windows": [{ name: "tiny\\maps\\" }, ...renamed((name) => `tiny/${name}`.replaceAll("/", "\\"))],
    "on a Mac": [
      ...renamed((name) => `tiny/${name}`),
      ...["__MACOSX/pack.json", "__MACOSX/tiny/._pack.json", "tiny/._item.json", "tiny/.DS_Store"].map((name) => ({
        name,
      })),
    ],
    "with another pack among its files": [...FILES, { name: "old/pack.json" }],
  };
  const expected = check(TINY);
  for (const [way, entries] of Object.entries(ways)) assert.deepEqual(check(zipped(entries)), expected, way);
});

test("a fault inside a ZIP is named by its path there", () => {
  const entries = entriesOf(copyOf(TINY, set("monsters.json", "rat.sheet", "../sheet.png")));
  assert.deepEqual(check(zipped([...entries, { name: "recipe.json" }])).lines, [
    'recipe.json: is not read; did you mean "recipes.json"?',
    `monsters.json: rat.sheet: "../sheet.png" is outside the pack's folder`,
  ]);
});

test("a file that is no sound ZIP of one pack is refused, and the cause is named", () => {
  const twins = ["a", "b"].map((folder) => ({ name: `${folder}/pack.json` }));
  assert.deepEqual(
    ["", "{}", zipOf(FILES).subarray(0, -30), zipOf([{ name: "items.json" }]), zipOf(twins)].flatMap((bytes) =>
      causesOf(saved(bytes)),
    ),
    [
      "is empty",
      "is not a ZIP",
      "is a ZIP that is damaged or cut short",
      "has no pack.json, so it is not a pack",
      "has both a/pack.json and b/pack.json; zip each pack by itself",
    ],
  );
});

test("a file in a ZIP that cannot be trusted is refused, and nothing is written", () => {
  const faults = [
    [{ name: "../evil" }, "leads outside it"],
    [{ name: "a\\..\\..\\evil" }, "leads outside it"],
    [{ name: "/evil" }, "leads outside it"],
    [{ name: "./items.json" }, "comes twice"],
    [{ name: "art", data: "..", mode: 0o120777 }, "is a link; zip what it names instead"],
    [{ name: "secret", flags: 1 }, "needs a password; zip it without one"],
    [{ name: "flipped", data: "abc", crc: 1 }, "is damaged"],
    [{ name: "bomb", data: Buffer.alloc(1 << 20), size: 10 }, "is damaged"],
    [{ name: "short", data: "abc", size: 10 }, "is damaged"],
  ];
  for (const [entry, cause] of faults) {
    const zip = zipped([...entriesOf(ADDON), entry]);
    assert.deepEqual(causesOf(zip), [`has a file, "${entry.name}", that ${cause}`]);
    assert.deepEqual(readdirSync(dirname(zip)), ["my pack.zip"]);
  }
});

test("a ZIP is bounded", () => {
  const longest = "a".repeat(limit("A path in a ZIP"));
  assert.deepEqual(withEntry({ name: longest }), []);
  assert.match(withEntry({ name: `${longest}a` })[0], /has a path of over 1024 bytes$/);

  const crowd = Array.from({ length: limit("Files and folders in a ZIP") - 2 }, (_, n) => ({ name: `art/${n}` }));
  const full = [...entriesOf(ADDON), ...crowd];
  assert.deepEqual(causesOf(zipped(full)), []);
  assert.deepEqual(causesOf(zipped([...full, { name: "more" }])), ["has more than 50000 files and folders"]);

  const most = limit("All ZIP packs, unpacked");
  assert.deepEqual(withEntry({ name: "huge", size: most }), [
    "unpacks to more than the 512 MiB that there is room for",
  ]);
  const heavy = zipped([...FILES, { name: "ballast", data: Buffer.alloc(2 << 20) }]);
  assert.deepEqual(check(heavy, zipped([{ name: "huge", size: most - (1 << 20) }])).lines, [
    "unpacks to more than the 509 MiB that there is room for",
  ]);

  const long = saved("PK");
  truncateSync(long, limit("A pack's ZIP") + 1);
  assert.deepEqual(causesOf(long), ["is larger than 256 MiB"]);
});

test("the doctor reads a ZIP, and names one that is damaged", () => {
  const examine = (zip) => {
    const { stdout, stderr } = runTilehold([
      "doctor",
      "--state",
      scratchFolder(),
      "--listen",
      "127.0.0.1:0",
      "--no-shipped-pack",
      "--pack",
      zip,
    ]);
    return stdout + stderr;
  };
  assert.match(examine(zipped(FILES)), /they load/);
  assert.match(
    examine(saved("PK\x03\x04")),
    /my pack.zip: is a ZIP that is damaged or cut short[^]*they do not load|they do not load[^]*cut short/,
  );
});
