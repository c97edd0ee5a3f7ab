// @ts-check
/** @file Draws what goes over everything else: tags, captions, flourishes and speech bubbles. */

import { isInParty } from "../company/logic/party.js";
import { Part } from "../game/parts.js";
import { Drop } from "../game/props.js";
import { distance } from "../net/grid.js";
import { nameOf } from "../text/words.js";
import { Bubbles } from "./bubbles.js";
import { dropCaption, partCaption, spotCaption } from "./captions.js";
import { PAINTERS } from "./flourishes.js";
import { drawMarker } from "./markers.js";
import { stanceOf } from "./stance.js";
import { Tags, isHurt } from "./tags.js";

/** @import { Actor } from "../game/actor.js" */
/** @import { Model } from "../net/model.js" */
/** @import { Figure } from "./figures.js" */
/** @import { Stance } from "./stance.js" */
/** @import { Frame } from "./world.js" */

/** The nearest drops within this many tiles are named without being pointed at. */
const NAMED_DROPS = { tiles: 2, most: 4 };
/** Only the nearest players are named without being pointed at, or a crowd would be all words. */
const NAMED_PLAYERS_MAX = 100;
/** Fewer still have their guild under the name. */
const GUILDS_SHOWN_MAX = 12;

/** @type {(model: Model, nowMs: number) => number | undefined} How far the player's round of work has got, from 0 to 1. */
function progressOf({ vitals, vitalsAtMs }, nowMs) {
  if (!vitals?.work) return undefined;
  const { remaining_ms, duration_ms } = vitals.work;
  return Math.max(0, 1 - (vitalsAtMs + remaining_ms - nowMs) / duration_ms);
}

/** @type {(frame: Frame, tags: Tags) => void} */
function captionHovered({ context, model, stage: { catalogue }, props, hovered, nowMs }, tags) {
  const sighting = props.find(({ subject }) => subject === hovered);
  if (!sighting || sighting.subject.id === model.vitals?.work?.spot) return;
  const { subject } = sighting;
  context.globalAlpha = 1;
  tags.drawCaption(
    sighting,
    subject instanceof Drop
      ? dropCaption(subject, nameOf(catalogue, subject.item), nowMs)
      : subject instanceof Part
        ? partCaption(subject)
        : spotCaption(subject, model.holdings, catalogue),
  );
}

/** @type {(frame: Frame, tags: Tags) => void} */
function captionNearDrops({ context, stage: { scene, catalogue }, figures, props, hovered, nowMs }, tags) {
  const own = figures.find(({ subject }) => subject === scene.own);
  if (!own) return;
  const near = props.flatMap((sighting) => {
    const { subject } = sighting;
    const away = distance(subject.place, scene.own.place);
    const isNamed = subject instanceof Drop && subject !== hovered && !subject.isBarred(nowMs);
    return isNamed && away <= NAMED_DROPS.tiles ? { sighting, drop: subject, away } : [];
  });
  for (const { sighting, drop } of near.sort((a, b) => a.away - b.away).slice(0, NAMED_DROPS.most)) {
    context.globalAlpha = drop.opacity(nowMs);
    tags.drawClearOf(sighting, own, dropCaption(drop, nameOf(catalogue, drop.item), nowMs)[0]);
  }
}

/** @type {(inView: Actor[], own: Actor) => number[]} How far away a player may be, and still show a name; and a guild. */
function namingRanges(inView, own) {
  const distances = inView.filter(({ kind }) => !kind).map(({ place }) => distance(place, own.place));
  const sorted = new Float64Array(distances).sort();
  return [sorted[NAMED_PLAYERS_MAX - 1] ?? Infinity, sorted[GUILDS_SHOWN_MAX] ?? Infinity];
}

export class Overhead {
  /** @type {WeakMap<import("../game/flourishes.js").Flourish, Stance>} Kept, so that words do not jump as figures move. */
  #stances = new WeakMap();
  #bubbles;

  /** @param {HTMLElement} bubbleLayer */
  constructor(bubbleLayer) {
    this.#bubbles = new Bubbles(bubbleLayer);
  }

  /** @param {Frame} frame */
  draw(frame) {
    const { context, camera, model, stage, figures, hovered, target, nowMs } = frame;
    const { own } = stage.scene;
    context.resetTransform();
    const tags = new Tags(context, camera);

    /** @type {Map<Actor, { figure: Figure, top: number, stance: Stance }>} Those that have flourishes. */
    const tagged = new Map();
    const flourishing = new Set(stage.scene.flourishes.all.map(({ actor }) => actor));
    const inView = figures.map(({ subject }) => subject);
    const boss = inView.find(({ kind, health }) => kind?.boss && health);
    const [range, guildRange] = namingRanges(inView, own);
    // The names that matter most choose their places first, and then those in front.
    const matters = (/** @type {Figure} */ { subject, profile }) =>
      subject === own || subject === hovered || isInParty(model, profile?.name);
    for (const figure of [...figures.filter((figure) => !matters(figure)), ...figures.filter(matters)].reverse()) {
      const { subject: actor } = figure;
      const isRemote =
        !actor.kind && !matters(figure) && actor.id !== target && distance(actor.place, own.place) > range;
      if (isRemote && !isHurt(figure) && !flourishing.has(actor)) continue;
      const stance = stanceOf(actor, own, inView, boss);
      const progress = actor === own ? progressOf(model, nowMs) : actor.windUp?.filled(nowMs);
      const isOfParty = isInParty(model, figure.profile?.name);
      const isMate = isOfParty && actor !== own;
      // A party stands too close together for more words.
      const showsGuild =
        actor === hovered || (!actor.kind && !isOfParty && distance(actor.place, own.place) < guildRange);
      const state = {
        isOwn: actor === own,
        isHovered: actor === hovered,
        isMate,
        showsGuild,
        isRemote,
        stance,
        nowMs,
        progress,
      };
      context.globalAlpha = actor.opacity(nowMs);
      const top = tags.drawFor(figure, state);
      drawMarker(frame, figure, top);
      if (flourishing.has(actor)) tagged.set(actor, { figure, stance, top });
    }
    context.globalAlpha = 1;
    for (const prop of frame.props) drawMarker(frame, prop, prop.box.y);
    captionNearDrops(frame, tags);
    captionHovered(frame, tags);
    this.#drawFlourishes(frame, tagged);
  }

  /**
   * @param {Frame} frame
   * @param {Map<Actor, { figure: Figure, top: number, stance: Stance }>} tagged
   */
  #drawFlourishes({ context, camera, stage: { scene, catalogue }, nowMs }, tagged) {
    const speeches = [];
    for (const flourish of scene.flourishes.all) {
      const over = tagged.get(flourish.actor);
      if (!over || nowMs < flourish.startMs) continue;
      const done = (nowMs - flourish.startMs) / (flourish.endMs - flourish.startMs);
      const stance = this.#stances.get(flourish) ?? over.stance;
      this.#stances.set(flourish, stance);
      context.globalAlpha = 1;
      if (flourish.kind === "bubble") speeches.push({ flourish, foot: over.figure.foot, top: over.top });
      else PAINTERS[flourish.kind]({ context, camera, catalogue, flourish, done, ...over, stance });
    }
    this.#bubbles.place(speeches, camera, nowMs);
  }
}
