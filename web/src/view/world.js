// @ts-check
/** @file Draws the stage on a canvas that fills the window, and says what is under a pointer. */

import { Actor } from "../game/actor.js";
import { Part } from "../game/parts.js";
import { Drop } from "../game/props.js";
import { placed } from "../map/rect.js";
import { distance } from "../net/grid.js";
import { preferences } from "../ui/preferences.js";
import { Camera, screenSize } from "./camera.js";
import { Draft, isWorthDrafting } from "./draft.js";
import { sightDrop } from "./drops.js";
import { figureOf, isBehindLarge, isLarge, snapFigure } from "./figures.js";
import { decorMs, prefersStillness } from "./motion.js";
import { Overhead } from "./overhead.js";
import { sightPuzzlePart } from "./parts.js";
import { subjectsAt } from "./picking.js";
import { FIGURES_MAX } from "./pictures.js";
import { dropPiece, figurePiece, floorPiece, isFineFigure, partPiece, spotPiece, thingPiece } from "./pieces.js";
import { drawChips, sightSpot } from "./spots.js";

/** @import { Game, Stage } from "../game/game.js" */
/** @import { Subject } from "../game/scene.js" */
/** @import { Piece } from "./pieces.js" */
/** @import { Figure } from "./figures.js" */
/** @typedef {(subject: Subject) => import("../quests/logic/guide.js").Mark | undefined} MarkOf What a quest wants of it. */
/** @typedef {{ clientX: number, clientY: number }} Pointer */
/** @typedef {import("./spots.js").SpotSighting | import("./drops.js").DropSighting | import("./parts.js").PartSighting} PropSighting */

/**
 * @typedef {object} Frame All that one frame is drawn from.
 * @property {CanvasRenderingContext2D} context
 * @property {Camera} camera
 * @property {import("../net/model.js").Model} model
 * @property {Stage} stage
 * @property {Figure[]} figures From back to front.
 * @property {PropSighting[]} props
 * @property {Subject | undefined} hovered
 * @property {MarkOf} markOf
 * @property {number} target An entity, or 0.
 * @property {number} nowMs
 */

/** The opacity of a tree or a roof with the player behind it, and the time that a whole fade would take. */
const SEE_THROUGH = 0.45;
const SEE_THROUGH_MS = 300;
/** How long the camera would take to shift by a whole screen. */
const SHIFT_MS = 700;
/** Figures this many tiles outside the screen may still reach into it. */
const OVERHANG = 3;
/** Of more than these, the furthest drops are left out. */
const PROPS_MAX = 400;

/** @type {(subject: Subject, own: Actor) => number} On one row, the player is in front of a crowd, and loot of all. */
function layerOf(subject, own) {
  if (subject instanceof Actor) return subject === own ? 3 : subject.health ? 2 : 1;
  return subject instanceof Drop ? 4 : 0;
}

/** @type {(own: Actor) => (a: { subject: Subject }, b: { subject: Subject }) => number} */
const backToFront =
  (own) =>
  ({ subject: a }, { subject: b }) =>
    a.place.y - b.place.y || layerOf(a, own) - layerOf(b, own) || a.id - b.id;

export class WorldView {
  /** @type {Subject | undefined} */
  hovered;
  /** @type {Camera | undefined} That of the last frame. */
  camera;
  /** @type {import("./camera.js").Shift} What would keep the player clear of the windows. */
  wantedShift = { x: 0, y: 0 };
  /** How much of that the camera has made so far. */
  shift = { x: 0, y: 0 };
  /** @type {Figure[]} Those of the last frame, from back to front. */
  figures = [];
  /** @type {PropSighting[]} Those of the last frame. */
  props = [];
  /** @type {WeakMap<object, number>} Of tall things and spots. A map's is that of its layers over the characters. */
  #opacities = new WeakMap();
  #lastFrameMs = 0;
  #draft = new Draft();
  #game;
  #context;
  #overhead;
  #markOf;

  /**
   * @param {Game} game
   * @param {HTMLCanvasElement} canvas
   * @param {HTMLElement} bubbleLayer
   * @param {MarkOf} markOf
   */
  constructor(game, canvas, bubbleLayer, markOf) {
    this.#markOf = markOf;
    this.#game = game;
    this.canvas = canvas;
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    this.#overhead = new Overhead(bubbleLayer);
  }

