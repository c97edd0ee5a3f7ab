// @ts-check
/** @file Whom the player might attack. */

import { distance } from "../net/grid.js";
import { healthOf } from "../net/model.js";
import { sightIsClear } from "./sight.js";

/** @import { Entity, Model } from "../net/model.js" */
/** @import { Stage } from "./game.js" */

/** A key picks no monster further than this, so it never sends the player off the screen. */
const PICK_RANGE = 12;

/** @type {(model: Model, stage: Stage, entity: Entity | undefined) => entity is Entity} */
export const isFoe = (model, { catalogue }, entity) =>
  Boolean(entity && catalogue.npcs[entity.npc - 1]?.hostile && healthOf(model, catalogue, entity));

/**
 * How a tile stands to the weapon in hand.
 * @param {import("./game.js").Game} game
 * @param {Stage} stage
 * @param {import("../net/grid.js").Tile} tile
 */
export function reachOf({ weaponSkill: skill }, { map, scene }, tile) {
  const here = scene.own.walker.end;
  if (!skill) return undefined;
  if (skill.sight && !sightIsClear(map, here, tile)) return "noSight";
  return distance(here, tile) > skill.range ? "tooFar" : skill.sight ? "clearShot" : "inReach";
}

/** @param {ReturnType<typeof reachOf>} reach */
export const fallsShort = (reach) => reach === "noSight" || reach === "tooFar";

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
