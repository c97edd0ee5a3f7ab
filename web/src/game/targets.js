// @ts-check
/** @file Whom the player might attack, and where a click might lead. */

import { distance } from "../net/grid.js";
import { healthOf } from "../net/model.js";
import { sightIsClear } from "./sight.js";

/** @import { Tile } from "../net/grid.js" */
/** @import { Entity, Model } from "../net/model.js" */
/** @import { Stage } from "./game.js" */

/** A key picks no monster further than this, so it never sends the player off the screen. */
const PICK_RANGE = 12;
/** A click on a wall walks to an open tile this near it. */
const WALL_SLACK = 3;

/** @type {(model: Model, stage: Stage, entity: Entity | undefined) => entity is Entity} */
export const isFoe = (model, { catalogue }, entity) =>
  Boolean(entity && catalogue.npcs[entity.npc - 1]?.hostile && healthOf(model, catalogue, entity));

/**
 * Living monsters near by: those in sight first, and then the nearest first.
 * @type {(model: Model, stage: Stage) => Entity[]}
 */
export function foesInOrder(model, stage) {
  const here = stage.scene.own.walker.end;
  const rank = (/** @type {Entity} */ foe) =>
    distance(here, foe) + (sightIsClear(stage.map, here, foe) ? 0 : PICK_RANGE);
  return [...model.entities.values()]
    .filter((entity) => isFoe(model, stage, entity) && distance(here, entity) <= PICK_RANGE)
    .sort((a, b) => rank(a) - rank(b));
}

/**
 * The open tile nearest to `tile`; of those equally near, the nearest to `from`.
 * @type {(map: import("./prediction.js").Terrain, tile: Tile, from: Tile) => Tile | undefined}
 */
export function openTileNear(map, tile, from) {
  const open = [];
  for (let y = tile.y - WALL_SLACK; y <= tile.y + WALL_SLACK; y++) {
    for (let x = tile.x - WALL_SLACK; x <= tile.x + WALL_SLACK; x++) if (!map.isBlocked(x, y)) open.push({ x, y });
  }
  return open.sort((a, b) => distance(a, tile) - distance(b, tile) || distance(a, from) - distance(b, from))[0];
}
