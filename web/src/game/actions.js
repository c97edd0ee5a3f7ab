// @ts-check
/** @file What a player can do, whether by key, mouse or finger. */

import { distance } from "../net/grid.js";
import { isPlayer } from "../net/model.js";
import { Pocket } from "../net/protocol.js";
import { t } from "../text/words.js";
import { Actor } from "./actor.js";
import { isSameName } from "./command-line.js";
import { fallsShort, foesInOrder, friendsInOrder, handiest, isFoe, reachOf } from "./targets.js";
import { findWay } from "./way.js";
import { nextWeapon, weaponFor } from "./weapons.js";

/** @import { Game, Stage } from "./game.js" */
/** @import { Direction } from "../net/protocol.js" */

/** From how many tiles the server lets a player do each. */
const REACHES = { talk: 2, craft: 2, gather: 1, pull: 1, loot: 1 };

/** For a refusal that shows itself, or that would come several times a second. */
const unremarked = () => {};

/** @type {(game: Game, stage: Stage, direction: Direction, nowMs: number) => "early" | "blocked" | "taken"} */
const takeStep = (game, { scene }, direction, nowMs) =>
  scene.prediction.step(direction, nowMs, (command) => game.send(command, unremarked));

/**
 * @param {Game} game
 * @param {Direction} direction
 * @param {number} nowMs
 * @returns {boolean} False if it is too early: try again next frame.
 */
export function step(game, direction, nowMs) {
  if (!game.stage || game.isDead || game.stage.scene.prediction.isStunned) return true;
  game.stage.scene.halt();
  return takeStep(game, game.stage, direction, nowMs) !== "early";
}

/** @type {(game: Game, tile: import("../net/grid.js").Tile, options?: { quiet?: boolean }) => void} */
export function walkTo(game, { x, y }, { quiet = false } = {}) {
  if (!game.stage || game.isDead) return;
  const { map, scene } = game.stage;
  const nowMs = performance.now();
  const tile = { x: Math.max(0, Math.min(map.width - 1, x)), y: Math.max(0, Math.min(map.height - 1, y)) };
  const way = findWay(scene.ground, scene.own.walker.end, tile);
  scene.halt();
  // With no step to take over by, the server would lead on.
  if (way && (way.steps || !scene.prediction.isLed(nowMs))) {
    scene.headFor(way.end, true, nowMs);
    return keepWalking(game, nowMs);
  }
  scene.headFor(tile, false, nowMs);
  scene.prediction.handOver(game.send({ walk_to: tile }, quiet ? unremarked : undefined));
}

/**
 * Takes the next step towards a click, if it is time. The way is found afresh, since the player may have been moved.
 * @param {Game} game
 * @param {number} nowMs
 */
export function keepWalking(game, nowMs) {
  if (!game.stage) return;
  const { scene } = game.stage;
  const { destination, prediction } = scene;
  if (!destination?.steered || !prediction.isReady(nowMs)) return;
  const way = game.isDead ? undefined : findWay(scene.ground, scene.own.walker.end, destination.tile);
  const isLast = way?.steps === 1 && !prediction.isLed(nowMs);
  const isTaken = way?.steps && takeStep(game, game.stage, way.first, nowMs) === "taken";
  if (isLast || !isTaken) scene.headFor(destination.tile, false, nowMs);
}

/**
 * The server does the walking, since it knows where the other is now.
 * @type {(game: Game, verb: "attack" | keyof typeof REACHES, id: number) => void}
 */
function approach(game, verb, id) {
  const { stage } = game;
  const other = game.model.entities.get(id);
  const sequence = game.send(verb === "attack" ? { attack: id } : { interact: id });
  if (!stage || !other) return;
  const { scene } = stage;
  const isFar =
    verb === "attack" ? fallsShort(reachOf(game, stage, other)) : distance(scene.own.walker.end, other) > REACHES[verb];
  scene.halt();
  if (isFar) scene.prediction.handOver(sequence);
}

/**
 * What a click on something does. Only the living have a place in the target frame.
 * @type {(game: Game, subject: import("./scene.js").Subject) => void}
 */
export function engage(game, subject) {
  if (subject instanceof Actor) game.select(subject.id);
  if (subject.verb) approach(game, subject.verb, subject.id);
}

