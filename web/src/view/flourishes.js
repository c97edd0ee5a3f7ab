// @ts-check
/** @file Draws the scene's flourishes, but for speech bubbles. */

import sparkUrl from "../../../sprites/effects/spark.png";
import { PALETTE } from "../palette.js";
import { nameOf, t } from "../text/words.js";
import { iconOf } from "./items.js";
import { drawIcon, drawLabel, labelWidth } from "./labels.js";
import { prefersStillness } from "./motion.js";
import { imageAt } from "./pictures.js";
import { fillEllipse, fillStar } from "./shapes.js";

/**
 * `done` runs from 0 to 1, `top` is that of the figure's tag, and `stance` is the figure's when the flourish began.
 * @typedef {{ context: CanvasRenderingContext2D, camera: import("./camera.js").Camera,
 *   flourish: import("../game/flourishes.js").Flourish, figure: import("./figures.js").Figure, done: number, top: number,
 *   stance: import("./stance.js").Stance, catalogue: import("../net/catalogue.js").Catalogue }} Shot
 * @typedef {(shot: Shot) => void} Painter
 */

export const FLOURISH_IMAGES = [sparkUrl];
/** From the foot to where blows land and bolts fly, in a character's pixels. */
const CHEST_HEIGHT = 9;
/** How far aside and away from a tag words start, in a label's pixels, so that several at once can all be read. */
const LANES = [
  [0, -8],
  [34, 0],
  [0, 28],
  [34, 34],
];
/** A name is too wide to go beside another, so each goes this much further away. */
const NAME_LANE = 20;
/** In a label's pixels: from a foot to the base of words under it, and from a figure hemmed in to words beside it. */
const UNDER = 58;
const BESIDE = 48;
const MOTE_COUNT = 12;
/** In a label's pixels. Gains rise at an even pace, so that each keeps clear of the next; or, keeping still, by stops. */
const GAIN = { rise: 112, icon: 32, iconTop: 27, stops: 3.5 };
/** In tiles, how far a ring reaches past the middle of the last tile that it takes in. */
const RING_MARGIN = 0.4;
/** How far the rings of a call spread, and the share of it that each waits for. */
const CALL = { tiles: 3, lags: [0, 0.25] };
const PHASE_TILES = 5;
/** In a character's pixels. */
const CROSS_GAP = 9;

/**
 * Words that spring away by `rise` of a label's pixels, hang, and fade.
 * @type {(key: import("../text/words.js").MessageKey, colour: keyof typeof PALETTE, size: number, rise: number) => Painter}
 */
const floating =
  (key, colour, size, rise) =>
  ({ context, camera, flourish, figure, done, top, stance: { side, lean, isNamed } }) => {
    const unit = camera.labelPixel;
    const lane = flourish.rivals % LANES.length;
    const [aside, away] = flourish.text ? [0, lane * NAME_LANE] : LANES[lane];
    const flown = away + rise * (prefersStillness() ? 1 : 1 - (1 - done) ** 4);
    const text = t(key, { count: flourish.amount ?? 0, name: flourish.text ?? "" });
    const label = { text, colour: flourish.colour ?? PALETTE[colour], size };
    const half = labelWidth(camera, label) / 2;
    const wanted = figure.foot.x + lean * (aside + (side === "none" ? BESIDE : 0)) * unit;
    // Large words are the player's own business, and on a phone a bow reaches past the screen's edge.
    const x = size > 1 ? Math.max(half, Math.min(context.canvas.width - half, wanted)) : wanted;
    const y = {
      over: top - flown * unit,
      under: figure.foot.y + (UNDER + (isNamed ? NAME_LANE : 0) + flown / 2) * unit,
      none: figure.foot.y - flown * unit,
    }[side];
    context.resetTransform();
    context.globalAlpha = Math.min(1, (1 - done) * 4);
    drawLabel(context, camera, { ...label, x, y });
  };

/** @type {(shot: Shot, url: string, at: import("../net/grid.js").Tile, angle: number) => void} */
function drawSprite({ context, camera }, url, at, angle) {
  const picture = imageAt(url).value;
  if (!picture) return;
  camera.aimAtArt(context, { x: Math.round(at.x), y: Math.round(at.y - CHEST_HEIGHT * camera.artPixel) });
  context.rotate(angle);
  context.drawImage(picture, -Math.floor(picture.width / 2), -Math.floor(picture.height / 2));
}

