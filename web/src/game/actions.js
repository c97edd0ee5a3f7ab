// @ts-check
/** @file What a player can do, whether by key, mouse or finger. */

import { t } from "../text/words.js";
import { foesInOrder, isFoe } from "./targets.js";

/** @import { Game } from "./game.js" */
/** @import { Direction } from "../net/protocol.js" */

/** For a refusal that shows itself, or that would come several times a second. */
const unremarked = () => {};

/**
 * @param {Game} game
 * @param {Direction} direction
 * @param {number} nowMs
 * @returns {boolean} False if it is too early: try again next frame.
 */
export function step(game, direction, nowMs) {
  if (!game.stage || game.isDead) return true;
  return game.stage.scene.prediction.step(direction, nowMs, (command) => game.send(command, unremarked)) !== "early";
}

/** @type {(game: Game, tile: import("../net/grid.js").Tile, options?: { quiet?: boolean }) => void} */
export function walkTo(game, { x, y }, { quiet = false } = {}) {
  if (!game.stage || game.isDead) return;
  const { width, height } = game.stage.map;
  const tile = { x: Math.max(0, Math.min(width - 1, x)), y: Math.max(0, Math.min(height - 1, y)) };
  if (game.send({ walk_to: tile }, quiet ? unremarked : undefined))
    game.stage.scene.markDestination(tile, performance.now());
}

/**
 * What a click on an actor does.
 * @type {(actor: import("./actor.js").Actor) => "attack" | "talk" | undefined}
 */
export const verbFor = ({ kind }) => (kind?.hostile ? "attack" : kind?.talks ? "talk" : undefined);

/** @type {(game: Game, actor: import("./actor.js").Actor) => void} */
export function engage(game, actor) {
  const verb = verbFor(actor);
  game.select(actor.id);
  if (verb) game.send({ [verb]: actor.id });
}

/** @param {Game} game */
export function targetNext(game) {
  const foes = game.stage ? foesInOrder(game.model, game.stage) : [];
  if (!foes.length) return game.warn(t("notice.noFoe"));
  game.select(foes[(foes.findIndex(({ id }) => id === game.target) + 1) % foes.length].id);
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
  if (foe) game.send({ attack: foe });
}

/**
 * @param {Game} game
 * @param {number} slot On the skill bar, from 0.
 */
export function useSkill(game, slot) {
  const skill = game.model.holdings?.skills[slot];
  if (!game.stage || skill === undefined) return;
  const { items, skills } = game.stage.catalogue;
  const { family } = skills[skill];
  if (family && items[game.weapon]?.family !== family) {
    const weapon = game.model.holdings?.items.find((item) => items[item].family === family);
    if (weapon !== undefined) game.send({ equip: weapon });
  }
  if (items[game.weapon]?.skill === skill) return attack(game);
  const target = findFoe(game);
  if (target) game.send({ use_skill: { skill, target } });
}

/** @param {Game} game */
export function swapWeapon(game) {
  const items = game.model.holdings?.items ?? [];
  if (items.length) game.send({ equip: items[(items.indexOf(game.weapon) + 1) % items.length] });
  game.changed.emit();
}

/** @param {Game} game */
export function stop(game) {
  game.send({ stop: {} }, unremarked);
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
  if (game.send({ say: line }, (words) => game.chat.handBack(typed, words))) return true;
  game.chat.note(t("chat.offline"));
  return false;
}