/** @param {Game} game */
export function engageNearest(game) {
  const subject = game.stage && handiest(game.model, game.stage, performance.now());
  if (subject) engage(game, subject);
  else game.warn(t("notice.nothingNear"));
}

/** @type {(game: Game, choices: { id: number }[], none: import("../text/words.js").MessageKey) => void} */
function selectNext(game, choices, none) {
  if (!choices.length) return game.warn(t(none));
  game.select(choices[(choices.findIndex(({ id }) => id === game.target) + 1) % choices.length].id);
}

/** @param {Game} game */
export const targetNext = (game) =>
  selectNext(game, game.stage ? foesInOrder(game.model, game.stage) : [], "notice.noFoe");

/** @param {Game} game */
export const targetFriend = (game) =>
  selectNext(game, game.stage ? friendsInOrder(game.model, game.stage) : [], "notice.noFriend");

/** @param {Game} game What a key is about: the target or, with none, whatever is handiest. It warns if there is nothing. */
export function subjectInMind(game) {
  const { stage, model, target } = game;
  const subject = stage && (stage.scene.actors.get(target) ?? handiest(model, stage, performance.now()));
  if (!subject) game.warn(t("notice.nothingNear"));
  return subject;
}

/**
 * Keeps the target if it can be fought, and otherwise picks the nearest monster.
 * @param {Game} game
 */
function findFoe(game) {
  if (game.stage && isFoe(game.model, game.stage, game.model.entities.get(game.target))) return game.target;
  const [nearest] = game.stage ? foesInOrder(game.model, game.stage) : [];
  if (nearest) game.select(nearest.id);
  else game.warn(t("notice.noFoe"));
  return nearest?.id;
}

/** @param {Game} game */
export function attack(game) {
  const foe = findFoe(game);
  if (foe) approach(game, "attack", foe);
}

/** @type {(game: Game, item: number) => void} */
function wear(game, item) {
  game.send({ move: { goods: { pocket: Pocket.BAG, item, count: 1 }, pocket: Pocket.WORN } });
  game.changed.emit();
}

/**
 * Takes up the weapon that a skill needs, and aims it.
 * @type {(game: Game, skill: number) => void}
 */
export function useSkill(game, skill) {
  const { stage, model } = game;
  if (!stage) return;
  const { items, skills } = stage.catalogue;
  const weapon = weaponFor(model.holdings, stage.catalogue, game.weapon, skill);
  if (weapon !== undefined && weapon !== game.weapon) wear(game, weapon);
  if (items[game.weapon]?.skill === skill) return attack(game);

  const selected = model.entities.get(game.target);
  const ally = skills[skill].target === "ally" && selected && isPlayer(selected) ? selected.id : 0;
  const target = skills[skill].target === "enemy" ? findFoe(game) : ally;
  if (target !== undefined) game.send({ use_skill: { skill, target } });
}

/** @param {Game} game */
export function swapWeapon(game) {
  const weapon = game.stage && nextWeapon(game.model.holdings, game.stage.catalogue, game.weapon);
  if (weapon !== undefined) wear(game, weapon);
}

/**
 * Asks a player to trade, or agrees to their invitation.
 * @type {(game: Game, id: number) => void}
 */
export const inviteToTrade = (game, id) => void game.send({ invite: id });

/** @type {(game: Game, name: string) => import("../net/protocol.js").Profile | undefined} */
export const profileInView = ({ model: { profiles, entities } }, name) =>
  [...profiles.values()].find((profile) => entities.has(profile.id) && isSameName(profile.name, name));

/** @type {(game: Game, name: string) => void} With no name, it is for the target. */
export function inviteByName(game, name) {
  const partner = name ? profileInView(game, name) : game.model.profiles.get(game.target);
  if (partner && partner.id !== game.model.you) inviteToTrade(game, partner.id);
  else game.chat.note(t("trade.nobody"));
}

/** @param {Game} game */
export function stop(game) {
  game.send({ stop: {} }, unremarked);
  game.stage?.scene.halt();
  game.select(0);
}

/**
 * @param {Game} game
 * @param {string} typed
 * @returns {boolean} Whether it was sent.
 */
export function say(game, typed) {
  const line = game.chat.compose(
    typed,
    Array.from(game.model.profiles.values(), ({ name }) => name),
  );
  if (!line) return false;
  if (game.send({ say: line }, (words) => game.chat.handBack(line, words))) return true;
  game.chat.note(t("chat.offline"));
  return false;
}
