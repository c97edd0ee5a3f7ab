// @ts-check
/**
 * @file The arrow. It points at the next step and brackets it, be that a control or something in the world; while that
 * is out of sight, it circles the player and points along the way. Owns one element's children. Places are CSS pixels.
 */

import arrowUrl from "../../../sprites/ui/mark-arrow.png";
import { announce } from "../game/commentary.js";
import { nextWaypoint } from "../game/way.js";
import { distance } from "../net/grid.js";
import { findCued } from "../ui/cue.js";
import { preferences } from "../ui/preferences.js";
import { prefersStillness } from "../view/motion.js";
import { cuesOf, remedyCues } from "./logic/cues.js";

/** @import { Stage } from "../game/game.js" */
/** @import { Rect } from "../map/rect.js" */
/** @import { Tile } from "../net/grid.js" */
/** @import { Aim } from "./logic/guide.js" */
/** @typedef {{ at: Tile, angle: number, box?: Rect }} Pointing `angle` is in radians, clockwise from the right. */

/** Finding the step, and what covers it, is too dear for every frame. */
const SURVEY_MS = { standing: 100, walking: 400 };
/** What a blow or an answer achieved is told once it is saved. Until then the arrow would point at the old step. */
const SETTLE_MS = 200;
/** After this, a window that has been left open is taken to be wanted. */
const USHERING_MS = 7000;
/** From the arrow's middle to what it points at. */
const STANDOFF = 26;
/** A browser moves a tap onto any button that is nearer than this. */
const CLEARANCE = 20;
const ORBIT_TILES = 1.8;
/** The share of a turn that is made in each frame. */
const TURNING = 0.25;
/** This near where a monster or a resource should be, there is nothing to do but wait for it. */
const ARRIVED_TILES = 3;

/** @type {(box: Rect) => Tile} */
const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** @type {(box: Rect, canvas: Element) => boolean} Whether it is on the screen, and no panel is near its middle. */
function isClear(box, canvas) {
  const { x, y } = middleOf(box);
  const offsets = [-CLEARANCE, CLEARANCE];
  return offsets.every((dx) => offsets.every((dy) => document.elementFromPoint(x + dx, y + dy) === canvas));
}

/** @type {(box: Rect, angle: number) => Pointing} From above, below or either side. */
function pointingAt(box, angle) {
  const { x, y } = middleOf(box);
  const at = {
    x: x - Math.cos(angle) * (box.width / 2 + STANDOFF),
    y: y - Math.sin(angle) * (box.height / 2 + STANDOFF),
  };
  return { at, angle, box };
}

/** @param {Element} control */
function pointingAtControl(control) {
  const box = control.getBoundingClientRect();
  const isInColumn = box.right > innerWidth - 2 * STANDOFF && box.left > 2 * STANDOFF;
  return pointingAt(box, isInColumn ? 0 : box.top < 2 * STANDOFF ? -Math.PI / 2 : Math.PI / 2);
}

/** @param {Element | null | undefined} element */
const closerOf = (element) => element?.closest(".window")?.querySelector(".close") ?? undefined;

/** @type {(desk: import("../panels/logic/desk.js").Desk, guide: import("./logic/guide.js").Guide) => void} By key. */
export function followArrow(desk, guide) {
  if (!desk.game.stage) return;
  const step = guide.task?.step;
  const control = findCued([...remedyCues(desk, performance.now()), ...(step ? cuesOf(desk, step) : [])]);
  if (!(control instanceof HTMLElement)) return guide.takeStep();
  announce(control.ariaLabel ?? control.innerText);
  control.click();
}

export class Arrow {
  /** @type {{ control?: Element, aim?: Aim, isInSight?: boolean }} */
  #survey = {};
  #surveyedMs = -Infinity;
  /** @type {Element | undefined} */
  #lastControl;
  /** @type {{ window: Element, leftMs: number } | undefined} What the arrow last led into, and so should lead out of. */
  #visit;
  #way = { key: "", waypoint: { x: 0, y: 0 } };
  /** @type {number | undefined} While it circles. */
  #bearing;
  #arrow = Object.assign(document.createElement("div"), { className: "guide-arrow", hidden: true });
  #bracket = Object.assign(document.createElement("div"), { className: "bracket", hidden: true });
  #desk;
  #guide;
  #view;

