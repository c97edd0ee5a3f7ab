import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { times } from "../../scripts/art/pixels/tables.js";
import { spotFrames } from "../../scripts/art/scenery/spots.js";
import { definitions, read } from "./shipped.js";

const items = Object.entries(definitions("items"));
const picture = (path) => PNG.sync.read(read(path));

/** The groups of names under which one picture is kept in a folder. */
function twinsIn(folder) {
  const names = new Map();
  for (const name of readdirSync(new URL(`../../data/${folder}`, import.meta.url))) {
    const pixels = picture(`${folder}/${name}`).data.toString("base64");
    names.set(pixels, [...(names.get(pixels) ?? []), name]);
  }
  return [...names.values()].filter(({ length }) => length > 1);
}

test("no two icons, and no two pieces of gear, are the same picture", () => {
  assert.deepEqual(["sprites/icons", "sprites/gear"].flatMap(twinsIn), []);
});

test("every item has its own icon", () => {
  assert.deepEqual(
    items.filter(([key, { icon }]) => icon !== `sprites/icons/${key}.png`),
    [],
  );
});

test("weapons, tools and armour show from every side, and keep clear of their frames' edges", () => {
  const STANDING = 1;
  for (const [key, { sheet }] of items.filter(
    ([, { damage, tool, slot = "trinket" }]) => damage || tool || slot !== "trinket",
  )) {
    const { width, height, data } = picture(sheet);
    const [w, h] = [width / 12, height / 4];
    const drawn = times(width * height, (at) => [at % width, Math.floor(at / width)]).filter(
      (_, at) => data[at * 4 + 3],
    );
    const facings = new Set(drawn.filter(([x]) => Math.floor(x / w) === STANDING).map(([, y]) => Math.floor(y / h)));
    assert.equal(facings.size, 4, key);
    assert.deepEqual(
      drawn.filter(([x, y]) => (x + 1) % w < 2 || (y + 1) % h < 2),
      [],
      key,
    );
  }
});

test("each picture of a resource or station names as many frames as it was drawn with", () => {
  const drawn = spotFrames();
  const spots = ["resources", "stations"].flatMap((kind) => Object.values(definitions(kind)));
  for (const { image, frames = 1 } of spots.flatMap((spot) => [spot, ...(spot.guises ?? [])]))
    if (image) assert.equal(frames, drawn[basename(image, ".png")].length, image);
});
