// @ts-check
/** @file Draws the stage on a canvas that fills the window, and says what is under a pointer. */

import { verbFor } from "../game/actions.js";
import { distance } from "../net/grid.js";
import { PALETTE } from "../palette.js";
import { Bubbles } from "./bubbles.js";
import { Camera } from "./camera.js";
import { PAINTERS } from "./effects.js";
import { drawDestination, drawFigure, drawUnderfoot, figureOf } from "./figures.js";
import { drawTag } from "./labels.js";
import { stanceOf } from "./stance.js";

/** @import { Actor } from "../game/actor.js" */
/** @import { Figure } from "./figures.js" */
/** @import { Stance } from "./stance.js" */
/** @import { Game, Stage } from "../game/game.js" */
/** @import { TallThing } from "../map/tile-map.js" */
/** @typedef {{ clientX: number, clientY: number }} Pointer */

/** The opacity of a tree or a roof with the player behind it, and the time that a whole fade would take. */
const SEE_THROUGH = 0.45;
const SEE_THROUGH_MS = 300;
/** Figures this many tiles outside the screen may still reach into it. */
const OVERHANG = 3;
/** Of a crowd larger than this, the furthest players are left out. */
const FIGURES_MAX = 250;

/** @returns {{ width: number, height: number }} The window, in device pixels. */
export const screenSize = () => ({
  width: Math.round(innerWidth * devicePixelRatio),
  height: Math.round(innerHeight * devicePixelRatio),
});

export class WorldView {
  /** @type {Actor | undefined} */
  hovered;
  /** @type {Camera | undefined} That of the last frame. */
  camera;
  /** @type {Figure[]} Those of the last frame, from back to front. */
  figures = [];
  /** @type {WeakMap<TallThing | Stage["map"], number>} A map's is that of its layers over the characters. */
  #opacities = new WeakMap();
  /** @type {WeakMap<import("../game/scene.js").Effect, Stance>} Kept, so that words do not jump as figures move. */
  #stances = new WeakMap();
  #lastFrameMs = 0;
  #game;
  #context;
  #bubbles;

  /**
   * @param {Game} game
   * @param {HTMLCanvasElement} canvas
   * @param {HTMLElement} bubbleLayer
   */
  constructor(game, canvas, bubbleLayer) {
    this.#game = game;
    this.canvas = canvas;
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    this.#bubbles = new Bubbles(bubbleLayer);
  }

  /** @param {Pointer} pointer */
  tileAt({ clientX, clientY }) {
    return this.camera?.tileAt({ x: clientX * devicePixelRatio, y: clientY * devicePixelRatio }) ?? { x: 0, y: 0 };
  }

  /**
   * The living actor under a pointer: one that a click acts on before any other, and then the nearest.
   * @param {Pointer} pointer
   * @param {number} slack In CSS pixels.
   */
  actorAt({ clientX, clientY }, slack) {
    const [x, y, reach] = [clientX, clientY, slack].map((length) => length * devicePixelRatio);
    const hits = this.figures.flatMap(({ actor, box }) => {
      const [dx, dy] = [Math.abs(x - box.x - box.width / 2), Math.abs(y - box.y - box.height / 2)];
      const isOn = dx <= box.width / 2 + reach && dy <= box.height / 2 + reach;
      const isOther = actor !== this.#game.stage?.scene.own && actor.leftMs === Infinity;
      return isOn && isOther && actor.health ? { actor, inert: Number(!verbFor(actor)), miss: dx + dy } : [];
    });
    return hits.sort((a, b) => a.inert - b.inert || a.miss - b.miss).at(0)?.actor;
  }

  /** @param {number} nowMs */
  draw(nowMs) {
    const { stage } = this.#game;
    if (!stage) return;
    const { map, scene } = stage;
    const context = this.#context;
    const screen = screenSize();

    scene.advance(nowMs);
    const camera = (this.camera = new Camera(screen, devicePixelRatio, map, scene.own.place));
    if (this.canvas.width !== screen.width || this.canvas.height !== screen.height) Object.assign(this.canvas, screen);
    this.canvas.parentElement?.style.setProperty("--scale", String(camera.interfaceScale));
    this.figures = this.#figuresInView(stage, camera);
    map.keepNear(camera.view);

    context.resetTransform();
    context.imageSmoothingEnabled = false;
    context.globalAlpha = 1;
    context.fillStyle = map.background ?? PALETTE.ink;
    context.fillRect(0, 0, screen.width, screen.height);
    camera.aimAtMap(context);
    map.drawGround(context, camera.view, nowMs);
    this.#drawUnderfoot(camera, nowMs);
    this.#drawStanding(stage, camera, nowMs);
    const { x, y } = scene.own.place;
    context.globalAlpha = this.#fade(map, map.isRoofed(Math.round(x), Math.round(y)), nowMs);
    camera.aimAtMap(context);
    map.drawOver(context, camera.view, nowMs);
    this.#drawOverhead(stage, camera, nowMs);
    this.#lastFrameMs = nowMs;
  }