  /**
   * @param {import("../panels/logic/desk.js").Desk} desk
   * @param {import("./logic/guide.js").Guide} guide
   * @param {import("../view/world.js").WorldView} view
   * @param {HTMLElement} layer
   */
  constructor(desk, guide, view, layer) {
    this.#desk = desk;
    this.#guide = guide;
    this.#view = view;
    this.#arrow.append(Object.assign(new Image(), { src: arrowUrl, alt: "" }));
    layer.replaceChildren(this.#bracket, this.#arrow);
  }

  /** @param {number} nowMs Call each frame, once the world is drawn. */
  follow(nowMs) {
    const { stage, model, isDead } = this.#desk.game;
    if (!stage || isDead || !preferences().isGuided) return this.#show(undefined);
    const remedy = this.#guide.talk.conversation ? undefined : findCued(remedyCues(this.#desk, nowMs));
    if (remedy || model.vitals?.work || model.vitals?.target || this.#guide.talk.conversation)
      [this.#survey, this.#surveyedMs] = [{ control: this.#reach(remedy, nowMs) }, nowMs + SETTLE_MS];
    const surveyMs = stage.scene.own.place.striding ? SURVEY_MS.walking : SURVEY_MS.standing;
    if (nowMs - this.#surveyedMs >= surveyMs) [this.#survey, this.#surveyedMs] = [this.#look(stage, nowMs), nowMs];
    const { control, aim, isInSight } = this.#survey;
    if (control) return this.#show(control.isConnected ? pointingAtControl(control) : undefined);
    const box = aim && isInSight && this.#boxOf(aim);
    // From the far side, so as not to hide the player. Names and markers are overhead.
    if (box) this.#show(pointingAt(box, this.#isLeftOfPlayer(stage, box) ? 0 : Math.PI));
    else this.#show(aim && this.#circling(stage, aim.tile));
  }

  /** @type {(stage: Stage, nowMs: number) => { control?: Element, aim?: Aim, isInSight?: boolean }} */
  #look(stage, nowMs) {
    const step = this.#guide.task?.step;
    const cues = step ? cuesOf(this.#desk, step) : [];
    if (cues.length) return { control: this.#reach(findCued(cues), nowMs) };
    const { window, leftMs = 0 } = this.#visit ?? {};
    if (window?.isConnected && nowMs - leftMs < USHERING_MS) return { control: closerOf(window) };

    const aim = this.#guide.aim(nowMs);
    const isAwaited = aim && !aim.subject && aim.through === undefined && step?.act !== "go";
    if (!aim || (isAwaited && distance(aim.tile, stage.scene.own.place) <= ARRIVED_TILES)) return {};
    const box = isAwaited ? undefined : this.#boxOf(aim);
    return { aim, isInSight: box && isClear(box, this.#view.canvas) };
  }

  /** @type {(control: Element | undefined, nowMs: number) => Element | undefined} It, or the way out of a window over it. */
  #reach(control, nowMs) {
    if (control !== this.#lastControl) control?.scrollIntoView({ block: "nearest" });
    this.#lastControl = control;
    const window = control?.closest(".window");
    if (window) this.#visit = { window, leftMs: nowMs };
    if (!control) return undefined;
    const { x, y } = middleOf(control.getBoundingClientRect());
    const cover = document.elementFromPoint(x, y);
    if (control.contains(cover)) return control;
    return cover?.closest(".window")?.contains(control) ? undefined : closerOf(cover);
  }

  /** @param {Aim} aim Undefined if it was not in the last frame. */
  #boxOf({ subject, tile }) {
    const { camera, figures, props } = this.#view;
    if (!camera) return undefined;
    const { tileWidth: width, tileHeight: height } = camera;
    const foot = camera.footOf(tile);
    const box = subject
      ? [...figures, ...props].find((sighting) => sighting.subject === subject)?.box
      : { x: foot.x - width / 2, y: foot.y - height, width, height };
    const ratio = devicePixelRatio;
    return box && { x: box.x / ratio, y: box.y / ratio, width: box.width / ratio, height: box.height / ratio };
  }

  /** @type {(stage: Stage, box: Rect) => boolean} At the screen's edge, whichever leaves room for the arrow. */
  #isLeftOfPlayer({ scene }, { x, width }) {
    if (x < 2 * STANDOFF || x + width > innerWidth - 2 * STANDOFF) return x >= 2 * STANDOFF;
    return x + width / 2 < this.#view.pointAt(scene.own).clientX;
  }

  /** @type {(stage: Stage, goal: Tile) => Pointing} */
  #circling({ map, scene: { own } }, goal) {
    const start = own.walker.end;
    const key = [start.x, start.y, goal.x, goal.y].join();
    if (key !== this.#way.key) this.#way = { key, waypoint: nextWaypoint(map, start, goal) };
    const wanted = Math.atan2(this.#way.waypoint.y - start.y, this.#way.waypoint.x - start.x);
    const last = this.#bearing === undefined || prefersStillness() ? wanted : this.#bearing;
    const angle = last + TURNING * Math.atan2(Math.sin(wanted - last), Math.cos(wanted - last));
    const { clientX, clientY } = this.#view.pointAt(own);
    const radius = (ORBIT_TILES * (this.#view.camera?.tileWidth ?? 0)) / devicePixelRatio;
    return { at: { x: clientX + radius * Math.cos(angle), y: clientY + radius * Math.sin(angle) }, angle };
  }

  /** @param {Pointing | undefined} pointing */
  #show(pointing) {
    const { at, angle, box } = pointing ?? {};
    this.#bearing = box ? undefined : angle;
    this.#arrow.toggleAttribute("hidden", !at);
    this.#bracket.toggleAttribute("hidden", !box);
    /** @type {(point: Tile) => string} */
    const place = ({ x, y }) => `${Math.round(x)}px ${Math.round(y)}px`;
    if (at) Object.assign(this.#arrow.style, { translate: place(at), rotate: `${angle?.toFixed(2)}rad` });
    if (box)
      Object.assign(this.#bracket.style, { translate: place(box), width: `${box.width}px`, height: `${box.height}px` });
    this.#arrow.parentElement?.classList.toggle("on-control", Boolean(this.#survey.control));
  }
}
