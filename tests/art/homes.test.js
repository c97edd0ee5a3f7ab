import assert from "node:assert/strict";
import { test } from "node:test";
import { standingTiles, thingTiles } from "../../scripts/art/maps/layers.js";
import { Sprite } from "../../scripts/art/pixels/sprite.js";
import { times } from "../../scripts/art/pixels/tables.js";
import { TILE } from "../../scripts/art/scenery/autotile.js";
import { ZONES } from "../../scripts/art/zones/index.js";
import { definitions } from "./shipped.js";

const stations = definitions("stations");
const { tiles } = thingTiles();

/** Whether something taller than a tile reaches up to the feet of whoever stands on a cell. */
function isBehind(standing, [column, row]) {
  const [left, soles] = [column * TILE + TILE / 4, (row + 1) * TILE - 2];
  const feet = new Sprite(TILE / 2, TILE / 2);
  for (const { tile, thing, x, y } of standing) {
    if (y <= soles + 2 || thing.variants[0][0].h <= TILE) continue;
    feet.draw(tile.sprite, Math.round(x - tile.sprite.w / 2 - left), y - tile.sprite.h - soles);
  }
  return feet.keys.some(Boolean);
}

for (const [key, { draw }] of Object.entries(ZONES)) {
  test(`${key}: no monster's home, resource or station is right behind something tall`, () => {
    const plan = draw();
    const standing = standingTiles(plan, tiles);
    const hidden = plan.markers
      .filter(({ type, name }) => ["monster", "resource", "station"].includes(type) && !stations[name]?.scenery)
      .flatMap(({ type, name, area: [left, top, w = 1, h = 1] }) =>
        times(w * h, (n) => [left + (n % w), top + Math.floor(n / w)])
          .filter((cell) => (type !== "monster" || !plan.blocking(...cell)) && isBehind(standing, cell))
          .map((cell) => `${name} at ${cell}`),
      );
    assert.deepEqual(hidden, []);
  });
}
