import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { BEATS } from "../../scripts/art/cast/motions.js";
import { times } from "../../scripts/art/pixels/tables.js";
import { definitions, read } from "./shipped.js";

const FACINGS = ["down", "left", "right", "up"];
const picture = (path) => PNG.sync.read(read(path));

/** A sheet's frames, by facing and then by beat. */
function framesOf(sheet) {
  const [width, height] = [sheet.width / BEATS.length, sheet.height / FACINGS.length];
  const frameAt = (row, column) => {
    const frame = { width, height, data: Buffer.alloc(width * height * 4) };
    PNG.bitblt(sheet, frame, column * width, row * height, width, height);
    return frame;
  };
  return FACINGS.map((_, row) => Object.fromEntries(BEATS.map((beat, column) => [beat, frameAt(row, column)])));
}

const isDrawn = ({ width, data }, x, y) => data[(y * width + x) * 4 + 3] > 0;
const touchesEdge = (frame) =>
  times(frame.width, (x) => isDrawn(frame, x, 0) || isDrawn(frame, x, frame.height - 1)).includes(true) ||
  times(frame.height, (y) => isDrawn(frame, 0, y) || isDrawn(frame, frame.width - 1, y)).includes(true);
const silhouetteOf = ({ data }) => data.filter((_, at) => at % 4 === 3).toString("base64");

const monsters = Object.entries(definitions("monsters")).map(([key, { sheet, portrait }]) => ({
  key,
  frames: framesOf(picture(sheet)),
  portrait: picture(portrait),
}));

test("every monster has a silhouette and a portrait of its own", () => {
  assert.equal(new Set(monsters.map(({ frames: [down] }) => silhouetteOf(down.stand))).size, monsters.length);
  assert.equal(new Set(monsters.map(({ portrait }) => portrait.data.toString("base64"))).size, monsters.length);
  for (const { key, portrait } of monsters) assert.deepEqual([portrait.width, portrait.height], [26, 26], key);
});

test("every monster is seen to walk, strike, shoot, flinch and die, whichever way it faces", () => {
  const still = monsters.flatMap(({ key, frames }) =>
    frames.flatMap((poses, row) =>
      ["left", "right", "strike", "loose", "hurt", "dead"]
        .filter((beat) => poses[beat].data.equals(poses.stand.data))
        .map((beat) => `${key} ${FACINGS[row]} ${beat}`),
    ),
  );
  assert.deepEqual(still, []);
});

test("no monster is cut off by the edge of its frame", () => {
  const cut = monsters.flatMap(({ key, frames }) =>
    frames.flatMap((poses, row) =>
      BEATS.filter((beat) => touchesEdge(poses[beat])).map((beat) => `${key} ${FACINGS[row]} ${beat}`),
    ),
  );
  assert.deepEqual(cut, []);
});
