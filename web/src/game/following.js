// @ts-check
/** @file Walks after another player, by the player's own steps. Any other walk or approach ends it. */

import { distance } from "../net/grid.js";
import { stop } from "./actions.js";

/** @import { Game } from "./game.js" */

/** In tiles. */
const AT_HEEL = 1;

/** @type {(game: Game, id: number) => void} */
export function follow(game, id) {
  const leader = game.model.entities.get(id);
  stop(game);
  game.select(id);
  if (game.stage && leader) game.stage.scene.leader = leader;
}

/** @type {(game: Game, nowMs: number) => void} Call it each frame, before `keepWalking`. */
export function keepFollowing({ stage, model, isDead }, nowMs) {
  const last = stage?.scene.leader;
  if (!last) return;
  const { scene, map } = stage;
  const leader = model.entities.get(last.id);
  scene.leader = isDead ? undefined : leader;
  if (isDead || (!scene.prediction.isReady(nowMs) && leader)) return;
  const { x, y } = leader ?? last;
  // One who has gone was last seen on the portal that they took.
  const goesOn = leader ? distance(scene.own.walker.end, leader) > AT_HEEL : map.isPortal(x, y);
  if (goesOn) scene.headFor({ x, y }, true, nowMs);
  else scene.destination = undefined;
}