/** @type {Painter} */
function drawProjectile(shot) {
  const { camera, flourish, figure, done } = shot;
  if (!flourish.from || !flourish.image) return;
  const from = camera.footOf(flourish.from);
  const [dx, dy] = [figure.foot.x - from.x, figure.foot.y - from.y];
  // It leaves from the weapon's tip, not from inside the shooter.
  const start = Math.min(0.5, (0.7 * camera.tileWidth) / (Math.hypot(dx, dy) || 1));
  const along = start + (1 - start) * done;
  drawSprite(shot, flourish.image, { x: from.x + dx * along, y: from.y + dy * along }, Math.atan2(dy, dx));
}

/** @type {Painter} */
function drawThrown(shot) {
  const { from, to, arc = 0, image } = shot.flourish;
  if (!from || !to || !image) return;
  const { done } = shot;
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const place = { x: from.x + dx * done, y: from.y + dy * done - 4 * arc * done * (1 - done) };
  drawSprite(shot, image, shot.camera.footOf(place), Math.atan2(dy + 4 * arc * (2 * done - 1), dx));
}

/** @type {Painter} */
function drawSpark(shot) {
  shot.context.globalAlpha = Math.min(1, 2 * (1 - shot.done));
  drawSprite(shot, sparkUrl, shot.figure.foot, shot.done < 0.5 ? 0 : Math.PI / 2);
}

/** @type {Painter} */
function drawGain({ context, camera, catalogue, flourish: { item = 0, amount = 0 }, figure, done, top }) {
  const label = { text: t("float.gained", { count: amount, name: nameOf(catalogue, item) }), colour: PALETTE.white };
  const iconWidth = GAIN.icon * camera.labelPixel;
  const left = figure.foot.x - (labelWidth(camera, label) + iconWidth) / 2;
  const risen = prefersStillness() ? Math.floor(done * GAIN.stops) / GAIN.stops : done;
  const y = top - GAIN.rise * risen * camera.labelPixel;
  context.resetTransform();
  context.globalAlpha = Math.min(1, done * 12, (1 - done) * 4);
  drawIcon(context, iconOf(catalogue, item), left, y - GAIN.iconTop * camera.labelPixel, iconWidth);
  drawLabel(context, camera, { ...label, x: figure.foot.x + iconWidth / 2, y });
}

/** @type {(shot: Shot, colour: string) => void} Stars that wind up round a figure. */
function drawRisingStars({ context, camera, figure, done }, colour) {
  if (prefersStillness()) return;
  camera.aimAtArt(context, figure.foot);
  context.globalAlpha = Math.min(1, (1 - done) * 3);
  for (let mote = 0; mote < MOTE_COUNT; mote++) {
    const x = Math.round(Math.cos(mote * 2.4 + done * 6) * 12);
    const y = -Math.round(((done * 1.5 + mote / MOTE_COUNT) % 1) * 36);
    context.fillStyle = mote % 3 ? colour : PALETTE.white;
    fillStar(context, x, y);
  }
}

/** @type {(shot: Shot, colour: string) => void} A ring that spreads to the edge of a skill's area, and fades there. */
function drawRing({ context, camera, flourish: { from, amount }, done }, colour) {
  if (!from || !amount) return;
  const spread = prefersStillness() ? 1 : 1 - (1 - Math.min(1, done * 2)) ** 3;
  const [across, down] = [camera.tileWidth, camera.tileHeight].map((tile) =>
    Math.round(((amount + RING_MARGIN) * spread * tile) / camera.artPixel),
  );
  const foot = camera.footOf(from);
  camera.aimAtArt(context, { x: foot.x, y: foot.y - Math.round(camera.tileHeight / 2) });
  context.fillStyle = colour;
  context.globalAlpha = (1 - done) / 7;
  fillEllipse(context, across, down);
  context.globalAlpha = Math.min(1, (1 - done) * 3);
  fillEllipse(context, across, down, 2);
}

/** @type {Painter} */
function drawBlessing(shot) {
  const colour = shot.flourish.colour ?? PALETTE.lime;
  drawRing(shot, colour);
  drawRisingStars(shot, colour);
}

