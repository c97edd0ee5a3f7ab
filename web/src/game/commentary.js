// @ts-check
/** @file Puts into words what play only shows, for a screen reader. Chat, gains and refusals are words already. No DOM. */

import { distance, neighbour } from "../net/grid.js";
import { isDeath } from "../net/model.js";
import { npcKindOf } from "../net/personas.js";
import { Direction, EventKind, PartState } from "../net/protocol.js";
import { phrase } from "../text/phrases.js";
import { t } from "../text/words.js";
import { Marks } from "./marks.js";
import { stateWords } from "./parts.js";
import { Signal } from "./signal.js";

/** @import { Tile } from "../net/grid.js" */
/** @import { Event } from "../net/protocol.js" */
/** @import { Game } from "./game.js" */

/** The shares of health that are told of as it falls below each. */
const HEALTH_MARKS = [0.5, 0.25];

/** @type {Signal<[text: string, isUrgent: boolean]>} */
export const announced = new Signal();

/**
 * @param {string} text For a screen reader alone.
 * @param {boolean} [isUrgent] It interrupts whatever is being read.
 */
export const announce = (text, isUrgent = false) => announced.emit(text, isUrgent);

/** @type {(from: Tile, to: Tile) => string} */
export function bearingOf(from, to) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const legs = [
    ...(dx ? [t(dx < 0 ? "say.left" : "say.right", { count: Math.abs(dx) })] : []),
    ...(dy ? [t(dy < 0 ? "say.up" : "say.down", { count: Math.abs(dy) })] : []),
  ];
  return distance(from, to) ? legs.join(", ") : t("say.here");
}

/** @type {(game: Game, id: number) => string} */
const nameOfEntity = ({ model, stage }, id) =>
  (stage && npcKindOf(stage.catalogue, model.entities.get(id)))?.name ?? model.profiles.get(id)?.name ?? "";

/** @param {Game} game */
function announceTarget(game) {
  const { model, stage, target } = game;
  const entity = model.entities.get(target);
  if (!entity || !stage) return;
  const kind = npcKindOf(stage.catalogue, entity);
  const values = { name: nameOfEntity(game, target), bearing: bearingOf(stage.scene.own.walker.end, entity) };
  announce(kind?.hostile ? t("say.foe", { ...values, level: kind.level }) : t("say.target", values));
}

/** @type {(stage: import("./game.js").Stage, message: import("../net/protocol.js").Marks) => void} */
function announceMarks({ scene, catalogue }, message) {
  const marks = new Marks(message, catalogue, 0);
  const here = scene.own.walker.end;
  if (!marks.covers(here)) return;
  // The nearest safe tile is beside a marked one.
  const refuge = marks.tiles
    .flatMap((tile) => Object.values(Direction).map((direction) => neighbour(tile, direction)))
    .sort((a, b) => distance(here, a) - distance(here, b))
    .find((tile) => !scene.ground.isBlocked(tile.x, tile.y) && !marks.covers(tile));
  const { name } = marks.skill;
  announce(refuge ? t("say.marked", { name, bearing: bearingOf(here, refuge) }) : name, true);
}

/** @type {(game: Game, event: Event) => void} */
function announceEvent(game, event) {
  const { you } = game.model;
  const { kind, actor, target, effect } = event;
  if (target === you && kind === EventKind.NOTICED) announce(t("say.noticed", { name: nameOfEntity(game, actor) }));
  if (target === you && kind === EventKind.AFFECTED)
    announce(t("say.affected", { name: game.stage?.catalogue.effects[effect].name ?? "" }));
  if (kind === EventKind.MARKED && event.marks && game.stage) announceMarks(game.stage, event.marks);
  if (isDeath(event) && target !== you && (actor === you || target === game.target))
    announce(t("say.defeated", { name: nameOfEntity(game, target) }));
}

/**
 * Tells of each kind's change once, by the nearest of its tiles; and of a trap only if it is about to strike the player.
 * @type {(game: Game, moment: import("../net/protocol.js").Moment, states: Map<number, PartState>) => void}
 */
function announceParts({ stage }, { departures, arrivals }, states) {
  for (const id of departures) states.delete(id);
  const parts = arrivals.filter(({ part }) => part);
  const changed = parts.filter(({ id, state }) => (states.get(id) ?? state) !== state);
  for (const { id, state } of parts) states.set(id, state);
  if (!stage) return;
  const here = stage.scene.own.walker.end;
  const told = new Set();
  for (const arrival of changed.sort((a, b) => distance(here, a) - distance(here, b))) {
    const kind = stage.catalogue.parts[arrival.part - 1];
    const isThreat = arrival.state === PartState.WARNING && !distance(here, arrival);
    const news = { name: kind.name, state: stateWords(kind, arrival.state) };
    if (told.has(news.name + news.state) || (kind.kind === "trap" && !isThreat)) continue;
    told.add(news.name + news.state);
    announce(t("say.part", { ...news, bearing: bearingOf(here, arrival) }), isThreat);
  }
}

/** @type {(game: Game) => () => void} Announces until the result is called. */
export function commentOn(game) {
  let [target, zone, share] = [0, "", 1];
  /** @type {Map<number, PartState>} */
  const partStates = new Map();
  const stops = [
    game.changed.listen(() => {
      if (game.target !== target) announceTarget(game);
      target = game.target;
    }),
    game.updated.listen(({ welcome, vitals, moments }) => {
      if (welcome && welcome.zone !== zone) announce(t("say.zone", { name: phrase(welcome.zone_name) }));
      zone = welcome?.zone ?? zone;
      for (const { events } of moments) for (const event of events) announceEvent(game, event);
      if (welcome) partStates.clear();
      for (const moment of moments) announceParts(game, moment, partStates);
      if (!vitals) return;
      const { health, max_health: max } = vitals;
      const hasSunk = HEALTH_MARKS.some((mark) => health / max < mark && share >= mark);
      if (health && hasSunk) announce(t("say.health", { health, max }), true);
      share = health / max;
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
