// @ts-check
/** @file Draws the parts of puzzles. */

import { prefersStillness } from "./motion.js";
import { stripAt } from "./pictures.js";
import { drawPart } from "./shapes.js";

/** @import { Part } from "../game/parts.js" */
/** @import { Camera } from "./camera.js" */
/** @typedef {import("./picking.js").Sighting<Part> & { reel: import("./pictures.js").Strip | undefined }} PartSighting */

/** @type {(part: Pick<Part, "image" | "kind">) => ReturnType<typeof stripAt> | undefined} */
export const reelOf = ({ image, kind }) => (image ? stripAt(image, kind.frames) : undefined);

/**
 * Only a lever's box reaches beyond its tile, so that a gate does not take the clicks meant for what is behind it.
 * @type {(subject: Part, camera: Camera) => PartSighting}
 */
export function sightPuzzlePart(subject, camera) {
  const { tileWidth: width, tileHeight, artPixel } = camera;
  const reel = reelOf(subject)?.value;
  const foot = camera.footOf(subject.place);
  const height = Math.max(tileHeight, reel && subject.verb ? (reel.height - reel.bounds.y) * artPixel : 0);
  return { subject, reel, foot, box: { x: foot.x - width / 2, y: foot.y - height, width, height } };
}

/** @type {(context: CanvasRenderingContext2D, camera: Camera, sighting: PartSighting, state: import("./pieces.js").State) => void} */
export function drawPuzzlePart(context, camera, { subject, reel, foot }, { nowMs, isHovered }) {
  if (!reel) return;
  const { picture, width, height } = reel;
  const source = { x: subject.frameAt(nowMs, prefersStillness()) * width, y: 0, width, height };
  camera.aimAtArt(context, foot);
  drawPart(
    context,
    picture,
    source,
    { x: -Math.floor(width / 2), y: -height },
    { isHovered: isHovered && !!subject.verb },
  );
}