/** @type {Painter} */
function drawLevelUp(shot) {
  const { context, camera, figure, done } = shot;
  camera.aimAtArt(context, figure.foot);
  context.fillStyle = PALETTE.gold;
  context.globalAlpha = Math.max(0, 1 - done * 2);
  if (!prefersStillness()) fillEllipse(context, Math.round(8 + done * 60), Math.round(4 + done * 26), 2);
  drawRisingStars(shot, PALETTE.gold);
  floating("float.levelled", "gold", 2, 56)(shot);
}

/** @type {Painter} Under the player's feet, since the gain that brought it is rising over their head. */
function drawPractised(shot) {
  drawRisingStars(shot, PALETTE.sky);
  floating("float.practised", "sky", 2, 12)({ ...shot, stance: { ...shot.stance, side: "under", isNamed: false } });
}

/** @type {Painter} It neither moves nor fades, and takes the side of the figure that numbers leave free. */
function drawTakeCover(shot) {
  const side = shot.stance.side === "under" ? "over" : "under";
  const still = { flourish: { ...shot.flourish, rivals: 0 }, done: 0 };
  floating("float.takeCover", "gold", 2, 0)({ ...shot, ...still, stance: { side, lean: 1, isNamed: false } });
}

/** @type {Painter} Rings of sound, which show who is calling. */
function drawCall(shot) {
  const { figure, flourish, done } = shot;
  for (const lag of prefersStillness() ? [0] : CALL.lags.filter((lag) => lag < done)) {
    const ring = { ...flourish, from: figure.subject.place, amount: CALL.tiles };
    drawRing({ ...shot, flourish: ring, done: (done - lag) / (1 - lag) }, PALETTE.amber);
  }
  floating("float.called", "amber", 2, 14)(shot);
}

/** @type {Painter} Crosses that flow from a healer to its patient, so that players know which to go for. */
function drawTending({ context, camera, flourish: { from }, figure, done }) {
  if (!from) return;
  const start = camera.footOf(from);
  const [dx, dy] = [figure.foot.x - start.x, figure.foot.y - start.y].map((length) => length / camera.artPixel);
  const count = Math.ceil(Math.hypot(dx, dy) / CROSS_GAP);
  const flow = prefersStillness() ? 0.5 : (done * 4) % 1;
  camera.aimAtArt(context, start);
  context.globalAlpha = Math.min(1, (1 - done) * 3);
  for (let cross = 0; cross < count; cross++) {
    const [x, y] = [dx, dy].map((length) => Math.round((length * (cross + flow)) / count));
    for (const [colour, drop] of /** @type {const} */ ([
      [PALETTE.ink, 1],
      [PALETTE.lime, 0],
    ])) {
      context.fillStyle = colour;
      fillStar(context, x, y + drop - CHEST_HEIGHT, 2);
    }
  }
}

/** @type {Painter} */
function drawNewPhase(shot) {
  const { flourish, figure } = shot;
  drawRing({ ...shot, flourish: { ...flourish, from: figure.subject.place, amount: PHASE_TILES } }, PALETTE.gold);
  drawRisingStars(shot, PALETTE.red);
}

/** @type {Record<Exclude<Shot["flourish"]["kind"], "bubble">, Painter>} */
export const PAINTERS = {
  dealt: floating("float.damage", "white", 2, 22),
  critical: floating("float.damageCritical", "gold", 2, 30),
  missed: floating("float.missed", "mist", 2, 22),
  taken: floating("float.damageTaken", "red", 2, 22),
  watched: floating("float.damage", "mist", 1, 22),
  healed: floating("float.healed", "lime", 2, 22),
  suffered: floating("float.damageTaken", "pink", 1, 22),
  affected: floating("float.affected", "white", 1, 30),
  experience: floating("float.experience", "sky", 1, 30),
  noticed: floating("float.noticed", "red", 2, 6),
  gaveUp: floating("float.gaveUp", "mist", 2, 6),
  fled: floating("float.fled", "sky", 1, 12),
  windsUp: floating("float.windsUp", "amber", 1, 6),
  takeCover: drawTakeCover,
  called: drawCall,
  tended: drawTending,
  phased: drawNewPhase,
  levelled: drawLevelUp,
  practised: drawPractised,
  gained: drawGain,
  blast: (shot) => drawRing(shot, shot.flourish.colour ?? PALETTE.white),
  blessing: drawBlessing,
  projectile: drawProjectile,
  thrown: drawThrown,
  spark: drawSpark,
};
