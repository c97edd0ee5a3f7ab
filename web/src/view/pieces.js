// @ts-check
/** @file The pieces of a scene, in a form that can be drawn at either resolution. */

import { grown } from "../map/rect.js";
import { PALETTE } from "../palette.js";
import { drawAura } from "./auras.js";
import { drawDrop, dropExtent } from "./drops.js";
import { drawDestination, drawFigure, drawTargetRing, figureExtent } from "./figures.js";
import { drawMarks } from "./marks.js";
import { decorMs } from "./motion.js";
import { drawPuzzlePart } from "./parts.js";
import { drawSpot } from "./spots.js";

/** @import { Actor } from "../game/actor.js" */
/** @import { Rect } from "../map/rect.js" */
/** @import { Catalogue } from "../net/catalogue.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Figure } from "./figures.js" */
/** @import { Frame } from "./world.js" */
/** @typedef {{ nowMs: number, isHovered: boolean, struckAgoMs?: number, opacity?: number }} State */

/**
 * @typedef {object} Piece
 * @property {(context: CanvasRenderingContext2D, camera: Camera) => void} draw
 * @property {() => Rect} extent All that it may draw on, in the canvas's pixels.
 * @property {boolean} isFine Whether it has detail, or a place, between the map's pixels.
 */

/** @type {(figure: Figure, own: Actor) => boolean} The camera follows the player, who must not shake against it. */
export const isFineFigure = ({ subject, sheet }, own) => subject === own || "sprite" in sheet;

/** @type {(frame: Frame) => Piece} The ground, and the marks on it. */
export const floorPiece = ({ context: { canvas }, stage: { map, scene }, figures, target, nowMs }) => ({
  isFine: false,
  extent: () => ({ x: 0, y: 0, width: canvas.width, height: canvas.height }),
  draw(context, camera) {
    context.resetTransform();
    context.globalAlpha = 1;
    context.fillStyle = map.background ?? PALETTE.ink;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    camera.aimAtMap(context);
    map.drawGround(context, camera.view, decorMs(nowMs));
    drawMarks(context, camera, scene, nowMs);
    if (scene.destination) drawDestination(context, camera, scene.destination.tile, decorMs(nowMs));
    const ringed = figures.find(({ subject }) => subject.id === target);
    if (!ringed?.subject.health) return;
    context.globalAlpha = ringed.subject.opacity(nowMs);
    drawTargetRing(context, camera, ringed);
  },
});

/** @type {(thing: import("../map/tile-map.js").TallThing, box: Rect, opacity: number, nowMs: number) => Piece} */
export const thingPiece = (thing, box, opacity, nowMs) => ({
  isFine: thing.isWarped,
  extent: () => box,
  draw(context, camera) {
    camera.aimAtMap(context);
    context.globalAlpha = opacity;
    thing.draw(context, nowMs);
  },
});

/** @type {(figure: Figure, camera: Camera, own: Actor, catalogue: Catalogue, state: State) => Piece} */
export const figurePiece = (figure, camera, own, catalogue, state) => ({
  isFine: isFineFigure(figure, own),
  extent: () => figureExtent(figure, camera, state.nowMs),
  draw(context, camera) {
    context.globalAlpha = figure.subject.opacity(state.nowMs) * (state.opacity ?? 1);
    drawFigure(context, camera, figure, state);
    drawAura(context, camera, figure, catalogue, state.nowMs);
  },
});

/** @type {(drop: import("./drops.js").DropSighting, camera: Camera, state: State) => Piece} */
export const dropPiece = (drop, camera, state) => ({
  isFine: true,
  extent: () => dropExtent(drop, camera, state.nowMs),
  draw(context, camera) {
    context.globalAlpha = drop.subject.opacity(state.nowMs);
    drawDrop(context, camera, drop, state);
  },
});

/** @type {(spot: import("./spots.js").SpotSighting, camera: Camera, opacity: number, state: State) => Piece} */
export const spotPiece = (spot, { tileWidth, tileHeight }, opacity, state) => ({
  isFine: false,
  extent: () => grown(spot.box, tileWidth, tileHeight),
  draw(context, camera) {
    context.globalAlpha = spot.subject.opacity(state.nowMs) * opacity;
    drawSpot(context, camera, spot, state);
  },
});

/** @type {(part: import("./parts.js").PartSighting, camera: Camera, state: State) => Piece} */
export const partPiece = (part, { tileWidth, tileHeight }, state) => ({
  isFine: false,
  extent: () => grown(part.box, tileWidth, 2 * tileHeight),
  draw(context, camera) {
    context.globalAlpha = part.subject.opacity(state.nowMs);
    drawPuzzlePart(context, camera, part, state);
  },
});