  /** @param {Pointer} pointer */
  tileAt({ clientX, clientY }) {
    return this.camera?.tileAt({ x: clientX * devicePixelRatio, y: clientY * devicePixelRatio }) ?? { x: 0, y: 0 };
  }

  /** @type {(subject: Subject) => Pointer} The middle of its tile. */
  pointAt({ place }) {
    const { x, y } = this.camera?.footOf({ x: place.x, y: place.y - 0.5 }) ?? place;
    return { clientX: x / devicePixelRatio, clientY: y / devicePixelRatio };
  }

  /**
   * What is under a pointer, but for the player and the dead: the likeliest to be meant first.
   * @param {Pointer} pointer
   * @param {number} slack In CSS pixels.
   */
  subjectsAt({ clientX, clientY }, slack) {
    const [x, y, reach] = [clientX, clientY, slack].map((length) => length * devicePixelRatio);
    const [{ camera }, scene] = [this, this.#game.stage?.scene];
    // The way off the marks may lie behind a large monster.
    const isInTheWay = (/** @type {Figure} */ figure) => camera && isLarge(figure, camera) && scene?.isInDanger;
    const others = this.figures.filter(
      (figure) => figure.subject.health && figure.subject !== scene?.own && !isInTheWay(figure),
    );
    return subjectsAt([...others, ...this.props], { x, y }, reach, this.#lastFrameMs);
  }

  /** @param {number} nowMs */
  draw(nowMs) {
    const { stage, model } = this.#game;
    if (!stage) return;
    const { map, scene } = stage;
    const context = this.#context;
    const screen = screenSize();

    scene.advance(nowMs);
    const stride = prefersStillness() ? 1 : (nowMs - this.#lastFrameMs) / SHIFT_MS;
    for (const axis of /** @type {const} */ (["x", "y"])) {
      const made = this.shift[axis];
      this.shift[axis] = Math.max(made - stride, Math.min(made + stride, this.wantedShift[axis]));
    }
    const camera = new Camera(screen, devicePixelRatio, map, scene.own.place, this.shift, preferences().zoom);
    if (this.canvas.width !== screen.width || this.canvas.height !== screen.height) Object.assign(this.canvas, screen);
    if (camera.interfaceScale !== this.camera?.interfaceScale)
      this.canvas.parentElement?.style.setProperty("--scale", String(camera.interfaceScale));
    this.camera = camera;
    this.#survey(stage, camera);
    const { figures, props, hovered } = this;
    const frame = {
      context,
      camera,
      model,
      stage,
      figures,
      props,
      hovered,
      markOf: this.#markOf,
      target: this.#game.target,
      nowMs,
    };
    map.keepNear(camera.view);

    context.imageSmoothingEnabled = false;
    this.#drawScene(frame);
    const { x, y } = scene.own.place;
    context.globalAlpha = this.#fade(map, map.isRoofed(Math.round(x), Math.round(y)), nowMs);
    camera.aimAtMap(context);
    map.drawOver(context, camera.view, decorMs(nowMs));
    this.#overhead.draw(frame);
    this.#lastFrameMs = nowMs;
  }

  /**
   * Finds what is on the screen, and where.
   * @param {Stage} stage
   * @param {Camera} camera
   */
  #survey({ scene, catalogue }, camera) {
    const first = camera.tileAt({ x: 0, y: 0 });
    const last = camera.tileAt({ x: this.canvas.width, y: this.canvas.height });
    /** @type {(at: number, from: number, to: number) => boolean} */
    const isNear = (at, from, to) => at > from - OVERHANG && at < to + OVERHANG;
    const remoteness = (/** @type {Subject} */ subject) =>
      "kind" in subject && subject.kind ? 0 : Number(subject !== scene.own) + distance(subject.place, scene.own.place);
    /** @type {<S extends Subject>(cast: Map<number, S>, most: number) => S[]} */
    const inView = (cast, most) => {
      const near = [...cast.values()].filter(
        ({ place: { x, y } }) => isNear(x, first.x, last.x) && isNear(y, first.y, last.y),
      );
      return near.length > most ? near.sort((a, b) => remoteness(a) - remoteness(b)).slice(0, most) : near;
    };
    this.figures = inView(scene.actors, FIGURES_MAX)
      .map((actor) => figureOf(actor, this.#game.model, catalogue, camera))
      .filter((figure) => figure !== undefined)
      .sort(backToFront(scene.own));
    this.props = inView(scene.props, PROPS_MAX).map((prop) =>
      prop instanceof Drop
        ? sightDrop(prop, catalogue, camera)
        : prop instanceof Part
          ? sightPuzzlePart(prop, camera)
          : sightSpot(prop, camera),
    );
  }

  /**
   * All that is under the roofs.
   * @param {Frame} frame
   */
  #drawScene(frame) {
    const { context, camera, stage, figures, nowMs } = frame;
    const strokes = figures
      .filter(({ subject }) => subject.work)
      .flatMap(({ subject }) => {
        const [spot, stroke] = [subject.work?.spot, subject.lastStroke(nowMs)];
        return spot && stroke ? { spot, ...stroke } : [];
      });
    const pieces = [floorPiece(frame), ...this.#standing(frame, strokes)];
    if (isWorthDrafting(camera, figures.length, pieces.filter(({ isFine }) => isFine).length)) {
      for (const figure of figures) if (!isFineFigure(figure, stage.scene.own)) snapFigure(figure, camera);
      this.#draft.draw(context, camera, pieces);
    } else {
      for (const piece of pieces) piece.draw(context, camera);
    }
    for (const { spot, ...stroke } of strokes) drawChips(context, camera, spot, stroke);
  }

  /**
   * @param {object} cover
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
   * Figures, props and the map's tall things, by their feet.
   * @param {Frame} frame
   * @param {{ spot: { id: number }, sinceMs: number }[]} strokes
   * @returns {Piece[]}
   */
  #standing({ camera, stage: { map, scene, catalogue }, figures, props, hovered, nowMs }, strokes) {
    const things = map.tallThings(camera.view);
    const watched = figures.filter(({ subject }) => subject === scene.own || subject.id === this.#game.target);
    /** @type {(box: Figure["box"], footY: number) => boolean} In the canvas's pixels. */
    const hides = ({ x: left, y: top, width }, footY) =>
      // Only what covers the chest hides someone, and a post or a fence never does.
      width > camera.tileWidth &&
      watched.some(({ foot: { x, y } }) => x > left && x < left + width && y < footY && y - camera.tileHeight > top);

    /** @type {(thing: (typeof things)[number]) => Piece} */
    const pieceOfThing = (thing) => {
      const origin = { x: -camera.left, y: -camera.top };
      const [box, footY] = [placed(thing, origin, camera.zoom), thing.footY * camera.zoom - camera.top];
      const isInTheWay = hides(box, footY) && hides(placed(thing.body, origin, camera.zoom), footY);
      const opacity = this.#fade(thing, isInTheWay, nowMs);
      return thingPiece(thing, box, opacity, decorMs(nowMs));
    };
    /** @type {(sighting: Figure | PropSighting) => Piece} */
    const pieceOf = (sighting) => {
      const { subject, foot, box } = sighting;
      const state = { nowMs, isHovered: subject === hovered };
      if ("sheet" in sighting) {
        // It shows the marks behind it, but fades less than a tree, since it has to be watched.
        const opacity = isLarge(sighting, camera) ? Math.sqrt(this.#fade(subject, hides(box, foot.y), nowMs)) : 1;
        return figurePiece(sighting, camera, scene.own, catalogue, { ...state, opacity });
      }
      if ("icon" in sighting) return dropPiece(sighting, camera, state);
      if ("reel" in sighting) return partPiece(sighting, camera, state);
      const struckAgoMs = strokes.find(({ spot }) => spot.id === subject.id)?.sinceMs;
      return spotPiece(sighting, camera, this.#fade(subject, hides(box, foot.y), nowMs), { ...state, struckAgoMs });
    };

    const own = watched.find(({ subject }) => subject === scene.own);
    // However faint a large monster is drawn, the player would be lost in its markings.
    const foremost = own && isBehindLarge(own, figures, camera, nowMs) ? [own] : [];
    const isFlat = (/** @type {PropSighting} */ { subject }) => subject instanceof Part && subject.isFlat(nowMs);
    const pieces = props.filter(isFlat).sort(backToFront(scene.own)).map(pieceOf);
    let next = 0;
    for (const sighting of [...props.filter((prop) => !isFlat(prop)), ...figures].sort(backToFront(scene.own))) {
      const footY = (sighting.subject.place.y + 1) * map.tileHeight;
      while (things[next]?.footY <= footY) pieces.push(pieceOfThing(things[next++]));
      if (sighting !== foremost[0]) pieces.push(pieceOf(sighting));
    }
    return pieces.concat(things.slice(next).map(pieceOfThing), foremost.map(pieceOf));
  }
}