  /**
   * @param {Stage} stage
   * @param {Camera} camera
   */
  #figuresInView({ scene, catalogue }, camera) {
    const first = camera.tileAt({ x: 0, y: 0 });
    const last = camera.tileAt({ x: this.canvas.width, y: this.canvas.height });
    /** @type {(at: number, from: number, to: number) => boolean} */
    const isNear = (at, from, to) => at > from - OVERHANG && at < to + OVERHANG;
    const remoteness = (/** @type {Actor} */ actor) =>
      actor.kind || actor === scene.own ? -1 : distance(actor.place, scene.own.place);
    // On one row, the dead lie under the living, and the player stands in front of a crowd.
    const layerOf = (/** @type {Actor} */ actor) => (actor === scene.own ? 2 : Math.sign(actor.health));
    return [...scene.actors.values()]
      .filter(({ place }) => isNear(place.x, first.x, last.x) && isNear(place.y, first.y, last.y))
      .sort((a, b) => remoteness(a) - remoteness(b))
      .slice(0, FIGURES_MAX)
      .sort((a, b) => a.place.y - b.place.y || layerOf(a) - layerOf(b) || a.id - b.id)
      .flatMap((actor) => figureOf(actor, this.#game.model.profiles.get(actor.id), catalogue, camera) ?? []);
  }

  /**
   * @param {Camera} camera
   * @param {number} nowMs
   */
  #drawUnderfoot(camera, nowMs) {
    const { stage, target } = this.#game;
    if (stage?.scene.destination) drawDestination(this.#context, camera, stage.scene.destination.tile, nowMs);
    for (const figure of this.figures) {
      this.#context.globalAlpha = figure.actor.opacity(nowMs);
      if (figure.actor.health) drawUnderfoot(this.#context, camera, figure, figure.actor.id === target);
    }
  }

  /**
   * @param {TallThing | Stage["map"]} cover
   * @param {boolean} hides
   * @param {number} nowMs
   * @returns {number} Its opacity in this frame.
   */
  #fade(cover, hides, nowMs) {
    const change = ((hides ? -1 : 1) * (nowMs - this.#lastFrameMs)) / SEE_THROUGH_MS;
    const opacity = Math.max(SEE_THROUGH, Math.min(1, (this.#opacities.get(cover) ?? 1) + change));
    this.#opacities.set(cover, opacity);
    return opacity;
  }

  /**
   * Figures and tall things, by their feet.
   * @param {Stage} stage
   * @param {Camera} camera
   * @param {number} nowMs
   */
  #drawStanding({ map, scene }, camera, nowMs) {
    const context = this.#context;
    const things = map.tallThings(camera.view);
    const watched = [scene.own, scene.actors.get(this.#game.target)].flatMap((actor) =>
      actor ? { x: (actor.place.x + 0.5) * map.tileWidth, footY: (actor.place.y + 1) * map.tileHeight } : [],
    );
    // Only what covers the chest hides someone, and a post or a fence never does.
    const hides = (/** @type {TallThing} */ { x, y, width, footY }) =>
      width > map.tileWidth &&
      watched.some((one) => one.x > x && one.x < x + width && one.footY < footY && one.footY - map.tileHeight > y);

    let next = 0;
    const drawThingsUpTo = (/** @type {number} */ footY) => {
      camera.aimAtMap(context);
      for (; things[next]?.footY <= footY; next++) {
        const thing = things[next];
        context.globalAlpha = this.#fade(thing, hides(thing), nowMs);
        thing.draw(context, nowMs);
      }
    };
    for (const figure of this.figures) {
      drawThingsUpTo((figure.actor.place.y + 1) * map.tileHeight);
      context.globalAlpha = figure.actor.opacity(nowMs);
      drawFigure(context, camera, figure, nowMs, figure.actor === this.hovered);
    }
    drawThingsUpTo(Infinity);
  }

  /**
   * Tags, effects and bubbles.
   * @param {Stage} stage
   * @param {Camera} camera
   * @param {number} nowMs
   */
  #drawOverhead({ scene }, camera, nowMs) {
    const context = this.#context;
    /** @type {Map<Actor, { figure: Figure, top: number, stance: Stance }>} */
    const tagged = new Map();
    context.resetTransform();
    /** @type {import("./labels.js").Spot[]} */
    const taken = [];
    const inView = this.figures.map(({ actor }) => actor);
    // The names that matter most choose their places first, and then those in front.
    const rank = (/** @type {Figure} */ { actor }) => Number(actor === scene.own || actor === this.hovered);
    for (const figure of [...this.figures].sort((a, b) => rank(a) - rank(b)).reverse()) {
      const { actor } = figure;
      const stance = stanceOf(actor, scene.own, inView);
      const state = { isOwn: actor === scene.own, isHovered: actor === this.hovered, stance, nowMs, taken };
      context.globalAlpha = actor.opacity(nowMs);
      tagged.set(actor, { figure, stance, top: drawTag(context, camera, figure, state) });
    }

    const speeches = [];
    for (const effect of scene.effects) {
      const over = tagged.get(effect.actor);
      if (!over || nowMs < effect.startMs) continue;
      const done = (nowMs - effect.startMs) / (effect.endMs - effect.startMs);
      context.globalAlpha = 1;
      const stance = this.#stances.get(effect) ?? over.stance;
      this.#stances.set(effect, stance);
      if (effect.kind !== "bubble") PAINTERS[effect.kind]({ context, camera, effect, done, ...over, stance });
      else speeches.push({ effect, foot: over.figure.foot, top: over.top });
    }
    this.#bubbles.place(speeches, camera);
  }
}
