/** @file Tiled opens an imported map, and draws it as it does the original. */

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runTilehold, scratchFolder } from "../support/daemon.js";
import { FIXTURES, ROOT, rasterize, sampleMaps } from "./support.js";

const NOW_MS = 250;
/**
 * Not all will do. From JSON, Tiled 1.8 repeats no image layer, and shows a template's hidden object.
 * An infinite map's picture has a margin for its offsets, which the copy's tiles take up.
 */
const MAPS = [
  ...["flips.tmx", "oblong.tmj", "infinite.tmx", "encodings/zstd.tmx"].map((name) => [name, join(FIXTURES, name)]),
  ["the village", join(ROOT, "data/maps/village.tmj")],
  ...sampleMaps()
    .filter(({ expected }) => expected.orientation === "orthogonal" && !expected.infinite)
    .map(({ name, file }) => [name, file]),
];

for (const [name, file] of MAPS)
  test(`${name} passes the check once imported, and looks the same`, async (t) => {
    const pack = scratchFolder();
    writeFileSync(join(pack, "pack.json"), JSON.stringify({ name: "mine", format: 1, depends: ["core"] }));
    const { status, stderr } = runTilehold(["map", "import", file, pack, "--name", "copy"]);
    if (!file.startsWith(ROOT) && /^error: .*image .* does not exist/m.test(stderr)) return t.skip("it lacks an image");
    assert.equal(status, 0, stderr);
    assert.doesNotMatch(stderr, /has errors/);

    const draw = (map) => rasterize(map, ["Start"], NOW_MS);
    const [original, copy] = await Promise.all([file, join(pack, "maps/copy.tmj")].map(draw));
    assert.deepEqual([copy.width, copy.height], [original.width, original.height]);
    assert.ok(original.data.some(Boolean) && copy.data.equals(original.data));
  });
