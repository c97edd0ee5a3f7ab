/** @file Other people's maps read as Tiled reads them. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { SAMPLES, runTilehold } from "../support/daemon.js";
import { sampleMaps } from "./support.js";

test("there are sample maps", { skip: !SAMPLES }, () => assert.notEqual(sampleMaps().length, 0));

for (const { name, file, expected } of sampleMaps()) {
  const playable = expected.orientation === "orthogonal";
  test(`${name} ${playable ? "reads as Tiled says" : "is refused"}`, () => {
    const { status, stdout, stderr } = runTilehold(["map", "info", file]);
    assert.equal(status, playable ? 0 : 1, stderr);
    if (!playable) {
      assert.ok(stderr.includes(`${expected.map}: the orientation is ${expected.orientation}`), stderr);
      return;
    }
    const info = JSON.parse(stdout);
    assert.deepEqual(
      info.tile_layers,
      expected.tile_layers.map(({ name, nonempty }) => ({ name, nonempty })),
    );
    assert.equal(info.objects, expected.objects);
    if (!expected.infinite) assert.deepEqual([info.width, info.height], [expected.width, expected.height]);
  });
}
