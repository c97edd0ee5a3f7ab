import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { sightIsClear } from "../../web/src/game/sight.js";
import { runTilehold, scratchFolder } from "../support/daemon.js";
import { seeded } from "./fixtures.js";

const SIDE = 13;

for (const seed of [1, 2]) {
  test(`sight agrees with the server's for every pair of tiles on a random map (seed ${seed})`, () => {
    const random = seeded(seed);
    const data = Array.from({ length: SIDE * SIDE }, () => Number(random() < 0.12 * seed));
    const size = { width: SIDE, height: SIDE };
    const tileSize = { tilewidth: 16, tileheight: 16 };
    const file = join(scratchFolder(), "random.tmj");
    const layers = [{ type: "tilelayer", name: "collision", ...size, data }];
    const image = { image: "wall.png", imagewidth: 16, imageheight: 16 };
    const tilesets = [{ firstgid: 1, name: "wall", tilecount: 1, columns: 1, ...image, ...tileSize }];
    writeFileSync(file, JSON.stringify({ orientation: "orthogonal", ...size, ...tileSize, layers, tilesets }));

    const tiles = data.map((_, index) => ({ x: index % SIDE, y: Math.floor(index / SIDE) }));
    const pairs = tiles.flatMap((a) => tiles.map((b) => [a, b]));
    const lines = pairs.map(([a, b]) => `${a.x} ${a.y} ${b.x} ${b.y}\n`);
    const { stdout, stderr } = runTilehold(["map", "sight", file], { input: lines.join("") });
    const answers = stdout.trim().split("\n");
    assert.deepEqual(new Set(answers), new Set(["0", "1"]), stderr);

    const walls = { isOpaque: (x, y) => data[y * SIDE + x] === 1 };
    pairs.forEach(([a, b], index) => assert.equal(sightIsClear(walls, a, b), answers[index] === "1", lines[index]));
  });
}
