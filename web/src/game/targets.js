// @ts-check
/** @file What a key might aim the player at: a monster to attack, or something to take or use. */

import { isInParty } from "../company/logic/party.js";
import { distance, neighbour } from "../net/grid.js";
import { hasRoomFor } from "../net/holdings.js";
import { healthOf } from "../net/model.js";
import { Drop, Spot } from "./props.js";
import { sightIsClear } from "./sight.js";

/** @import { Entity, Model } from "../net/model.js" */
/** @import { Stage } from "./game.js" */

/** A key picks no monster further than this, so it never sends the player off the screen. */
const PICK_RANGE = 12;
/** Nor any loot further than a long shot, nor anything else that is not plainly near. */
const LOOT_RANGE = 8;
const HANDY_RANGE = 4;

/** @type {(model: Model, stage: Stage, entity: Entity | undefined) => entity is Entity} */
export const isFoe = (model, { catalogue }, entity) =>
  Boolean(entity && catalogue.npcs[entity.npc - 1]?.hostile && healthOf(model, catalogue, entity));

/**
 * How a tile stands to the weapon in hand.
 * @param {import("./game.js").Game} game
 * @param {Stage} stage
 * @param {import("../net/grid.js").Tile} tile
 */
export function reachOf({ weaponSkill: skill }, { scene }, tile) {
  const here = scene.own.walker.end;
  if (!skill) return undefined;
  if (skill.sight && !sightIsClear(scene.ground, here, tile)) return "noSight";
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
    distance(here, foe) + (sightIsClear(stage.scene.ground, here, foe) ? 0 : PICK_RANGE);
  return [...model.entities.values()]
    .filter((entity) => isFoe(model, stage, entity) && distance(here, entity) <= PICK_RANGE)
    .sort((a, b) => rank(a) - rank(b));
}

/** @type {(model: Model, stage: Stage) => Entity[]} Other players, and people who talk or serve: the party first, and then the nearest. */
export function friendsInOrder(model, { scene }) {
  const { entities, profiles } = model;
  const here = scene.own.walker.end;
  const isMate = (/** @type {Entity} */ { id }) => Number(isInParty(model, profiles.get(id)?.name));
  return [...scene.actors.values()]
    .filter((actor) => actor !== scene.own && (!actor.kind || actor.verb === "talk"))
    .flatMap(({ id }) => entities.get(id) ?? [])
    .sort((a, b) => isMate(b) - isMate(a) || distance(here, a) - distance(here, b));
}

/**
 * The nearest loot that the player can take or, failing that, the nearest thing to gather from, work at or talk to.
 * Of two as near, the one faced.
 * @type {(model: Model, stage: Stage, nowMs: number) => import("./scene.js").Subject | undefined}
 */
export function handiest({ holdings, entities }, { scene, catalogue }, nowMs) {
  const { end: here, facing } = scene.own.walker;
  const ahead = neighbour(here, facing);
  const choices = [...scene.props.values(), ...scene.actors.values()].flatMap((subject) => {
    const tile = entities.get(subject.id);
    const isDrop = subject instanceof Drop;
    const isDenied = isDrop ? subject.isBarred(nowMs) : subject instanceof Spot && subject.isSpent;
    if (!tile || subject.hasLeft || !subject.verb || subject.verb === "attack" || isDenied) return [];
    // Loot that does not fit must not keep the player from the shop that would make room.
    const isLoot = isDrop && hasRoomFor(holdings, catalogue, subject.item) && sightIsClear(scene.ground, here, tile);
    const [away, aside] = [distance(here, tile), distance(ahead, tile)];
    return away <= (isLoot ? LOOT_RANGE : HANDY_RANGE)
      ? { subject, rank: isLoot ? 0 : isDrop ? 2 : 1, away, aside }
      : [];
  });
  return choices.sort((a, b) => a.rank - b.rank || a.away - b.away || a.aside - b.aside).at(0)?.subject;
}
